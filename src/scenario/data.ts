import { formatCount } from '../engine/format.ts';
import { LIMITS } from '../engine/limits.ts';
import { type Place, type Report, Unreadable } from './report.ts';

// What every format is parsed into. Values stay text, since only their key says whether 007 is a name or a number.

export interface Scalar extends Place {
  /** `code` is a piece of a program that is no literal, and `broken` one with a syntax error. */
  readonly kind: 'text' | 'null' | 'code' | 'broken';
  readonly text: string;
  /** Python has joined it from strings with no comma between them. */
  readonly isJoined?: boolean;
  /** It was cut from a line of plain text, and may be no more than a remark on the name. */
  readonly isFromLine?: boolean;
}

interface Collection extends Place {
  /** How many values it holds with every alias written out. */
  readonly size: number;
  readonly depth: number;
}

export interface List extends Collection {
  readonly kind: 'list';
  readonly items: readonly Data[];
}

export interface Entry extends Place {
  readonly key: string;
  readonly value: Data;
  /** No call gave it: it is the default in a program's constructor. */
  readonly isDefault?: boolean;
}

export interface Dictionary extends Collection {
  readonly kind: 'map';
  /** In the file's order, with any key that is given twice. */
  readonly entries: readonly Entry[];
  /** The class of a program's object, where it was written as `Thing(…)`. */
  readonly maker?: string;
}

export type Data = Scalar | List | Dictionary;

/** One YAML document, one table or one program. */
export interface Sheet {
  readonly root: Data;
  /** The line above a table. */
  readonly title?: string;
  /** The name of the workbook's sheet that it stands on. */
  readonly tab?: string;
  /** The root's keys are a program's variables, and most of them were never meant as settings. */
  readonly isProgram?: boolean;
  /** Where a program first writes its data inside a function or a loop, which is not read. */
  readonly nestedAt?: Place;
}

export type Parser = (text: string, source: string, report: Report) => Sheet[];

export const FILE_LIMITS = {
  megabytes: 5,
  /** A workbook's XML, which is several times as long as the same table in CSV. */
  unpackedMegabytes: 40,
  depth: 32,
  /** Room for the most fighters, each with four things written in place, and the largest armoury. */
  values: 400_000,
} as const;

export const PAST_LIMIT = {
  depth: {
    ru: `вложенность глубже предела в ${FILE_LIMITS.depth} уровня.`,
    en: `the nesting is past the limit of ${FILE_LIMITS.depth} levels.`,
  },
  entries: {
    ru: `список длиннее предела в ${formatCount(LIMITS.entries, 'ru')} записей.`,
    en: `the list is past the limit of ${formatCount(LIMITS.entries, 'en')} entries.`,
  },
  values: {
    ru: `значений больше предела в ${formatCount(FILE_LIMITS.values, 'ru')}, считая повторы по ссылкам.`,
    en: `the values are past the limit of ${formatCount(FILE_LIMITS.values, 'en')}, counting those that aliases repeat.`,
  },
};

export function pastLimit(at: Place, limit: keyof typeof PAST_LIMIT): Unreadable {
  return new Unreadable(at, PAST_LIMIT[limit]);
}

export function isCollection(data: Data): data is List | Dictionary {
  return data.kind === 'list' || data.kind === 'map';
}

export function isEmpty(data: Data): boolean {
  return isCollection(data) && childrenOf(data).length === 0;
}

export function childrenOf(data: Data): readonly Data[] {
  if (data.kind === 'map') return data.entries.map(({ value }) => value);
  return data.kind === 'list' ? data.items : [];
}

/** Every collection is made through here, so no format can get past the limits. */
function measure(at: Place, children: readonly Data[]): { size: number; depth: number } {
  if (children.length > LIMITS.entries) throw pastLimit(at, 'entries');
  let [size, depth] = [1, 1];
  for (const child of children) {
    size += isCollection(child) ? child.size : 1;
    if (isCollection(child)) depth = Math.max(depth, child.depth + 1);
  }
  if (depth > FILE_LIMITS.depth) throw pastLimit(at, 'depth');
  if (size > FILE_LIMITS.values) throw pastLimit(at, 'values');
  return { size, depth };
}

export function scalar({ source, line }: Place, text: string, kind: Scalar['kind'] = 'text'): Scalar {
  return { kind, text, source, line };
}

export function list(at: Place, items: readonly Data[]): List {
  return { kind: 'list', items, source: at.source, line: at.line, ...measure(at, items) };
}

export function entry({ source, line }: Place, key: string, value: Data): Entry {
  return { key, value, source, line };
}

export function dictionary(at: Place, entries: readonly Entry[]): Dictionary {
  const values = entries.map(({ value }) => value);
  return { kind: 'map', entries, source: at.source, line: at.line, ...measure(at, values) };
}

/** The place of an offset in a text. */
export type PlaceAt = (offset: number) => Place;

export function placesIn(text: string, source: string): PlaceAt {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { source, line: low + 1 };
  };
}
