import { formatPercent } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { Elf } from '../../games/arena/classes.ts';
import type { ArenaSetup } from '../../games/arena/types.ts';

const { dodge } = new Elf('', 1, 0, 0);

const DAMAGE: Localized = {
  ru: 'Урон равен атаке, а защита срезает с него свой процент. Вещи прибавляют хозяину здоровья, атаки и защиты.',
  en: "Damage equals the attack, less the percentage that protection stops. Things add to their wearer's stats.",
};
const BUILT_IN_CLASSES: Localized = {
  ru: `У паладина вдвое больше здоровья и защиты, воин бьёт вдвое сильнее. Эльф бьёт в полтора раза сильнее и уклоняется от ${formatPercent(dodge, 'ru')} ударов.`,
  en: `A paladin has twice the hp and protection, and a warrior twice the attack. An elf strikes 50% harder, and dodges ${formatPercent(dodge, 'en')} of blows.`,
};
const OWN_CLASSES: Localized = {
  ru: 'Способности класса, бойца и его вещей складываются. На карточке бойца уже итог.',
  en: "The abilities of a class, a fighter and its things add up. A fighter's card shows the totals.",
};
const EACH_ALONE: Localized = {
  ru: 'Кто кого бьёт, решает жребий. Побеждает тот, кто останется на ногах последним.',
  en: 'Chance decides who strikes whom. The last one standing wins.',
};
const IN_TEAMS: Localized = {
  ru: 'Кто кого бьёт, решает жребий; своих не трогают. Побеждает вся команда, в которой кто-то устоит. Кто без команды, бьётся за себя.',
  en: 'Chance decides who strikes which enemy. The last team with a survivor wins together. A fighter without a team fights alone.',
};

/** What holds in any battle, in the arena or after a draft. */
export function battleRules({ design }: ArenaSetup): Localized[] {
  return [DAMAGE, design?.classes || design?.pack ? OWN_CLASSES : BUILT_IN_CLASSES];
}

export function arenaRules(setup: ArenaSetup): Localized[] {
  return [setup.fighters.some(({ team }) => team) ? IN_TEAMS : EACH_ALONE, ...battleRules(setup)];
}
