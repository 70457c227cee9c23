import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Game, GameTypes } from '../../engine/game.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { Button } from '../kit/controls.tsx';
import { readRecordFile, useDroppedFiles } from '../kit/files.ts';
import { mount } from '../kit/mount.tsx';
import { scrollToGame } from '../kit/screen.ts';
import { MyGames } from '../shelf/my-games.tsx';
import { openRecordText, openSaved, openTable } from '../shelf/opening.ts';
import { NewGameDialog, ShareDialog } from './dialogs.tsx';
import type { Table, TableOptions, TableProps } from './table.ts';

interface PageOptions<T extends GameTypes> extends TableOptions<T> {
  /** The game's screen, given `table.driver.screen` and a `Toolbar`. */
  readonly Page: FunctionComponent<TableProps<T>>;
  /** A `NewGameDialog` with the game's own fields. */
  readonly NewGame?: FunctionComponent<TableProps<T>>;
  /** A dropped file that is no record goes to that dialog. */
  readonly takesScenarios?: boolean;
  /** Runs before the page is first drawn. */
  readonly prepare?: (table: Table<T>) => void | Promise<void>;
}

const DISPLACED = { ru: 'Прежняя игра ждёт вас в «Моих играх».', en: 'Your last game is waiting in My games.' };
const UNSAVED = {
  ru: 'Браузер не даёт сохранить игру. Скачайте запись, прежде чем уйти со страницы.',
  en: 'The browser will not save the game. Download its record before you leave the page.',
};

/** Floats over the page, so that the buttons do not jump from under the pointer when it comes and goes. */
function Toast<T extends GameTypes>({ table }: TableProps<T>): VNode {
  const { say } = useLanguage();
  const { displaced, fault } = table;
  return (
    <div class="toast" role="alert">
      {(fault || displaced) && (
        <div class={fault ? 'notice error row' : 'notice row'}>
          <p>{fault ?? say(DISPLACED)}</p>
          {!fault && displaced && (
            <Button kind="quiet" onClick={() => openSaved(table, displaced)}>
              {say({ ru: 'Вернуться к ней', en: 'Go back to it' })}
            </Button>
          )}
          <Button kind="quiet" onClick={() => table.dismiss()}>
            {say({ ru: 'Понятно', en: 'Got it' })}
          </Button>
        </div>
      )}
    </div>
  );
}

async function isRecord(file: File): Promise<boolean> {
  const head = await file
    .slice(0, 64)
    .text()
    .catch(() => '');
  return /^\s*\{\s*"format"/.test(head);
}

function Frame<T extends GameTypes>({ table, ...options }: TableProps<T> & PageOptions<T>): VNode {
  const { Page, NewGame = NewGameDialog, takesScenarios } = options;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  table.onChange = redraw;
  useLayoutEffect(scrollToGame, [table.driver]);
  useDroppedFiles(async (files) => {
    const [file] = files;
    if (!file) return;
    if (takesScenarios && !(await isRecord(file))) return table.ask('new-game', files);
    if (takesScenarios && table.dialog === 'new-game') table.ask(undefined);
    await openRecordText(table, readRecordFile(file));
  });
  return (
    <>
      <div class="notices">
        <Toast table={table} />
        {!table.isSaved && <Fault text={UNSAVED} />}
      </div>
      <Page table={table} />
      {table.dialog === 'new-game' && <NewGame table={table} />}
      {table.dialog === 'share' && <ShareDialog key={table.driver.sight.beat} table={table} />}
      {table.dialog === 'shelf' && <MyGames table={table} />}
    </>
  );
}

/** Makes a game's page, where it runs in this browser, saves itself and follows links. */
export async function openPage<T extends GameTypes>(game: Game<T>, options: PageOptions<T>): Promise<void> {
  const table = await openTable(game, options);
  await options.prepare?.(table);
  mount(<Frame table={table} {...options} />);
}
