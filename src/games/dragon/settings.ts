import * as z from 'zod/mini';
import { chanceField, statField, wholeField } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { keysOf, withoutGaps } from '../../engine/lists.ts';
import { check, nameSchema, oneOf, type Schema, shapeOf } from '../../engine/schema.ts';
import { dragon, hero, tactics } from './defaults.ts';
import { OPPONENTS } from './opponents.ts';
import { dragonCanHurt, heroCanHurt } from './rules.ts';
import { DUEL_RULES, type DuelSettings, type DuelSetup, OPPONENT_IDS } from './types.ts';

const SHARED_FIELDS = {
  hp: statField({ ru: 'здоровье', en: 'hit points' }, 0.01),
  defence: statField({ ru: 'защита', en: 'defence' }),
  str: statField({ ru: 'сила', en: 'strength' }),
  weapon: statField({ ru: 'оружие', en: 'weapon' }),
};

export const DUEL_FIELDS = {
  hero: {
    ...SHARED_FIELDS,
    shield: statField({ ru: 'щит', en: 'shield' }),
    accuracy: chanceField({ ru: 'меткость', en: 'accuracy' }),
    potions: wholeField({ ru: 'зелья', en: 'potions' }),
    heal: statField({ ru: 'сила зелья', en: 'potion heals' }),
    blocks: wholeField({ ru: 'прочность щита', en: 'shield blocks' }),
    heavy: chanceField({ ru: 'меткость замаха', en: 'heavy accuracy' }),
  },
  dragon: {
    ...SHARED_FIELDS,
    sleep: chanceField({ ru: 'шанс сна', en: 'sleep chance' }),
    fireball: chanceField({ ru: 'шанс огня', en: 'fireball chance' }),
  },
};

/** The hero's settings that the classic rules ignore. */
export const TACTICS_ONLY = keysOf(tactics.hero);

const heroSchema = z.strictObject({ name: nameSchema, ...shapeOf(DUEL_FIELDS.hero) });
const dragonSchema = z.strictObject({ name: nameSchema, ...shapeOf(DUEL_FIELDS.dragon) });

export const duelSetupSchema: Schema<DuelSetup> = z.strictObject({
  rules: oneOf(DUEL_RULES),
  hero: heroSchema,
  dragon: dragonSchema,
});

const settingsSchema = z.partial(
  z.strictObject({
    rules: oneOf(DUEL_RULES),
    opponent: oneOf(OPPONENT_IDS),
    hero: z.partial(heroSchema),
    dragon: z.partial(dragonSchema),
  }),
);

/** The defaults, then the rules' changes, then the opponent's, then the user's. The result is checked whole. */
export function duelSetup(settings: DuelSettings = {}): DuelSetup {
  const given = check(settingsSchema, settings);
  const rules = given.rules ?? (given.opponent ? 'tactics' : 'classic');
  return check(duelSetupSchema, {
    rules,
    hero: { name: { ru: 'Герой', en: 'Hero' }, ...hero, ...tactics.hero, ...withoutGaps(given.hero ?? {}) },
    dragon: {
      name: { ru: 'Дракон', en: 'Dragon' },
      ...dragon,
      ...(rules === 'tactics' && tactics.dragon),
      ...(given.opponent && OPPONENTS[given.opponent].dragon),
      ...withoutGaps(given.dragon ?? {}),
    },
  });
}

export function duelNotes(settings: DuelSettings): Localized[] {
  const setup = duelSetup(settings);
  const notes: Localized[] = [];
  const idle = TACTICS_ONLY.filter((key) => setup.rules === 'classic' && setup.hero[key] !== tactics.hero[key]);
  if (idle.length > 0) {
    const paths = idle.map((key) => `hero.${key}`).join(', ');
    notes.push({
      ru: `Действует только в тактике (rules: tactics): ${paths}.`,
      en: `Only the tactics rules (rules: tactics) use: ${paths}.`,
    });
  }
  if (!heroCanHurt(setup) && dragonCanHurt(setup)) {
    notes.push({
      ru: 'С такими числами герой не может ранить дракона, и победить нельзя.',
      en: 'With these numbers the hero cannot hurt the dragon, and cannot win.',
    });
  }
  if (heroCanHurt(setup) && !dragonCanHurt(setup)) {
    notes.push({
      ru: 'С такими числами дракон не может ранить героя.',
      en: 'With these numbers the dragon cannot hurt the hero.',
    });
  }
  return notes;
}
