import { isSameData } from '../engine/lists.ts';
import type { LifeboatTypes } from '../games/lifeboat/types.ts';
import { TIE } from '../lab/chances.ts';
import {
  aboard,
  afterTurn,
  type Boat,
  boatAtStart,
  boatOf,
  type VoyageGoal,
  type VoyageMove,
} from '../lab/voyage/boat.ts';
import { HINT_WORK } from '../lab/voyage/estimate.ts';
import { Pilot } from '../lab/voyage/pilot.ts';
import type { OnSearch } from '../lab/voyage/search.ts';
import { type Reckoning, type ReviewedMove, reckon } from './review-parts.ts';
import type { Session } from './session.ts';

export type ReviewedTurn = ReviewedMove<VoyageMove>;

/** A voyage, in chances to land everybody by following the hints: end − start = luck + play. */
export interface VoyageReview extends Reckoning<ReviewedTurn> {
  /** False if any chance is an estimate for a rule of thumb. */
  readonly exact: boolean;
  readonly outcome: LifeboatTypes['outcome'] | 'unfinished';
  readonly crew: number;
  /** Those who have landed, or are still aboard. */
  readonly saved: number;
  /** What the moves took off the mean number saved, once not everybody could land. */
  readonly forfeited: number;
}

/** The estimates of a review share this much work, so a long voyage gets rougher ones. */
const REVIEW_WORK = 20 * HINT_WORK;

/** Any legal move is judged by where it leads, whether or not the search would have considered it. */
export function reviewVoyage(session: Session<LifeboatTypes>, onSearch?: OnSearch): VoyageReview {
  const { setup, outcome } = session;
  const pilot = new Pilot(setup, onSearch, Math.min(HINT_WORK, REVIEW_WORK / session.moves.length));
  let exact = pilot.exact;
  const judge = (boat: Boat, goal: VoyageGoal = 'all'): number => {
    const value = pilot.value(boat, goal);
    exact &&= value !== undefined;
    return value ?? pilot.estimate(boat)[goal === 'all' ? 'win' : 'saved'];
  };
  const start = judge(boatAtStart(setup));
  const rounds: ReviewedTurn[] = [];
  let forfeited = 0;
  let state = session.restarted().view();

  for (const { move, session: replay } of session.history()) {
    const seen = state;
    state = replay.view();
    if (!move || move.type === 'add') continue;
    const [boat, wave] = [boatOf(seen), seen.voyage?.wave ?? null];
    const before = rounds.at(-1)?.after ?? start;
    const best = pilot.move(boat, wave);
    const [reached, advised] = [boatOf(state), afterTurn(boat, best, wave)];
    const strays = !isSameData(move, best);
    const after = judge(reached);
    const hope = strays ? judge(advised) : after;
    const cost = hope - after > TIE ? hope - after : 0;
    if (strays && hope === 0) forfeited += judge(advised, 'most') - judge(reached, 'most');
    rounds.push({ round: rounds.length + 1, move, best, before, cost, luck: after - before + cost, after });
  }
  return {
    exact,
    outcome,
    crew: setup.crew.length,
    saved: aboard(boatOf(state)),
    forfeited: forfeited > TIE ? forfeited : 0,
    ...reckon(start, rounds),
  };
}
