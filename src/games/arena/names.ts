import { frozen } from '../../engine/frozen.ts';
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

const THING_NOUNS = pairs(
  ['Шлем', 'Helm'],
  ['Меч', 'Sword'],
  ['Щит', 'Shield'],
  ['Плащ', 'Cloak'],
  ['Кольцо', 'Ring'],
  ['Сапоги', 'Boots'],
  ['Пояс', 'Belt'],
  ['Оберег', 'Charm'],
  ['Булава', 'Mace'],
  ['Кольчуга', 'Mail'],
  ['Варежки', 'Mittens'],
  ['Половник', 'Ladle'],
  ['Лапти', 'Sandals'],
  ['Топор', 'Axe'],
);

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

const THING_NAMES = THING_NOUNS.flatMap((noun) =>
  THING_EPITHETS.map((epithet) => frozen(localized((language) => `${noun[language]} ${epithet[language]}`))),
);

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

/** Different names from a list. Once it runs out it starts again with numerals: Добрыня II. */
function drawNames(list: readonly Localized[], count: number, random: Random, taken: readonly Name[]): Localized[] {
  const used = new Set(taken.flatMap(spellings));
  const order = random.sample(list, count + used.size);
  const names: Localized[] = [];
  let numeral = '';
  for (let index = 0; names.length < count; index++) {
    if (index > 0 && index % order.length === 0) numeral = ` ${roman(index / order.length + 1)}`;
    const plain = itemAt(order, index % order.length);
    const name = numeral ? { ru: plain.ru + numeral, en: plain.en + numeral } : plain;
    if (used.size === 0 || !spellings(name).some((spelling) => used.has(spelling))) names.push(name);
  }
  return names;
}

export function drawFighterNames(count: number, random: Random, taken: readonly Name[] = []): Localized[] {
  return count > 0 ? drawNames(FIGHTER_NAMES, count, random, taken) : [];
}

export function drawThingNames(count: number, random: Random): Localized[] {
  return drawNames(THING_NAMES, count, random, []);
}
