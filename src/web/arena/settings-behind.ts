// A game that came as a record has no settings. This reads back as much of them as its fighters and things bear out.

import { fits } from '../../engine/fields.ts';
import { itemAt, keysOf } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { isClassId } from '../../games/arena/classes.ts';
import { MOST_CLASSES, MULTIPLIER_FIELDS } from '../../games/arena/fields.ts';
import { builtInSettings } from '../../games/arena/fighter-class.ts';
import { LOOK_IDS } from '../../games/arena/looks.ts';
import { PACK_IDS, unpacked } from '../../games/arena/packs.ts';
import { ABILITIES, type AbilityId } from '../../games/arena/rules/abilities.ts';
import { dressed } from '../../games/arena/rules/dress.ts';
import { teamsOf } from '../../games/arena/teams.ts';
import type { ArenaSettings, ArenaSetup, ClassSettings, Fighter, Stats, ThingData } from '../../games/arena/types.ts';

type ClassNumber = keyof Stats | AbilityId;

const CLASS_FIELDS = { ...MULTIPLIER_FIELDS, ...ABILITIES };
/** So many fighters of a class are enough to work it out. */
const MOST_WITNESSES = 20;

function isStat(key: ClassNumber): key is keyof Stats {
  return key in MULTIPLIER_FIELDS;
}

/** The total that this fighter would have, if its class had this value. */
function totalWith({ base, things }: Fighter, key: ClassNumber, value: number): number {
  const totals = isStat(key)
    ? dressed({ ...base, [key]: base[key] * value }, things)
    : dressed(base, [...things, { [key]: value }]);
  return totals[key] ?? 0;
}

/** The value that would explain this fighter's total, if no cap came into it. */
function estimate(fighter: Fighter, key: ClassNumber): number {
  const gift = key === 'hp' ? 'life' : key;
  const bare = fighter.things.reduce((rest, thing) => rest - (thing[gift] ?? 0), fighter[key] ?? 0);
  return isStat(key) ? bare / fighter.base[key] : bare - (fighter.base[key] ?? 0);
}

/** The numbers in which these fighters' class differs from `known`, or nothing if no class would give their totals. */
function changesIn(fighters: readonly Fighter[], known: ClassSettings): ClassSettings | undefined {
  const changes: Partial<Record<ClassNumber, number>> = {};
  for (const key of keysOf(CLASS_FIELDS)) {
    const usual = known[key] ?? Number(isStat(key));
    const guesses = [2, 4, 9].flatMap((digits) => fighters.map((one) => Number(estimate(one, key).toFixed(digits))));
    const explains = (guess: number): boolean =>
      fighters.every((one) => Math.abs(totalWith(one, key, guess) - (one[key] ?? 0)) < 1e-6);
    const value = [usual, ...guesses].find((guess) => fits(CLASS_FIELDS[key], guess) && explains(guess));
    if (value === undefined) return undefined;
    if (value !== usual) changes[key] = value;
  }
  return changes;
}

/** The classes that fought, as a scenario would write them beside this pack. */
function classesOf(fighters: readonly Fighter[], pack: ArenaSettings['classes'] = {}): Map<string, ClassSettings> {
  const witnesses = new Map<string, Fighter[]>();
  for (const fighter of fighters) {
    const same = witnesses.get(fighter.class) ?? [];
    if (same.length < MOST_WITNESSES && witnesses.size < MOST_CLASSES) witnesses.set(fighter.class, [...same, fighter]);
  }
  const own = new Map<string, ClassSettings>();
  const unchanged = new Map<string, ClassSettings>();
  for (const [id, same] of witnesses) {
    const { className: name, look: drawn } = itemAt(same, 0);
    const packed = Object.hasOwn(pack, id) ? pack[id] : undefined;
    // A class without a name is built in, or a programmer's.
    const changes = (name !== undefined || isClassId(id)) && changesIn(same, packed ?? {});
    if (!changes) continue;
    const look = LOOK_IDS.find((known) => known === drawn);
    const isAsPacked = packed && keysOf(changes).length === 0 && look === packed.look;
    const isBuiltIn =
      isClassId(id) && !name && !look && keysOf(changesIn(same, builtInSettings(id)) ?? changes).length === 0;
    if (!isBuiltIn && !isAsPacked) own.set(id, { ...changes, ...(name && { name }), ...(look && { look }) });
    else if (isBuiltIn && same.some((one) => !isNamed(one))) unchanged.set(id, builtInSettings(id));
  }
  // Once any class is written, chance rolls only among those that are.
  return own.size > 0 ? new Map([...own, ...unchanged]) : own;
}

/** What chance or a pack names has a name in each language. */
function isNamed({ name }: Fighter | ThingData): boolean {
  return typeof name === 'string';
}

export function settingsBehind({ fighters, things, fatigue }: ArenaSetup): ArenaSettings {
  // A draft's pool holds only some of a pack's things.
  const armoury = new Set(things.filter((thing) => !isNamed(thing)).map(({ name }) => nameIn(name, 'ru')));
  const pack = PACK_IDS.find((id) =>
    unpacked({ pack: id }).things?.some(({ name }) => armoury.has(nameIn(name, 'ru'))),
  );
  const classes = classesOf(fighters, unpacked({ pack }).classes);
  const teams = [...teamsOf(fighters).keys()];
  const wereDealt = fighters.every(({ team }) => team !== undefined) && !fighters.every(isNamed) && teams.length > 1;
  const listed = fighters.filter(isNamed).map(({ name, base, class: kind, team, things: worn }) => ({
    name,
    ...base,
    class: kind,
    things: worn,
    ...(!wereDealt && { team }),
  }));
  const worn = new Set(listed.flatMap((fighter) => fighter.things.map(({ name }) => name)));
  const spare = things.filter((thing) => !worn.has(thing.name) && (!pack || isNamed(thing)));
  const isOwn = listed.length > 0 || things.some(isNamed) || wereDealt;
  return {
    pack,
    fatigue,
    ...(isOwn && { count: fighters.length, fighters: listed }),
    ...(things.some(isNamed) && { things: spare }),
    ...(classes.size > 0 && { classes: Object.fromEntries(classes) }),
    ...(wereDealt && { teams: teams.length }),
  };
}
