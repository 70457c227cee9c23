import { excerpt } from '../../engine/names.ts';
import { type Data, dictionary, type Entry, entry, list, type Sheet, scalar } from '../data.ts';
import { ARENA_KEYS, CLASS_WORDS, columnOf, DUEL_KEYS, LIFEBOAT_KEYS, SCHOOL_CLASS, SIDE_KEYS } from '../keys.ts';
import { numeralOf } from '../numbers.ts';
import type { Place, Report } from '../report.ts';
import { wordsOf } from '../spellings.ts';
import { filled, type Line, skipLine } from './lines.ts';

// A list with no header: names, one a line, perhaps each with a strength or a class.

const MARKER = /^(\d{1,5}[.)](?!\d)\s*|\d{1,5}\s+[-–—]\s+|[-–—*]\s+|[•·▪●◦]\s*)(?=\S)/;
const TITLE_WORDS = new Set(
  `список класс класса группа группы бойцы ученики участники экипаж вещи предметы list class roster fighters students
  pupils participants crew things items`.split(/\s+/),
);
const TOTAL = /^(итого?|всего|сумма|среднее|totals?|sum|average)($|:|\s+\d)/i;
const LONGEST_NAME_IN_WORDS = 4;
const LABELLED_VALUE = /^(.*[^\s,;:(–—-]) *(?:[,;:(\t]| [–—-]) *(?:(\p{L}+)[ :=]+([^\s:=)]+)|(\p{L}+))\)?$/u;
const LONGEST_LABELLED = 200;

export function isTitle(line: Line): boolean {
  const cells = filled(line);
  const text = cells.join(' ');
  if (MARKER.test(text) || cells.slice(1).some(isValue)) return false;
  return /^#|:$/.test(text) || SCHOOL_CLASS.test(text) || wordsOf(text).some((word) => TITLE_WORDS.has(word));
}

/** A total or a subheading, wherever it stands. */
export function isRemark(line: Line): boolean {
  const [first = '', ...rest] = filled(line);
  return TOTAL.test(first) || (rest.length === 0 && first.endsWith(':') && !MARKER.test(first));
}

function isValue(cell: string): boolean {
  return numeralOf(cell) !== undefined || CLASS_WORDS.find(cell) !== undefined;
}

function isMarked({ text, cells }: Line): boolean {
  return MARKER.test(text) || (cells.length > 1 && /^\d+[.)]?$/.test(cells[0] ?? ''));
}

/** `Шкет — 1` and `Илья паладин 100 20` are a name and its values, though no delimiter says so. */
function loosely(text: string): string[] {
  const [, name, value] = /^(.{1,200}?)(?:\s[-–—]\s|:\s*|\s\()([^()]{1,20})\)?$/.exec(text) ?? [];
  if (name && value && isValue(value)) return [name, value];
  const words = text.split(/\s+/, 100);
  const first = Math.max(1, words.findLastIndex((word) => !isValue(word)) + 1);
  return words.length - first > 1 ? [words.slice(0, first).join(' '), ...words.slice(first)] : [text];
}

/** `Шкет, сила 1` and `Илья (здоровье: 100, атака: 20)` name their own values. */
function labelled(at: Place, text: string): Data | undefined {
  const entries: Entry[] = [];
  let rest = text;
  while (rest.length <= LONGEST_LABELLED) {
    // A class needs no label of its own.
    const [, before, key = 'class', number, word] = LABELLED_VALUE.exec(rest) ?? [];
    const value = number ?? (entries.length > 0 ? word : undefined);
    if (!before || !value || !isValue(value) || ['name', 'things', 'id', undefined].includes(columnOf(key))) break;
    entries.unshift(entry(at, key, scalar(at, value)));
    rest = before;
  }
  return entries.length > 0 ? dictionary(at, [entry(at, 'name', scalar(at, rest)), ...entries]) : undefined;
}

