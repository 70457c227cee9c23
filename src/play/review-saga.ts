import type { Localized } from '../engine/language.ts';
import { itemAt } from '../engine/lists.ts';
import type { Name } from '../engine/names.ts';
import type { DraftTypes } from '../games/draft/types.ts';
import type { DuelMove } from '../games/dragon/types.ts';
import type { SagaState, SagaTypes } from '../games/saga/types.ts';
import { CROSSING, TOURNAMENT } from '../games/saga/words.ts';
import type { VoyageMove } from '../lab/voyage/boat.ts';
import { battleChance, draftHint } from './draft-computer.ts';
import { reviewDuel } from './review.ts';
import { type ReviewedMove, worstOf } from './review-parts.ts';
import { reviewVoyage } from './review-voyage.ts';
import { type OnPiece, treasureHint } from './saga-coach.ts';
import { type PartSession, sagaPart } from './saga-parts.ts';
import type { Session } from './session.ts';

/**
 * One stop of the road, in chances of its own goal: to land everybody, to win the tournament, or to beat the monster
 * with the best of its treasures. end − start = luck + play.
 */
export interface ReviewedStage {
  readonly stage: 'crossing' | 'tournament' | 'duel';
  readonly title: Name;
  readonly exact: boolean;
  readonly start: number;
  readonly play: number;
  readonly luck: number;
  readonly end: number;
}

/** `stage` is an index into the stages, and `cost` is in that stage's chance. A draft's picks count as one. */
export type SagaMistake = { readonly stage: number; readonly cost: number } & (
  | ({ readonly type: 'lifeboat' } & Pick<ReviewedMove<VoyageMove>, 'round' | 'move' | 'best'>)
  | ({ readonly type: 'dragon' } & Pick<ReviewedMove<DuelMove>, 'round' | 'move' | 'best'>)
  | { readonly type: 'draft' }
  | { readonly type: 'treasure'; readonly move: Name; readonly best: Name }
);

export interface SagaReview {
  readonly outcome: SagaTypes['outcome'] | 'unfinished';
  /** Those that are over. */
  readonly stages: readonly ReviewedStage[];
  /** The costliest moves, worst first. */
  readonly mistakes: readonly SagaMistake[];
}

interface Played {
  readonly part: PartSession;
  /** For a duel: the saga as it stood before the treasure, and which was taken. */
  readonly choice: { readonly state: SagaState; readonly taken: number } | undefined;
}

function playedParts(session: Session<SagaTypes>): Played[] {
  const played: Played[] = [];
  let [before, choice]: [SagaState, Played['choice']] = [session.restarted().view(), undefined];
  for (const { move, session: replay } of session.history()) {
    if (move?.type === 'treasure') choice = { state: before, taken: move.treasure };
    before = replay.view();
    const part = before.part?.status.kind === 'over' && sagaPart(replay);
    if (part) played.push({ part, choice });
  }
  return played;
}

/** Both of a draft's chances are simulated, and a gap under this may be their noise alone. */
const DRAFT_NOISE = 0.03;

function reviewDraft(draft: Session<DraftTypes>, title: Localized): ReviewedStage {
  const [hoped, picked] = [itemAt(draftHint(draft.restarted()), 0).win, battleChance(draft)];
  const start = hoped - picked > DRAFT_NOISE ? hoped : picked;
  const end = Number(draft.outcome === 'player');
  return { stage: 'tournament', title, exact: false, start, play: picked - start, luck: end - picked, end };
}

/** Each game's own review, and the choice of each treasure. */
export function reviewSaga(session: Session<SagaTypes>, onPiece?: OnPiece): SagaReview {
  const played = playedParts(session);
  const mistakes: SagaMistake[] = [];
  const stages = played.map(({ part, choice }, stage): ReviewedStage => {
    onPiece?.(stage, played.length);
    if (part.id === 'draft') {
      const reviewed = reviewDraft(part, TOURNAMENT);
      mistakes.push({ type: part.id, stage, cost: -reviewed.play });
      return reviewed;
    }
    if (part.id === 'lifeboat') {
      const { exact, start, play, luck, end, ...voyage } = reviewVoyage(part);
      for (const { round, move, best, cost } of voyage.mistakes)
        mistakes.push({ type: part.id, stage, round, move, best, cost });
      return { stage: 'crossing', title: CROSSING, exact, start, play, luck, end };
    }
    const duel = reviewDuel(part);
    for (const { round, move, best, cost } of duel.mistakes)
      mistakes.push({ type: part.id, stage, round, move, best, cost });
    const { state, taken } = choice as NonNullable<Played['choice']>;
    const { moves, exact } = treasureHint(session.setup, state);
    const chances = moves.map(({ win }) => win);
    const cost = Math.max(...chances) - itemAt(chances, taken);
    const nameAt = (index: number): Name => itemAt(state.offer ?? [], index).name;
    mistakes.push({
      type: 'treasure',
      stage,
      cost,
      move: nameAt(taken),
      best: nameAt(chances.indexOf(Math.max(...chances))),
    });
    const { luck, end } = duel;
    return {
      stage: 'duel',
      title: part.setup.dragon.name,
      exact,
      start: duel.start + cost,
      play: duel.play - cost,
      luck,
      end,
    };
  });
  return { outcome: session.outcome, stages, mistakes: worstOf(mistakes) };
}
