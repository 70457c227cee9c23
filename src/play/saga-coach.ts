import { requireStatus } from '../engine/game.ts';
import { itemAt } from '../engine/lists.ts';
import { Random } from '../engine/random.ts';
import { positionOf } from '../games/dragon/round.ts';
import type { LifeboatMove, LifeboatState } from '../games/lifeboat/types.ts';
import { duelWith } from '../games/saga/rules.ts';
import type { SagaMove, SagaSetup, SagaState, SagaTypes } from '../games/saga/types.ts';
import { TIE } from '../lab/chances.ts';
import { solutionFor } from '../lab/duel/policy.ts';
import { duelCoach, judgeFor } from './coach.ts';
import { computerPick, draftHint } from './draft-computer.ts';
import { type PartSession, sagaMoveOf, sagaPart } from './saga-parts.ts';
import type { Session } from './session.ts';
import { voyageCoach } from './voyage-coach.ts';

/** `win` is about the stage at hand: to land everybody, to win the tournament, or to beat this monster. */
export interface SagaHint<Move = SagaMove> {
  readonly exact: boolean;
  readonly best: Move;
  readonly moves: readonly { readonly move: Move; readonly win: number }[];
}

/** Told before each of a job's long pieces how many are done. */
export type OnPiece = (done: number, pieces: number) => void;

/** The chance to beat the next monster with each treasure on offer, in their order, under best play. */
export function treasureHint(setup: SagaSetup, state: SagaState, onPiece?: OnPiece): SagaHint {
  const { offer = [] } = state;
  let exact = true;
  const moves = offer.map((boon, treasure) => {
    onPiece?.(treasure, offer.length);
    const duel = duelWith(setup, state, boon);
    exact &&= solutionFor(duel, 'best') !== undefined;
    return { move: { type: 'treasure', treasure } as const, win: judgeFor(duel)(positionOf(duel)) };
  });
  return { exact, best: moves.reduce((best, next) => (next.win > best.win + TIE ? next : best)).move, moves };
}

function ownHint(part: PartSession): SagaHint<unknown> {
  if (part.id === 'lifeboat') return voyageCoach(part.setup).hint(part.view());
  if (part.id === 'draft') {
    const moves = draftHint(part);
    return { exact: false, best: itemAt(moves, 0).move, moves };
  }
  const [coach, state] = [duelCoach(part.setup), part.view()];
  return { exact: coach.exact, best: coach.best(state), moves: coach.hint(state) };
}

/** The hint of one of the saga's games, with its moves as the saga takes them. */
export function asSagaHint(part: { readonly id: string }, hint: SagaHint<unknown>): SagaHint {
  const moves = hint.moves.map((rated) => ({ ...rated, move: sagaMoveOf(part, rated.move) }));
  return { ...hint, best: sagaMoveOf(part, hint.best), moves };
}

/** What the coach of the stage at hand says. It leaves no mark: whoever shows it does. */
export function hintOf(session: Session<SagaTypes>): SagaHint {
  requireStatus(session.status(), 'choose', 'sagaHint()');
  const part = sagaPart(session);
  return part ? asSagaHint(part, ownHint(part)) : treasureHint(session.setup, session.view());
}

/** To follow every hint; or to let the strongest row, pick at random and always attack. */
export type SagaPolicy = 'best' | 'careless';

function strongestRows({ seats }: LifeboatState): LifeboatMove {
  const strengths = seats.map((castaway) => castaway?.strength ?? 0);
  return { type: 'row', seat: strengths.indexOf(Math.max(...strengths)) + 1 };
}

/** Any legal move, by dice that are not the game's. */
export function randomMove(session: Session<SagaTypes>): SagaMove {
  return new Random(`${session.seed}:${session.moves.length}`, 'computer').pick(session.legalMoves());
}

/** The next move: the computer's own pick in the tournament, and otherwise the player's by this policy. */
export function nextMove(session: Session<SagaTypes>, policy: SagaPolicy = 'best'): SagaMove {
  const status = session.status();
  requireStatus(status, 'choose', 'sagaMove()');
  const { part } = session.view();
  if (status.kind === 'choose' && status.by === 'computer') {
    const draft = sagaPart(session);
    if (draft?.id === 'draft') return { type: 'draft', move: computerPick(draft) };
  }
  if (policy === 'best') return hintOf(session).best;
  if (part?.game === 'lifeboat') return { type: 'lifeboat', move: strongestRows(part.state) };
  return part?.game === 'dragon' ? { type: 'dragon', move: 'attack' } : randomMove(session);
}
