import { TiltyardError } from '../engine/errors.ts';
import type { FighterCard } from '../views/ladder/schemas.ts';
import { codeIn } from '../views/rooms/codes.ts';
import type { RoomView } from '../views/rooms/schemas.ts';
import { remove } from './ladder/actions.ts';
import { cardOf } from './ladder/lookups.ts';
import { nameKey, searchFor } from './ladder/names.ts';
import { Refusal } from './refusal.ts';
import { LiveRoom, noSuchRoom } from './rooms/live.ts';
import { namedFighters } from './storage/fighters.ts';
import { databaseFault, openDatabase } from './storage/open.ts';
import { deleteRoom, findRoom, latestRooms } from './storage/rooms.ts';
import { type Database, DatabaseAway } from './storage/tables.ts';

// What the operator does from the command line. It is safe while servers run: it writes as they do.

async function withDatabase<T>(location: string | undefined, job: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDatabase(location, { create: false });
  const { queries, label } = database;
  try {
    return await job(database);
  } catch (error) {
    if (error instanceof Refusal) throw new TiltyardError('bad-settings', error.text);
    throw error instanceof DatabaseAway ? databaseFault(label, error) : error;
  } finally {
    await queries.destroy();
  }
}

/** The newest fighters whose names hold `text` or what looks like it, the retired too. */
export async function listFighters(location: string | undefined, text: string, most: number): Promise<FighterCard[]> {
  const matches = searchFor(text);
  const fighters = (await withDatabase(location, ({ queries }) => namedFighters(queries))).map(cardOf);
  return fighters.filter(({ name }) => matches(name)).slice(0, most);
}

/** `namesakes` are the ids of other fighters, such as retired ones, that still show the name. */
export function removeFighter(
  location: string | undefined,
  id: number,
): Promise<{ name: string; namesakes: number[] }> {
  return withDatabase(location, async ({ queries }) => {
    const { name } = await remove(queries, id);
    const key = nameKey(name);
    const namesakes = (await namedFighters(queries)).filter((row) => row.name_key === key);
    return { name, namesakes: namesakes.map((row) => row.id) };
  });
}

export interface RoomCard extends Pick<RoomView, 'code' | 'kind' | 'phase'> {
  readonly players: number;
  readonly openedAt: string;
  readonly expiresAt: string;
}

/** The newest rooms that have not expired. */
export function listRooms(location: string | undefined, most: number): Promise<RoomCard[]> {
  return withDatabase(location, async (database) => {
    const cards: RoomCard[] = [];
    for (const row of await latestRooms(database.queries, most)) {
      const live = new LiveRoom(database, row);
      await live.catchUp().catch((error: unknown) => {
        // A refusal says that it has gone meanwhile.
        if (!(error instanceof Refusal)) throw error;
      });
      const { code, kind, phase, seated } = live.room;
      if (!live.isGone)
        cards.push({ code, kind, phase, players: seated.length, openedAt: row.opened_at, expiresAt: row.expires_at });
    }
    return cards;
  });
}

/** Takes the code as it is typed, or the room's link, and returns the code. Servers find out at their next look. */
export function removeRoom(location: string | undefined, typed: string): Promise<string> {
  return withDatabase(location, async (database) => {
    const row = await findRoom(database.queries, codeIn(typed) ?? '');
    if (!row) throw noSuchRoom();
    await deleteRoom(database, row.id);
    return row.code;
  });
}
