import { columnOf, SIDE_KEYS } from '../keys.ts';
import { numeralOf } from '../numbers.ts';

export const DELIMITERS = ['\t', ';', ',', '|'] as const;

/** What a duel's table may call the column that says `hero` or `dragon`. */
const WHOSE = /^(who|side|unit|кто|сторона)$/i;
const REGISTER = /ф\W*и\W*о|фамилия|surname|(full|student|pupil)\W*name/i;
const MOST_COLUMNS = 200;
const LONGEST_HEADER = 2000;

/** How many cells name a column, or 0 if the row is no header. A header has a name column or two others, and no number. */
export function headerScore(cells: readonly string[]): number {
  const filled = cells.filter((cell) => cell.trim()).slice(0, MOST_COLUMNS);
  const number = filled.findIndex((cell) => numeralOf(cell));
  // A register has the days of the month after the names.
  if (number >= 0 && !filled.slice(0, number).some((cell) => REGISTER.test(cell) && columnOf(cell))) return 0;
  const columns = filled.flatMap(
    (cell) => columnOf(cell) ?? SIDE_KEYS.find(cell) ?? WHOSE.exec(cell.trim())?.[0] ?? [],
  );
  const isNamed = columns.includes('name') || columns.includes('surname');
  // A duel's table may leave the corner above `hero` and `dragon` empty.
  const hasCorner = cells[0]?.trim() === '' && columns.length === filled.length;
  const isShort = filled.length === 2 && columns.length === 1 && columnOf(filled[1] ?? '') !== undefined;
  return isNamed || hasCorner || isShort || columns.length >= 2 ? columns.length : 0;
}

/** The delimiter by which a line is a header, if it is one. A space stands for columns aligned by eye. */
export function headerIn(line: string): string | undefined {
  // A delimiter inside quotes only sets a unit apart.
  const text = line
    .slice(0, LONGEST_HEADER)
    .replace(/^#+/, '')
    .replace(/"([^",;]*)[^"]*"/g, '$1');
  const scores = DELIMITERS.map((delimiter) => (text.includes(delimiter) ? headerScore(text.split(delimiter)) : 0));
  const best = Math.max(...scores);
  // In `Имя;Защита, %` the comma is part of a cell, so a tie goes to the earlier delimiter.
  if (best > 0) return DELIMITERS[scores.indexOf(best)];
  if (columnOf(text)) return headerScore([text]) > 0 ? ';' : undefined;
  const words = text.trim().split(/\s+/);
  return words.length > 1 && headerScore(words) === words.length ? ' ' : undefined;
}
