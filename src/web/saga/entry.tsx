import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { saga } from '../../games/saga/game.ts';
import type { SagaState, SagaTypes } from '../../games/saga/types.ts';
import { PLAYED_BEFORE } from '../../play/saga-results.ts';
import { useLanguage } from '../../views/language.ts';
import { openPage } from '../table/page.tsx';
import type { TableProps } from '../table/table.ts';
import { Toolbar } from '../table/toolbar.tsx';
import { followDailyLink } from './daily.ts';
import { Epilogue } from './epilogue.tsx';
import { Onward } from './onward.tsx';
import { Crossing, Duel, Tournament } from './parts.tsx';
import { Prologue } from './prologue.tsx';
import { useResults } from './results.ts';
import { Waymarks } from './road.tsx';
import type { StageProps } from './stage.ts';
import { TreasureStage } from './treasure.tsx';
import { aboutSaga } from './words.ts';
import './saga.css';

const STAGES: Readonly<Record<Exclude<SagaState['stage'], 'prologue'>, (props: StageProps) => VNode>> = {
  crossing: Crossing,
  tournament: Tournament,
  treasure: TreasureStage,
  duel: Duel,
};

/** A voyage and a duel step by themselves. A battle is watched, and between stages the player is awaited. */
function isPaced({ part }: SagaState): boolean {
  return !part || part.game === 'draft' || part.status.kind === 'over';
}

function Saga({ table }: TableProps<SagaTypes>): VNode {
  const { say } = useLanguage();
  const { driver, session } = table;
  const { setup, state, status, events, beat } = driver.sight;
  const results = useResults();
  const [isOn, onChange] = useState(false);
  const [leftAt, setLeftAt] = useState<number>();
  const isOver = status.kind === 'over';
  if (state.stage === 'prologue') return <Prologue table={table} results={results} />;
  // The last blow is watched before the epilogue, unless the saga was opened as it ended.
  if (isOver && (events.length === 0 || leftAt === beat)) return <Epilogue table={table} results={results} />;

  const Stage = STAGES[state.stage];
  const isRepeat = !isOver && results.runs.some(({ seed }) => seed === session.seed);
  const play = (move: SagaTypes['move']): void => {
    driver.screen.onMove(move);
    if (driver.session.outcome !== 'unfinished') results.keep(driver.session);
  };
  const goOn = (): void => (isOver ? setLeftAt(beat) : driver.advance(1));
  return (
    <div key={`${state.stage} ${state.lair}`} class="saga">
      <Waymarks setup={setup} state={state} seed={session.seed} />
      {isRepeat && <p class="stage-note">{say(PLAYED_BEFORE)}</p>}
      <Stage driver={driver} hints={{ isOn, onChange }} onMove={play}>
        <Toolbar table={table} hasUndo={state.part?.game === 'draft' && state.part.state.phase === 'battle'} />
      </Stage>
      {state.part?.status.kind === 'over' && <Onward driver={driver} onPress={goOn} />}
    </div>
  );
}

/** Each saga starts afresh, with its hints off. */
function Page({ table }: TableProps<SagaTypes>): VNode {
  return <Saga key={table.driver.sight.serial} table={table} />;
}

void openPage(saga, {
  Page,
  about: (_setup, session) => aboutSaga(session.view(), session.seed),
  isPaced,
  async prepare(table) {
    addEventListener('hashchange', () => followDailyLink(table));
    await followDailyLink(table);
  },
});
