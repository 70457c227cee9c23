import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Line } from '../../engine/narration.ts';
import { useLanguage } from '../../views/language.ts';

const MOST_LINES = 400;

/** The latest lines of a game's story. A screen reader speaks each as it is added. */
export function Log({ lines, empty }: { lines: readonly Line[]; empty?: string }): VNode {
  const { say } = useLanguage();
  const box = useRef<HTMLDivElement>(null);
  const first = Math.max(0, lines.length - MOST_LINES);
  const title = say({ ru: 'Летопись', en: 'Chronicle' });
  useLayoutEffect(() => box.current?.scrollTo({ top: box.current.scrollHeight }), [lines.length]);
  return (
    <section class="panel chronicle">
      <h2>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the log */}
      <div ref={box} class="log" role="log" aria-label={title} tabIndex={0}>
        {empty && first === 0 && <p class="tone-quip">{empty}</p>}
        {lines.slice(first).map(({ tone, text }, index) => (
          <p key={first + index} class={`tone-${tone}`}>
            {text}
          </p>
        ))}
      </div>
    </section>
  );
}
