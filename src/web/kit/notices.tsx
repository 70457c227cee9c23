import type { VNode } from 'preact';
import type { GameTypes } from '../../engine/game.ts';
import { Fault } from '../../views/fault.tsx';
import { useLanguage } from '../../views/language.ts';
import { openSaved } from '../shelf/opening.ts';
import { Button } from './controls.tsx';
import type { Table } from './table.ts';

/** Floats over the page, so that the buttons do not jump from under the pointer when it comes and goes. */
function Toast<T extends GameTypes>({ table }: { table: Table<T> }): VNode {
  const { say } = useLanguage();
  const { displaced, fault } = table;
  return (
    <div class="toast" role="alert">
      {(fault || displaced) && (
        <div class={fault ? 'notice error row' : 'notice row'}>
          <p>
            {fault ??
              say({ ru: 'Прежняя игра ждёт вас в «Моих играх».', en: 'Your last game is waiting in My games.' })}
          </p>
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

/** What the player should know about the save, and why the last move or record was refused. */
export function Notices<T extends GameTypes>({ table }: { table: Table<T> }): VNode {
  return (
    <div class="notices">
      <Toast table={table} />
      {!table.isSaved && (
        <Fault
          text={{
            ru: 'Браузер не даёт сохранить игру. Скачайте запись, прежде чем уйти со страницы.',
            en: 'The browser will not save the game. Download its record before you leave the page.',
          }}
        />
      )}
    </div>
  );
}
