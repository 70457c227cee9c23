import Papa from 'papaparse';
import { fold } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { excerpt } from '../../engine/names.ts';
import { type Data, dictionary, type Entry, entry, list, placesIn, type Sheet, scalar, TOO_LONG } from '../data.ts';
import { ARENA_KEYS, columnOf, SIDE_KEYS } from '../keys.ts';
import { numeralOf } from '../numbers.ts';
import { type Place, type Report, Unreadable } from '../report.ts';
import { DELIMITERS, headerIn, headerScore } from './header.ts';
import { type Line, plainList, skipLine } from './plain-list.ts';

interface Table {
  readonly title: string;
  readonly header: Line;
  readonly rows: Line[];
}

const HEADER_WITHIN = 30;
const WIDEST = 1000;
const BLANK = /^([-–—]|n\/a|н\/д)?$/i;
const TOTAL = /^(итого|всего|сумма|среднее|total|totals|sum|average):?$/i;

function filled({ cells }: Line): string[] {
  return cells.filter(Boolean);
}

function split(text: string, delimiter: string, source: string): Line[] {
  const placeAt = placesIn(text, source);
  const lines: Line[] = [];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      const at = placeAt(start);
      start = meta.cursor;
      if (errors.length > 0 && data.some((cell) => cell.trim().includes('\n'))) {
        throw new Unreadable(at, { ru: 'кавычка открыта и не закрыта.', en: 'a quote is opened and never closed.' });
      }
      const cells = data.slice(0, data.findLastIndex((cell) => cell.trim()) + 1).map((cell) => cell.trim());
      if (cells.length === 0 || cells.every((cell) => /^(:?[-=+]{3,}:?)?$/.test(cell))) return;
      // Room for a table of fighters and one of things.
      if (cells.length > LIMITS.entries || lines.length > 2 * (LIMITS.entries + HEADER_WITHIN))
        throw new Unreadable(at, TOO_LONG);
      lines.push({ at, cells });
    },
  });
  return lines;
}

/** In a table aligned with spaces, the words beyond the number of columns belong to the name. */
function splitAligned(text: string, source: string, width: number): Line[] {
  return split(text, '\t', source).map(({ at, cells }) => {
    const words = cells.join(' ').split(/\s+/);
    const extra = Math.max(0, words.length - width) + 1;
    return { at, cells: [words.slice(0, extra).join(' '), ...words.slice(extra)] };
  });
}

