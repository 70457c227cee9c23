import { fold } from '../../engine/language.ts';
import { list, type Sheet } from '../data.ts';
import { ARENA_KEYS, CLASS_WORDS, columnOf, SIDE_KEYS, THING_KEYS } from '../keys.ts';
import type { Report } from '../report.ts';
import { DELIMITERS, headerIn, headerScore } from './header.ts';
import { filled, type Line, skipLine, splitAligned, splitLines } from './lines.ts';
import { isRemark, isTitle, plainList } from './plain-list.ts';
import { recordsOf, type Table } from './records.ts';

const HEADER_WITHIN = 30;
const PLAINLY_NAMES = /name|им[яе]|ф\W*и\W*о|фамилия|назван/i;

function asHeader(line: Line): Line {
  const [first = '', ...rest] = line.cells;
  return { ...line, cells: [first === '#' ? 'id' : first.replace(/^#+\s*/, ''), ...rest] };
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
  if (!header || (scores[index] ?? 0) > 1 || PLAINLY_NAMES.test(header.text)) return index;
  // `Ученик` is somebody's name in the middle of a list, and a value where the next row has it too.
  const isName = filled(header).length === 1 && !top.slice(0, index).every(isTitle);
  const isValue = header.cells.some((cell, column) => columnOf(cell) && cell === top[index + 1]?.cells[column]);
  return isName || isValue ? -1 : index;
}

function startsTable({ cells }: Line): boolean {
  const hasNames = (cell: string): boolean => columnOf(cell) === 'name' || THING_KEYS.find(cell) === 'name';
  return headerScore(cells) > 1 && cells.some(hasNames) && !cells.some((cell) => SIDE_KEYS.find(cell));
}

/** A total, or a subheading such as `Паладины` on a row of its own. */
function isAside(line: Line): boolean {
  const [first = '', ...rest] = filled(line);
  return isRemark(line) || (rest.length === 0 && /[ыs]$/i.test(first) && CLASS_WORDS.find(first) !== undefined);
}

function tablesOf(lines: readonly Line[], report: Report): Table[] {
  const start = headerIndex(lines);
  if (start < 0) return [];
  const tables: Table[] = [];
  for (const [index, line] of lines.entries()) {
    const [current, header, cells] = [tables.at(-1), asHeader(line), filled(line)];
    const isComment = /^#(?!\d)/.test(line.text);
    if (index < start) {
      if (!isTitle(line)) skipLine(report, line);
    } else if (index === start || startsTable(header)) {
      if (current && fold(current.header.cells.join()) === fold(header.cells.join())) continue;
      // `Ученик` above a list may be a fighter after all.
      if (cells.length === 1 && !PLAINLY_NAMES.test(line.text)) skipLine(report, line);
      const above = lines[index - 1];
      const title = above && filled(above).length === 1 ? filled(above).join('') : '';
      if (current && current.rows.at(-1) === above && ARENA_KEYS.within(title)) current.rows.pop();
      tables.push({ title, header, rows: [] });
    } else if (isComment) {
      if (cells.length > 1 || !/^#+\s/.test(line.text)) skipLine(report, line);
    } else if (isAside(line)) skipLine(report, line);
    else current?.rows.push(line);
  }
  return tables;
}

/** Excel quotes each whole line of a table that it had opened as one column. */
function unwrapped(text: string): string {
  const line = /^"((?:[^"\n]|""){1,2000})"$/gm;
  if (text.replace(line, '').trim()) return text;
  const inner = text.replace(line, (_, cells: string) => cells.replaceAll('""', '"'));
  const first = /.+/.exec(inner)?.[0] ?? '';
  return headerScore(first.split(headerIn(first) ?? '\n')) > 1 ? inner : text;
}

/** CSV, TSV and plain lists: a sheet for each table. */
export function parseTable(given: string, source: string, report: Report): Sheet[] {
  const declared = /^"?sep=(.)"?[;,\t ]*$/im.exec(given.slice(0, 200));
  const text = unwrapped(declared ? given.replace(declared[0], '') : given);
  const top = text
    .slice(0, 1 << 16)
    .split('\n')
    .filter((line) => /[^\s;,]/.test(line));
  const found = top.slice(0, HEADER_WITHIN).flatMap((line) => {
    const delimiter = headerIn(line);
    return delimiter ? [{ line, delimiter }] : [];
  });
  const delimited = found.filter(({ line, delimiter }) => line.includes(delimiter) && delimiter !== ' ');
  const [header] = [...delimited.filter(({ line }) => !line.startsWith('#')), ...delimited, ...found];
  const guessed = DELIMITERS.find((mark) => mark !== ',' && text.includes(mark)) ?? ',';
  const delimiter = declared?.[1]?.replace('"', ',') ?? header?.delimiter ?? guessed;
  const columns = header?.line.replace(/^#+/, '').trim().split(/\s+/).map(columnOf) ?? [];
  const lines = delimiter === ' ' ? splitAligned(text, columns, source) : splitLines(text, delimiter, source);
  const tables = header ? tablesOf(lines, report) : [];
  if (tables.length === 0) return plainList(lines, report);
  return tables.map((table) => ({ title: table.title, root: list(table.header.at, recordsOf(table, report)) }));
}
