import { formatCount } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { cleanText, excerpt } from '../../engine/names.ts';
import { FILE_LIMITS, type Sheet } from '../data.ts';
import { shifted } from '../numbers.ts';
import { type Place, type Report, sheetSource, Unreadable } from '../report.ts';
import { parseTable } from './table.ts';
import { type Attributes, unpack, walk } from './workbook-parts.ts';

// Each sheet of an .xlsx workbook becomes the table that its user sees, with a line for each row.

export interface Tab {
  readonly name: string;
  readonly file: string;
  readonly isHidden: boolean;
  parse(report: Report): Sheet[];
}

type Style = 'percent' | 'date' | 'plain';

/** What the cells of every sheet refer to. */
interface Book {
  readonly strings: readonly string[];
  readonly styles: readonly Style[];
  readonly epoch: number;
  /** Its maker has left the formulas for Excel to work out, and written 0 for each. */
  readonly isUncalculated: boolean;
  /** Counts cells and their text against the limits, since a few bytes can stand for a great many of either. */
  spend(at: Place, cells: number, letters: number): void;
}

const DAMAGED: Localized = {
  ru: 'книга повреждена или скачана не до конца. Откройте её и сохраните заново, как .xlsx или CSV.',
  en: 'the workbook is damaged or cut short. Open it and save it again, as .xlsx or CSV.',
};
const TOO_MUCH: Localized = {
  ru: `в книге больше ${formatCount(FILE_LIMITS.values, 'ru')} ячеек или больше ${FILE_LIMITS.megabytes} МБ текста, а это предел.`,
  en: `the workbook is past the limit of ${formatCount(FILE_LIMITS.values, 'en')} cells or ${FILE_LIMITS.megabytes} MB of text.`,
};
const HIDDEN_ROW: Localized = {
  ru: 'скрытые строки прочитаны вместе с остальными, первая из них здесь.',
  en: 'hidden rows are read with the others; the first of them is here.',
};

const DAY = 86_400_000;
const LAST_ROW = 2 ** 20;
const MOST_SHEETS = 1000;

function isOn(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}

function styleOf(id: number, code: string | undefined): Style {
  if (code === undefined)
    return id === 9 || id === 10 ? 'percent' : (id >= 14 && id <= 22) || (id >= 45 && id <= 47) ? 'date' : 'plain';
  const marks = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|general/gi, '');
  return marks.includes('%') ? 'percent' : /[dmyhs]/i.test(marks) ? 'date' : 'plain';
}

function stylesIn(xml = '<none/>'): Style[] {
  const codes = new Map<number, string | undefined>();
  const ids: number[] = [];
  walk(xml, (name, { numFmtId, formatCode }, _text, parent) => {
    if (name === 'numFmt' && parent === 'numFmts') codes.set(Number(numFmtId), formatCode);
    if (name === 'xf' && parent === 'cellXfs') ids.push(Number(numFmtId));
  });
  return ids.map((id) => styleOf(id, codes.get(id)));
}

function stringsIn(xml = '<none/>'): string[] {
  const strings: string[] = [];
  let string = '';
  walk(xml, (name, _attributes, text, parent) => {
    if (name === 't' && parent !== 'rPh') string += text;
    if (name !== 'si') return;
    strings.push(string);
    string = '';
  });
  return strings;
}

function shown(book: Book, { t: type = 'n', s: style }: Attributes, value: string): string {
  if (value === '') return '';
  if (type === 's') {
    const string = book.strings[Number(value)];
    if (string === undefined) throw new RangeError('no such string');
    return string;
  }
  if (type === 'b') return String(value === '1');
  if (type === 'd') return value.slice(0, 10);
  // Excel keeps 15 digits, and writes 0.07 as 7.0000000000000007E-2.
  const number = Number(Number(value).toPrecision(15));
  if (type !== 'n' || Number.isNaN(number)) return value;
  const kind = book.styles[Number(style ?? 0)];
  if (kind === 'percent') return `${shifted(number, 2)}%`;
  // Excel turns a typed 1.5 into the first of May, which must not pass for 45,413 hit points.
  const date = kind === 'date' ? new Date(book.epoch + number * DAY).toJSON() : undefined;
  return date?.slice(0, 10) ?? String(number);
}

function columnIn(address: string): number {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0] ?? 'A';
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** A cell merged down a column belongs to each of its rows that has anything of its own. */
function fillMerged(book: Book, at: Place, rows: Map<number, string[]>, range: string): void {
  const [first = 0, last = 0] = range.match(/\d+/g)?.map(Number) ?? [];
  const column = columnIn(range);
  const value = rows.get(first)?.[column];
  for (let row = first + 1; value && row <= last; row++) {
    const cells = rows.get(row);
    book.spend(at, cells ? Math.max(1, column - cells.length) : 1, value.length);
    if (cells) cells[column] = value;
  }
}

