import * as z from 'zod/mini';
import { keysOf } from '../engine/lists.ts';
import { check } from '../engine/schema.ts';
import { MONSTER_SHAPE, monsterOf, requireAgreement } from '../games/dragon/monster.ts';
import { DUEL_FIELDS } from '../games/dragon/settings.ts';
import type { DuelSetup } from '../games/dragon/types.ts';
import * as is from './arguments.ts';
import { checkArgument } from './guard.ts';

const seen = new WeakMap<DuelSetup, { readonly numbers: string; readonly solvedAs: DuelSetup }>();

/**
 * A program's set-up, checked. A solution is kept for its set-up as an object, so one that the program has changed
 * since it last asked is handed on as another object.
 */
export function checkedDuel(setup: DuelSetup): DuelSetup {
  checkArgument('setup', is.duelSetup, setup);
  const { rules, hero, dragon } = setup;
  const monster = check(z.object(MONSTER_SHAPE), monsterOf(dragon), 'bad-settings', ['dragon']);
  requireAgreement(monster);
  const stats = keysOf(DUEL_FIELDS).map((side) => keysOf(DUEL_FIELDS[side]).map((key) => setup[side][key]));
  const numbers = JSON.stringify([rules, stats, monster]);
  const last = seen.get(setup);
  if (last?.numbers === numbers) return last.solvedAs;
  const solvedAs = last ? { rules, hero, dragon } : setup;
  seen.set(setup, { numbers, solvedAs });
  return solvedAs;
}
