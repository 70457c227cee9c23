import Papa from 'papaparse';
import { LIMITS } from '../../engine/limits.ts';
import { excerpt } from '../../engine/names.ts';
import { type PlaceAt, pastLimit, placesIn } from '../data.ts';
import { type Place, type Report, Unreadable } from '../report.ts';
import { wordingOf } from './titles.ts';

/** A row of a table that is not empty, without its trailing empty cells. */
export interface Line {
  readonly at: Place;
  readonly cells: readonly string[];
  /** As it was written. */
  readonly text: string;
}

/** Room for a table of fighters, a table of things and their titles. */
const MOST_LINES = 2 * LIMITS.entries + 100;
const RULE = /^(:?[-=+]{3,}:?)?$/;
const OPEN_QUOTE = { ru: 'кавычка открыта и не закрыта.', en: 'a quote is opened and never closed.' };

export function skipLine(report: Report, line: Line): void {
  const text = excerpt(line.text.includes(', ') ? line.text : wordingOf(line));
  report.warn(line.at, {
    ru: `строка «${text}» пропущена: это заголовок, итог, примечание или пустой номер.`,
    en: `the line "${text}" is skipped as a title, a total, a remark or an empty number.`,
  });
}

function addLine(lines: Line[], at: Place, row: readonly string[], text: string): void {
  const width = row.findLastIndex((cell) => cell.trim()) + 1;
  if (width > LIMITS.entries || lines.length > MOST_LINES) throw pastLimit(at, 'entries');
  const cells = row.slice(0, width).map((cell) => cell.trim());
  if (!cells.every((cell) => RULE.test(cell))) lines.push({ at, cells, text: text.trim() });
}

/** A nickname such as `"Бык" Джо` is not CSV, and would swallow the lines below it if it were read as such. */
function splitEachLine(text: string, delimiter: string, placeAt: PlaceAt): Line[] {
  const lines: Line[] = [];
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
    if (errors.length > 0 && line.split('"').length % 2 === 0) throw new Unreadable(placeAt(index), OPEN_QUOTE);
    addLine(lines, placeAt(index), errors.length > 0 ? line.split(delimiter) : (data[0] ?? []), line);
  }
  return lines;
}

export function splitLines(given: string, delimiter: string, source: string): Line[] {
  // A space before an opening quote would hide the quote from the parser.
  const text = given
    .trimEnd()
    .replace(/([,;\t|]) {1,20}"/g, (whole, mark: string) => (mark === delimiter ? `${mark}"` : whole));
  const placeAt = placesIn(text, source);
  const lines: Line[] = [];
  let [start, isSound] = [0, true];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      isSound &&= errors.length === 0;
      if (isSound) addLine(lines, placeAt(start), data, text.slice(start, meta.cursor));
      else parser.abort();
      start = meta.cursor;
    },
  });
  return isSound ? lines : splitEachLine(text, delimiter, placeAt);
}

/** In a table aligned with spaces, the words beyond the number of columns belong to the name. */
export function splitAligned(text: string, columns: readonly (string | undefined)[], source: string): Line[] {
  const from = Math.max(0, columns.indexOf('name'));
  return splitLines(text, '\t', source).map((line) => {
    const words = wordingOf(line).split(/\s+/);
    const length = Math.max(0, words.length - columns.length) + 1;
    return { ...line, cells: words.toSpliced(from, length, words.slice(from, from + length).join(' ')) };
  });
}
