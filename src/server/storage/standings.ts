import { sql } from 'kysely';
import type { FighterRow, Queries } from './tables.ts';

// Order on the ladder. Nothing here reads more of `fighters` than it returns, but for those who share one rating.

/** Tells `rating_counts` which ratings have left the ladder and which have joined it. */
export async function recount(queries: Queries, left: readonly number[], joined: readonly number[]): Promise<void> {
  const changes = new Map<number, number>();
  for (const rating of left) changes.set(rating, (changes.get(rating) ?? 0) - 1);
  for (const rating of joined) changes.set(rating, (changes.get(rating) ?? 0) + 1);
  await queries
    .insertInto('rating_counts')
    .values(Array.from(changes, ([rating, fighters]) => ({ rating, fighters })))
    .onConflict((conflict) =>
      conflict.column('rating').doUpdateSet({ fighters: sql`rating_counts.fighters + excluded.fighters` }),
    )
    .execute();
}

export async function rankOf(queries: Queries, rating: number): Promise<number> {
  const { above } = await queries
    .selectFrom('rating_counts')
    .select(sql<number>`coalesce(sum(fighters), 0)`.as('above'))
    .where('rating', '>', rating)
    .executeTakeFirstOrThrow();
  return above + 1;
}

/** The fighters at `count` positions from `start`, which counts from 0. */
export async function standings(
  queries: Queries,
  start: number,
  count: number,
): Promise<{ row: FighterRow; rank: number }[]> {
  const { rows: edges } = await sql<{ rating: number; above: number }>`
    select rating, reached - fighters as above
    from (select rating, fighters, sum(fighters) over (order by rating desc) as reached from rating_counts) as totals
    where reached > ${start} order by rating desc limit 1`.execute(queries);
  const [edge] = edges;
  if (!edge) return [];
  const rows = await queries
    .selectFrom('fighters')
    .selectAll()
    .where('slot', 'is not', null)
    .where('rating', '<=', edge.rating)
    .orderBy('rating', 'desc')
    .orderBy('id')
    .limit(count)
    .offset(start - edge.above)
    .execute();
  return rows.map((row) => {
    const firstEqual = rows.findIndex(({ rating }) => rating === row.rating);
    return { row, rank: (row.rating === edge.rating ? edge.above : start + firstEqual) + 1 };
  });
}
