import { fold } from '../../engine/language.ts';
import { list, type Sheet } from '../data.ts';
import { DESIGN_KEYS, LOOK_WORDS } from '../design-keys.ts';
import { ARENA_KEYS, CLASS_WORDS, columnOf, SIDE_KEYS, THING_KEYS } from '../keys.ts';
import { multiplierOf } from '../numbers.ts';
import type { Report } from '../report.ts';
import { type Line, skipLine, splitAligned, splitLines } from './lines.ts';
import { plainList, runsAcross } from './plain-list.ts';
import { recordsOf, type Table } from './records.ts';
import {
  areCounted,
  DELIMITERS,
  filled,
  headerIn,
  headerScore,
  isClassColumn,
  isComment,
  isHeading,
  isNameColumn,
  isNamePart,
  isRemark,
  isTitle,
  isValue,
  MARKER,
} from './titles.ts';

const HEADER_WITHIN = 30;
const PLAINLY_NAMES = /name|им[яе]|ф\W*и\W*о|фамилия|назван/i;

function asHeader(line: Line): Line {
  const [first = '', ...rest] = line.cells;
  return { ...line, cells: [first === '#' ? 'id' : first.replace(/^#+\s*/, ''), ...rest] };
}

/** `Knight, Dragon` is two names, unless there are numbers below it. */
function fitsRows(header: Line, above: readonly Line[], below: readonly Line[]): boolean {
  const isOfClasses = header.cells.some(isClassColumn);
  const hasValues = ({ cells }: Line): boolean =>
    cells.some((cell) => isValue(cell) || (isOfClasses && (multiplierOf(cell) || LOOK_WORDS.find(cell))));
  if (filled(header).length > 1 && below.some(hasValues)) return true;
  const namesPeople = asHeader(header).cells.some(isNameColumn);
  // Lines above it that are no titles, and are as wide as it, are more likely the list's first entries.
  const entries = above.filter(
    (line) => !isTitle(line) && !isRemark(line) && filled(line).length >= filled(header).length,
  );
  return (namesPeople || below.length === 0) && entries.length <= (PLAINLY_NAMES.test(header.text) ? 2 : 0);
}

/** The same for columns that only spaces set apart: `Dragon Knight` or `Power Player` may be somebody's name. */
function fitsAligned(header: string, below: readonly string[]): boolean {
  const [columns = [], ...rows] = [header, ...below.slice(0, HEADER_WITHIN)].map((line) => line.trim().split(/\s+/));
  const full = rows.filter((words) => words.length >= columns.length && words.some(isValue));
  return columns.every(isNamePart) || (rows.length > 0 && full.length * 2 >= rows.length);
}

/** `Фамилия, имя` above whole names is no more than the heading of a list. */
function asList(table: Table, report: Report): Table {
  const { header, rows } = table;
  const columns = filled(header);
  const [heading = 'name', ...others] = columns;
  const isUndivided = isNamePart(columns[0] ?? '') && rows.every(({ text, cells }) => text === cells[0]);
  const isOfNames = columns.every(isNamePart) && rows.every((row) => filled(row).length === 1);
  const isList = rows.length > 0 && (isUndivided || isOfNames);
  const isProse = header.text.includes(', ') && columns.every(isNamePart);
  if (isList || isProse || columns.length === 1 || rows.length === 0) skipLine(report, header);
  if (!isList) return table;
  const marker = areCounted(rows) ? /^\d+ +/ : MARKER;
  const named = rows.map((row) => ({ ...row, cells: [filled(row).join('').replace(marker, '')] }));
  return { ...table, header: { ...header, cells: [others.length > 0 ? 'name' : heading] }, rows: named };
}

/** The index of the first header, or -1. */
function headerIndex(lines: readonly Line[]): number {
  const top = lines.slice(0, HEADER_WITHIN);
  const scores = top.map((line) => headerScore(asHeader(line).cells));
  const first = scores.findIndex((score) => score > 0);
  // A title or an older, commented header may pass for one, so the best of those above the data is taken.
  const isData = (line: Line, index: number): boolean =>
    index > first && scores[index] === 0 && !line.text.startsWith('#');
  const above = scores.slice(0, top.some(isData) ? top.findIndex(isData) : undefined);
  const best = above.lastIndexOf(Math.max(1, ...above));
  const index = (scores[best] ?? 0) > 1 ? best : first;
  const header = top[index];
  if (header && !fitsRows(header, top.slice(0, index), lines.slice(index + 1, index + HEADER_WITHIN))) return -1;
  if (!header || (scores[index] ?? 0) > 1 || PLAINLY_NAMES.test(header.text)) return index;
  // `Ученик` is a value where the next row has it too.
  const isRepeated = header.cells.some((cell, column) => columnOf(cell) && cell === top[index + 1]?.cells[column]);
  return isRepeated ? -1 : index;
}

function startsTable({ cells }: Line): boolean {
  const hasNames = (cell: string): boolean => columnOf(cell) === 'name' || THING_KEYS.find(cell) === 'name';
  if (headerScore(cells) < 2) return false;
  return (cells.some(hasNames) || isClassColumn(cells[0])) && !cells.some((cell) => SIDE_KEYS.find(cell));
}

/** A total, or a subheading such as `Паладины` on a row of its own. */
function isAside(line: Line, hasHeadings: boolean): boolean {
  const [first = '', ...rest] = filled(line);
  const isOfClass = /[ыs]$/i.test(first) && CLASS_WORDS.find(first) !== undefined;
  return isRemark(line) || (rest.length === 0 && (isOfClass || (hasHeadings && isHeading(line))));
}

/** A row that was numbered and never filled in. */
function isVacant(line: Line, { header }: Table): boolean {
  const column = line.cells.length - 1;
  const isNumber = filled(line).length === 1 && /^\d+\.?$/.test(line.cells[column] ?? '');
  return isNumber && columnOf(header.cells[column] ?? '') === 'id';
}

function tablesOf(lines: readonly Line[], report: Report): Table[] {
  const start = headerIndex(lines);
  if (start < 0) return [];
  const tables: Table[] = [];
  const hasHeadings = lines.slice(start + 1).filter(isHeading).length * 2 < lines.length - start;
  for (const [index, line] of lines.entries()) {
    const [current, header] = [tables.at(-1), asHeader(line)];
    const isRepeat = current && fold(current.header.cells.join()) === fold(header.cells.join());
    if (index === start || (index > start && !isRepeat && startsTable(header))) {
      const above = lines[index - 1];
      const title = above && filled(above).length === 1 ? filled(above).join('') : '';
      if (
        above &&
        current?.rows.at(-1) === above &&
        (ARENA_KEYS.within(title) || DESIGN_KEYS.find(title) === 'classes')
      ) {
        current.rows.pop();
        skipLine(report, above);
      }
      tables.push({ title, header, rows: [] });
    } else if (!current || isRepeat || isComment(line) || isAside(line, hasHeadings) || isVacant(line, current))
      skipLine(report, line);
    else current.rows.push(line);
  }
  return tables.map((table) => asList(table, report));
}

/** Excel quotes each whole line of a table that it had opened as one column. */
function unwrapped(text: string): string {
  const line = /^"((?:[^"\n]|""){1,2000})"$/gm;
  if (text.replace(line, '').trim()) return text;
  const inner = text.replace(line, (_, cells: string) => cells.replaceAll('""', '"'));
  const first = /.+/.exec(inner)?.[0] ?? '';
  return headerScore(first.split(headerIn(first) ?? '\n')) > 1 ? inner : text;
}

