import type { GameTypes } from '../engine/game.ts';
import { sealRecord } from '../engine/record.ts';
import { partGame } from '../games/saga/part.ts';
import type { PartId, PartTypes, SagaMove, SagaTypes } from '../games/saga/types.ts';
import { Session } from './session.ts';

/** Narrow it by `id`. */
export type PartSession = { [Id in PartId]: Session<PartTypes[Id]> }[PartId];

// A solver keeps its work for a set-up as an object, so all sessions of one part must share theirs.
const origins = new WeakMap<object, Session<GameTypes>>();

/**
 * The game that the saga is in, as a session of its own for that game's screens and coach; nothing between games.
 * It is a copy: a move counts only if it is played on the saga.
 */
export function sagaPart(session: Session<SagaTypes>): PartSession | undefined {
  const { part } = session.view();
  if (!part) return undefined;
  const { revision, seed, setup } = part;
  const game = partGame(part.game);
  let origin = origins.get(setup);
  if (origin?.seed !== seed) {
    const blank = { revision, seed, setup, moves: [], steps: 0, outcome: 'unfinished' };
    origin = Session.resume(game, sealRecord(game, blank));
    origins.set(setup, origin);
  }
  const copy = origin.restarted();
  for (const made of session.moves.slice(session.moves.length - part.moves)) {
    copy.advance();
    if (made.type !== 'treasure') copy.play(made.move);
  }
  for (let step = 0; step < part.steps; step++) copy.step();
  return copy as PartSession;
}

/** A move of one of the saga's games, as the saga takes it. */
export function sagaMoveOf({ id }: { readonly id: string }, move: unknown): SagaMove {
  return { type: id, move } as SagaMove;
}
