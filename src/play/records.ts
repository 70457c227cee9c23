import { unknownGame, unsealRecord } from '../engine/record.ts';
import { arena } from '../games/arena/game.ts';
import type { ArenaTypes } from '../games/arena/types.ts';
import { draft } from '../games/draft/game.ts';
import type { DraftTypes } from '../games/draft/types.ts';
import { dragon } from '../games/dragon/game.ts';
import type { DuelTypes } from '../games/dragon/types.ts';
import { lifeboat } from '../games/lifeboat/game.ts';
import type { LifeboatTypes } from '../games/lifeboat/types.ts';
import { Session } from './session.ts';

/** Narrow it by `id`. */
export type AnySession = Session<LifeboatTypes> | Session<DuelTypes> | Session<ArenaTypes> | Session<DraftTypes>;

/** Plays a record of any game, given as JSON text or as data, and stands where it ends. */
export function openRecord(source: unknown): AnySession {
  const record = unsealRecord(source);
  switch (record.game) {
    case 'lifeboat':
      return Session.resume(lifeboat, record);
    case 'dragon':
      return Session.resume(dragon, record);
    case 'arena':
      return Session.resume(arena, record);
    case 'draft':
      return Session.resume(draft, record);
    default:
      throw unknownGame(record.game);
  }
}