/** CSV, TSV and plain lists: a sheet for each table. `known` is the delimiter, where it need not be guessed. */
export function parseTable(given: string, source: string, report: Report, known?: string): Sheet[] {
  const declared = /^"?sep=(.)"?[;,\t ]*$/im.exec(given.slice(0, 200));
  const text = unwrapped(declared ? given.replace(declared[0], '') : given);
  const top = text
    .slice(0, 1 << 16)
    .split('\n')
    .filter((line) => /[^\s;,]/.test(line));
  const found = top.slice(0, HEADER_WITHIN).flatMap((line, index) => {
    const delimiter = headerIn(line);
    return delimiter && (delimiter !== ' ' || fitsAligned(line, top.slice(index + 1))) ? [{ line, delimiter }] : [];
  });
  const delimited = found.filter(({ line, delimiter }) => line.includes(delimiter) && delimiter !== ' ');
  const [header] = [...delimited.filter(({ line }) => !line.startsWith('#')), ...delimited, ...found];
  const guessed = DELIMITERS.find((mark) => mark !== ',' && text.includes(mark)) ?? ',';
  const delimiter = known ?? declared?.[1]?.replace('"', ',') ?? header?.delimiter ?? guessed;
  const columns = header?.line.replace(/^#+/, '').trim().split(/\s+/).map(columnOf) ?? [];
  const lines = delimiter === ' ' ? splitAligned(text, columns, source) : splitLines(text, delimiter, source);
  const tables = header || known ? tablesOf(lines, report) : [];
  if (tables.length === 0) return plainList(lines, report);
  // Under a lone heading such as `Имена`, the commas may set names apart.
  const [only] = tables;
  if (only && tables.length === 1 && filled(only.header).length === 1 && !known && !text.includes(delimiter)) {
    const rows = new Set(only.rows.map(({ at }) => at.line));
    const across = splitLines(text, ',', source).filter(({ at }) => rows.has(at.line));
    if (across.some(({ cells }) => cells.length > 2) && runsAcross(across)) return plainList(across, report);
  }
  return tables.map((table) => ({ title: table.title, root: list(table.header.at, recordsOf(table, report)) }));
}
