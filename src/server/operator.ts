import { TiltyardError } from '../engine/errors.ts';
import type { FighterCard } from '../views/ladder/types.ts';
import { remove } from './ladder/actions.ts';
import { cardOf, nameKey } from './ladder/cards.ts';
import { Refusal } from './refusal.ts';
import { searchFighters } from './storage/fighters.ts';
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

/** The newest fighters whose names hold `text`, the retired too. */
export function listFighters(location: string | undefined, text: string, most: number): Promise<FighterCard[]> {
  return withDatabase(location, async (queries) => (await searchFighters(queries, nameKey(text), most)).map(cardOf));
}

export function removeFighter(location: string | undefined, id: number): Promise<FighterCard> {
  return withDatabase(location, (queries) => remove(queries, id));
}
