import { excerpt } from '../../engine/names.ts';
import { type Data, dictionary, entry, list, type Sheet, scalar } from '../data.ts';
import { CLASS_WORDS, DUEL_KEYS, LIFEBOAT_KEYS, SCHOOL_CLASS, SIDE_KEYS } from '../keys.ts';
import { numeralOf } from '../numbers.ts';
import type { Report } from '../report.ts';
import { wordsOf } from '../spellings.ts';
import { filled, type Line, skipLine } from './lines.ts';

// A list with no header: names, one a line, perhaps each with a strength or a class.

const MARKER = /^(\d{1,5}[.)](?!\d)\s*|\d{1,5}\s+[-–—]\s+|[-–—*]\s+|[•·▪●◦]\s*)(?=\S)/;
const TITLE_WORDS = new Set(
  `список класс класса группа группы бойцы ученики участники экипаж вещи предметы list class roster fighters students
  pupils participants crew things items`.split(/\s+/),
);
const LONGEST_NAME_IN_WORDS = 4;

export function isTitle(line: Line): boolean {
  const cells = filled(line);
  const text = cells.join(' ');
  if (MARKER.test(text) || cells.slice(1).some(isValue)) return false;
  return /^#|:$/.test(text) || SCHOOL_CLASS.test(text) || wordsOf(text).some((word) => TITLE_WORDS.has(word));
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

function rowOf(line: Line, report: Report): Data {
  const { at } = line;
  const parts = filled(line).map((cell, index) => (index === 0 ? cell.replace(MARKER, '') : cell));
  const own = parts.length > 1 && /^\d+[.)]?$/.test(parts[0] ?? '') ? parts.slice(1) : parts;
  const [first = '', ...rest] = own;
  if (rest.length === 0 || rest.some(isValue)) {
    const values = (rest.length === 0 ? loosely(first) : own).map((value) => scalar(at, value));
    return values.length === 1 ? scalar(at, first) : list(at, values);
  }
  // `Иванов, Иван` stays as written, and cells from a sheet are joined.
  const written = line.text.slice(Math.max(0, line.text.indexOf(first)));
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
  if (only && lines.length === 1 && filled(only).every(isName)) {
    return filled(only).map((text) => ({ at: only.at, cells: [text], text }));
  }
  const counts = lines.every(({ text }, index) => text.startsWith(`${index + 1} `) && !MARKER.test(text));
  return counts
    ? lines.map((line) => ({ ...line, cells: line.cells.with(0, line.cells[0]?.replace(/^\d+\s+/, '') ?? '') }))
    : lines;
}

export function plainList(all: readonly Line[], report: Report): Sheet[] {
  const isComment = ({ text }: Line): boolean => /^#(?!\d)/.test(text);
  for (const line of all) if (isComment(line) && !/^#+(\s|$)/.test(line.text)) skipLine(report, line);
  const lines = all.filter((line) => !isComment(line));
  const [first] = lines;
  if (!first || lines.every(({ cells }) => cells.every((cell) => !cell || numeralOf(cell)))) return [];
  const settings = settingsSheet(lines);
  if (settings) return [settings];
  // Whatever stands above a numbered or bulleted list is its title.
  const firstMarked = lines.findIndex(isMarked);
  const isHeaded =
    firstMarked > 0 && lines.length - firstMarked > firstMarked && lines.slice(firstMarked).every(isMarked);
  const titles = lines.slice(
    0,
    isHeaded
      ? firstMarked
      : Math.max(
          0,
          lines.findIndex((line) => !isTitle(line)),
        ),
  );
  for (const title of titles) skipLine(report, title);
  const rows = untangled(lines.slice(titles.length)).map((line) => rowOf(line, report));
  return [{ title: titles.at(-1)?.text, root: list(first.at, rows) }];
}
