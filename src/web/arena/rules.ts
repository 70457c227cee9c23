import { formatPercent } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { Elf } from '../../games/arena/classes.ts';

const { dodge } = new Elf('', 1, 0, 0);

/** What holds in any battle, in the arena or after a draft. */
export const BATTLE_RULES: readonly Localized[] = [
  {
    ru: 'Урон равен атаке, а защита срезает с него свой процент. Вещи прибавляют хозяину здоровья, атаки и защиты.',
    en: "Damage equals the attack, less the percentage that protection stops. Things add to their wearer's stats.",
  },
  {
    ru: `У паладина вдвое больше здоровья и защиты, воин бьёт вдвое сильнее. Эльф бьёт в полтора раза сильнее и уклоняется от ${formatPercent(dodge, 'ru')} ударов.`,
    en: `A paladin has twice the hp and protection, and a warrior twice the attack. An elf strikes 50% harder, and dodges ${formatPercent(dodge, 'en')} of blows.`,
  },
];

export const ARENA_RULES: readonly Localized[] = [
  {
    ru: 'Кто кого бьёт, решает жребий. Побеждает тот, кто останется на ногах последним.',
    en: 'Chance decides who strikes whom. The last one standing wins.',
  },
  ...BATTLE_RULES,
];
