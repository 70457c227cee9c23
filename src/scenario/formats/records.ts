import { LIMITS } from '../../engine/limits.ts';
import { excerpt } from '../../engine/names.ts';
import { type Data, dictionary, type Entry, entry, FILE_LIMITS, pastLimit, scalar } from '../data.ts';
import { columnOf, SIDE_KEYS } from '../keys.ts';
import { numeralOf } from '../numbers.ts';
import type { Place, Report } from '../report.ts';
import type { Line } from './lines.ts';
import { isClassColumn, isDesignColumn, isNameColumn, isNamePart, isValue, wordingOf } from './titles.ts';

// A table's cells as one map for each fighter, thing, castaway or side.

export interface Table {
  readonly title: string;
  readonly header: Line;
  readonly rows: Line[];
}

const BLANK = /^([-–—]|n\/a|н\/д)?$/i;

function cellData(at: Place, text = ''): Data {
  return BLANK.test(text) ? scalar(at, '', 'null') : scalar(at, text);
}

/** Whether each column is a fighter or a side, with the stats down the left edge. */
function isSideways({ header, rows }: Table): boolean {
  const isStat = (cell = ''): boolean => ![undefined, 'name'].includes(columnOf(cell));
  if (header.cells.length < 2 || header.cells.slice(1).some(isStat)) return false;
  const stats = rows.filter(({ cells }) => isStat(cells[0])).length;
  // Somebody may be called Poison.
  const others =
    stats > 0 && !header.cells.some(isDesignColumn) ? rows.filter(({ cells }) => isDesignColumn(cells[0])) : [];
  return (stats + others.length) * 2 > rows.length;
}

function reportStray(report: Report, { at, cells }: Line, keys: readonly string[]): void {
  const strays = cells.filter((cell, index) => cell && !keys[index]);
  const number = strays.find((cell) => numeralOf(cell));
  const cell = number ?? strays.join(', ');
  if (!cell) return;
  const text = {
    ru: `у ячейки «${excerpt(cell)}» нет заголовка столбца. Если запятая стоит внутри числа или имени, возьмите его в кавычки.`,
    en: `the cell "${excerpt(cell)}" has no column heading. If a comma stands inside a number or a name, put that in quotes.`,
  };
  // A number here means that the row has slipped sideways, and the cells before it may be wrong too.
  if (number) report.fault(at, text);
  else report.warn(at, text);
}

function byColumn({ header, rows }: Table, report: Report): Data[] {
  for (const row of rows) reportStray(report, row, header.cells.with(0, 'stat'));
  return header.cells.slice(1).map((name, column) => {
    const stats = rows.map(({ at, cells }) => entry(at, cells[0] ?? '', cellData(at, cells[column + 1])));
    const isSide = SIDE_KEYS.find(name) && stats.some(({ key }) => columnOf(key) === 'name');
    const who = entry(header.at, isSide ? 'id' : 'name', scalar(header.at, name));
    return dictionary(header.at, [who, ...stats.filter(({ value }) => value.kind !== 'null')]);
  });
}

function byRow({ header, rows }: Table, report: Report): Data[] {
  const columns = header.cells.map(columnOf);
  const hasNames = header.cells.some(isNameColumn);
  const corner = header.cells.findIndex(Boolean) - 1;
  const isCornerUsed = rows.some(({ cells }) => cells[corner]);
  const keys = isCornerUsed ? header.cells.with(corner, hasNames ? 'id' : 'name') : header.cells;
  const wardrobe = hasNames ? columns.indexOf('things') : -1;
  const isNameless = !rows.some(({ cells }) => cells.some((cell, index) => cell && isNameColumn(header.cells[index])));
  return rows.map((line, row) => {
    const { at } = line;
    // Things in the last column may run on into further cells.
    const runOn = line.cells.slice(wardrobe);
    const isRunOn = wardrobe === keys.length - 1 && runOn.length > 1 && !runOn.some((cell) => numeralOf(cell));
    const cells = isRunOn ? [...line.cells.slice(0, wardrobe), runOn.join(', ')] : line.cells;
    reportStray(report, { ...line, cells }, keys);
    const entries: Entry[] = [];
    for (const [index, key] of keys.entries()) {
      const value = cellData(at, cells[index]);
      // An empty cell is a missing value, but an empty cell of things is a fighter who wears none. An empty class
      // column still marks a roster, and an empty unknown one is still reported.
      const isTelling = index === wardrobe || (row === 0 && [undefined, 'class'].includes(columns[index]));
      if (key && (value.kind !== 'null' || isTelling || (isNameless && columns[index] === 'name')))
        entries.push(entry(header.at, key, value));
    }
    return dictionary(at, entries);
  });
}

/** A nameless row of words under the header holds the columns' units. */
function withUnits(table: Table, report: Report): Table {
  const { header } = table;
  const [units, ...rows] = table.rows;
  const named = header.cells.findIndex((cell) => columnOf(cell) === 'name');
  const names = named < 0 && !header.cells.some(isNameColumn) ? header.cells.findIndex(isClassColumn) : named;
  if (!units || names < 0 || units.cells[names]) return table;
  const isUnit = (cell: string, index: number): boolean =>
    !cell || !(isNamePart(header.cells[index] ?? '') || isValue(cell) || SIDE_KEYS.find(cell));
  if (!units.cells.every(isUnit)) return table;
  const written = excerpt(wordingOf(units));
  report.warn(units.at, {
    ru: `строка «${written}» без имени прочитана как единицы измерения столбцов.`,
    en: `the nameless line "${written}" is read as the columns' units.`,
  });
  const cells = header.cells.map((cell, index) => (units.cells[index] ? `${cell}, ${units.cells[index]}` : cell));
  return { ...table, header: { ...header, cells }, rows };
}

function reshaped(table: Table, cellsOf: (cells: readonly string[]) => string[]): Table {
  const reshape = (line: Line): Line => ({ ...line, cells: cellsOf(line.cells) });
  return { ...table, header: reshape(table.header), rows: table.rows.map(reshape) };
}

/** A table need not start in a sheet's first column. */
function withoutMargin(table: Table): Table {
  const margin = Math.min(...[table.header, ...table.rows].map(({ cells }) => cells.findIndex(Boolean)));
  return reshaped(table, (cells) => cells.slice(margin));
}

/** `Вещь 1`, `Вещь 2` and so on are one column of things. */
function withOneWardrobe(table: Table): Table {
  const isSlot = table.header.cells.map((cell) => /\d$/.test(cell) && columnOf(cell.slice(0, -1)) === 'things');
  const first = isSlot.indexOf(true);
  if (first < 0) return table;
  const joined = reshaped(table, (cells) => {
    const worn = cells.filter((cell, index) => isSlot[index] && !BLANK.test(cell)).join(', ');
    return cells.map((cell, index) => (index === first ? worn : isSlot[index] ? '' : cell));
  });
  return { ...joined, header: { ...joined.header, cells: joined.header.cells.with(first, 'things') } };
}

export function recordsOf(given: Table, report: Report): Data[] {
  const table = withUnits(withoutMargin(given), report);
  const { header, rows } = table;
  if (rows.length > LIMITS.entries) throw pastLimit(header.at, 'entries');
  if (rows.length * header.cells.length > FILE_LIMITS.values) throw pastLimit(header.at, 'values');
  return isSideways(table) ? byColumn(table, report) : byRow(withOneWardrobe(table), report);
}
