import { itemAt, range } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import type { Random } from '../../engine/random.ts';
import { thingRolls } from './defaults.ts';
import { equip } from './fighter.ts';
import { drawFighterNames, type ThingKind, thingNamer } from './names.ts';
import { onlyAbilities } from './rules/abilities.ts';
import { Sheet } from './rules/dress.ts';
import { Dealer, rollThingsInto } from './rules/roll.ts';
import type { ArenaPlan } from './settings.ts';
import { dealtTeam } from './teams.ts';
import type { ArenaSetup, Fighter, ThingData } from './types.ts';

// A dealer's numbers with names on them: the set-up that a player sees and a record holds.

/** The stat that came nearest the top of its roll. A thing that gives nothing is a trinket, never a weapon. */
function kindOf(protection: number, attack: number, life: number): ThingKind {
  const guards = Math.round(protection * 100) / thingRolls.protection[1];
  const strikes = attack / thingRolls.attack[1];
  if (life / thingRolls.life[1] >= Math.max(guards, strikes)) return 'life';
  return guards >= strikes ? 'protection' : 'attack';
}

function namedThings(sheet: Sheet, first: number, count: number, nameFor: (kind: ThingKind) => Name): ThingData[] {
  return range(count).map((index) => {
    const { protection, attack, hp: life } = sheet.read(first + index);
    return { name: nameFor(kindOf(protection, attack, life)), protection, attack, life };
  });
}

export function rollThings(count: number, random: Random): ThingData[] {
  const [sheet, nameFor] = [new Sheet(count), thingNamer(count, random)];
  rollThingsInto(sheet, 0, count, random);
  return namedThings(sheet, 0, count, nameFor);
}

export function byProtection(things: readonly ThingData[]): ThingData[] {
  return things.toSorted((a, b) => a.protection - b.protection);
}

/** The listed fighters' names, then one for each who is left to chance. */
export function rosterNames({ listed, count }: ArenaPlan, random: Random): Name[] {
  const taken = listed.map(({ name }) => name);
  return [...taken, ...drawFighterNames(count - listed.length, random, taken)];
}

/** One of the fighters that the dealer has just rolled. */
export function dealtFighter(dealer: Dealer, plan: ArenaPlan, index: number, name: Name, things: ThingData[]): Fighter {
  const { id, label, look, make } = dealer.classOf(index);
  const base = { ...dealer.baseOf(index), ...onlyAbilities(plan.listed[index] ?? {}) };
  const team = plan.teams ? dealtTeam(dealer.sides?.[index] ?? 0) : plan.listed[index]?.team;
  const fighter = make
    ? equip(name, make, base, things)
    : { name, class: id, base, things, ...dealer.fighters.read(index) };
  return { ...fighter, ...(label && { className: label }), ...(look && { look }), ...(team && { team }) };
}

/** What a set-up holds beside fighters and things. The exercise's own records have none of it. */
export function extrasOf(
  { fatigue, design }: ArenaPlan,
  fighters: readonly Fighter[],
  things: readonly ThingData[] = [],
): Pick<ArenaSetup, 'fatigue' | 'design'> {
  const mayHeal = [...fighters, ...things].some((one) => one.drain || one.mend || 'ownRules' in one);
  return { ...(mayHeal && { fatigue }), ...(Object.keys(design).length > 0 && { design }) };
}

/** A dealer of the same plan may be given, to be used again. */
export function dealArena(plan: ArenaPlan, random: Random, dealer: Dealer = new Dealer(plan)): ArenaSetup {
  let rolledThings = (): ThingData[] => [];
  let names: Name[] = [];
  dealer.deal(random, {
    things(count) {
      const nameFor = thingNamer(count, random);
      rolledThings = () => namedThings(dealer.things, dealer.given.length, count, nameFor);
    },
    fighters() {
      names = rosterNames(plan, random);
    },
  });
  const rolled = rolledThings();
  const byRow = [...dealer.given, ...rolled];
  const fighters = names.map((name, index) => {
    const things = dealer.wornBy(index).map((row) => itemAt(byRow, row));
    return dealtFighter(dealer, plan, index, name, things);
  });
  return { things: byProtection(plan.armoury ?? rolled), fighters, ...extrasOf(plan, fighters) };
}
