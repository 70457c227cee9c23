import { excerpt } from '../../engine/names.ts';
import { type Data, dictionary, entry, list, type Sheet, scalar } from '../data.ts';
import { DESIGN_KEYS } from '../design-keys.ts';
import { ARENA_KEYS, DUEL_KEYS, LIFEBOAT_KEYS, SCHOOL_CLASS, SIDE_KEYS } from '../keys.ts';
import { numeralOf } from '../numbers.ts';
import type { Report } from '../report.ts';
import { PERSONAL } from '../rows.ts';
import { labelled } from './labelled.ts';
import { type Line, skipLine } from './lines.ts';
import { areCounted, filled, isComment, isHeading, isRemark, isTitle, isValue, MARKER, wordingOf } from './titles.ts';

// A list with no header: names, one a line, perhaps each with a strength or a class.

const PATRONYMIC = /([ое]вич|ьич|[ое]вна|ична|оглы|кызы|^[js]r\.?)$/i;
const LONGEST_NAME_IN_WORDS = 4;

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

function isDetail(cell: string): boolean {
  return isValue(cell) || SCHOOL_CLASS.test(cell) || PERSONAL.test(cell);
}

function rowOf(line: Line, report: Report): Data {
  const { at } = line;
  const parts = filled(line).map((cell, index) => (index === 0 ? cell.replace(MARKER, '') : cell));
  const own = parts.length > 1 && /^\d+[.)]?$/.test(parts[0] ?? '') ? parts.slice(1) : parts;
  const [first = '', ...rest] = own;
  const written = line.text.slice(Math.max(0, line.text.indexOf(first)));
  const record = labelled(at, written);
  if (record) return record;
  if (rest.length === 0 || rest.some(isDetail)) {
    // A surname and a given name may stand in cells of their own.
    const words = Math.max(1, own.findIndex(isDetail));
    const cells =
      words > LONGEST_NAME_IN_WORDS || isValue(first) ? own : [own.slice(0, words).join(' '), ...own.slice(words)];
    const values = (rest.length === 0 ? loosely(first) : cells).map((value) => scalar(at, value));
    return values.length === 1 ? scalar(at, first) : list(at, values);
  }
  // `Иванов, Иван` stays as written, and cells from a sheet are joined.
  const name = /["\t]|^[\p{L}\s.;-]*;[\p{L}\s.;-]*$/u.test(line.text.slice(0, 400))
    ? own.join(' ')
    : written.replace(/[,;]+$/, '');
  report.once(at, 'joined name')?.warn(at, {
    ru: `каждая строка прочитана как одно имя: «${excerpt(name)}».`,
    en: `each line is read as one name: "${excerpt(name)}".`,
  });
  return scalar(at, name);
}

/** `hero.hp;500` or `shore;20` on every line, perhaps under a heading, is a sheet of settings and not a crew. */
function settingsSheet(lines: readonly Line[], report: Report): Sheet | undefined {
  const isKey = (key: string): boolean =>
    Boolean(LIFEBOAT_KEYS.find(key) ?? DUEL_KEYS.find(key) ?? (/[._]/.test(key) && SIDE_KEYS.within(key)));
  const isSetting = ({ cells: [key = '', value, extra] }: Line): boolean => !!value && !extra && isKey(key);
  const [first] = lines;
  const rows =
    first && first.cells.length <= 2 && !isSetting(first) && !first.cells.some(isValue) ? lines.slice(1) : lines;
  if (!first || rows.length === 0 || !rows.every(isSetting)) return undefined;
  if (rows.length < lines.length) skipLine(report, first);
  const entries = rows.map(({ at, cells: [key = '', value = ''] }) => entry(at, key, scalar(at, value)));
  return { root: dictionary(first.at, entries) };
}

/** Whether the cells of a line are several people, as in `Аня, Борис, Вера`, and not the parts of one name. */
export function runsAcross(lines: readonly Line[]): boolean {
  const rows = lines.map(filled);
  const cells = rows.flat();
  const isName = (cell: string): boolean => !isDetail(cell) && cell.split(' ').length <= LONGEST_NAME_IN_WORDS;
  if (cells.length === rows.length || !cells.every(isName) || lines.some(({ at, text }) => labelled(at, text)))
    return false;
  const full = rows.filter((row) => row.length > 1);
  if (full.filter((row) => PATRONYMIC.test(row[2] ?? '')).length * 2 >= full.length) return false;
  if (rows.length === 1) return true;
  // A column that repeats a word, or has words in another case, says something about the names beside it.
  const isCapital = (cell: string): boolean => /^\P{L}*\p{Lu}/u.test(cell);
  if (cells.some(isCapital) && !cells.every(isCapital)) return false;
  const isProse = lines.slice(0, -1).every(({ text }) => /[,;] .*[,;]$/.test(text));
  const lastCells = new Set(full.map((row) => row.at(-1)));
  if (isProse || lastCells.size < full.length) return isProse;
  return rows.some((row) => row.length > 2) || cells.every((cell) => cell.includes(' '));
}

