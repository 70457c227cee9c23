import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import type { Line } from '../../engine/narration.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from './controls.tsx';
import { download } from './files.ts';

const MOST_LINES = 300;

interface LogProps {
  readonly lines: readonly Line[];
  /** Stands above the first line, so that the log is never blank. */
  readonly opening: Localized | undefined;
  /** Keeps a screen reader from speaking each new line. */
  readonly isSilent?: boolean;
  readonly children?: ComponentChildren;
}

/** The latest lines of a game's story, and the whole of a long one as a file. */
export function Log({ lines, opening, isSilent, children }: LogProps): VNode {
  const { say } = useLanguage();
  const box = useRef<HTMLDivElement>(null);
  const first = Math.max(0, lines.length - MOST_LINES);
  const title = say({ ru: 'Летопись', en: 'Chronicle' });
  useLayoutEffect(() => box.current?.scrollTo({ top: box.current.scrollHeight }), [lines, lines.length]);
  const save = (): void => download('chronicle.txt', lines.map(({ text }) => `${text}\n`).join(''));
  return (
    <section class="panel chronicle">
      <h2>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the log */}
      <div ref={box} class="log" role="log" aria-live={isSilent ? 'off' : 'polite'} aria-label={title} tabIndex={0}>
        {opening && first === 0 && <p class="tone-quip">{say(opening)}</p>}
        {lines.slice(first).map(({ tone, text }, index) => (
          <p key={first + index} class={`tone-${tone}`}>
            {text}
          </p>
        ))}
      </div>
      {first > 0 && (
        <Button kind="quiet" icon="game-icons:scroll-unfurled" onClick={save}>
          {say({ ru: 'Скачать летопись целиком', en: 'Download the whole chronicle' })}
        </Button>
      )}
      {children}
    </section>
  );
}
