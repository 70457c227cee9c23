import * as z from 'zod/mini';
import { TiltyardError } from '../../engine/errors.ts';
import { fold, type Localized, localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { withoutGaps } from '../../engine/lists.ts';
import { cleanText, excerpt, nameIn, spellings } from '../../engine/names.ts';
import { check, expecting, listOf, nameSchema, numberIn, type Schema, shapeOf } from '../../engine/schema.ts';
import { nearest } from '../../engine/suggest.ts';
import { CLASS_IDS, CLASSES, type ClassId, isClassId } from './classes.ts';
import { armouryPerFighter, fighterCount } from './defaults.ts';
import { COUNT_FIELD, DODGE_FIELD, FIGHTER_FIELDS, MOST_THINGS_WORN, THING_FIELDS } from './fields.ts';
import { Person, type PersonClass, TOTAL_FIELDS } from './person.ts';
import type { ArenaSettings, ArenaSetup, Fighter, FighterSettings, Stats, ThingData, ThingSettings } from './types.ts';

export function filledIn({ name, protection = 0, attack = 0, life = 0 }: ThingSettings): ThingData {
  return { name, protection, attack, life };
}

export interface WardrobeFault {
  /** Indexes into the fighters, and into that fighter's things. */
  readonly fighter: number;
  readonly thing: number;
  readonly text: Localized;
}

/** Each guess reads the whole armoury. */
const MOST_GUESSES = 20;

function alreadyWorn(wanted: string): Localized {
  return {
    ru: `вещь «${excerpt(wanted)}» уже надета. Одну вещь носит один боец.`,
    en: `"${excerpt(wanted)}" is already worn. A thing has one wearer.`,
  };
}

function notInArmoury(wanted: string, armoury: readonly ThingData[]): Localized {
  const guess = nearest(
    wanted,
    armoury.map(({ name }) => nameIn(name, 'ru')),
  );
  return {
    ru: `в оружейной (things) нет вещи «${excerpt(wanted)}».${guess ? ` Может быть, «${guess}»?` : ''}`,
    en: `the armoury (things) has no "${excerpt(wanted)}".${guess ? ` Did you mean "${guess}"?` : ''}`,
  };
}

/** Finds the armoury things that fighters ask for by name. Each can be worn once; namesakes go out in order. */
export function handOut(
  fighters: readonly FighterSettings[],
  armoury: readonly ThingData[],
): { worn: (ThingData[] | undefined)[]; faults: WardrobeFault[] } {
  const shelves = new Map<string, ThingData[]>();
  for (const thing of armoury.toReversed()) {
    const shelf = shelves.get(fold(nameIn(thing.name, 'ru'))) ?? [];
    shelf.push(thing);
    for (const spelling of spellings(thing.name)) shelves.set(spelling, shelf);
  }
  const faults: WardrobeFault[] = [];
  const worn = fighters.map((entry, fighter) =>
    entry.things?.flatMap((wanted, thing) => {
      if (typeof wanted !== 'string') return [filledIn(wanted)];
      const shelf = shelves.get(fold(cleanText(wanted)));
      const found = shelf?.pop();
      if (found) return [found];
      const cause = shelf ? alreadyWorn(wanted) : notInArmoury(wanted, faults.length < MOST_GUESSES ? armoury : []);
      faults.push({
        fighter,
        thing,
        text: localized((language) => `${nameIn(entry.name, language)}: ${cause[language]}`),
      });
      return [];
    }),
  );
  return { worn, faults };
}

const thingSchema = z.strictObject({ name: nameSchema, ...shapeOf(THING_FIELDS) });
const statsSchema = z.strictObject(shapeOf(FIGHTER_FIELDS));
const thingSettingsSchema = z.extend(z.partial(thingSchema), { name: nameSchema });

const classSchema = expecting<ClassId | PersonClass>(
  {
    ru: `один из классов ${CLASS_IDS.join(', ')} или наследник Person`,
    en: `one of ${CLASS_IDS.join(', ')}, or a subclass of Person`,
  },
  (value) => isClassId(value) || value === Person || (typeof value === 'function' && value.prototype instanceof Person),
);

const fighterSettingsSchema = z.extend(z.partial(statsSchema), {
  name: nameSchema,
  class: z.optional(classSchema),
  things: z.optional(listOf(z.union([z.string(), thingSettingsSchema]), 0, MOST_THINGS_WORN)),
});

const settingsSchema: Schema<ArenaSettings> = z.partial(
  z.strictObject({
    count: numberIn(COUNT_FIELD),
    fighters: listOf(fighterSettingsSchema, 0),
    things: listOf(thingSettingsSchema, 0),
    elves: expecting<boolean>({ ru: 'true или false', en: 'true or false' }, (value) => typeof value === 'boolean'),
    rolled: z.partialRecord(z.enum(CLASS_IDS), z.partial(statsSchema)),
  }),
);

const fighterSchema: Schema<Fighter> = z.strictObject({
  name: nameSchema,
  class: z.pipe(z.string(), z.transform(excerpt)),
  base: statsSchema,
  things: listOf(thingSchema, 0, MOST_THINGS_WORN),
  ...shapeOf(TOTAL_FIELDS),
  dodge: numberIn(DODGE_FIELD),
});

/** What a record may hold, however few the defaults roll today. */
const MOST_THINGS = LIMITS.entries * Math.max(6, armouryPerFighter[1]);

export const arenaSetupShape = {
  things: listOf(thingSchema, 0, MOST_THINGS),
  fighters: listOf(fighterSchema, 2),
};

export const arenaSetupSchema: Schema<ArenaSetup> = z.strictObject(arenaSetupShape);

/** A listed fighter. What is undefined is left to chance. */
export interface Entrant extends Partial<Stats> {
  readonly name: FighterSettings['name'];
  readonly make?: PersonClass;
  readonly things?: readonly ThingData[];
}

/** Checked settings, ready to be dealt any number of times. */
export interface ArenaPlan {
  readonly count: number;
  readonly elves: boolean;
  readonly rolled?: ArenaSettings['rolled'];
  readonly listed: readonly Entrant[];
  /** Undefined where a random armoury is to be made. */
  readonly armoury: readonly ThingData[] | undefined;
  /** The things of a given armoury that no listed fighter asked for. */
  readonly spare: readonly ThingData[];
}

function countFaults(count: number, listed: number): Localized[] {
  if (count < listed) {
    return [
      {
        ru: `Число бойцов (${count}) меньше, чем их перечислено (${listed}).`,
        en: `The number of fighters (${count}) is less than the ${listed} listed.`,
      },
    ];
  }
  if (count >= COUNT_FIELD.min) return [];
  return [
    {
      ru: 'Для боя нужны хотя бы два бойца. Допишите второго или увеличьте число бойцов: добавятся случайные.',
      en: 'A battle needs at least two fighters. List another, or raise the number of fighters to add random ones.',
    },
  ];
}

export function hasEveryStat(fighter: Partial<Stats>): boolean {
  return fighter.hp !== undefined && fighter.attack !== undefined && fighter.protection !== undefined;
}

export function checkArenaSettings(settings: unknown): ArenaSettings {
  return check(settingsSchema, settings);
}

export function countOf({ count, fighters }: ArenaSettings): number {
  return count ?? (fighters?.length || fighterCount);
}

export function planArena(settings: ArenaSettings = {}): ArenaPlan {
  const checked = checkArenaSettings(settings);
  const { fighters = [], things, elves = false, rolled = {} } = checked;
  const count = countOf(checked);
  const given = things?.map(filledIn);
  const { worn, faults } = handOut(fighters, given ?? []);
  const allFaults = [...countFaults(count, fighters.length), ...faults.map(({ text }) => text)];
  if (allFaults.length > 0) throw new TiltyardError('bad-settings', allFaults);

  const listed = fighters.map(({ class: kind, ...fighter }, index) => ({
    ...fighter,
    make: isClassId(kind) ? CLASSES[kind].make : kind,
    things: worn[index],
  }));
  const needsNoArmoury = count === listed.length && listed.every((entrant) => hasEveryStat(entrant));
  const taken = new Set(worn.flat());
  return {
    count,
    elves,
    rolled: Object.fromEntries(Object.entries(rolled).map(([id, stats]) => [id, withoutGaps(stats)])),
    listed,
    armoury: given ?? (needsNoArmoury ? [] : undefined),
    spare: given?.filter((thing) => !taken.has(thing)) ?? [],
  };
}

/** How many fighters are to be dressed at random. */
export function undressedCount(plan: ArenaPlan): number {
  return plan.count - plan.listed.filter((entrant) => entrant.things).length;
}

/** Whether every deal gives the same fighters. */
export function isFixed(plan: ArenaPlan): boolean {
  const rollsNothing = plan.count === plan.listed.length && plan.listed.every((one) => one.make && hasEveryStat(one));
  return rollsNothing && (undressedCount(plan) === 0 || (plan.armoury !== undefined && plan.spare.length === 0));
}
