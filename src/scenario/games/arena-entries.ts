import { fold } from '../../engine/language.ts';
import { cleanText } from '../../engine/names.ts';
import type { ClassId } from '../../games/arena/classes.ts';
import { FIGHTER_FIELDS, MOST_THINGS_WORN, THING_FIELDS } from '../../games/arena/fields.ts';
import { type Data, type Entry, isCollection, list } from '../data.ts';
import { CLASS_WORDS, FIGHTER_KEYS, SCHOOL_CLASS, THING_KEYS } from '../keys.ts';
import type { Place, Report } from '../report.ts';
import { type NamedRow, partsOf, readRows } from '../rows.ts';
import { readNumber, readWord, reject } from '../values.ts';
import { Protections } from './protections.ts';

export interface Thing {
  name: string;
  protection?: number;
  attack?: number;
  life?: number;
}

export interface Fighter {
  name: string;
  class?: ClassId;
  hp?: number;
  attack?: number;
  protection?: number;
}

/** A thing with the piece of the file that it came from. */
export interface ListedThing {
  readonly thing: Thing;
  readonly data: Data;
}

export interface ListedFighter {
  readonly fighter: Fighter;
  readonly at: Place;
  outfit?: Outfit;
}

interface Worn {
  readonly at: Place;
  /** A name from the armoury, or a thing written in place. */
  readonly thing: string | Thing;
}

export interface Outfit {
  readonly data: Data;
  readonly things: readonly Worn[];
}

/** What the outfits of one roster share. Their things written in place count as one list, whoever wears them. */
export class Wardrobe {
  readonly armoury: ReadonlyMap<Data, string>;
  readonly protections = new Protections();

  constructor(armoury: readonly ListedThing[] = []) {
    this.armoury = new Map(armoury.map(({ data, thing }) => [data, thing.name]));
  }
}

const FIGHTERS = {
  listName: 'fighters',
  keys: FIGHTER_KEYS,
  columns: 'name, class, hp, attack, protection',
  second: 'class',
} as const;
const THINGS = { listName: 'things', keys: THING_KEYS, columns: 'name, protection, attack, life' } as const;

const SCHOOL_YEAR = /^((year|grade|form) )?\d\d?(-\d| класс)?$/i;
const NOTHING = ['нет', 'ничего', 'none', 'nothing'];

function readThing(report: Report, row: NamedRow<string>, protections: Protections): ListedThing {
  const thing: Thing = { name: row.subject };
  for (const key of ['protection', 'attack', 'life'] as const) {
    const [given, subject] = [row.known.get(key), `${row.subject}, ${key}`];
    if (given && key === 'protection') protections.add(thing, subject, given);
    else if (given) thing[key] = readNumber(report, subject, given, THING_FIELDS[key]);
  }
  return { thing, data: row.data };
}

export function readThings(report: Report, data: Data): ListedThing[] {
  const protections = new Protections();
  const things = readRows(report, data, THINGS).map((row) => readThing(report, row, protections));
  protections.settle(report, THING_FIELDS.protection);
  if (things.length > 0 && things.every(({ thing }) => Object.keys(thing).length === 1)) {
    report.warn(data, {
      ru: 'у вещей есть только названия, поэтому их защита, атака и жизнь равны 0.',
      en: 'the things have only names, so their protection, attack and life are 0.',
    });
  }
  return things;
}

/** What a fighter wears: a list, or names in one cell. */
export function readOutfit(report: Report, subject: string, data: Data, wardrobe: Wardrobe): Outfit {
  if (data.kind === 'code' || data.kind === 'broken') reject(report, subject, data, { ru: 'список', en: 'a list' });
  const names = data.kind === 'text' && !NOTHING.includes(fold(data.text)) ? partsOf(data) : [];
  const things = readRows(report, isCollection(data) ? data : list(data, names), THINGS).map((row): Worn => {
    // An alias or a variable that points into the armoury is that very thing, not a copy.
    const name = wardrobe.armoury.get(row.data) ?? (row.data.kind === 'text' ? row.subject : undefined);
    return { at: row.at, thing: name ?? readThing(report, row, wardrobe.protections).thing };
  });
  return { data, things };
}

function readClass(report: Report, subject: string, { value }: Entry): ClassId | undefined {
  if (value.kind === 'null') return undefined;
  if (value.kind !== 'text' || !(SCHOOL_CLASS.test(value.text) || SCHOOL_YEAR.test(value.text)))
    return readWord(report, subject, value, CLASS_WORDS);
  if (!report.isNew(value, 'school class')) return undefined;
  return report.warn(value, {
    ru: `«${cleanText(value.text)}» — школьный класс, а не класс бойца, поэтому он пропущен.`,
    en: `"${cleanText(value.text)}" is a school class, not a fighter's, so it is skipped.`,
  });
}

/** `kind` is the class of a list such as `paladins:`. */
export function readFighters(report: Report, data: Data, wardrobe: Wardrobe, kind?: ClassId): ListedFighter[] {
  const own = new Protections();
  const fighters = readRows(report, data, FIGHTERS).map((row) => {
    const fighter: Fighter = { name: row.subject, class: kind };
    const listed: ListedFighter = { fighter, at: row.at };
    for (const key of FIGHTER_KEYS.keys) {
      const given = row.known.get(key);
      if (!given) continue;
      const subject = `${row.subject}, ${key}`;
      if (key === 'class') fighter.class = readClass(report, subject, given) ?? kind;
      if (key === 'hp' || key === 'attack') fighter[key] = readNumber(report, subject, given, FIGHTER_FIELDS[key]);
      if (key === 'protection') own.add(fighter, subject, given);
      if (key === 'things') listed.outfit = readOutfit(report, subject, given.value, wardrobe);
    }
    return listed;
  });
  own.settle(report, FIGHTER_FIELDS.protection);
  wardrobe.protections.settle(report, THING_FIELDS.protection);
  return fighters;
}

export function checkOutfitSize(report: Report, name: string, at: Place, size: number): void {
  if (size <= MOST_THINGS_WORN) return;
  report.fault(at, {
    ru: `${name}: вещей ${size}, а носить можно не больше ${MOST_THINGS_WORN}.`,
    en: `${name}: ${size} things are listed, but a fighter wears at most ${MOST_THINGS_WORN}.`,
  });
}
