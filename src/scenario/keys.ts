import { FIGHTER_FIELDS, THING_FIELDS } from '../games/arena/fields.ts';
import { DUEL_FIELDS } from '../games/dragon/settings.ts';
import { VOYAGE_FIELDS } from '../games/lifeboat/settings.ts';
import { Spellings } from './spellings.ts';

// Every key and word of a scenario, with its other spellings. `HERO_KEYS.find('Здоровье')` is 'hp'.

/** A new number is read by its own key before anyone has listed its other spellings. */
function unspelt<Key extends string>(fields: Readonly<Record<Key, unknown>>): Record<Key, string> {
  return Object.fromEntries(Object.keys(fields).map((key) => [key, ''])) as Record<Key, string>;
}

const NAME = 'имя название наименование names nickname прозвище кличка full_name first_name фио имена';
const HEALTH = `health hitpoints lives здоровье здоровья здоровью жизнь жизни жизней хп оз кол-во_жизней
  количество_жизней запас_здоровья жизненная_энергия max_hp max_health макс_здоровье`;
const ARMOUR = 'defense def armor armour protect защита защиты защите броня брони';
const STRENGTH = 'power сила силы силе мощь';
const DAMAGE = 'damage dmg atk attack_damage attack_power атака атаки атаке урон урона урону сила_атаки';
export const ROW_NUMBER = '№ n no nr num number index номер №_п/п п/п';
const FAMILY = { surname: 'фамилия last_name family_name', patronymic: 'отчество middle_name' };
const PERSON = `${NAME} фамилия_имя фамилия_и_имя имя_и_фамилия имя_фамилия фамилия_имя_отчество person character
  персонаж имя_персонажа student pupil ученик имя_ученика фио_ученика участник player игрок`;
const THINGS = `items item thing inventory equipment gear armoury armory loot artifacts artefacts вещи вещей вещь
  предметы предметов инвентарь снаряжение экипировка оружейная арсенал артефакты`;
const SIDES = {
  hero: 'герой героя player игрок игрока knight рыцарь рыцаря богатырь geroy',
  dragon: 'дракон дракона drakon enemy враг врага monster монстр boss босс змей',
};

// Likely spellings, which are read with a warning.
const LIKELY = {
  name: `nick forename given_name child learner учащийся обучающийся учащиеся обучающиеся ребенок surname_name name_surname
    first_last_name last_first_name`,
  health: 'hit_point heal_points vitality хиты хитпоинты живучесть hp_max health_max',
  armour: 'deff defens resist resistance',
  damage: 'att attak atack ataka uron',
  strength: 'strong might sila',
};
const PEOPLE = `person persons character char fighter hero player unit student pupil героя игрока ученика учащегося
  обучающегося участника ребенка`;
const LIKELY_OF_DUELLIST = { hp: LIKELY.health, defence: LIKELY.armour, str: `${LIKELY.damage} ${LIKELY.strength}` };
const LIKELY_OF_ARENA = { protection: LIKELY.armour, attack: `${LIKELY.damage} ${LIKELY.strength}` };

/** `heal_potion`, `num_elixirs`, `flasks_left`, `лечебные зелья`. */
const POTIONS = 'potion potions elixir elixirs flask flasks bottle bottles зелье зелья зелий эликсир эликсиры эликсиров'
  .split(' ')
  .flatMap((word) => [
    word,
    ...'heal healing health hp life magic num number number_of count count_of n лечебное лечебные целебное целебные число кол-во количество'
      .split(' ')
      .flatMap((before) => [`${before}_${word}`, `${before}_${word}_count`]),
    ...'count cnt num number qty left лечения здоровья исцеления'.split(' ').map((after) => `${word}_${after}`),
  ])
  .join(' ');

export const SIDE_KEYS = new Spellings(SIDES);
export const DUEL_KEYS = new Spellings({ rules: 'правила', opponent: 'противник соперник', ...SIDES });

const DUELLIST = {
  hp: `life ${HEALTH}`,
  defence: `protection ${ARMOUR}`,
  str: `strength attack ${STRENGTH} ${DAMAGE}`,
  weapon: 'weapon_damage оружие оружия урон_оружия',
};

export const HERO_KEYS = new Spellings(
  {
    name: NAME,
    ...unspelt(DUEL_FIELDS.hero),
    ...DUELLIST,
    shield: 'щит щита',
    accuracy: 'hit_chance меткость точность шанс_попадания',
    potions: 'potion_count potions_count potion_quantity зелья зелий количество_зелий',
    heal: 'healing potion_heal potion_heals potion_power heal_amount лечение сила_зелья',
    blocks: 'shield_blocks блоки прочность_щита',
    heavy: 'heavy_accuracy heavy_chance замах меткость_замаха',
  },
  {
    owners: 'hero player knight героя игрока рыцаря',
    table: { ...LIKELY_OF_DUELLIST, potions: POTIONS, heal: 'potion_hp potion_health potion_effect potion_strength' },
  },
);

