import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { draft } from '../../games/draft/game.ts';
import type { DraftTypes } from '../../games/draft/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Battle } from '../arena/battle.tsx';
import { useKeptCast } from '../arena/kept-cast.tsx';
import { lastCast } from '../arena/last-cast.ts';
import { givenSettings, OwnRoster, type Setup, useSetup } from '../arena/own-roster.tsx';
import { Results } from '../arena/results.tsx';
import { Roster } from '../arena/roster.tsx';
import { useShow } from '../arena/use-show.ts';
import { Choices } from '../kit/controls.tsx';
import { Log } from '../kit/log.tsx';
import { Modes } from '../kit/modes.tsx';
import { NewGameDialog } from '../kit/new-game-dialog.tsx';
import { Notices } from '../kit/notices.tsx';
import { Rules } from '../kit/rules.tsx';
import { scrollToGame } from '../kit/scroll.ts';
import type { Table } from '../kit/table.ts';
import { Toolbar, UndoButton } from '../kit/toolbar.tsx';
import { useTable } from '../kit/use-table.ts';
import { Picks } from './picks.tsx';
import { DRAFT_RULES, LEVEL_CHOICES, OPENING } from './words.ts';
import './draft.css';
import './pool.css';
import './narrow.css';

interface Props {
  readonly table: Table<DraftTypes>;
}

function NewDraft({ table, setup }: Props & { setup: Setup }): VNode {
  const { say } = useLanguage();
  const [level, setLevel] = useState(table.session.setup.level);
  const [kept, ticks] = useKeptCast(table, setup);
  return (
    <NewGameDialog table={table} settings={() => ({ ...kept, ...givenSettings(setup), level })} onClose={setup.close}>
      <Choices
        legend={say({ ru: 'Сложность', en: 'Level' })}
        choices={LEVEL_CHOICES}
        value={level}
        onChange={setLevel}
      />
      {ticks}
      <OwnRoster kept={kept} setup={setup} game={draft} />
    </NewGameDialog>
  );
}

function TeamBattle({ table, children }: Props & { children: ComponentChildren }): VNode {
  const show = useShow(table);
  return (
    <>
      <Battle show={show} />
      {children}
      <div class="stack afterword">
        {show.playback.end && <Results playback={show.playback} />}
        <Roster playback={show.playback} />
      </div>
    </>
  );
}

/** A new phase takes the pressed card off the page. The focus then goes to what the player needs next. */
function useFocusAcross(phase: string): void {
  const previous = useRef(phase);
  useLayoutEffect(() => {
    if (previous.current !== phase && document.activeElement === document.body) {
      document.querySelector<HTMLElement>('.prompt, .remote .primary')?.focus({ preventScroll: true });
      scrollToGame();
    }
    previous.current = phase;
  }, [phase]);
}

export function DraftPage({ table }: Props): VNode {
  useTable(table);
  const setup = useSetup(table);
  const state = table.session.view();
  useFocusAcross(state.phase);
  const toolbar = (
    <Toolbar table={table} onNewGame={setup.open}>
      {state.phase === 'battle' && <UndoButton table={table} />}
    </Toolbar>
  );
  return (
    <>
      <Notices table={table} />
      <Modes
        modes={LEVEL_CHOICES}
        current={table.session.setup.level}
        onStart={(level) => table.deal({ ...lastCast(table), level })}
      />
      {state.phase === 'battle' ? (
        <TeamBattle table={table}>{toolbar}</TeamBattle>
      ) : (
        <>
          <Picks table={table} state={state} />
          {toolbar}
        </>
      )}
      <div class="columns afterword">
        {state.phase !== 'battle' && <Log lines={table.lines} opening={OPENING} />}
        <Rules points={DRAFT_RULES} />
      </div>
      {setup.isOpen && <NewDraft table={table} setup={setup} />}
    </>
  );
}
