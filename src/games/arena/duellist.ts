import { itemAt } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { dealArena } from './deal.ts';
import { type FighterClass, labelOfClass } from './fighter-class.ts';
import type { ArenaPlan } from './settings.ts';
import type { Fighter, Stats } from './types.ts';

/** What every class brings to a duel, in the lab and in a tournament. */
export const DUELLIST: Stats = { hp: 100, attack: 15, protection: 0.1 };

/** With no things, and named after its class. */
export function duellistOf(plan: ArenaPlan, kind: FighterClass): Fighter {
  const listed = [{ name: labelOfClass(kind), kind, ...DUELLIST, things: [] }];
  const alone = { ...plan, count: 1, listed, armoury: [], spare: [], teams: undefined };
  return itemAt(dealArena(alone, new Random('', 'deal')).fighters, 0);
}
