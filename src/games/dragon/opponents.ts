import type { Localized } from '../../engine/language.ts';
import type { DragonStats, OpponentId } from './types.ts';

export interface Opponent {
  readonly character: Localized;
  readonly dragon: Partial<DragonStats> & { readonly name: Localized };
}

/** Dragons for the tactics rules. `tune` set their fire so that best play beats them 90%, 70% and 45% of the time. */
export const OPPONENTS: Readonly<Record<OpponentId, Opponent>> = {
  whelp: {
    character: {
      ru: 'Юный соня. Спит через раз, но спросонья плюётся огнём.',
      en: 'A drowsy youngster who naps half the time and wakes up spitting fire.',
    },
    dragon: { name: { ru: 'Дымок', en: 'Smoulder' }, hp: 1750, weapon: 0, sleep: 0.5, fireball: 0.78 },
  },
  miser: {
    character: {
      ru: 'Скряга в чешуе из монет. Огонь экономит, когтей не жалеет.',
      en: 'A miser in scales of coin, thrifty with fire and generous with claws.',
    },
    dragon: { name: { ru: 'Златобрюх', en: 'Goldbelly' }, hp: 1800, defence: 170, weapon: 110, fireball: 0.28 },
  },
  ancient: {
    character: {
      ru: 'Древний змей. Триста лет бессонницы не улучшили его нрава.',
      en: 'An ancient wyrm whose temper has not gained from three centuries of insomnia.',
    },
    dragon: { name: { ru: 'Горыныч', en: 'Gorynych' }, hp: 2250, sleep: 0.1, fireball: 0.42 },
  },
};
