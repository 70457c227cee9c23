// All that a page asks the duel's solver. Questions and answers are plain data, so they may cross to a worker.
import type { GameRecord } from '../engine/record.ts';
import { dragon } from '../games/dragon/game.ts';
import type { DuelMove, DuelSetup, DuelState } from '../games/dragon/types.ts';
import { duelCoach, type MoveChance } from './coach.ts';
import { type DuelReview, reviewDuel } from './review.ts';
import { Session } from './session.ts';

export type DuelQuestion =
  | { readonly record: GameRecord }
  | { readonly setup: DuelSetup; readonly state: DuelState; readonly wantsChances: boolean };

interface DuelAdvice {
  readonly exact: boolean;
  readonly best: DuelMove;
  readonly chances: readonly MoveChance[];
}

export interface DuelCounsel {
  readonly advice?: DuelAdvice;
  readonly review?: DuelReview;
}

/** A solution is kept for its set-up as an object, and a worker is sent a new copy with every question. */
let last: DuelSetup | undefined;

export function counsel(question: DuelQuestion): DuelCounsel {
  if ('record' in question) return { review: reviewDuel(Session.resume(dragon, question.record)) };
  const { setup, state, wantsChances } = question;
  if (!last || JSON.stringify(last) !== JSON.stringify(setup)) last = setup;
  const coach = duelCoach(last);
  return { advice: { exact: coach.exact, best: coach.best(state), chances: wantsChances ? coach.hint(state) : [] } };
}
