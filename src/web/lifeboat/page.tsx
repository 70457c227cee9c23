import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import type { LifeboatState, LifeboatTypes } from '../../games/lifeboat/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Ending } from '../kit/ending.tsx';
import { Log } from '../kit/log.tsx';
import { Modes } from '../kit/modes.tsx';
import { Notices } from '../kit/notices.tsx';
import { Rules } from '../kit/rules.tsx';
import type { Table } from '../kit/table.ts';
import { Toolbar, UndoButton } from '../kit/toolbar.tsx';
import { useDroppedRecord } from '../kit/use-dropped-files.ts';
import { useTable } from '../kit/use-table.ts';
import { useBenches } from './benches.ts';
import { Commands, Seats } from './controls.tsx';
import { NewBoat, Newcomer } from './dialogs.tsx';
import { useOrders } from './orders.ts';
import { BoatScene } from './scene.tsx';
import { MODES, OPENING, RULES_TEXT } from './words.ts';

function endingOf({ seats }: LifeboatState): Localized {
  const saved = seats.filter(Boolean).length;
  if (saved === 0) return { ru: 'Лодка опустела', en: 'The boat is empty' };
  if (saved === seats.length) return { ru: 'Спасены все!', en: 'All are saved!' };
  return { ru: `Спасено ${saved} из ${seats.length}`, en: `${saved} of ${seats.length} saved` };
}

export function LifeboatPage({ table }: { table: Table<LifeboatTypes> }): VNode {
  const { say } = useLanguage();
  useTable(table);
  useDroppedRecord(table);
  const [dialog, setDialog] = useState<'new-game' | 'newcomer'>();
  const orders = useOrders(table, () => setDialog('newcomer'));
  const benches = useBenches(table);
  const { setup, outcome } = table.session;
  const state = table.session.view();
  const controls = { state, orders, isOver: outcome !== 'unfinished' };
  const close = (): void => setDialog(undefined);

  return (
    <>
      <Notices table={table} />
      <Modes modes={MODES} current={setup.rules} onStart={(rules) => table.deal({ rules, crew: setup.crew })} />
      <div class="game">
        <div class="stack">
          <BoatScene table={table} seats={benches.seats} orders={orders}>
            {controls.isOver && <Ending title={say(endingOf(state))} onAgain={() => table.deal(setup)} />}
          </BoatScene>
          <Commands {...controls} />
          <Seats benches={benches} {...controls} />
        </div>
        <Log lines={table.lines} opening={OPENING} />
      </div>
      <Toolbar table={table} onNewGame={() => setDialog('new-game')}>
        <UndoButton table={table} />
      </Toolbar>
      <div class="afterword">
        <Rules points={RULES_TEXT[setup.rules]} />
      </div>
      {dialog === 'new-game' && <NewBoat table={table} onClose={close} />}
      {dialog === 'newcomer' && <Newcomer table={table} onClose={close} />}
    </>
  );
}
