import { itemAt, range } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { CLASSES, type ClassId, rolledClasses } from './classes.ts';
import { armouryPerFighter, fighterRolls, thingRolls } from './defaults.ts';
import { MOST_THINGS_WORN } from './fields.ts';
import { equip } from './fighter.ts';
import { drawFighterNames, type ThingKind, thingNamer } from './names.ts';
import type { ArenaPlan, Entrant } from './settings.ts';
import type { ArenaSetup, Fighter, ThingData } from './types.ts';

/** The stat that came nearest the top of its roll. A thing that gives nothing is a trinket, never a weapon. */
function kindOf(protection: number, attack: number, life: number): ThingKind {
  const guards = protection / thingRolls.protection[1];
  const strikes = attack / thingRolls.attack[1];
  if (life / thingRolls.life[1] >= Math.max(guards, strikes)) return 'life';
  return guards >= strikes ? 'protection' : 'attack';
}

export function rollThings(count: number, random: Random): ThingData[] {
  const nameFor = thingNamer(count, random);
  return range(count).map(() => {
    const percent = random.between(...thingRolls.protection);
    const attack = random.between(...thingRolls.attack);
    const life = random.between(...thingRolls.life);
    return { name: nameFor(kindOf(percent, attack, life)), protection: percent / 100, attack, life };
  });
}

export function byProtection(things: readonly ThingData[]): ThingData[] {
  return things.toSorted((a, b) => a.protection - b.protection);
}

/** The listed fighters, then nameless ones with names of their own, up to `count`. */
export function fillRoster(listed: readonly Entrant[], count: number, random: Random): Entrant[] {
  const taken = listed.map(({ name }) => name);
  return [...listed, ...drawFighterNames(count - listed.length, random, taken).map((name) => ({ name }))];
}

export function rollFighter(
  entrant: Entrant,
  classes: readonly ClassId[],
  { rolled }: ArenaPlan,
  things: readonly ThingData[],
  random: Random,
): Fighter {
  const kind = entrant.make ?? random.pick(classes);
  const base = {
    hp: entrant.hp ?? random.between(...fighterRolls.hp),
    attack: entrant.attack ?? random.between(...fighterRolls.attack),
    protection: entrant.protection ?? random.between(...fighterRolls.protection) / 100,
  };
  if (typeof kind !== 'string') return equip(entrant.name, kind, base, things);
  // The dice are thrown even for a stat that the class is given, so the rest of a seed's deal stays the same.
  return equip(entrant.name, CLASSES[kind].make, Object.assign(base, rolled?.[kind]), things);
}

/** 1 to 4 things for each of `count` fighters. Everyone gets one before anyone gets two. */
function shareOut(things: readonly ThingData[], count: number, random: Random): ThingData[][] {
  const outfits = range(count).map(() => ({ wanted: random.between(1, MOST_THINGS_WORN), worn: [] as ThingData[] }));
  const pile = random.sample(things, count * MOST_THINGS_WORN);
  // When things run short, it is not always the end of the list that goes without.
  const queue = random.sample(outfits);
  for (let pass = 1; pass <= MOST_THINGS_WORN; pass++) {
    for (const { wanted, worn } of queue) {
      const thing = wanted >= pass ? pile.pop() : undefined;
      if (thing) worn.push(thing);
    }
  }
  return outfits.map(({ worn }) => worn);
}

export function dealArena(plan: ArenaPlan, random: Random): ArenaSetup {
  const [least, most] = armouryPerFighter;
  const armoury = plan.armoury ?? rollThings(random.between(least * plan.count, most * plan.count), random);
  const roster = fillRoster(plan.listed, plan.count, random);
  const undressed = roster.filter((entrant) => !entrant.things).length;
  const outfits = shareOut(plan.armoury ? plan.spare : armoury, undressed, random);
  const classes = rolledClasses(plan.elves);
  let next = 0;
  return {
    things: byProtection(armoury),
    fighters: roster.map((entrant) =>
      rollFighter(entrant, classes, plan, entrant.things ?? itemAt(outfits, next++), random),
    ),
  };
}
