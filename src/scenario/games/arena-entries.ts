import { formatPercent } from '../../engine/format.ts';
import { fold } from '../../engine/language.ts';
import { cleanText } from '../../engine/names.ts';
import type { ClassId } from '../../games/arena/classes.ts';
import { FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import type { FighterSettings, ThingSettings } from '../../games/arena/types.ts';
import { type Data, type Entry, isCollection, list } from '../data.ts';
import { FIGHTER_KEYS, SCHOOL_CLASS, THING_KEYS } from '../keys.ts';
import { about, numeralOf, scaleInDoubt, shifted } from '../numbers.ts';
import type { Place, Report } from '../report.ts';
import { type NamedRow, partsOf, readRows } from '../rows.ts';
import type { ListRole } from '../types.ts';
import { A_LIST, readNumber, reject, scaleOf, wordIn } from '../values.ts';
import type { ClassNames } from './arena-class-names.ts';
import { ListExtras } from './arena-extras.ts';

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
  readonly extras: ListExtras;

  constructor(report: Report, of: ListRole, isDesigned = false) {
    this.report = report;
    this.fields = of === 'things' ? THING_FIELDS : FIGHTER_FIELDS;
    this.extras = new ListExtras(report, of, isDesigned);
  }

  /** Gives `owner` the numbers in its row. The protection and the extras follow at `settle`. */
  fill<Owner extends object>(owner: Owner, row: NamedRow<string>): Owner {
    for (const [key, field] of Object.entries(this.fields)) {
      const [given, subject] = [row.known.get(key), `${row.subject}, ${key}`];
      if (given && key === 'protection') this.pending.push({ owner, subject, given, bare: bareSize(given.value) });
      else if (given) Object.assign(owner, { [key]: readNumber(this.report, subject, given, field) });
    }
    this.extras.fill(owner, row.subject, row.claimed);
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
    this.extras.settle();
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
  isTranslated: true,
} as const;
const THINGS = {
  listName: 'things',
  keys: THING_KEYS,
  columns: 'name, protection, attack, life',
  isTranslated: true,
} as const;

const SCHOOL_YEAR = /^((year|grade|form) )?\d\d?(-\d| класс)?$/i;
const NOTHING = ['нет', 'ничего', 'none', 'nothing'];

/** Each thing with the piece of the file that it came from. */
export function readThings(report: Report, data: Data, isDesigned: boolean): { thing: ThingSettings; data: Data }[] {
  const stats = new ListStats(report, 'things', isDesigned);
  const rows = readRows(report, data, { ...THINGS, claims: stats.extras.claims });
  const things = rows.map((row) => ({ thing: stats.fill({ name: row.title }, row), data: row.data }));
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
  stats = new ListStats(report, 'things'),
): Outfit {
  if (data.kind === 'code' || data.kind === 'broken') reject(report, subject, data, A_LIST);
  const names = data.kind === 'text' && !NOTHING.includes(fold(data.text)) ? partsOf(data) : [];
  const rows = readRows(report, isCollection(data) ? data : list(data, names), {
    ...THINGS,
    claims: stats.extras.claims,
  });
  // An alias or a variable that points into the armoury is that very thing, not a copy.
  const worn = (row: NamedRow<string>): string | ThingSettings =>
    armoury?.get(row.data) ?? (row.data.kind === 'text' ? row.subject : stats.fill({ name: row.title }, row));
  return { data, things: rows.map(worn), places: rows.map(({ at }) => at) };
}

/** What the fighters may refer to. */
export interface Known {
  readonly armoury: Armoury;
  readonly classes: ClassNames;
  /** Whether a name is that of a class which could not be read, and whose own faults are reported. */
  isFaultyClass(name: string): boolean;
}

function readClass(report: Report, subject: string, value: Data | undefined, known: Known): string | undefined {
  if (!value || value.kind === 'null') return undefined;
  const { classes } = known;
  const found = classes.find(wordIn(value));
  if (found !== undefined || known.isFaultyClass(wordIn(value))) return found;
  if (value.kind !== 'text' || !(SCHOOL_CLASS.test(value.text) || SCHOOL_YEAR.test(value.text))) {
    const read = (): string | undefined => classes.read(report, subject, value);
    if (value.kind !== 'text' || !value.isFromLine || classes.hasOwn) return read();
    report.leniently(read);
    return undefined;
  }
  return report.once(value, 'school class')?.warn(value, {
    ru: `«${cleanText(value.text)}» — школьный класс, а не класс бойца, поэтому он пропущен.`,
    en: `"${cleanText(value.text)}" is a school class, not a fighter's, so it is skipped.`,
  });
}

/** `kind` is the class of a list such as `paladins:`. */
export function readFighters(
  report: Report,
  data: Data,
  context: Known,
  kind?: ClassId,
): { fighter: FighterSettings; outfit?: Outfit }[] {
  // The things written in place count as one list, whoever wears them.
  const { hasOwn } = context.classes;
  const [own, worn] = [new ListStats(report, 'fighters', hasOwn), new ListStats(report, 'things', hasOwn)];
  const fighters = readRows(report, data, { ...FIGHTERS, claims: own.extras.claims }).map((row) => {
    const { subject, known } = row;
    const classId = readClass(report, `${subject}, class`, known.get('class')?.value, context) ?? kind;
    const fighter = own.fill({ name: row.title, class: classId }, row);
    const things = known.get('things');
    return { fighter, outfit: things && readOutfit(report, `${subject}, things`, things.value, context.armoury, worn) };
  });
  own.settle();
  worn.settle();
  return fighters;
}

/** A comma in a cell sets names apart, unless it is part of one thing's name. `armoury` has the folded names. */
export function rejoined(cell: string, parts: Outfit['things'], armoury: ReadonlySet<string>): Outfit['things'] {
  if (armoury.has(fold(cleanText(cell)))) return [cleanText(cell)];
  const things: (string | ThingSettings)[] = [];
  for (const part of parts) {
    const last = things.at(-1);
    const whole =
      typeof last === 'string' && typeof part === 'string' && !armoury.has(fold(part)) && `${last}, ${part}`;
    if (whole && armoury.has(fold(whole))) things.splice(-1, 1, whole);
    else things.push(part);
  }
  return things;
}
