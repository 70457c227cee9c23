import { positionOf } from '../games/dragon/round.ts';
import type { DuelMove, DuelTypes } from '../games/dragon/types.ts';
import { TIE } from '../lab/chances.ts';
import { PLAY_OUT_ROUNDS } from '../lab/duel/estimate.ts';
import { duelPlayer } from '../lab/duel/policy.ts';
import { judgeFor, moveJudge } from './coach.ts';
import { type Reckoning, type ReviewedMove, reckon } from './review-parts.ts';
import type { Session } from './session.ts';

export { reviewLines } from './review-words.ts';

export type ReviewedRound = ReviewedMove<DuelMove>;

/** A duel, in chances to win under best play: end − start = luck + play. */
export interface DuelReview extends Reckoning<ReviewedRound> {
  /** False past the solver's budget, where the chances are estimates for a rule of thumb. */
  readonly exact: boolean;
  /** Whether the dragon announces its moves. A hint knows the next one; the chances here are from before it. */
  readonly announced?: boolean;
  readonly outcome: DuelTypes['outcome'] | 'unfinished';
}

/** The play-outs of an estimated review share this many rounds, so a long duel gets shorter ones. */
const PLAY_OUT_BUDGET = 4000;

export function reviewDuel(session: Session<DuelTypes>): DuelReview {
  const { setup, outcome } = session;
  const player = duelPlayer(setup, 'best');
  const judge = judgeFor(setup, Math.min(PLAY_OUT_ROUNDS, Math.floor(PLAY_OUT_BUDGET / session.moves.length)));
  const winAfter = moveJudge(setup, judge);
  let state = session.restarted().view();
  const start = judge(positionOf(setup, state));
  const rounds: ReviewedRound[] = [];
  let before = start;

  for (const { move, session: replay } of session.history()) {
    const seen = state;
    state = replay.view();
    if (!move) continue;
    const best = player.move(seen);
    const loss = move === best ? 0 : winAfter(seen, best) - winAfter(seen, move);
    const cost = loss > TIE ? loss : 0;
    const after = replay.outcome === 'draw' ? 0 : judge(positionOf(setup, state));
    rounds.push({ round: state.round, move, best, before, cost, luck: after - before + cost, after });
    before = after;
  }

  return { exact: player.exact, announced: setup.rules === 'tactics', outcome, ...reckon(start, rounds) };
}
