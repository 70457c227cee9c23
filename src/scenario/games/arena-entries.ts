import type { Field } from '../../engine/fields.ts';
import { formatPercent } from '../../engine/format.ts';
import { fold } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { cleanText } from '../../engine/names.ts';
import type { ClassId } from '../../games/arena/classes.ts';
import { FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import type { ArenaSettings, FighterSettings, Stats, ThingSettings } from '../../games/arena/types.ts';
import { keyIn } from '../changes.ts';
import { type Data, type Entry, isCollection, list } from '../data.ts';
import { CLASS_WORDS, FIGHTER_KEYS, ROLLED_KEY, ROLLED_STAT_KEYS, SCHOOL_CLASS, THING_KEYS } from '../keys.ts';
import { about, numeralOf, scaleInDoubt, shifted } from '../numbers.ts';
import type { Place, Report } from '../report.ts';
import { type NamedRow, partsOf, readRows } from '../rows.ts';
import { A_MAP, knownEntries, readNumber, readWord, reject, scaleOf } from '../values.ts';

interface Pending {
  readonly owner: { protection?: number };
  readonly subject: string;
  readonly given: Entry;
  /** The size of a number that has no % sign, or else 0. */
  readonly bare: number;
}

/** The protections of one list. Its bare numbers share a scale, so none can be read until all are seen. */
class Protections {
  private readonly pending: Pending[] = [];

  add(owner: Pending['owner'], subject: string, given: Entry): void {
    const numeral = given.value.kind === 'text' ? numeralOf(given.value.text) : undefined;
    this.pending.push({ owner, subject, given, bare: numeral && !numeral.percent ? Math.abs(numeral.value) : 0 });
  }

  settle(report: Report, field: Field): void {
    const sizes = this.pending.flatMap(({ given, bare }) => (bare > 0 && !scaleOf(given) ? [bare] : []));
    const arePercents = sizes.some((size) => size > 1);
    const areOnes = sizes.every((size) => size === 1);
    for (const { owner, subject, given, bare } of this.pending) {
      // Among percents, a small number is in doubt only if it would also do as a fraction.
      const inDoubt = bare > 0 && !scaleOf(given) && (arePercents ? bare < 1 && bare <= field.max : areOnes);
      if (inDoubt && given.value.kind === 'text') {
        report.fault(given.value, about(subject, scaleInDoubt(given.value.text)));
        continue;
      }
      const value = readNumber(report, subject, given, field, scaleOf(given) ?? (arePercents ? 'percent' : 'fraction'));
      if (value !== undefined) owner.protection = value;
    }
    this.warnOfTinyPercents(report);
  }

  /** `0,1` under `Защита, %` is what it says, 0.1%, but its author may well have meant 10%. */
  private warnOfTinyPercents(report: Report): void {
    const marked = this.pending.filter(({ given, bare }) => bare > 0 && scaleOf(given));
    const [first] = marked;
    if (!first || marked.some(({ bare }) => bare >= 1)) return;
    const fraction = shifted(first.bare, -2);
    report.warn(first.given.value, {
      ru: `${first.subject}: в названии столбца стоит %, поэтому прочитано ${formatPercent(fraction, 'ru')}. Если это доли, уберите %.`,
      en: `${first.subject}: the column's name has a %, so this is read as ${formatPercent(fraction, 'en')}. If these are fractions, remove the %.`,
    });
  }
}

type Filling<T> = { -readonly [Key in keyof T]: T[Key] };
type Thing = Filling<ThingSettings>;

/** A thing with the piece of the file that it came from. */
interface ListedThing {
  readonly thing: Thing;
  readonly data: Data;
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
interface Wardrobe {
  /** The armoury's names, by the pieces of the file that they came from. */
  readonly armoury?: ReadonlyMap<Data, string>;
  readonly protections: Protections;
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
export function readOutfit(report: Report, subject: string, data: Data, shared?: Wardrobe): Outfit {
  const { armoury, protections = new Protections() } = shared ?? {};
  if (data.kind === 'code' || data.kind === 'broken') reject(report, subject, data, { ru: 'список', en: 'a list' });
  const names = data.kind === 'text' && !NOTHING.includes(fold(data.text)) ? partsOf(data) : [];
  const things = readRows(report, isCollection(data) ? data : list(data, names), THINGS).map((row): Worn => {
    // An alias or a variable that points into the armoury is that very thing, not a copy.
    const name = armoury?.get(row.data) ?? (row.data.kind === 'text' ? row.subject : undefined);
    return { at: row.at, thing: name ?? readThing(report, row, protections).thing };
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
export function readFighters(
  report: Report,
  data: Data,
  armoury: Wardrobe['armoury'],
  kind?: ClassId,
): { fighter: FighterSettings; outfit?: Outfit }[] {
  const [own, wardrobe] = [new Protections(), { armoury, protections: new Protections() }];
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

/** The classes in `rolled: {warrior: {hp: 210}}`. Any other entry has none. */
export function rolledIn({ key, value }: Entry): readonly Entry[] {
  const classes = ROLLED_KEY.find(key) && value.kind === 'map' ? value.entries : [];
  return classes.some((given) => CLASS_WORDS.find(given.key) ?? CLASS_WORDS.near(given.key)) ? classes : [];
}

const UNDER_A_CLASS = {
  ru: 'rolled: характеристика пишется под классом, с большим отступом. Табуляция считается за два пробела.',
  en: 'rolled: a stat goes under its class, indented further. A tab counts as two spaces.',
};

export function readRolled(report: Report, entries: readonly Entry[]): ArenaSettings['rolled'] {
  const rolled: Partial<Record<ClassId, Partial<Filling<Stats>>>> = {};
  const classes = entries.filter((given) =>
    ROLLED_STAT_KEYS.find(given.key)
      ? report.fault(given, UNDER_A_CLASS)
      : keyIn(report, given, given.key, CLASS_WORDS),
  );
  for (const [id, { value }] of knownEntries(report, 'rolled', classes, CLASS_WORDS)) {
    const path = `rolled.${id}`;
    const stats = value.kind === 'map' ? value.entries : reject(report, path, value, A_MAP);
    rolled[id] = {};
    for (const [key, given] of knownEntries(report, path, stats ?? [], ROLLED_STAT_KEYS)) {
      rolled[id][key] = readNumber(report, `${path}.${key}`, given, FIGHTER_FIELDS[key]);
    }
  }
  return rolled;
}
