import { formatPercent } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { Elf } from '../../games/arena/classes.ts';

const { dodge } = new Elf('', 1, 0, 0);

/** What holds in any battle, in the arena or after a draft. */
export const BATTLE_RULES: readonly Localized[] = [
  {
    ru: 'Удар отнимает столько здоровья, какова атака, за вычетом защиты в процентах. Вещи прибавляются к числам хозяина.',
    en: "A blow takes the attacker's attack, less the defender's protection in percent. Things add to their wearer's numbers.",
  },
  {
    ru: `У паладина вдвое больше здоровья и защиты, воин бьёт вдвое сильнее. Эльф бьёт в полтора раза сильнее и уклоняется от ${formatPercent(dodge, 'ru')} ударов.`,
    en: `A paladin has twice the hp and protection, and a warrior twice the attack. An elf has half again the attack, and dodges ${formatPercent(dodge, 'en')} of blows.`,
  },
];

export const ARENA_RULES: readonly Localized[] = [
  {
    ru: 'Кто и кого бьёт, решает жребий. Побеждает тот, кто останется на ногах последним.',
    en: 'Chance decides who strikes whom. The last one standing wins.',
  },
  ...BATTLE_RULES,
];
