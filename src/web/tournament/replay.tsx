// A tournament's record on the projector, round by round.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import type { GameRecord } from '../../engine/record.ts';
import { tournament } from '../../games/tournament/game.ts';
import { contestantIn } from '../../games/tournament/stages.ts';
import type { TournamentSetup, TournamentState } from '../../games/tournament/types.ts';
import { Session } from '../../play/session.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { boardOf, matchOf } from '../../views/rooms/board.ts';
import type { SeatView } from '../../views/rooms/schemas.ts';
import { useJob } from '../kit/use-job.ts';
import {
  Hall,
  MainButton,
  roundAhead,
  SHOW_PODIUM,
  SHOW_TABLE,
  stageTitle,
  Tool,
  WHOLE_TABLE,
} from '../rooms/hall.tsx';
import { LEADERS, MatchScene, PodiumScene, TableScene } from '../rooms/scenes.tsx';
import type { Fought } from './worker.ts';

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

interface ReplayProps {
  readonly setup: TournamentSetup;
  /** After each round, and then the end, if the record has one. */
  readonly states: readonly TournamentState[];
  readonly onClose: () => void;
}

function Replay({ setup, states, onClose }: ReplayProps): VNode {
  const { language, say } = useLanguage();
  const [{ index, pair, isTable }, setPlace] = useState({ index: 0, pair: 0, isTable: false });
  const [state, following] = [itemAt(states, index), states[index + 1]];
  const isOver = state.stage === 'over';
  const fought = useMemo(() => ({ setup, rounds: itemAt(states, states.length - 1).rounds }), []);
  const { answer, fault } = useJob<Fought, Map<number, number>>(spawn, fought);
  const expected = isOver ? answer : undefined;

  const nameOf = (id: number): string => nameIn(contestantIn(state, id).name, language);
  const seatOf = (id: number): SeatView => ({
    id,
    name: nameOf(id),
    isComputer: false,
    isAway: false,
    isReleased: false,
  });
  const board = useMemo(() => boardOf(setup, state, seatOf, expected), [state, expected]);
  const match = useMemo(() => matchOf(setup, state, state.pairing.pairs[pair]?.[0]), [state, pair]);

  const goTo = (to: number): void => setPlace({ index: to, pair: 0, isTable: false });
  const flip = (): void => setPlace({ index, pair, isTable: !isTable });
  const onward = following && {
    label: following.stage === 'over' ? SHOW_PODIUM : roundAhead(index + 2),
    take: () => goTo(index + 1),
  };
  const atEnd = board.players.length > LEADERS && { label: isTable ? SHOW_PODIUM : WHOLE_TABLE, take: flip };
  const step = isOver ? atEnd : isTable ? onward : { label: SHOW_TABLE, take: flip };

  const controls = (
    <>
      {step && <MainButton step={step} moment={`${index} ${isTable}`} hasKeys />}
      <select
        aria-label={say({ ru: 'Раунд', en: 'Round' })}
        value={index}
        onChange={(event) => goTo(Number(event.currentTarget.value))}
      >
        {states.map(({ stage }, at) => (
          <option key={at} value={at}>
            {say(stage === 'over' ? { ru: 'Итоги', en: 'The end' } : { ru: `Раунд ${at + 1}`, en: `Round ${at + 1}` })}
          </option>
        ))}
      </select>
      {!isOver && (
        <select
          aria-label={say({ ru: 'Матч', en: 'Match' })}
          value={isTable ? '' : pair}
          onChange={(event) => setPlace({ index, pair: Number(event.currentTarget.value), isTable: false })}
        >
          <option value="" disabled>
            {say({ ru: 'Посмотреть матч…', en: 'Watch a match…' })}
          </option>
          {state.pairing.pairs.map((ids, at) => (
            <option key={at} value={at}>
              {ids.map(nameOf).join(' — ')}
            </option>
          ))}
        </select>
      )}
      <Tool icon="game-icons:exit-door" label={{ ru: 'Закрыть запись', en: 'Close the record' }} onClick={onClose} />
      <Fault text={fault} />
    </>
  );
  const scene = match ? (
    <MatchScene key={`${index} ${pair}`} board={board} match={match} onEnd={flip} />
  ) : (
    <PodiumScene board={board} />
  );
  return (
    <Hall title={stageTitle(board)} controls={controls}>
      {isTable ? <TableScene board={board} /> : scene}
    </Hall>
  );
}

/** Throws a TiltyardError if the record does not play, or has nothing to show. */
export function replayOf(record: GameRecord, onClose: () => void): VNode {
  const session = Session.resume(tournament, record);
  const states: TournamentState[] = [];
  for (const turn of session.history()) {
    const state = turn.session.view();
    if (state.rounds.length > states.length || state.stage === 'over') states.push(state);
  }
  if (states.length > 0)
    return <Replay key={record.checksum} setup={session.setup} states={states} onClose={onClose} />;
  throw new TiltyardError('bad-record', {
    ru: 'В этой записи турнира не сыграно ни одного раунда.',
    en: "No round has been fought in this tournament's record.",
  });
}
