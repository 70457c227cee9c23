import type { Localized } from '../../engine/language.ts';
import type { DragonStats, OpponentId } from './types.ts';

export interface Opponent {
  readonly character: Localized;
  readonly dragon: Partial<DragonStats> & { readonly name: Localized };
}

/** Dragons for the tactics rules, from the easiest to the hardest. */
export const OPPONENTS: Readonly<Record<OpponentId, Opponent>> = {
  whelp: {
    character: {
      ru: 'Юный соня. Спит через раз, но спросонья плюётся огнём.',
      en: 'A drowsy youngster who naps half the time and wakes up spitting fire.',
    },
    dragon: { name: { ru: 'Дымок', en: 'Smoulder' }, sleep: 0.5, fireball: 0.8 },
  },
  miser: {
    character: {
      ru: 'Скряга в чешуе из монет. Огонь экономит, когтей не жалеет.',
      en: 'A miser in scales of coin, thrifty with fire and generous with claws.',
    },
    dragon: { name: { ru: 'Златобрюх', en: 'Goldbelly' }, defence: 170, weapon: 110, fireball: 0.2 },
  },
  ancient: {
    character: {
      ru: 'Древний змей. Триста лет бессонницы не улучшили его нрава.',
      en: 'An ancient wyrm whose temper has not gained from three centuries of insomnia.',
    },
    dragon: { name: { ru: 'Горыныч', en: 'Gorynych' }, sleep: 0.1 },
  },
};
