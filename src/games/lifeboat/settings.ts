import * as z from 'zod/mini';
import { TiltyardError } from '../../engine/errors.ts';
import { chanceField, wholeField } from '../../engine/fields.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { nameIn, spellings } from '../../engine/names.ts';
import { check, listOf, nameSchema, numberIn, oneOf, type Schema, shapeOf } from '../../engine/schema.ts';
import { crew, voyage } from './defaults.ts';
import { explainLifeboat } from './narrator.ts';
import { STRENGTH_FIELD, wordRefusal } from './refusals.ts';
import { type Castaway, LIFEBOAT_RULES, type LifeboatSettings, type LifeboatSetup } from './types.ts';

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

export const lifeboatSetupSchema: Schema<LifeboatSetup> = setupObject;

/** Names that could not be told from a seat, a command or each other, by index into the crew. */
export function crewFaults(castaways: readonly Castaway[]): { index: number; text: Localized }[] {
  const aboard = new Set<string>();
  return castaways.flatMap(({ name }, index) => {
    const taken = spellings(name).some((spelling) => aboard.has(spelling));
    for (const spelling of spellings(name)) aboard.add(spelling);
    const given = nameIn(name, 'ru');
    const refusal = taken ? ({ reason: 'name-aboard', name: given } as const) : wordRefusal(given);
    return refusal ? [{ index, text: localized((language) => explainLifeboat(refusal, language)) }] : [];
  });
}

export function lifeboatSetup(settings: LifeboatSettings = {}): LifeboatSetup {
  const given = check(z.partial(setupObject), settings);
  const faults = crewFaults(given.crew ?? []).map(({ text }) => text);
  if (faults.length > 0) throw new TiltyardError('bad-settings', faults);
  return {
    rules: given.rules ?? 'classic',
    crew: given.crew ?? crew,
    shore: given.shore ?? voyage.shore,
    provisions: given.provisions ?? voyage.provisions,
    waves: given.waves ?? voyage.waves,
  };
}

export function lifeboatNotes(settings: LifeboatSettings): Localized[] {
  const setup = lifeboatSetup(settings);
  const idle = keysOf(VOYAGE_FIELDS).filter((key) => setup.rules === 'classic' && setup[key] !== voyage[key]);
  if (idle.length === 0) return [];
  return [
    {
      ru: `Действует только в плавании (--rules voyage): ${idle.join(', ')}.`,
      en: `Only a voyage (--rules voyage) uses: ${idle.join(', ')}.`,
    },
  ];
}
