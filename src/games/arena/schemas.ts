import * as z from 'zod/mini';
import type { Field } from '../../engine/fields.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { keysOf } from '../../engine/lists.ts';
import { cleanText, excerpt, type Name } from '../../engine/names.ts';
import {
  expecting,
  isNameText,
  listOf,
  NAME_ALLOWED,
  nameSchema,
  numberIn,
  obeying,
  oneOf,
  type Schema,
  shapeOf,
} from '../../engine/schema.ts';
import { CLASS_IDS } from './classes.ts';
import { armouryPerFighter } from './defaults.ts';
import {
  ABOUT_LENGTH,
  COUNT_FIELD,
  FATIGUE_FIELD,
  FIGHTER_FIELDS,
  MOST_CLASSES,
  MOST_THINGS_WORN,
  MULTIPLIER_FIELDS,
  TEAMS_FIELD,
  THING_ABILITY_FIELDS,
  THING_FIELDS,
} from './fields.ts';
import { LOOK_IDS } from './looks.ts';
import { PACK_IDS } from './packs.ts';
import { Person, type PersonClass, TOTAL_FIELDS } from './person.ts';
import { ABILITIES, type AbilityId } from './rules/abilities.ts';
import { thingAsData } from './subclass.ts';
import type {
  ArenaSettings,
  ArenaSetup,
  ClassSettings,
  Fighter,
  FighterSettings,
  ThingData,
  ThingSettings,
} from './types.ts';

export const ABOUT_ALLOWED: Localized = {
  ru: `текст не длиннее ${ABOUT_LENGTH} знаков`,
  en: `a text of at most ${ABOUT_LENGTH} characters`,
};

export function isAboutText(text: unknown): boolean {
  return typeof text === 'string' && [...cleanText(text)].length <= ABOUT_LENGTH;
}

const aboutSchema: Schema<Name> = z.pipe(
  expecting<Name>(
    ABOUT_ALLOWED,
    (value) => isAboutText(value) || (isAboutText(Object(value).ru) && isAboutText(Object(value).en)),
  ),
  z.transform((text: Name) => (typeof text === 'string' ? cleanText(text) : localized((one) => cleanText(text[one])))),
);

/** A team may go by a number. */
const teamSchema: Schema<string> = z.pipe(
  expecting<string>(NAME_ALLOWED, (value) => isNameText(value) || Number.isInteger(value)),
  z.transform((name: string) => cleanText(String(name))),
);

export function classSchemaOf(
  names: readonly string[],
  knows: (name: string) => boolean,
): Schema<string | PersonClass> {
  const list = names.slice(0, 20).join(', ') + (names.length > 20 ? '…' : '');
  return expecting(
    { ru: `один из классов ${list} или наследник Person`, en: `one of ${list}, or a subclass of Person` },
    (value) =>
      typeof value === 'function'
        ? value === Person || value.prototype instanceof Person
        : typeof value === 'string' && knows(value),
  );
}

// Whatever a plain game has no use for is lazy, so that the command starts fast.

type Optional<Key extends string> = Record<Key, z.ZodMiniOptional<Schema<number>>>;

function optional<Key extends string>(fields: Readonly<Record<Key, Field>>): Optional<Key> {
  return Object.fromEntries(keysOf(fields).map((key) => [key, z.optional(numberIn(fields[key]))])) as Optional<Key>;
}

const thingExtras = (): Optional<AbilityId> & { about: z.ZodMiniOptional<Schema<Name>> } => ({
  ...optional(THING_ABILITY_FIELDS),
  about: z.optional(aboutSchema),
});

export const thingSchema: Schema<ThingData> = z.lazy(() =>
  z.strictObject({ name: nameSchema, ...shapeOf(THING_FIELDS), ...thingExtras() }),
);

const thingSettingsSchema: Schema<ThingSettings> = z.lazy(() =>
  z.pipe(z.transform(thingAsData), z.strictObject({ name: nameSchema, ...optional(THING_FIELDS), ...thingExtras() })),
);

const fighterSettingsSchema: Schema<FighterSettings> = z.lazy(() =>
  z.strictObject({
    ...optional(FIGHTER_FIELDS),
    name: nameSchema,
    // Which names will do depends on the settings' own classes.
    class: z.optional(classSchemaOf(CLASS_IDS, () => true)),
    things: z.optional(listOf(z.union([z.string(), thingSettingsSchema]), 0, MOST_THINGS_WORN)),
    team: z.optional(teamSchema),
    ...optional(ABILITIES),
  }),
);

const classSettingsSchema: Schema<ClassSettings> = z.lazy(() =>
  z.strictObject({
    name: z.optional(nameSchema),
    look: z.optional(oneOf(LOOK_IDS)),
    ...optional(MULTIPLIER_FIELDS),
    ...optional(ABILITIES),
  }),
);

const rolledSchema = z.lazy(() => z.optional(z.strictObject(optional(FIGHTER_FIELDS))));

const classesSchema = obeying(
  z.record(z.string(), classSettingsSchema),
  {
    ru: `набор не больше чем из ${MOST_CLASSES} классов, и у каждого ${NAME_ALLOWED.ru}`,
    en: `at most ${MOST_CLASSES} classes, each under ${NAME_ALLOWED.en}`,
  },
  (classes) => Object.keys(classes).length <= MOST_CLASSES && Object.keys(classes).every(isNameText),
);

const designShape = { classes: classesSchema, teams: numberIn(TEAMS_FIELD), pack: oneOf(PACK_IDS) };

export const settingsSchema: Schema<ArenaSettings> = z.partial(
  z.strictObject({
    count: numberIn(COUNT_FIELD),
    fighters: listOf(fighterSettingsSchema, 0),
    things: listOf(thingSettingsSchema, 0),
    elves: expecting<boolean>({ ru: 'true или false', en: 'true or false' }, (value) => typeof value === 'boolean'),
    rolled: z.record(z.string(), rolledSchema),
    ...designShape,
    fatigue: numberIn(FATIGUE_FIELD),
  }),
);

const label = z.pipe(z.string(), z.transform(excerpt));

export const fighterSchema: Schema<Fighter> = z.lazy(() =>
  z.strictObject({
    name: nameSchema,
    class: label,
    base: z.strictObject({ ...shapeOf(FIGHTER_FIELDS), ...optional(ABILITIES) }),
    things: listOf(thingSchema, 0, MOST_THINGS_WORN),
    ...shapeOf(TOTAL_FIELDS),
    ...optional(ABILITIES),
    dodge: numberIn(ABILITIES.dodge),
    className: z.optional(nameSchema),
    look: z.optional(label),
    team: z.optional(teamSchema),
  }),
);

/** What a record may hold, however few the defaults roll today. */
const MOST_THINGS = LIMITS.entries * Math.max(6, armouryPerFighter[1]);

type SetupShape = { [Key in keyof Required<ArenaSetup>]: Schema<ArenaSetup[Key]> };

export function arenaSetupShape(): SetupShape {
  return {
    things: listOf(thingSchema, 0, MOST_THINGS),
    fighters: listOf(fighterSchema, 2),
    fatigue: z.optional(numberIn(FATIGUE_FIELD)),
    design: z.optional(z.partial(z.strictObject(designShape))),
  };
}

export const arenaSetupSchema: Schema<ArenaSetup> = z.lazy(() => z.strictObject(arenaSetupShape()));
