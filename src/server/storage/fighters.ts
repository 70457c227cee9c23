import { sql, type Updateable } from 'kysely';
import { recount } from './standings.ts';
import { type FighterRow, nextId, type Queries } from './tables.ts';

export function findFighter(queries: Queries, id: number): Promise<FighterRow | undefined> {
  return queries.selectFrom('fighters').selectAll().where('id', '=', id).executeTakeFirst();
}

/** A fighter that keeps this name from being taken: one on the ladder, or one that was removed. */
export function findNamesake(queries: Queries, nameKey: string): Promise<FighterRow | undefined> {
  return queries
    .selectFrom('fighters')
    .selectAll()
    .where('name_key', '=', nameKey)
    .where(sql<boolean>`(slot is not null or name is null)`)
    .executeTakeFirst();
}

/** Those on the ladder first, then the newest. */
export function fightersOwnedBy(queries: Queries, ownerHash: string, most: number): Promise<FighterRow[]> {
  return queries
    .selectFrom('fighters')
    .selectAll()
    .where('owner_hash', '=', ownerHash)
    .orderBy(sql`slot is null`)
    .orderBy('id', 'desc')
    .limit(most)
    .execute();
}

export function fightersInSlots(queries: Queries, slots: readonly number[]): Promise<FighterRow[]> {
  return queries.selectFrom('fighters').selectAll().where('slot', 'in', slots).orderBy('slot').execute();
}

/** All but the removed, the newest first. It reads the whole table, so only the operator may ask. */
export function namedFighters(queries: Queries): Promise<FighterRow[]> {
  return queries.selectFrom('fighters').selectAll().where('name', 'is not', null).orderBy('id', 'desc').execute();
}

export async function ladderSize(queries: Queries): Promise<number> {
  const { size } = await queries
    .selectFrom('fighters')
    .select(sql<number>`coalesce(max(slot) + 1, 0)`.as('size'))
    .executeTakeFirstOrThrow();
  return size;
}

export async function updateFighter(queries: Queries, id: number, change: Updateable<FighterRow>): Promise<void> {
  await queries.updateTable('fighters').set(change).where('id', '=', id).execute();
}

export async function joinLadder(queries: Queries, fighter: Omit<FighterRow, 'id' | 'slot'>): Promise<FighterRow> {
  await recount(queries, [], [fighter.rating]);
  return queries
    .insertInto('fighters')
    .values({ ...fighter, id: nextId('fighters'), slot: await ladderSize(queries) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The holder of the last slot takes the one that falls free. */
export async function leaveLadder(queries: Queries, { id, slot, rating }: FighterRow): Promise<void> {
  if (slot === null) return;
  const last = (await ladderSize(queries)) - 1;
  await updateFighter(queries, id, { slot: null });
  await queries.updateTable('fighters').set({ slot }).where('slot', '=', last).execute();
  await recount(queries, [rating], []);
}
