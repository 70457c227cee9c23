import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import type { Line } from '../../engine/narration.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from './controls.tsx';
import { download } from './files.ts';
import { type HintsSwitch, useKeys } from './screen.ts';

const MOST_LINES = 300;

interface LogProps {
  readonly lines: readonly Line[];
  /** Stands above the first line, so that the log is never blank. */
  readonly opening: Localized | undefined;
  /** Keeps a screen reader from speaking each new line. */
  readonly isSilent?: boolean;
  /** For a game whose lines are more than their text. */
  readonly draw?: (line: Line) => ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The latest lines of a game's story, and the whole of a long one as a file. */
export function Log({ lines, opening, isSilent, draw, children }: LogProps): VNode {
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
        {lines.slice(first).map((line, index) => (
          <p key={first + index} class={`tone-${line.tone}`}>
            {draw ? draw(line) : line.text}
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

interface EndingProps {
  readonly title: string;
  readonly onAgain: (() => void) | undefined;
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
      {onAgain && (
        <Button kind="primary" onClick={onAgain}>
          {say({ ru: 'Ещё раз', en: 'Play again' })}
        </Button>
      )}
    </div>
  );
}

const RULES = { ru: 'Правила', en: 'Rules' };

export function Rules({ title = RULES, points }: { title?: Localized; points: readonly Localized[] }): VNode {
  const { say } = useLanguage();
  return (
    <section class="card rules">
      <h2>{say(title)}</h2>
      <ul>
        {points.map((point) => (
          <li key={point.en}>{say(point)}</li>
        ))}
      </ul>
    </section>
  );
}

/** Stands in for an answer that is being worked out. `share`, from 0 to 1, is how much of it is done. */
export function Working({ text, share }: { text: Localized; share?: number | undefined }): VNode {
  const { say } = useLanguage();
  return (
    <p class="working">
      <progress aria-label={say({ ru: 'Идёт расчёт', en: 'Working' })} {...(share ? { value: share } : {})} />{' '}
      {say(text)}
    </p>
  );
}

export function UndoButton({ canUndo, onUndo }: { canUndo: boolean; onUndo: () => void }): VNode {
  const { say } = useLanguage();
  useKeys({ KeyZ: onUndo });
  return (
    <Button kind="quiet" icon="game-icons:anticlockwise-rotation" off={!canUndo} onClick={onUndo}>
      {say({ ru: 'Ход назад', en: 'Undo' })} <kbd>Z</kbd>
    </Button>
  );
}

export function HintsButton({ isOn, onChange }: HintsSwitch): VNode {
  const { say } = useLanguage();
  const toggle = (): void => onChange(!isOn);
  useKeys({ KeyH: toggle });
  return (
    <Button kind="quiet" icon="game-icons:candle-light" pressed={isOn} onClick={toggle}>
      {say({ ru: 'Подсказки', en: 'Hints' })} <kbd>H</kbd>
    </Button>
  );
}
