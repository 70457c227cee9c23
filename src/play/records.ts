import type { Game, GameTypes } from '../engine/game.ts';
import { unknownGame, unsealRecord } from '../engine/record.ts';
import type { GameId, TypesOf } from '../games/registry.ts';
import * as GAMES from '../games/registry.ts';
import { Session } from './session.ts';

/** Narrow it by `id`. */
export type AnySession = { [Id in GameId]: Session<TypesOf<Id>> }[GameId];

/** A built-in game, for a tool that needs only the contract. */
export function gameOf(id: string): Game<GameTypes> {
  const game = Object.values(GAMES).find((known) => known.id === id);
  if (!game) throw unknownGame(id);
  return game as Game<GameTypes>;
}

/** Plays a record of any game, given as JSON text or as data, and stands where it ends. */
export function openRecord(source: unknown): AnySession {
  const record = unsealRecord(source);
  return Session.resume(gameOf(record.game), record) as AnySession;
}
