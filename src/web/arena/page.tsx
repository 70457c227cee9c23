import type { ComponentChildren, VNode } from 'preact';
import type { ArenaTypes } from '../../games/arena/types.ts';
import { Notices } from '../kit/notices.tsx';
import { Rules } from '../kit/rules.tsx';
import type { Table } from '../kit/table.ts';
import { Toolbar } from '../kit/toolbar.tsx';
import { useTable } from '../kit/use-table.ts';
import { Battle } from './battle.tsx';
import { NewBattle } from './new-battle.tsx';
import { useSetup } from './own-roster.tsx';
import { Results } from './results.tsx';
import { Armoury, Roster } from './roster.tsx';
import { ARENA_RULES } from './rules.ts';
import { useShow } from './use-show.ts';

interface SpectacleProps {
  readonly table: Table<ArenaTypes>;
  readonly startsAtOnce?: boolean;
  /** Stands under the yard. */
  readonly children?: ComponentChildren;
}

/** A battle, and all that there is to read about it. */
export function Spectacle({ table, startsAtOnce, children }: SpectacleProps): VNode {
  const show = useShow(table, startsAtOnce);
  return (
    <>
      <Battle show={show} />
      {children}
      <div key={table.beat} class="stack afterword">
        {show.playback.end && <Results playback={show.playback} />}
        <Roster playback={show.playback} />
        {table.session.setup.things.length > 0 && <Armoury things={table.session.setup.things} />}
        <Rules points={ARENA_RULES} />
      </div>
    </>
  );
}

export function ArenaPage({ table }: { table: Table<ArenaTypes> }): VNode {
  useTable(table);
  const setup = useSetup(table);
  return (
    <>
      <Notices table={table} />
      <Spectacle table={table}>
        <Toolbar table={table} onNewGame={setup.open} />
      </Spectacle>
      {setup.isOpen && <NewBattle table={table} setup={setup} />}
    </>
  );
}