export const DRAGON_KEYS = new Spellings(
  {
    name: NAME,
    ...unspelt(DUEL_FIELDS.dragon),
    ...DUELLIST,
    sleep: 'sleep_chance сон шанс_сна',
    fireball: 'fireball_chance огонь шанс_огня огненный_шар фаербол файербол',
  },
  { owners: 'dragon enemy дракона', table: LIKELY_OF_DUELLIST },
);

export const LIFEBOAT_KEYS = new Spellings({
  rules: 'правила',
  crew: 'boat lifeboat castaways passengers seats экипаж команда лодка шлюпка пассажиры lodka',
  ...unspelt(VOYAGE_FIELDS),
  shore: 'берег до_берега гребков_до_берега',
  provisions: 'припасы провизия',
  waves: 'wave wave_chance волны волна шанс_волны',
});

export const CASTAWAY_KEYS = new Spellings(
  {
    name: `${PERSON} castaway пассажир`,
    strength: `str ${STRENGTH}`,
    seat: `place position место id ${ROW_NUMBER}`,
    ...FAMILY,
  },
  { owners: PEOPLE, table: { name: LIKELY.name, strength: LIKELY.strength } },
);

export const ARENA_KEYS = new Spellings({
  count: 'fighter_count fighters_count number_of_fighters количество число_бойцов количество_бойцов',
  elves: 'эльфы',
  fighters: `fighter persons person people characters players heroes roster participants gladiators students pupils
    names бойцы бойцов боец персонажи персонажей герои игроки участники участников гладиаторы ученики учеников имена`,
  things: THINGS,
});

export const FIGHTER_STATS = {
  ...unspelt(FIGHTER_FIELDS),
  hp: `life ${HEALTH}`,
  attack: `str strength ${DAMAGE} ${STRENGTH}`,
  protection: `defence ${ARMOUR}`,
};

/** A program or a file may have a list of that name, so this key is the arena's only over a map of classes. */
export const ROLLED_KEY = new Spellings({ rolled: 'жребий по_жребию' });
export const ROLLED_STAT_KEYS = new Spellings(FIGHTER_STATS);

export const FIGHTER_KEYS = new Spellings(
  {
    name: `${PERSON} fighter боец имя_бойца`,
    class: 'cls klass class_name character_class fighter_class type kind role класс класс_бойца тип роль профессия',
    ...FIGHTER_STATS,
    things: THINGS,
    id: ROW_NUMBER,
    ...FAMILY,
  },
  { owners: PEOPLE, table: { ...LIKELY_OF_ARENA, name: LIKELY.name, hp: LIKELY.health } },
);

export const THING_KEYS = new Spellings(
  {
    name: `${NAME} title thing item вещь предмет название_вещи название_предмета`,
    ...unspelt(THING_FIELDS),
    protection: `defence ${ARMOUR}`,
    attack: `str strength ${DAMAGE} ${STRENGTH}`,
    life: `hp ${HEALTH}`,
    id: ROW_NUMBER,
  },
  { owners: 'things items equipment artifact weapon вещи', table: { ...LIKELY_OF_ARENA, life: LIKELY.health } },
);

export const CLASS_WORDS = new Spellings({
  paladin: 'паладин paladins паладины palladin palladins',
  warrior: 'воин warriors воины воительница',
  elf: 'эльф elves эльфы эльфийка',
});

/** `7Б` or `10 «А»`: in a class list, that is what `Класс` means. */
export const SCHOOL_CLASS = /^\d{1,2}[\s-]*["«]?\p{L}["»]?$/u;

export const DUEL_RULES_WORDS = new Spellings({ classic: 'классика классические', tactics: 'тактика тактические' });
export const LIFEBOAT_RULES_WORDS = new Spellings({ classic: 'классика классические', voyage: 'плавание' });
export const OPPONENT_SPELLINGS = {
  whelp: 'дымок smoulder',
  miser: 'златобрюх goldbelly',
  ancient: 'горыныч gorynych',
  leshy: 'леший',
  vodyanoy: 'водяной',
  yaga: 'яга баба_яга baba_yaga',
  nightingale: 'соловей соловей_разбойник',
  likho: 'лихо',
  koschei: 'кощей',
};
export const OPPONENT_WORDS = new Spellings(OPPONENT_SPELLINGS);
export const YES_OR_NO = new Spellings({ true: 'yes on 1 да истина', false: 'no off 0 нет ложь' });

/** The keys of one fighter, thing, castaway or duellist: what a table's columns may be called. */
const COLUMN_KEYS: readonly Spellings<string>[] = [FIGHTER_KEYS, THING_KEYS, CASTAWAY_KEYS, HERO_KEYS, DRAGON_KEYS];

export function columnOf(text: string): string | undefined {
  for (const keys of COLUMN_KEYS) {
    const key = keys.find(text);
    if (key) return key;
  }
  return undefined;
}
