import { frozen } from '../../engine/game.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { type Name, spellings } from '../../engine/names.ts';
import type { Random } from '../../engine/random.ts';

function pairs(...rows: [ru: string, en: string][]): Localized[] {
  return rows.map(([ru, en]) => frozen({ ru, en }));
}

const FIGHTER_NAMES = pairs(
  ['Добрыня', 'Dobrynya'],
  ['Ратибор', 'Ratibor'],
  ['Василиса', 'Vasilisa'],
  ['Громобой', 'Thunderjaw'],
  ['Забава', 'Zabava'],
  ['Крутолоб', 'Ironbrow'],
  ['Светозар', 'Svetozar'],
  ['Рогнеда', 'Rogneda'],
  ['Вертидуб', 'Oaktwister'],
  ['Горислава', 'Gorislava'],
  ['Тихоступ', 'Softstep'],
  ['Буривой', 'Stormhowl'],
  ['Любомир', 'Lubomir'],
  ['Синеглазка', 'Blue-Eyes'],
  ['Твердята', 'Steadfast'],
  ['Брунгильда', 'Brunhilda'],
  ['Ломонос', 'Nosebreaker'],
  ['Ярополк', 'Yaropolk'],
  ['Моревна', 'Morevna'],
  ['Недосып', 'Halfawake'],
);

/** What a thing is called, by the stat that it is best at. */
const THING_NOUNS = {
  attack: pairs(['Меч', 'Sword'], ['Булава', 'Mace'], ['Половник', 'Ladle'], ['Топор', 'Axe']),
  protection: pairs(
    ['Шлем', 'Helm'],
    ['Щит', 'Shield'],
    ['Плащ', 'Cloak'],
    ['Кольчуга', 'Mail'],
    ['Варежки', 'Mittens'],
  ),
  life: pairs(['Кольцо', 'Ring'], ['Сапоги', 'Boots'], ['Пояс', 'Belt'], ['Оберег', 'Charm'], ['Лапти', 'Sandals']),
};

export type ThingKind = keyof typeof THING_NOUNS;

// Genitives, which agree with a noun of any gender.
const THING_EPITHETS = pairs(
  ['отваги', 'of Valour'],
  ['бури', 'of Storms'],
  ['прадеда', 'of Grandad'],
  ['удачи', 'of Luck'],
  ['ярости', 'of Fury'],
  ['рассвета', 'of Dawn'],
  ['лешего', 'of the Woods'],
  ['упрямства', 'of Grit'],
  ['полуночи', 'of Midnight'],
  ['тёщи', 'of the In-Laws'],
  ['скромности', 'of Modesty'],
  ['сквозняка', 'of the Chill'],
);

function withEpithets(nouns: readonly Localized[]): Localized[] {
  return nouns.flatMap((noun) =>
    THING_EPITHETS.map((epithet) => frozen(localized((language) => `${noun[language]} ${epithet[language]}`))),
  );
}

const WEAPONS = withEpithets(THING_NOUNS.attack);
const ARMOUR = withEpithets(THING_NOUNS.protection);
const TRINKETS = withEpithets(THING_NOUNS.life);

/** Naming things takes one roll for each, up to this many. Every seed's numbers come after those, so it must not change. */
const MOST_NAME_ROLLS = 168;

const NUMERALS = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };

function roman(value: number): string {
  let rest = value;
  let text = '';
  for (const [letters, worth] of Object.entries(NUMERALS)) {
    text += letters.repeat(Math.floor(rest / worth));
    rest %= worth;
  }
  return text;
}

/** Once a list of names runs out it starts again with numerals: Добрыня II. */
function numbered(name: Localized, lap: number): Localized {
  if (lap === 1) return name;
  const numeral = roman(lap);
  return { ru: `${name.ru} ${numeral}`, en: `${name.en} ${numeral}` };
}

/** How many dice `drawFighterNames` throws. */
export function fighterNameRolls(count: number, taken: readonly Name[]): number {
  return count > 0 ? Math.min(FIGHTER_NAMES.length, count + new Set(taken.flatMap(spellings)).size) : 0;
}

export function drawFighterNames(count: number, random: Random, taken: readonly Name[] = []): Localized[] {
  if (count <= 0) return [];
  const used = new Set(taken.flatMap(spellings));
  const order = random.sample(FIGHTER_NAMES, fighterNameRolls(count, taken));
  const names: Localized[] = [];
  for (let index = 0; names.length < count; index++) {
    const name = numbered(itemAt(order, index % order.length), Math.floor(index / order.length) + 1);
    if (used.size === 0 || !spellings(name).some((spelling) => used.has(spelling))) names.push(name);
  }
  return names;
}

/** Gives out the different names of a list, each chosen by a roll from 0 to 1. */
class Shelf {
  private readonly names: readonly Localized[];
  private left: Localized[] = [];
  private lap = 0;

  constructor(names: readonly Localized[]) {
    this.names = names;
  }

  take(roll: number): Localized {
    if (this.left.length === 0) {
      this.left = this.names.slice();
      this.lap += 1;
    }
    const index = Math.floor(roll * this.left.length);
    const name = itemAt(this.left, index);
    this.left[index] = itemAt(this.left, this.left.length - 1);
    this.left.pop();
    return numbered(name, this.lap);
  }
}

export function thingNameRolls(count: number): number {
  return Math.min(count, MOST_NAME_ROLLS);
}

/** Rolls for the names of `count` things at once, and then gives out different ones, each of the kind asked for. */
export function thingNamer(count: number, random: Random): (kind: ThingKind) => Localized {
  const rolls: number[] = [];
  while (rolls.length < thingNameRolls(count)) rolls.push(random.next());
  const shelves = { attack: new Shelf(WEAPONS), protection: new Shelf(ARMOUR), life: new Shelf(TRINKETS) };
  let given = 0;
  return (kind) => shelves[kind].take(rolls[given++ % rolls.length] ?? 0);
}
