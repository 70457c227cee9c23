import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLanguage } from '../../views/language.ts';
import { Button } from './controls.tsx';

interface EndingProps {
  readonly title: string;
  readonly onAgain: () => void;
  /** More ways on. */
  readonly children?: ComponentChildren;
}

/** The banner over the scene of a finished game. It takes the focus, so that Space and Enter press nothing unseen. */
export function Ending({ title, onAgain, children }: EndingProps): VNode {
  const { say } = useLanguage();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="ending">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
      <Button kind="primary" onClick={onAgain}>
        {say({ ru: 'Ещё раз', en: 'Play again' })}
      </Button>
    </div>
  );
}
