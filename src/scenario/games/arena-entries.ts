import { fold } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { cleanText } from '../../engine/names.ts';
import type { ClassId } from '../../games/arena/classes.ts';
import { FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import type { ArenaSettings, FighterSettings, Stats, ThingSettings } from '../../games/arena/types.ts';
import { keyIn } from '../changes.ts';
import { type Data, type Entry, isCollection, list } from '../data.ts';
import { CLASS_WORDS, FIGHTER_KEYS, ROLLED_KEY, ROLLED_STAT_KEYS, SCHOOL_CLASS, THING_KEYS } from '../keys.ts';
import type { Place, Report } from '../report.ts';
import { type NamedRow, partsOf, readRows } from '../rows.ts';
import { knownEntries, readNumber, readWord, reject } from '../values.ts';
import { Protections } from './protections.ts';

type Filling<T> = { -readonly [Key in keyof T]: T[Key] };
type Thing = Filling<ThingSettings>;

/** A thing with the piece of the file that it came from. */
export interface ListedThing {
  readonly thing: Thing;
  readonly data: Data;
}

export interface ListedFighter {
  readonly fighter: FighterSettings;
  readonly outfit?: Outfit;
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

  /** The armoury's names, by the pieces of the file that they came from. */
  constructor(armoury: ReadonlyMap<Data, string> = new Map()) {
    this.armoury = armoury;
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
  for (const key of keysOf(THING_FIELDS)) {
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

function isStat(key: string): key is keyof typeof FIGHTER_FIELDS {
  return key in FIGHTER_FIELDS;
}

/** `kind` is the class of a list such as `paladins:`. */
export function readFighters(report: Report, data: Data, wardrobe: Wardrobe, kind?: ClassId): ListedFighter[] {
  const own = new Protections();
  const fighters = readRows(report, data, FIGHTERS).map((row) => {
    const fighter: Filling<FighterSettings> = { name: row.subject, class: kind };
    let outfit: Outfit | undefined;
    for (const key of FIGHTER_KEYS.keys) {
      const given = row.known.get(key);
      if (!given) continue;
      const subject = `${row.subject}, ${key}`;
      if (key === 'class') fighter.class = readClass(report, subject, given) ?? kind;
      else if (key === 'things') outfit = readOutfit(report, subject, given.value, wardrobe);
      else if (key === 'protection') own.add(fighter, subject, given);
      else if (isStat(key)) fighter[key] = readNumber(report, subject, given, FIGHTER_FIELDS[key]);
    }
    return { fighter, outfit };
  });
  own.settle(report, FIGHTER_FIELDS.protection);
  wardrobe.protections.settle(report, THING_FIELDS.protection);
  return fighters;
}

/** `rolled: {warrior: {hp: 210}}`. */
export function isRolled({ key, value }: Entry): boolean {
  const isClass = (given: Entry): boolean => Boolean(CLASS_WORDS.find(given.key) ?? CLASS_WORDS.near(given.key));
  return ROLLED_KEY.find(key) !== undefined && value.kind === 'map' && value.entries.some(isClass);
}

export function readRolled(report: Report, classes: readonly Entry[]): ArenaSettings['rolled'] {
  const rolled: Partial<Record<ClassId, Partial<Filling<Stats>>>> = {};
  const known = classes.filter((given) => keyIn(report, given, given.key, CLASS_WORDS));
  for (const [id, { value }] of knownEntries(report, 'rolled', known, CLASS_WORDS)) {
    const path = `rolled.${id}`;
    if (value.kind !== 'map')
      reject(report, path, value, { ru: 'словарь вида {hp: 120}', en: 'a map such as {hp: 120}' });
    rolled[id] = {};
    for (const [key, given] of knownEntries(
      report,
      path,
      value.kind === 'map' ? value.entries : [],
      ROLLED_STAT_KEYS,
    )) {
      rolled[id][key] = readNumber(report, `${path}.${key}`, given, FIGHTER_FIELDS[key]);
    }
  }
  return rolled;
}
