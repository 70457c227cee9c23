import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { arena } from '../../games/arena/game.ts';
import type { ArenaTypes } from '../../games/arena/types.ts';
import type { Session } from '../../play/session.ts';
import { useLanguage } from '../../views/language.ts';
import { Notices } from '../kit/notices.tsx';
import { Rules } from '../kit/rules.tsx';
import { Toolbar } from '../kit/toolbar.tsx';
import { useTable } from '../kit/use-table.ts';
import { Battle } from './battle.tsx';
import { NewBattle } from './new-battle.tsx';
import { useSetup } from './own-roster.tsx';
import { Results } from './results.tsx';
import { Armoury, Roster } from './roster.tsx';
import { ARENA_RULES } from './rules.ts';
import { useShow } from './use-show.ts';
import { useStoredBattle } from './use-stored-battle.ts';

export function ArenaPage(): VNode {
  const { say } = useLanguage();
  const table = useTable(arena, { settle: () => [] });
  const [autoplay, setAutoplay] = useState<Session<ArenaTypes>>();
  const show = useShow(table, autoplay);
  const setup = useSetup(table);
  const isLoading = useStoredBattle(table, setAutoplay);

  if (isLoading) return <p role="status">{say({ ru: 'Бойцы выходят…', en: 'The fighters are coming out…' })}</p>;
  return (
    <>
      <Notices table={table} />
      <Battle show={show} />
      <Toolbar table={table} onNewGame={setup.open} />
      <div key={table.beat} class="stack afterword">
        {show.playback.end && <Results playback={show.playback} />}
        <Roster playback={show.playback} />
        {table.session.setup.things.length > 0 && <Armoury things={table.session.setup.things} />}
        <Rules points={ARENA_RULES} />
      </div>
      {setup.isOpen && <NewBattle table={table} setup={setup} />}
    </>
  );
}
