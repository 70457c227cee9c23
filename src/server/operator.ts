import { TiltyardError } from '../engine/errors.ts';
import type { FighterCard } from '../views/ladder/schemas.ts';
import { remove } from './ladder/actions.ts';
import { cardOf } from './ladder/lookups.ts';
import { nameKey, searchFor } from './ladder/names.ts';
import { Refusal } from './refusal.ts';
import { namedFighters } from './storage/fighters.ts';
import { databaseFault, openDatabase } from './storage/open.ts';
import { DatabaseAway, type Queries } from './storage/tables.ts';

// What the operator does from the command line. It is safe while servers run: it takes the same write lock.

async function withDatabase<T>(location: string | undefined, job: (queries: Queries) => Promise<T>): Promise<T> {
  const { queries, label } = await openDatabase(location, { create: false });
  try {
    return await job(queries);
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
  const fighters = (await withDatabase(location, namedFighters)).map(cardOf);
  return fighters.filter(({ name }) => matches(name)).slice(0, most);
}

/** `namesakes` are the ids of other fighters, such as retired ones, that still show the name. */
export function removeFighter(
  location: string | undefined,
  id: number,
): Promise<{ name: string; namesakes: number[] }> {
  return withDatabase(location, async (queries) => {
    const { name } = await remove(queries, id);
    const key = nameKey(name);
    const namesakes = (await namedFighters(queries)).filter((row) => row.name_key === key);
    return { name, namesakes: namesakes.map((row) => row.id) };
  });
}
