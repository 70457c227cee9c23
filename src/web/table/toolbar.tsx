import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameTypes } from '../../engine/game.ts';
import { excerpt } from '../../engine/names.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import { Button, type Choice } from '../kit/controls.tsx';
import { downloadRecord, readRecordFile } from '../kit/files.ts';
import { UndoButton } from '../kit/panels.tsx';
import { openRecordText } from '../shelf/opening.ts';
import type { TableProps } from './table.ts';

interface ToolbarProps<T extends GameTypes> extends TableProps<T> {
  /** For a screen that has no place of its own for the button. */
  readonly hasUndo?: boolean;
  /** The game's own buttons. */
  readonly children?: ComponentChildren;
}

/** What every game offers: a new game, the shelf, a link, its record as a file, and its seed. */
export function Toolbar<T extends GameTypes>({ table, hasUndo, children }: ToolbarProps<T>): VNode {
  const { say } = useLanguage();
  const { session } = table;
  const { sight, onUndo } = table.driver.screen;
  const picker = useRef<HTMLInputElement>(null);
  const save = (): void => downloadRecord(session.id, session.seed, JSON.stringify(session.record()));
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await openRecordText(table, readRecordFile(file));
    input.value = '';
  };
  return (
    <div class="toolbar">
      <Button kind="quiet" icon="game-icons:perspective-dice-six-faces-random" onClick={() => table.ask('new-game')}>
        {say({ ru: 'Новая игра', en: 'New game' })}
      </Button>
      {children}
      {hasUndo && onUndo && <UndoButton canUndo={sight.canUndo} onUndo={onUndo} />}
      <Button kind="quiet" icon="game-icons:bookshelf" onClick={() => table.ask('shelf')}>
        {say({ ru: 'Мои игры', en: 'My games' })}
      </Button>
      <Button kind="quiet" icon="game-icons:linked-rings" onClick={() => table.ask('share')}>
        {say({ ru: 'Поделиться', en: 'Share' })}
      </Button>
      <Button kind="quiet" icon="game-icons:scroll-unfurled" onClick={save}>
        {say({ ru: 'Скачать запись', en: 'Download record' })}
      </Button>
      <Button kind="quiet" icon="game-icons:open-book" onClick={() => picker.current?.click()}>
        {say({ ru: 'Открыть запись', en: 'Open record' })}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      <p class="seed">
        {say({ ru: 'Код игры', en: 'Seed' })}: <code>{excerpt(session.seed)}</code>
      </p>
    </div>
  );
}

interface ModesProps<Value extends string> {
  readonly modes: readonly Choice<Value>[];
  readonly current: Value | undefined;
  readonly onStart: (mode: Value) => void;
  /** Ways that start elsewhere. */
  readonly children?: ComponentChildren;
}

/** The ways to play a game, each one press away. */
export function Modes<Value extends string>({ modes, current, onStart, children }: ModesProps<Value>): VNode {
  const { say } = useLanguage();
  const start = (mode: Value): void => {
    // Left here, the focus would turn the next Space or Enter into another new game.
    document.getElementById('main')?.focus({ preventScroll: true });
    onStart(mode);
  };
  return (
    <fieldset class="modes">
      <legend class="visually-hidden">{say({ ru: 'Начать новую игру', en: 'Start a new game' })}</legend>
      {modes.map(({ value, title, about, icon }) => (
        <button
          key={value}
          type="button"
          class="button quiet"
          title={about && say(about)}
          aria-pressed={value === current}
          onClick={() => start(value)}
        >
          {icon && <Icon name={icon} />}
          {say(title)}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