/** One name a line, where the names came as `Аня, Борис и Вера.` or as `1 Аня`, `2 Борис`. */
function untangled(lines: readonly Line[], report: Report): readonly Line[] {
  const [first] = lines;
  if (first && runsAcross(lines)) {
    const names = lines.flatMap((line) => {
      const cells = filled(line);
      const last = (cells.pop() ?? '').replace(/(?<=\p{L}\p{Ll})\.$/u, '').replace(/^(и|and) /, '');
      return [...cells, ...last.split(/ (?:и|and) /)].map((text) => ({ at: line.at, cells: [text], text }));
    });
    if (lines.length > 1) {
      report.warn(first.at, {
        ru: `в строках по нескольку имён; всего прочитано имён: ${names.length}.`,
        en: `each line is read as several names, ${names.length} in all.`,
      });
    }
    return names;
  }
  return areCounted(lines)
    ? lines.map((line) => ({ ...line, cells: line.cells.with(0, line.cells[0]?.replace(/^\d+\s+/, '') ?? '') }))
    : lines;
}

/** The index of the first line below the titles. Whatever stands above a numbered or bulleted list is one. */
function firstRow(lines: readonly Line[]): number {
  const marked = lines.findIndex(isMarked);
  if (marked > 0 && marked * 2 < lines.length && lines.slice(marked).every(isMarked)) return marked;
  const plain = lines.findIndex((line) => !isTitle(line) && !isRemark(line));
  return Math.max(0, plain);
}

/** `Sycamore 7` above plain names may be a title that no word gives away, or else a fighter. */
function warnOfOddFirst([first, ...rest]: readonly Line[], report: Report): void {
  const [second] = rest;
  if (!first || !second || rest.length < 2 || isHeading(first)) return;
  const hasDigit = ({ text }: Line): boolean => /\d/.test(text);
  const gap = (from: Line, to: Line): number => (to.at.line ?? 0) - (from.at.line ?? 0);
  const standsApart = gap(first, second) > 1 && gap(second, rest.at(-1) ?? second) < rest.length;
  if (!standsApart && !(hasDigit(first) && !rest.some(hasDigit))) return;
  const text = excerpt(wordingOf(first));
  report.warn(first.at, {
    ru: `строка «${text}» прочитана как имя. Если это заголовок, поставьте в её конце двоеточие.`,
    en: `the line "${text}" is read as a name. If it is a title, end it with a colon.`,
  });
}

function namesList(text: string): boolean {
  return ARENA_KEYS.within(text) !== undefined || DESIGN_KEYS.find(text) === 'classes';
}

export function plainList(all: readonly Line[], report: Report): Sheet[] {
  for (const line of all) if (isComment(line)) skipLine(report, line);
  const lines = all.filter((line) => !isComment(line));
  if (lines.every(({ cells }) => cells.every((cell) => !cell || numeralOf(cell)))) return [];
  const settings = settingsSheet(lines, report);
  if (settings) return [settings];
  const start = firstRow(lines);
  // Under a numbered list, `Учитель: Иванова` is a remark too, and a lone number a place that was left empty.
  const isNumbered = lines.filter(isMarked).length * 2 > lines.length;
  // Where most lines are like `Team 1`, those are the names.
  const headings = new Set(lines.filter(isHeading));
  if (headings.size * 2 > lines.length) headings.clear();
  const parts: { title?: string; names: Line[] }[] = [{ title: lines[start - 1]?.text, names: [] }];
  for (const [index, line] of lines.entries()) {
    const isSkipped =
      index < start ||
      isRemark(line) ||
      headings.has(line) ||
      (isNumbered && !isMarked(line) && /:|^\d+[.)]?[;,]*$/.test(line.text));
    if (isSkipped) skipLine(report, line);
    else parts.at(-1)?.names.push(line);
    // `Вещи:` begins another list.
    if (isSkipped && index > start && !/\d/.test(line.text) && namesList(line.text))
      parts.push({ title: line.text, names: [] });
  }
  warnOfOddFirst(lines.slice(start), report);
  return parts.flatMap(({ title, names }) => {
    const rows = untangled(names, report).map((line) => rowOf(line, report));
    return names[0] ? [{ title, root: list(names[0].at, rows) }] : [];
  });
}
