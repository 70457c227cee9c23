import type { Localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';

/** How a class may be drawn. */
export const LOOKS = {
  paladin: { ru: 'паладин', en: 'paladin' },
  warrior: { ru: 'воин', en: 'warrior' },
  elf: { ru: 'эльф', en: 'elf' },
  bogatyr: { ru: 'богатырь', en: 'bogatyr' },
  koschei: { ru: 'Кощей', en: 'Koschei' },
  yaga: { ru: 'Баба-яга', en: 'Baba Yaga' },
  ghoul: { ru: 'упырь', en: 'ghoul' },
  leshy: { ru: 'леший', en: 'leshy' },
  robber: { ru: 'разбойник', en: 'robber' },
  frog: { ru: 'лягушка', en: 'frog' },
  bear: { ru: 'медведь', en: 'bear' },
  kolobok: { ru: 'колобок', en: 'kolobok' },
  fool: { ru: 'дурак', en: 'fool' },
} as const satisfies Record<string, Localized>;

export type Look = keyof typeof LOOKS;
export const LOOK_IDS: readonly Look[] = keysOf(LOOKS);