function headerCells({ cells }: Line): string[] {
  return cells.map((cell, index) => (index === 0 ? cell.replace(/^#+\s*(?=\S)/, '').replace(/^#$/, 'id') : cell));
}

function tablesOf(lines: readonly Line[], report: Report): Table[] {
  // A title such as `Имя` may pass for a header, so the best one near the top is taken.
  const top = lines.slice(0, HEADER_WITHIN);
  const firstData = top.findIndex((line) => filled(line).length > 1 && line.cells.some((cell) => numeralOf(cell)));
  const scores = top.map((line) => headerScore(headerCells(line)));
  const firstHeader = scores.findIndex((score) => score > 0);
  const better = scores.findIndex((score, index) => score > 1 && index < firstData);
  const start = (scores[firstHeader] ?? 0) > 1 || better < 0 ? firstHeader : better;
  const tables: Table[] = [];
  for (const [index, line] of lines.entries()) {
    const current = tables.at(-1);
    const header = { ...line, cells: headerCells(line) };
    if (index < start) {
      if (filled(line).length > 1 && !line.cells[0]?.startsWith('#')) skipLine(report, line);
    } else if (
      index === start ||
      (headerScore(header.cells) > 1 &&
        header.cells.some((cell) => columnOf(cell) === 'name') &&
        !header.cells.some((cell) => SIDE_KEYS.find(cell)))
    ) {
      if (current && fold(current.header.cells.join()) === fold(header.cells.join())) continue;
      const above = lines[index - 1];
      const title = above && filled(above).length === 1 ? filled(above).join('') : '';
      if (current && ARENA_KEYS.within(title)) current.rows.pop();
      tables.push({ title, header, rows: [] });
    } else if (TOTAL.test(filled(line)[0] ?? '') || /^#(?!\d)/.test(line.cells[0] ?? '')) {
      if (filled(line).length > 1) skipLine(report, line);
    } else current?.rows.push(line);
  }
  return tables;
}

function cellData(at: Place, text: string): Data {
  return BLANK.test(text) ? scalar(at, '', 'null') : scalar(at, text);
}

/** A table with a column for each fighter or side, and the stats down its left edge. */
function sideways({ header, rows }: Table): Data[] | undefined {
  const isStat = (cell = ''): boolean => ![undefined, 'name'].includes(columnOf(cell));
  if (header.cells.slice(1).some(isStat) || rows.filter(({ cells }) => isStat(cells[0])).length * 2 <= rows.length)
    return undefined;
  if (header.cells.length < 2 || header.cells.length * rows.length > WIDEST * WIDEST) return undefined;
  return header.cells.slice(1).map((name, column) => {
    const stats = rows.map(({ at, cells }) => entry(at, cells[0] ?? '', cellData(at, cells[column + 1] ?? '')));
    const who = entry(header.at, SIDE_KEYS.find(name) ? 'id' : 'name', scalar(header.at, name));
    return dictionary(header.at, [who, ...stats.filter(({ value }) => value.kind !== 'null')]);
  });
}

function upright({ header, rows }: Table, report: Report): Data[] {
  const hasNames = header.cells.some((cell) => columnOf(cell) === 'name');
  const corner = header.cells.findIndex(Boolean) - 1;
  const keys = header.cells.map((cell, index) => (index === corner ? (hasNames ? 'id' : 'name') : cell));
  const things = keys.findIndex((key) => columnOf(key) === 'things');
  const wardrobe = hasNames ? things : -1;
  if (keys.length > WIDEST) throw new Unreadable(header.at, TOO_LONG);
  if (rows.length > LIMITS.entries) throw new Unreadable(header.at, TOO_LONG);
  return rows.map(({ at, cells: all }) => {
    // Things in the last column may run on into further cells.
    const cells = wardrobe === keys.length - 1 ? [...all.slice(0, wardrobe), all.slice(wardrobe).join(', ')] : all;
    const entries: Entry[] = [];
    const stray = cells.find((cell, index) => cell && !keys[index]);
    if (stray !== undefined) reportStray(report, at, stray);
    for (const [index, key] of keys.entries()) {
      const value = cellData(at, cells[index] ?? '');
      // An empty cell is a missing value, but an empty cell of things is a fighter who wears none.
      const matters = value.kind !== 'null' || index === wardrobe || (at === rows[0]?.at && isTelling(key));
      if (key && matters) entries.push(entry(header.at, key, value));
    }
    return dictionary(at, entries);
  });
}

/** An empty class column still marks a roster, and an empty unknown one is still to be reported. */
function isTelling(key: string): boolean {
  return [undefined, 'class'].includes(columnOf(key));
}

function reportStray(report: Report, at: Place, cell: string): void {
  const text = {
    ru: `у ячейки «${excerpt(cell)}» нет заголовка столбца. Если запятая стоит внутри числа или имени, возьмите его в кавычки.`,
    en: `the cell "${excerpt(cell)}" has no column heading. If a comma stands inside a number or a name, put that in quotes.`,
  };
  if (numeralOf(cell)) report.fault(at, text);
  else report.warn(at, text);
}

/** CSV, TSV and plain lists: a sheet for each table. */
export function parseTable(given: string, source: string, report: Report): Sheet[] {
  const declared = /^"?sep=(.)"?[;,\t ]*$/im.exec(given.slice(0, 200));
  const text = declared ? given.replace(declared[0], '') : given;
  const top = (text.slice(0, 1 << 16).match(/\S.*|^[\t].*/gm) ?? []).slice(0, HEADER_WITHIN);
  const found = top.flatMap((line) => {
    const delimiter = headerIn(line);
    return delimiter ? [{ line, delimiter }] : [];
  });
  const header = found.find(({ line, delimiter }) => line.includes(delimiter) && delimiter !== ' ') ?? found[0];
  const delimiter =
    declared?.[1] ?? header?.delimiter ?? DELIMITERS.find((mark) => mark !== ',' && text.includes(mark)) ?? ',';
  // A space before an opening quote would hide the quote from the parser.
  const tight = text.replace(/([,;\t|]) {1,20}"/g, (whole, mark: string) => (mark === delimiter ? `${mark}"` : whole));
  const lines =
    delimiter === ' '
      ? splitAligned(text, source, header?.line.trim().split(/\s+/).length ?? 1)
      : split(tight, delimiter, source);
  const tables = header ? tablesOf(lines, report) : [];
  if (tables.length === 0) return plainList(lines, delimiter, report);
  return tables.map((table) => ({
    title: table.title,
    root: list(table.header.at, sideways(table) ?? upright(table, report)),
  }));
}