/** One column is read as the text that was pasted into it, and several as tab-separated values. */
function textOf(rows: ReadonlyMap<number, string[]>): { text: string; delimiter?: string } {
  const columns = new Set([...rows.values()].flatMap((cells) => Object.keys(cells)));
  const quoted = (cell = ''): string => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines: string[] = [];
  for (const [row, cells] of rows)
    lines[row - 1] = columns.size > 1 ? Array.from(cells, quoted).join('\t') : cells.join('');
  return { text: lines.join('\n'), delimiter: columns.size > 1 ? '\t' : undefined };
}

function readTab(book: Book, xml: string, source: string): Tab['parse'] | undefined {
  const rows = new Map<number, string[]>();
  let hidden: Place | undefined;
  let cells: string[] = [];
  let [row, column, value] = [0, -1, ''];
  let formula: string | undefined;
  walk(xml, (name, attributes, text, parent) => {
    if (name === 'v' || (name === 't' && parent !== 'rPh')) value += text;
    else if (name === 'f' && parent === 'c') formula = text;
    else if (name === 'mergeCell') fillMerged(book, { source }, rows, attributes.ref ?? '');
    else if (name === 'c') {
      column = attributes.r ? columnIn(attributes.r) : column + 1;
      const lacksValue =
        formula !== undefined && (value === '' ? attributes.t !== 'str' : book.isUncalculated && value === '0');
      const cell = (lacksValue ? `=${formula}` : shown(book, attributes, value)).trim();
      [value, formula] = ['', undefined];
      if (!cell) return;
      book.spend({ source }, Math.max(1, column + 1 - cells.length), cell.length);
      // A line break in a cell must not begin a line of the table.
      cells[column] = cell.replaceAll('\t', ' ').replace(/[\r\n]+/g, '\u2028');
    } else if (name === 'row') {
      row = Number(attributes.r ?? row + 1);
      if (!(row >= 1 && row <= LAST_ROW)) throw new RangeError('no such row');
      if (cells.length > 0) rows.set(row, cells);
      if (cells.length > 0 && isOn(attributes.hidden)) hidden ??= { source, line: row };
      [cells, column] = [[], -1];
    }
  });
  if (rows.size === 0) return undefined;
  return (report) => {
    if (hidden) report.warn(hidden, HIDDEN_ROW);
    const { text, delimiter } = textOf(rows);
    return parseTable(text, source, report, delimiter);
  };
}

function readTabs(parts: ReadonlyMap<string, string>, file: string): Tab[] {
  const part = (path: string | undefined): string => {
    const xml = parts.get(path ?? '');
    if (!xml) throw new RangeError('no such part');
    return xml;
  };
  const paths = new Map<string, string>();
  walk(part('xl/_rels/workbook.xml.rels'), (_name, { Id = '', Type = '', Target = '' }) => {
    const path = (Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`).toLowerCase();
    paths.set(Id, path).set(Type.slice(Type.lastIndexOf('/')), path);
  });
  const listed: Attributes[] = [];
  let settings: Attributes = {};
  walk(part('xl/workbook.xml'), (name, attributes) => {
    if (name === 'sheet' && listed.push(attributes) > MOST_SHEETS) throw new RangeError('too many sheets');
    if (name === 'workbookPr' || name === 'calcPr') settings = { ...settings, ...attributes };
  });
  // A part that is listed many times would be parsed as many.
  if (new Set(listed.map(({ id = '' }) => paths.get(id))).size < listed.length)
    throw new RangeError('a repeated sheet');
  const spent = { cells: 0, letters: 0 };
  const book: Book = {
    strings: stringsIn(parts.get(paths.get('/sharedStrings') ?? '')),
    styles: stylesIn(parts.get(paths.get('/styles') ?? '')),
    epoch: isOn(settings.date1904) ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
    isUncalculated: isOn(settings.fullCalcOnLoad),
    spend(at, cells, letters) {
      spent.cells += cells;
      spent.letters += letters;
      if (spent.cells > FILE_LIMITS.values || spent.letters > FILE_LIMITS.megabytes * 2 ** 20)
        throw new Unreadable(at, TOO_MUCH);
    },
  };
  return listed.flatMap(({ id = '', name = '', state = 'visible' }) => {
    const source = sheetSource(file, excerpt(name));
    const parse = readTab(book, part(paths.get(id)), source);
    return parse ? [{ name: cleanText(name), file, isHidden: state !== 'visible', parse }] : [];
  });
}

/** The sheets that are not empty. */
export function openWorkbook(bytes: Uint8Array, source: string): Tab[] {
  try {
    return readTabs(unpack(bytes, source), source);
  } catch (error) {
    // The libraries throw plain errors at whatever is wrong with an archive or its XML.
    throw error instanceof Unreadable ? error : new Unreadable({ source }, DAMAGED);
  }
}