function rowOf(line: Line, report: Report): Data {
  const { at } = line;
  const parts = filled(line).map((cell, index) => (index === 0 ? cell.replace(MARKER, '') : cell));
  const own = parts.length > 1 && /^\d+[.)]?$/.test(parts[0] ?? '') ? parts.slice(1) : parts;
  const [first = '', ...rest] = own;
  const written = line.text.slice(Math.max(0, line.text.indexOf(first)));
  const record = labelled(at, written);
  if (record) return record;
  if (rest.length === 0 || rest.some((cell) => isValue(cell) || SCHOOL_CLASS.test(cell))) {
    const values = (rest.length === 0 ? loosely(first) : own).map((value) => scalar(at, value));
    return values.length === 1 ? scalar(at, first) : list(at, values);
  }
  // `Иванов, Иван` stays as written, and cells from a sheet are joined.
  const name = /["\t]|^[\p{L}\s.;-]*;[\p{L}\s.;-]*$/u.test(line.text.slice(0, 400)) ? own.join(' ') : written;
  if (report.isNew(at, 'joined name')) {
    report.warn(at, {
      ru: `каждая строка прочитана как одно имя: «${excerpt(name)}».`,
      en: `each line is read as one name: "${excerpt(name)}".`,
    });
  }
  return scalar(at, name);
}

/** `hero.hp;500` or `shore;20` on every line, perhaps under a heading, is a sheet of settings and not a crew. */
function settingsSheet(lines: readonly Line[]): Sheet | undefined {
  const isSetting = ({ cells: [key = '', value, extra] }: Line): boolean =>
    Boolean(
      value &&
        !extra &&
        (LIFEBOAT_KEYS.find(key) ?? DUEL_KEYS.find(key) ?? (/[._]/.test(key) && SIDE_KEYS.within(key))),
    );
  const [first] = lines;
  const rows = first && !isSetting(first) && !first.cells.some(isValue) ? lines.slice(1) : lines;
  if (!first || rows.length === 0 || !rows.every(isSetting)) return undefined;
  const entries = rows.map(({ at, cells: [key = '', value = ''] }) => entry(at, key, scalar(at, value)));
  return { root: dictionary(first.at, entries) };
}

/** One name a line, where the names came as `Аня, Борис, Вера` or as `1 Аня`, `2 Борис`. */
function untangled(lines: readonly Line[]): readonly Line[] {
  const [only] = lines;
  const isName = (cell: string): boolean => !isValue(cell) && cell.split(' ').length <= LONGEST_NAME_IN_WORDS;
  if (only && lines.length === 1 && filled(only).every(isName) && !labelled(only.at, only.text)) {
    return filled(only).map((text) => ({ at: only.at, cells: [text], text }));
  }
  const counts = lines.every(({ text }, index) => text.startsWith(`${index + 1} `) && !MARKER.test(text));
  return counts
    ? lines.map((line) => ({ ...line, cells: line.cells.with(0, line.cells[0]?.replace(/^\d+\s+/, '') ?? '') }))
    : lines;
}

/** The index of the first line below the titles. Whatever stands above a numbered or bulleted list is one. */
function firstRow(lines: readonly Line[]): number {
  const marked = lines.findIndex(isMarked);
  const isHeaded = marked > 0 && marked * 2 < lines.length && lines.slice(marked).every(isMarked);
  return isHeaded
    ? marked
    : Math.max(
        0,
        lines.findIndex((line) => !isTitle(line)),
      );
}

export function plainList(all: readonly Line[], report: Report): Sheet[] {
  const isComment = ({ text }: Line): boolean => /^#(?!\d)/.test(text);
  for (const line of all) if (isComment(line) && !/^#+(\s|$)/.test(line.text)) skipLine(report, line);
  const lines = all.filter((line) => !isComment(line));
  if (lines.every(({ cells }) => cells.every((cell) => !cell || numeralOf(cell)))) return [];
  const settings = settingsSheet(lines);
  if (settings) return [settings];
  const start = firstRow(lines);
  // Under a numbered list, `Учитель: Иванова` is a remark too.
  const isNumbered = lines.filter(isMarked).length * 2 > lines.length;
  const parts: { title?: string; names: Line[] }[] = [{ title: lines[start - 1]?.text, names: [] }];
  for (const [index, line] of lines.entries()) {
    const isSkipped = index < start || isRemark(line) || (isNumbered && !isMarked(line) && line.text.includes(':'));
    if (!isSkipped) parts.at(-1)?.names.push(line);
    // `Вещи:` begins another list.
    else if (index > start && line.text.endsWith(':') && ARENA_KEYS.within(line.text))
      parts.push({ title: line.text, names: [] });
    else skipLine(report, line);
  }
  return parts.flatMap(({ title, names }) => {
    const rows = untangled(names).map((line) => rowOf(line, report));
    return names[0] ? [{ title, root: list(names[0].at, rows) }] : [];
  });
}
