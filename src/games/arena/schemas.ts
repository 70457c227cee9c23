import * as z from 'zod/mini';
import { localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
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
import { ABILITIES } from './rules/abilities.ts';
import { thingAsData } from './subclass.ts';
import type { ArenaSettings, ArenaSetup, Fighter } from './types.ts';

function isLine(text: unknown): boolean {
  return typeof text === 'string' && [...cleanText(text)].length <= ABOUT_LENGTH;
}

const aboutSchema: Schema<Name> = z.pipe(
  expecting<Name>(
    { ru: `текст не длиннее ${ABOUT_LENGTH} знаков`, en: `a text of at most ${ABOUT_LENGTH} characters` },
    (value) => isLine(value) || (isLine(Object(value).ru) && isLine(Object(value).en)),
  ),
  z.transform((text: Name) => (typeof text === 'string' ? cleanText(text) : localized((one) => cleanText(text[one])))),
);

/** A team may go by a number. */
const teamSchema: Schema<string> = z.pipe(
  expecting<string>(NAME_ALLOWED, (value) => isNameText(value) || Number.isInteger(value)),
  z.transform((name: string) => cleanText(String(name))),
);

const abilitiesShape = z.partial(z.object(shapeOf(ABILITIES))).shape;
const statsSchema = z.strictObject(shapeOf(FIGHTER_FIELDS));

const thingSchema = z.strictObject({
  name: nameSchema,
  ...shapeOf(THING_FIELDS),
  ...z.partial(z.object(shapeOf(THING_ABILITY_FIELDS))).shape,
  about: z.optional(aboutSchema),
});

const thingSettingsSchema = z.pipe(z.transform(thingAsData), z.extend(z.partial(thingSchema), { name: nameSchema }));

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

const fighterSettingsSchema = z.extend(z.partial(statsSchema), {
  name: nameSchema,
  // Which names will do depends on the settings' own classes.
  class: z.optional(classSchemaOf(CLASS_IDS, () => true)),
  things: z.optional(listOf(z.union([z.string(), thingSettingsSchema]), 0, MOST_THINGS_WORN)),
  team: z.optional(teamSchema),
  ...abilitiesShape,
});

const classesSchema = obeying(
  z.record(
    z.string(),
    z.partial(
      z.strictObject({ name: nameSchema, look: oneOf(LOOK_IDS), ...shapeOf(MULTIPLIER_FIELDS), ...abilitiesShape }),
    ),
  ),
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
    rolled: z.record(z.string(), z.optional(z.partial(statsSchema))),
    ...designShape,
    fatigue: numberIn(FATIGUE_FIELD),
  }),
);

const label = z.pipe(z.string(), z.transform(excerpt));

const fighterSchema: Schema<Fighter> = z.strictObject({
  name: nameSchema,
  class: label,
  base: z.extend(statsSchema, abilitiesShape),
  things: listOf(thingSchema, 0, MOST_THINGS_WORN),
  ...shapeOf(TOTAL_FIELDS),
  ...abilitiesShape,
  dodge: numberIn(ABILITIES.dodge),
  className: z.optional(nameSchema),
  look: z.optional(label),
  team: z.optional(teamSchema),
});

/** What a record may hold, however few the defaults roll today. */
const MOST_THINGS = LIMITS.entries * Math.max(6, armouryPerFighter[1]);

export const arenaSetupShape = {
  things: listOf(thingSchema, 0, MOST_THINGS),
  fighters: listOf(fighterSchema, 2),
  fatigue: z.optional(numberIn(FATIGUE_FIELD)),
  design: z.optional(z.partial(z.strictObject(designShape))),
};

export const arenaSetupSchema: Schema<ArenaSetup> = z.strictObject(arenaSetupShape);
