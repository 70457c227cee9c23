import { LOOK_IDS, LOOKS, type Look } from '../games/arena/looks.ts';
import type { Pack } from '../games/arena/packs.ts';
import type { AbilityId } from '../games/arena/rules/abilities.ts';
import { FIGHTER_STATS, ROW_NUMBER } from './keys.ts';
import { Spellings } from './spellings.ts';

// The keys of own classes, abilities and teams. People's lists use these words for much else, so they stand apart from
// `keys.ts`: alone they never make a line a header, and beside a value of another kind they are skipped.

const ABILITY_SPELLINGS: Readonly<Record<AbilityId, string>> = {
  dodge: `dodge_chance evasion evade уклонение уклонения уворот уворота увёртливость шанс_уклонения шанс_уворота`,
  crit: `crit_chance critical critical_chance critical_hit крит крита шанс_крита критический_удар
    шанс_критического_удара`,
  rage: 'fury ярость ярости бешенство',
  pierce: 'piercing armor_piercing armour_piercing penetration пробивание пробивания пробитие бронебойность',
  drain: 'lifesteal life_drain vampirism вампиризм вампиризма кража_жизни',
  thorns: 'thorn spikes шипы шипов колючки',
  poison: 'venom poison_damage яд яда отравление урон_ядом',
  mend: 'heal healing regeneration regen лечение лечения исцеление регенерация',
  revive: 'revival resurrection resurrect воскрешение воскрешения возрождение',
};

export const ABILITY_KEYS = new Spellings(ABILITY_SPELLINGS);

/** What a fighter or a thing may have beside its stats. */
export const FIGHTER_EXTRAS = new Spellings({
  ...ABILITY_SPELLINGS,
  team: 'team_name faction команда название_команды номер_команды фракция отряд',
});
export const THING_EXTRAS = new Spellings({ ...ABILITY_SPELLINGS, about: 'description desc описание' });

/** `abilities: {crit: 5%}` is the same as `crit: 5%`. */
export const ABILITY_GROUP = new Spellings({ abilities: 'способности умения' });

function withMultipliers(key: keyof typeof FIGHTER_STATS, russian: string): string {
  return `${FIGHTER_STATS[key]} ${key}_multiplier ${key}_mult ${key}_x множитель_${russian}`;
}

/** In a list, `class` or `id` is what fighters call the class, and `name` what it is shown as. */
export const CLASS_KEYS = new Spellings({
  name: 'имя название наименование title',
  class: 'class_name класс имя_класса название_класса',
  id: ROW_NUMBER,
  look: 'appearance skin облик вид внешность внешний_вид',
  hp: withMultipliers('hp', 'здоровья'),
  attack: withMultipliers('attack', 'атаки'),
  protection: withMultipliers('protection', 'защиты'),
  ...ABILITY_SPELLINGS,
});

export const DESIGN_KEYS = new Spellings({
  classes: 'fighter_classes character_classes own_classes классы классов классы_бойцов классы_персонажей свои_классы',
  teams: 'team_count teams_count number_of_teams команды команд число_команд количество_команд',
  fatigue: 'усталость',
  pack: 'набор пак',
});

export const PACK_WORDS = new Spellings<Pack>({ heroes: 'герои герои_сказок сказочные_герои' });

const OTHER_LOOKS: Readonly<Partial<Record<Look, string>>> = {
  paladin: 'knight рыцарь',
  koschei: 'koshchei кащей кощей_бессмертный',
  yaga: 'яга witch ведьма',
  ghoul: 'vampire вампир вурдалак',
  robber: 'nightingale соловей соловей-разбойник',
  frog: 'frog_princess царевна-лягушка',
  fool: 'ivan иван иван-дурак',
};

function spellingsOfLook(look: Look): string {
  const labels = Object.values(LOOKS[look]).map((label) => label.replaceAll(' ', '_'));
  return [...labels, OTHER_LOOKS[look] ?? ''].join(' ');
}

export const LOOK_WORDS = new Spellings(
  Object.fromEntries(LOOK_IDS.map((look) => [look, spellingsOfLook(look)])) as Record<Look, string>,
);

/** The same as `columnOf`, for the columns that only own classes, abilities and teams have. */
export function designColumnOf(text: string): string | undefined {
  return FIGHTER_EXTRAS.find(text) ?? THING_EXTRAS.find(text) ?? CLASS_KEYS.find(text);
}
