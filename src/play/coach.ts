import { TiltyardError } from '../engine/errors.ts';
import { sum } from '../engine/lists.ts';
import { type Reply, repertoireOf, type Situation } from '../games/dragon/repertoire.ts';
import {
  after,
  knownReply,
  type Outcome,
  outcomesByMove,
  type Position,
  positionOf,
  resultOf,
} from '../games/dragon/round.ts';
import { legalMoves, potionHealing } from '../games/dragon/rules.ts';
import type { DuelMove, DuelSetup, DuelState } from '../games/dragon/types.ts';
import { estimator } from '../lab/duel/estimate.ts';
import { duelPlayer, solutionFor } from '../lab/duel/policy.ts';

export interface MoveChance {
  readonly move: DuelMove;
  /** The chance to win by making this move and playing best from then on. */
  readonly win: number;
}

export interface DuelCoach {
  /** False past the solver's budget, where the chances are estimates for a rule of thumb. */
  readonly exact: boolean;
  /** Every legal move, in the order of the prompt. A duel that is won or lost has none. */
  hint(state: DuelState): MoveChance[];
  best(state: DuelState): DuelMove;
}

/** The chance to win from any position: exact if the duel can be solved, else from play-outs of that many rounds. */
export function judgeFor(setup: DuelSetup, playOutRounds?: number): (position: Position) => number {
  return solutionFor(setup, 'best')?.win ?? estimator(setup, playOutRounds);
}

/** The chance to win after a move, from what a judge makes of each way that the round may go. */
export function moveJudge(
  setup: DuelSetup,
  judge: (position: Position) => number,
): (state: DuelState, move: DuelMove) => number {
  const listed = new Map<Reply | Situation, Map<DuelMove, Outcome[]>>();
  return (state, move) => {
    const position = positionOf(setup, state);
    const situation = repertoireOf(setup).situationOf(position);
    const reply = knownReply(setup, state);
    const faced = reply ?? situation;
    if (!listed.has(faced)) listed.set(faced, outcomesByMove(setup, reply ? [{ reply, chance: 1 }] : situation.draws));
    const outcomes = listed.get(faced)?.get(move) ?? [];
    return Math.min(1, sum(outcomes.map((outcome) => outcome.chance * judge(after(position, outcome)))));
  };
}

/** The solution covers only what a duel can come to, and would be wrong about a position with more than that. */
function requireReachable(setup: DuelSetup, state: DuelState): void {
  const [start, now] = [positionOf(setup), positionOf(setup, state)];
  const mostLife = start.life + (start.potions - now.potions) * potionHealing(setup);
  const within = (['dragonLife', 'potions', 'blocks'] as const).every((key) => now[key] <= start[key]);
  if (within && now.life <= mostLife) return;
  throw new TiltyardError('bad-settings', {
    ru: 'В дуэли с такими настройками эта позиция невозможна.',
    en: 'A duel with this set-up cannot reach that position.',
  });
}

/** Advice for any position that a duel with this set-up can reach. It never touches the game's dice. */
export function duelCoach(setup: DuelSetup): DuelCoach {
  const { exact, move: bestMove } = duelPlayer(setup, 'best');
  const winAfter = moveJudge(setup, judgeFor(setup));
  return {
    exact,
    best(state) {
      requireReachable(setup, state);
      return bestMove(state);
    },
    hint(state) {
      requireReachable(setup, state);
      if (resultOf(positionOf(setup, state)) !== undefined) return [];
      return legalMoves(setup, state.hero).map((move) => ({ move, win: winAfter(state, move) }));
    },
  };
}
