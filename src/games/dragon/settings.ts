import * as z from 'zod/mini';
import { chanceField, statField, wholeField } from '../../engine/fields.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { keysOf, withoutGaps } from '../../engine/lists.ts';
import { check, nameSchema, obeying, oneOf, type Schema, shapeOf } from '../../engine/schema.ts';
import { dragon, hero, tactics } from './defaults.ts';
import { opponentNamed } from './looks.ts';
import { allMoves, MONSTER_SHAPE, monsterFaults, REPLACED_BY_MOVES, requireAgreement } from './monster.ts';
import { OPPONENTS } from './opponents.ts';
import { repertoireOf } from './repertoire.ts';
import {
  type DragonStats,
  DUEL_RULES,
  type DuelSettings,
  type DuelSetup,
  MONSTER_LOOKS,
  OPPONENT_IDS,
} from './types.ts';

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

export const heroSchema = z.strictObject({ name: nameSchema, ...shapeOf(DUEL_FIELDS.hero) });
const dragonSchema = z.strictObject({
  name: nameSchema,
  look: z.optional(oneOf(MONSTER_LOOKS)),
  ...shapeOf(DUEL_FIELDS.dragon),
  ...MONSTER_SHAPE,
});

const setupObject = z.strictObject({ rules: oneOf(DUEL_RULES), hero: heroSchema, dragon: dragonSchema });

export const duelSetupSchema: Schema<DuelSetup> = obeying<DuelSetup>(
  setupObject,
  { ru: 'дуэль, в которой ходы и фазы дракона согласованы', en: "a duel whose dragon's moves and phases agree" },
  (setup) => monsterFaults(setup.dragon).length === 0,
);

export const dragonStatsSchema: Schema<DragonStats> = obeying<DragonStats>(
  dragonSchema,
  { ru: 'дракон, у которого ходы и фазы согласованы', en: 'a dragon whose moves and phases agree' },
  (monster) => monsterFaults(monster).length === 0,
);

const settingsSchema = z.partial(
  z.strictObject({
    rules: oneOf(DUEL_RULES),
    opponent: oneOf(OPPONENT_IDS),
    hero: z.partial(heroSchema),
    dragon: z.partial(dragonSchema),
  }),
);

/** Moves replace all that the dragon did before them: the exercise's three, or an opponent's moves and phases. */
function overlaid(base: DragonStats, changes: Partial<DragonStats> = {}): DragonStats {
  const replaced = changes.moves && { ...Object.fromEntries(REPLACED_BY_MOVES.map((key) => [key, 0])), phases: [] };
  const { phases, ...rest } = { ...base, ...replaced, ...withoutGaps(changes) };
  return phases?.length ? { ...rest, phases } : rest;
}

/** The defaults, then the rules' changes, then the opponent's, then the user's. The result is checked whole. */
export function duelSetup(settings: DuelSettings = {}): DuelSetup {
  const given = check(settingsSchema, settings);
  const rules = given.rules ?? (given.opponent ? 'tactics' : 'classic');
  const usual = { name: { ru: 'Дракон', en: 'Dragon' }, ...dragon, ...(rules === 'tactics' && tactics.dragon) };
  const setup = check(setupObject, {
    rules,
    hero: { name: { ru: 'Герой', en: 'Hero' }, ...hero, ...tactics.hero, ...withoutGaps(given.hero ?? {}) },
    dragon: overlaid(overlaid(usual, given.opponent && OPPONENTS[given.opponent].dragon), given.dragon),
  });
  requireAgreement(setup.dragon);
  return setup;
}

/** A file may have had these keys for its own purposes, so a run says that they count. */
function monsterNotes({ dragon: monster }: DuelSetup): Localized[] {
  const namesake = opponentNamed(monster);
  const moves = allMoves(monster);
  const isBuiltIn = moves.every(({ name }) => typeof name !== 'string') && namesake;
  const parts = [
    monster.moves && !isBuiltIn && { ru: 'свои ходы дракона', en: "the dragon's own moves" },
    monster.phases && !isBuiltIn && { ru: 'фазы', en: 'phases' },
    monster.look && monster.look !== (namesake ?? 'dragon') && { ru: 'облик', en: 'a look' },
  ].flatMap((part) => part || []);
  const said = localized((language) => parts.map((part) => part[language]).join(', '));
  return parts.length > 0 ? [{ ru: `Учтены: ${said.ru}.`, en: `In play: ${said.en}.` }] : [];
}

export function duelNotes(settings: DuelSettings): Localized[] {
  const setup = duelSetup(settings);
  return [...monsterNotes(setup), ...duelWarnings(setup)];
}

/** What is odd about the numbers. The page, which shows the moves themselves, says only this. */
export function duelWarnings(setup: DuelSetup): Localized[] {
  const notes: Localized[] = [];
  const idle = TACTICS_ONLY.filter((key) => setup.rules === 'classic' && setup.hero[key] !== tactics.hero[key]);
  if (idle.length > 0) {
    const paths = idle.map((key) => `hero.${key}`).join(', ');
    notes.push({
      ru: `Действует только в тактике (rules: tactics): ${paths}.`,
      en: `Only the tactics rules (rules: tactics) use: ${paths}.`,
    });
  }
  const { heroCanHurt, dragonCanHurt } = repertoireOf(setup);
  if (!heroCanHurt && dragonCanHurt) {
    notes.push({
      ru: 'С такими числами герой не может ранить дракона, и победить нельзя.',
      en: 'With these numbers the hero cannot hurt the dragon, and cannot win.',
    });
  }
  if (heroCanHurt && !dragonCanHurt) {
    notes.push({
      ru: 'С такими числами дракон не может ранить героя.',
      en: 'With these numbers the dragon cannot hurt the hero.',
    });
  }
  return notes;
}
