import { formatPercent } from '../../engine/format.ts';
import { fold } from '../../engine/language.ts';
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
import { A_LIST, A_MAP, knownEntries, readNumber, readWord, reject, scaleOf } from '../values.ts';

interface Pending {
  readonly owner: { protection?: number };
  readonly subject: string;
  readonly given: Entry;
  readonly bare: number;
}

/** The size of a number that has no % sign, or else 0. */
function bareSize(data: Data): number {
  const numeral = data.kind === 'text' ? numeralOf(data.text) : undefined;
  return numeral && !numeral.percent ? Math.abs(numeral.value) : 0;
}

/** Reads the numbers of one list. Its bare protections share a scale, so none can be read until all are seen. */
class ListStats {
  private readonly pending: Pending[] = [];
  private readonly report: Report;
  private readonly fields: typeof FIGHTER_FIELDS | typeof THING_FIELDS;

  constructor(report: Report, fields: typeof FIGHTER_FIELDS | typeof THING_FIELDS) {
    this.report = report;
    this.fields = fields;
  }

  /** Gives `owner` the numbers in its row. The protection follows at `settle`. */
  fill<Owner extends object>(owner: Owner, row: NamedRow<string>): Owner {
    for (const [key, field] of Object.entries(this.fields)) {
      const [given, subject] = [row.known.get(key), `${row.subject}, ${key}`];
      if (given && key === 'protection') this.pending.push({ owner, subject, given, bare: bareSize(given.value) });
      else if (given) Object.assign(owner, { [key]: readNumber(this.report, subject, given, field) });
    }
    return owner;
  }

  settle(): void {
    const [report, field] = [this.report, this.fields.protection];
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
    this.warnOfTinyPercents();
  }

  /** `0,1` under `Защита, %` is what it says, 0.1%, but its author may well have meant 10%. */
  private warnOfTinyPercents(): void {
    const marked = this.pending.filter(({ given, bare }) => bare > 0 && scaleOf(given));
    const [first] = marked;
    if (!first || marked.some(({ bare }) => bare >= 1)) return;
    const fraction = shifted(first.bare, -2);
    this.report.warn(first.given.value, {
      ru: `${first.subject}: в названии столбца стоит %, поэтому прочитано ${formatPercent(fraction, 'ru')}. Если это доли, уберите %.`,
      en: `${first.subject}: the column's name has a %, so this is read as ${formatPercent(fraction, 'en')}. If these are fractions, remove the %.`,
    });
  }
}

export interface Outfit {
  readonly data: Data;
  /** Names from the armoury, and things written in place. */
  readonly things: readonly (string | ThingSettings)[];
  readonly places: readonly Place[];
}

/** The armoury's names, by the pieces of the file that they came from. */
type Armoury = ReadonlyMap<Data, string>;

const FIGHTERS = {
  listName: 'fighters',
  keys: FIGHTER_KEYS,
  columns: 'name, class, hp, attack, protection',
  second: 'class',
} as const;
const THINGS = { listName: 'things', keys: THING_KEYS, columns: 'name, protection, attack, life' } as const;

const SCHOOL_YEAR = /^((year|grade|form) )?\d\d?(-\d| класс)?$/i;
const NOTHING = ['нет', 'ничего', 'none', 'nothing'];

/** Each thing with the piece of the file that it came from. */
export function readThings(report: Report, data: Data): { thing: ThingSettings; data: Data }[] {
  const stats = new ListStats(report, THING_FIELDS);
  const rows = readRows(report, data, THINGS);
  const things = rows.map((row) => ({ thing: stats.fill({ name: row.subject }, row), data: row.data }));
  stats.settle();
  if (things.length > 0 && things.every(({ thing }) => Object.keys(thing).length === 1)) {
    report.warn(data, {
      ru: 'у вещей есть только названия, поэтому их защита, атака и жизнь равны 0.',
      en: 'the things have only names, so their protection, attack and life are 0.',
    });
  }
  return things;
}

/** What a fighter wears: a list, or names in one cell. */
export function readOutfit(
  report: Report,
  subject: string,
  data: Data,
  armoury?: Armoury,
  stats = new ListStats(report, THING_FIELDS),
): Outfit {
  if (data.kind === 'code' || data.kind === 'broken') reject(report, subject, data, A_LIST);
  const names = data.kind === 'text' && !NOTHING.includes(fold(data.text)) ? partsOf(data) : [];
  const rows = readRows(report, isCollection(data) ? data : list(data, names), THINGS);
  // An alias or a variable that points into the armoury is that very thing, not a copy.
  const worn = (row: NamedRow<string>): string | ThingSettings =>
    armoury?.get(row.data) ?? (row.data.kind === 'text' ? row.subject : stats.fill({ name: row.subject }, row));
  return { data, things: rows.map(worn), places: rows.map(({ at }) => at) };
}

function readClass(report: Report, subject: string, value: Data | undefined): ClassId | undefined {
  if (!value || value.kind === 'null') return undefined;
  if (value.kind !== 'text' || !(SCHOOL_CLASS.test(value.text) || SCHOOL_YEAR.test(value.text)))
    return readWord(report, subject, value, CLASS_WORDS);
  return report.once(value, 'school class')?.warn(value, {
    ru: `«${cleanText(value.text)}» — школьный класс, а не класс бойца, поэтому он пропущен.`,
    en: `"${cleanText(value.text)}" is a school class, not a fighter's, so it is skipped.`,
  });
}

/** `kind` is the class of a list such as `paladins:`. */
export function readFighters(
  report: Report,
  data: Data,
  armoury: Armoury,
  kind?: ClassId,
): { fighter: FighterSettings; outfit?: Outfit }[] {
  // The things written in place count as one list, whoever wears them.
  const [own, worn] = [new ListStats(report, FIGHTER_FIELDS), new ListStats(report, THING_FIELDS)];
  const fighters = readRows(report, data, FIGHTERS).map((row) => {
    const { subject, known } = row;
    const classId = readClass(report, `${subject}, class`, known.get('class')?.value) ?? kind;
    const fighter = own.fill({ name: subject, class: classId }, row);
    const things = known.get('things');
    return { fighter, outfit: things && readOutfit(report, `${subject}, things`, things.value, armoury, worn) };
  });
  own.settle();
  worn.settle();
  return fighters;
}

/** The classes in `rolled: {warrior: {hp: 210}}`. With no stat in it, the key is someone's own, and is skipped. */
export function rolledIn({ key, value }: Entry): readonly Entry[] {
  const classes = ROLLED_KEY.find(key) && value.kind === 'map' ? value.entries : [];
  const hasClass = classes.some((given) => CLASS_WORDS.find(given.key) ?? CLASS_WORDS.near(given.key));
  const keys = classes.flatMap((given) => (given.value.kind === 'map' ? given.value.entries : [given]));
  return hasClass && (keys.length === 0 || keys.some((stat) => ROLLED_STAT_KEYS.find(stat.key))) ? classes : [];
}

const UNDER_A_CLASS = {
  ru: 'rolled: характеристика пишется под классом, с большим отступом. Табуляция считается за два пробела.',
  en: 'rolled: a stat goes under its class, indented further. A tab counts as two spaces.',
};

export function readRolled(report: Report, entries: readonly Entry[]): ArenaSettings['rolled'] {
  const rolled: Partial<Record<ClassId, Partial<Record<keyof Stats, number>>>> = {};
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
