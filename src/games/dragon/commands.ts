import type { Vocabulary } from '../../engine/vocabulary.ts';
import type { DuelMove } from './types.ts';

export const DUEL_COMMANDS: Vocabulary<DuelMove> = {
  attack: { ru: ['атака', 'атаковать', 'удар'], en: ['attack', 'hit'] },
  defend: { ru: ['защита', 'защищаться', 'щит'], en: ['defend', 'defence', 'defense', 'shield'] },
  potion: { ru: ['зелье'], en: ['potion'] },
  pass: { ru: ['пропустить', 'пропуск'], en: ['pass'] },
  heavy: { ru: ['замах'], en: ['heavy'] },
};
