// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import type { Localized } from '../../engine/language.ts';
import type { DragonStats, OpponentId } from './types.ts';

export const DIFFICULTIES = {
  easy: { ru: 'легко', en: 'easy' },
  medium: { ru: 'средне', en: 'medium' },
  hard: { ru: 'трудно', en: 'hard' },
} as const satisfies Record<string, Localized>;

export type Difficulty = keyof typeof DIFFICULTIES;

export interface Opponent {
  readonly difficulty: Difficulty;
  /** The usual hero's chance under best play, to a whole percent, so that a menu need not solve nine duels. */
  readonly win: number;
  /** It hints at how to play. */
  readonly character: Localized;
  /** What a scenario would say under `dragon`. */
  readonly dragon: Partial<DragonStats> & { readonly name: Localized };
}

const CURSE = { ru: 'Проклятие', en: 'Curse' };
const draft = (look: OpponentId, ru: string, en: string, difficulty: Difficulty): Opponent => ({
  difficulty,
  win: 0.95,
  character: {
    ru: 'Колдует перед проклятием: бейте, пока она открыта, а щит берегите.',
    en: 'A spell comes before each curse: strike while she is open, and save the shield.',
  },
  dragon: {
    name: { ru, en },
    look,
    moves: [
      { name: { ru: 'Метла', en: 'Broom' }, chance: 0.5, damage: 220 },
      { name: { ru: 'Прячется в ступе', en: 'Hides in the mortar' }, chance: 0.25, guard: 200 },
      { name: { ru: 'Колдует', en: 'Casts a spell' }, chance: 0.25, guard: -120, then: CURSE },
      { name: CURSE, damage: 400, fire: true },
    ],
    phases: [
      {
        below: 0.5,
        moves: [
          { name: { ru: 'Костяная нога', en: 'Bony leg' }, chance: 0.7, damage: 280 },
          { name: { ru: 'Переводит дух', en: 'Catches her breath' }, chance: 0.3, guard: -120 },
        ],
      },
    ],
  },
});

/** The bestiary, for the tactics rules. */
export const OPPONENTS: Readonly<Record<OpponentId, Opponent>> = {
  whelp: {
    difficulty: 'easy',
    win: 0.9,
    character: {
      ru: 'Юный соня. Спит через раз, но спросонья плюётся огнём.',
      en: 'A drowsy youngster who naps half the time and wakes up spitting fire.',
    },
    dragon: { name: { ru: 'Дымок', en: 'Smoulder' }, hp: 1750, weapon: 0, sleep: 0.5, fireball: 0.78 },
  },
  leshy: draft('leshy', 'Леший', 'Leshy', 'easy'),
  vodyanoy: draft('vodyanoy', 'Водяной', 'Vodyanoy', 'easy'),
  miser: {
    difficulty: 'medium',
    win: 0.7,
    character: {
      ru: 'Скряга в чешуе из монет. Огонь экономит, когтей не жалеет.',
      en: 'A miser in scales of coin, thrifty with fire and generous with claws.',
    },
    dragon: { name: { ru: 'Златобрюх', en: 'Goldbelly' }, hp: 1800, defence: 170, weapon: 110, fireball: 0.28 },
  },
  yaga: draft('yaga', 'Баба-яга', 'Baba Yaga', 'medium'),
  nightingale: draft('nightingale', 'Соловей-разбойник', 'Nightingale the Robber', 'medium'),
  ancient: {
    difficulty: 'hard',
    win: 0.45,
    character: {
      ru: 'Древний змей. Триста лет бессонницы не улучшили его нрава.',
      en: 'An ancient wyrm whose temper has not gained from three centuries of insomnia.',
    },
    dragon: { name: { ru: 'Горыныч', en: 'Gorynych' }, hp: 2250, sleep: 0.1, fireball: 0.42 },
  },
  likho: draft('likho', 'Лихо одноглазое', 'One-Eyed Likho', 'hard'),
  koschei: draft('koschei', 'Кощей', 'Koschei', 'hard'),
};
