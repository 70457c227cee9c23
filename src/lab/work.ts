import { Random } from '../engine/random.ts';
import { dealArena } from '../games/arena/deal.ts';
import { type ArenaPlan, isFixed } from '../games/arena/settings.ts';

// A measurement gets a fixed amount of work, not of time, so that a seed gives the same result on any machine.
// The unit is one blow in the arena.

/** Standing the fighters up and counting the result; dealing one of them. */
const WORK = { battle: 3, dealtFighter: 10 };

/** How many times slower it is to make a programmer's class, or to fight through its objects. */
const ON_OBJECTS = { dealing: 15, fighting: 100 };

export function hasOwnRules(plan: ArenaPlan): boolean {
  if (!plan.listed.some(({ kind }) => kind?.make)) return false;
  return dealArena(plan, new Random('', 'deal')).fighters.some(({ ownRules }) => ownRules);
}

/** The work of some battles with so many blows in all. */
export type Meter = (battles: number, blows: number) => number;

export const plainMeter: Meter = (battles, blows) => battles * WORK.battle + blows;

export function ownRulesMeter(fighters: number): Meter {
  return (battles, blows) => (battles * fighters * WORK.dealtFighter + blows) * ON_OBJECTS.fighting;
}

export function meterOf(plan: ArenaPlan): Meter {
  if (hasOwnRules(plan)) return ownRulesMeter(plan.count);
  const slowness = plan.listed.some(({ kind }) => kind?.make) ? ON_OBJECTS.dealing : 1;
  const dealing = isFixed(plan) ? 0 : plan.count * WORK.dealtFighter * slowness;
  return (battles, blows) => plainMeter(battles, blows) + battles * dealing;
}
