import type { VNode } from 'preact';
import { useLanguage } from '../../views/language.ts';
import { Button } from './button.tsx';

/** The banner over the scene of a finished game. */
export function Ending({ title, onAgain }: { title: string; onAgain: () => void }): VNode {
  const { say } = useLanguage();
  return (
    <div class="ending">
      <h2>{title}</h2>
      <Button kind="primary" onClick={onAgain}>
        {say({ ru: 'Ещё раз', en: 'Play again' })}
      </Button>
    </div>
  );
}
