import { isSameData } from '../engine/lists.ts';
import type { LifeboatTypes } from '../games/lifeboat/types.ts';
import { aboard, afterTurn, type Boat, boatAtStart, boatOf, type VoyageMove } from '../lab/voyage/boat.ts';
import { HINT_WORK } from '../lab/voyage/estimate.ts';
import { Pilot, TIE } from '../lab/voyage/pilot.ts';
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
}

/** The estimates of a review share this much work, so a long voyage gets rougher ones. */
const REVIEW_WORK = 20 * HINT_WORK;

/** Any legal move is judged by where it leads, whether or not the search would have considered it. */
export function reviewVoyage(session: Session<LifeboatTypes>, onSearch?: OnSearch): VoyageReview {
  const { setup, outcome } = session;
  const pilot = new Pilot(setup, onSearch, Math.min(HINT_WORK, REVIEW_WORK / session.moves.length));
  let exact = pilot.exact;
  const judge = (boat: Boat): number => {
    const win = pilot.value(boat, 'all');
    exact &&= win !== undefined;
    return win ?? pilot.estimate(boat).win;
  };
  const start = judge(boatAtStart(setup));
  const rounds: ReviewedTurn[] = [];
  let state = session.restarted().view();

  for (const { move, session: replay } of session.history()) {
    const seen = state;
    state = replay.view();
    if (!move || move.type === 'add') continue;
    const [boat, wave] = [boatOf(seen), seen.voyage?.wave ?? null];
    const before = rounds.at(-1)?.after ?? start;
    const best = pilot.move(boat, wave);
    const after = judge(boatOf(state));
    const loss = isSameData(move, best) ? 0 : judge(afterTurn(boat, best, wave)) - after;
    const cost = loss > TIE ? loss : 0;
    rounds.push({ round: rounds.length + 1, move, best, before, cost, luck: after - before + cost, after });
  }
  return { exact, outcome, crew: setup.crew.length, saved: aboard(boatOf(state)), ...reckon(start, rounds) };
}
