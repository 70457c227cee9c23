import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameTypes } from '../../engine/game.ts';
import { excerpt } from '../../engine/names.ts';
import { useLanguage } from '../../views/language.ts';
import { MyGames } from '../shelf/my-games.tsx';
import { openRecordText } from '../shelf/opening.ts';
import { Button } from './controls.tsx';
import { downloadRecord, readRecordFile } from './files.ts';
import { useKeys } from './keys.ts';
import { ShareDialog } from './share-dialog.tsx';
import type { Table } from './table.ts';

interface ToolbarProps<T extends GameTypes> {
  readonly table: Table<T>;
  readonly onNewGame: () => void;
  /** The game's own buttons, such as `UndoButton`. */
  readonly children?: ComponentChildren;
}

export function UndoButton<T extends GameTypes>({ table }: { table: Table<T> }): VNode {
  const { say } = useLanguage();
  useKeys({ KeyZ: () => table.undo() });
  return (
    <Button
      kind="quiet"
      icon="game-icons:anticlockwise-rotation"
      off={!table.session.canUndo}
      onClick={() => table.undo()}
    >
      {say({ ru: 'Ход назад', en: 'Undo' })} <kbd>Z</kbd>
    </Button>
  );
}

export function HintsButton({ isOn, onChange }: { isOn: boolean; onChange: (isOn: boolean) => void }): VNode {
  const { say } = useLanguage();
  const toggle = (): void => onChange(!isOn);
  useKeys({ KeyH: toggle });
  return (
    <Button kind="quiet" icon="game-icons:candle-light" pressed={isOn} onClick={toggle}>
      {say({ ru: 'Подсказки', en: 'Hints' })} <kbd>H</kbd>
    </Button>
  );
}

/** What every game offers: a new game, the shelf, a link, its record as a file, and its seed. */
export function Toolbar<T extends GameTypes>({ table, onNewGame, children }: ToolbarProps<T>): VNode {
  const { say } = useLanguage();
  const { session } = table;
  const [dialog, setDialog] = useState<'share' | 'shelf'>();
  const close = (): void => setDialog(undefined);
  const picker = useRef<HTMLInputElement>(null);
  const save = (): void => downloadRecord(session.id, session.seed, JSON.stringify(session.record()));
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await openRecordText(table, readRecordFile(file));
    input.value = '';
  };
  return (
    <>
      <div class="toolbar">
        <Button kind="quiet" icon="game-icons:perspective-dice-six-faces-random" onClick={onNewGame}>
          {say({ ru: 'Новая игра', en: 'New game' })}
        </Button>
        {children}
        <Button kind="quiet" icon="game-icons:bookshelf" onClick={() => setDialog('shelf')}>
          {say({ ru: 'Мои игры', en: 'My games' })}
        </Button>
        <Button kind="quiet" icon="game-icons:linked-rings" onClick={() => setDialog('share')}>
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
      {dialog === 'share' && <ShareDialog key={table.beat} record={() => session.record()} onClose={close} />}
      {dialog === 'shelf' && <MyGames table={table} onClose={close} />}
    </>
  );
}
