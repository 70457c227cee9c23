import * as z from 'zod/mini';
import { TiltyardError } from '../../engine/errors.ts';
import { chanceField, wholeField } from '../../engine/fields.ts';
import { fold, type Localized, localized } from '../../engine/language.ts';
import { keysOf, withoutGaps } from '../../engine/lists.ts';
import { nameIn, spellings } from '../../engine/names.ts';
import { check, listOf, nameSchema, numberIn, obeying, oneOf, type Schema, shapeOf } from '../../engine/schema.ts';
import { crew, voyage } from './defaults.ts';
import { explainLifeboat } from './narrator.ts';
import { STRENGTH_FIELD, wordRefusal } from './refusals.ts';
import {
  type Castaway,
  LIFEBOAT_RULES,
  type LifeboatRefusal,
  type LifeboatSettings,
  type LifeboatSetup,
} from './types.ts';

export const VOYAGE_FIELDS = {
  shore: wholeField({ ru: 'гребков до берега', en: 'strokes to the shore' }, 1),
  provisions: wholeField({ ru: 'припасы', en: 'provisions' }),
  waves: chanceField({ ru: 'шанс волны', en: 'chance of a wave' }),
};

const setupObject = z.strictObject({
  rules: oneOf(LIFEBOAT_RULES),
  crew: listOf(z.strictObject({ name: nameSchema, strength: numberIn(STRENGTH_FIELD) }), 1),
  ...shapeOf(VOYAGE_FIELDS),
});

/** Names that could not be told from a seat, a command or each other, by index into the crew. */
export function crewFaults(castaways: readonly Castaway[]): { index: number; text: Localized }[] {
  const aboard = new Set<string>();
  const refusalOf = (text: string): LifeboatRefusal | undefined =>
    aboard.has(fold(text)) ? { reason: 'name-aboard', name: text } : wordRefusal(text);
  return castaways.flatMap(({ name }, index) => {
    const refusal = refusalOf(nameIn(name, 'ru')) ?? refusalOf(nameIn(name, 'en'));
    for (const spelling of spellings(name)) aboard.add(spelling);
    return refusal ? [{ index, text: localized((language) => explainLifeboat(refusal, language)) }] : [];
  });
}

export const lifeboatSetupSchema: Schema<LifeboatSetup> = obeying<LifeboatSetup>(
  setupObject,
  {
    ru: 'экипаж с разными именами, среди которых нет чисел и команд',
    en: 'a crew of different names, none of them a number or a command',
  },
  (setup) => crewFaults(setup.crew).length === 0,
);

/** The result is checked whole, since the defaults are there to be edited too. */
export function lifeboatSetup(settings: LifeboatSettings = {}): LifeboatSetup {
  const given = check(z.partial(setupObject), settings);
  const setup = check(setupObject, { rules: 'classic', crew, ...voyage, ...withoutGaps(given) });
  const faults = crewFaults(setup.crew).map(({ text }) => text);
  if (faults.length > 0) throw new TiltyardError('bad-settings', faults);
  return setup;
}

export function lifeboatNotes(settings: LifeboatSettings): Localized[] {
  const setup = lifeboatSetup(settings);
  const idle = keysOf(VOYAGE_FIELDS).filter((key) => setup.rules === 'classic' && setup[key] !== voyage[key]);
  if (idle.length === 0) return [];
  return [
    {
      ru: `Действует только в плавании (rules: voyage): ${idle.join(', ')}.`,
      en: `Only a voyage (rules: voyage) uses: ${idle.join(', ')}.`,
    },
  ];
}
