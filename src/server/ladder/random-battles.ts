import { randomInt } from 'node:crypto';
import { planArena } from '../../games/arena/settings.ts';
import { insertBattle, randomBattleCount, randomBattleIn } from '../storage/battles.ts';
import type { Queries } from '../storage/tables.ts';
import { playOut } from './play-out.ts';
import { unguessableSeed } from './secrets.ts';

/** Any crawler can ask for a random battle, and each is kept for ever, so there is a last one. */
const MOST_KEPT = 20_000;

/** The id of a random battle that is already stored, if there is any. */
export async function storedRandomBattle(queries: Queries): Promise<number | undefined> {
  const count = await randomBattleCount(queries);
  return count > 0 ? randomBattleIn(queries, randomInt(count)) : undefined;
}

/** The id of a new random battle or, once `most` are stored, of one of those. */
export function randomBattle(queries: Queries, most: number = MOST_KEPT): Promise<number> {
  return queries.transaction().execute(async (transaction) => {
    const count = await randomBattleCount(transaction);
    if (count >= most) return randomBattleIn(transaction, randomInt(count));
    const { play } = playOut(planArena(), unguessableSeed());
    return (await insertBattle(transaction, play, [], count)).id;
  });
}
