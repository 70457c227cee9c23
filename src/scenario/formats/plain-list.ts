import { excerpt } from '../../engine/names.ts';
import { type Data, list, type Sheet, scalar } from '../data.ts';
import { CLASS_WORDS } from '../keys.ts';
import { numeralOf } from '../numbers.ts';
import type { Place, Report } from '../report.ts';
import { wordsOf } from '../spellings.ts';

// A list with no header: names, one a line, perhaps each with a strength or a class.

export interface Line {
  readonly at: Place;
  readonly cells: readonly string[];
}

const MARKER = /^(\d{1,5}[.)](?!\d)\s*|\d{1,5}\s+[-–—]\s+|[-–—*]\s+|[•·▪●◦]\s*)(?=\S)/;
const TITLE_WORDS = new Set(
  `список класс класса группа группы бойцы ученики участники экипаж вещи предметы list class roster fighters students
  pupils participants crew things items`.split(/\s+/),
);

export function skipLine(report: Report, { at, cells }: Line): void {
  const text = excerpt(cells.filter(Boolean).join(' '));
  report.warn(at, {
    ru: `строка «${text}» пропущена: это заголовок, итог или примечание.`,
    en: `the line "${text}" is skipped as a title, a total or a remark.`,
  });
}

function isTitle(first: Line, rest: readonly Line[]): boolean {
  const text = first.cells.join(' ');
  if (rest.length === 0 || MARKER.test(text) || first.cells.slice(1).some((cell) => numeralOf(cell))) return false;
  const isUnmarked =
    rest.length > 1 && rest.every(({ cells }) => MARKER.test(cells.join(' ')) || /^\d+$/.test(cells[0] ?? ''));
  const isGrade = /^\d{1,2}[\s-]*["«]?\p{L}["»]?$/u.test(text);
  return (
    text.endsWith(':') ||
    isGrade ||
    (isUnmarked && !/^\d/.test(text)) ||
    wordsOf(text).some((word) => TITLE_WORDS.has(word))
  );
}

function isValue(cell: string): boolean {
  return numeralOf(cell) !== undefined || CLASS_WORDS.find(cell) !== undefined;
}

/** `Шкет — 1` and `Илья паладин 100 20` are a name and its values, though no delimiter says so. */
function loosely(text: string): string[] {
  const pair = /^(.{1,200}?)(?:\s[-–—]\s|:\s*|\s\()([^()]{1,20})\)?$/.exec(text);
  if (pair?.[1] && pair[2] && isValue(pair[2])) return [pair[1], pair[2]];
  const words = text.split(/\s+/);
  const first = Math.max(1, words.findLastIndex((word) => !isValue(word)) + 1);
  return words.length - first > 1 ? [words.slice(0, first).join(' '), ...words.slice(first)] : [text];
}

function rowOf({ at, cells }: Line, delimiter: string, report: Report): Data {
  const parts = cells.map((cell, index) => (index === 0 ? cell.replace(MARKER, '') : cell));
  const isNumbered = parts.length > 1 && /^\d+[.)]?$/.test(parts[0] ?? '');
  const own = isNumbered ? parts.slice(1) : parts;
  if (own.length > 1 && !own.slice(1).some(isValue)) {
    const name = own.join(delimiter === ',' ? ', ' : ' ');
    if (report.isNew(at, 'joined name')) {
      report.warn(at, {
        ru: `каждая строка прочитана как одно имя: «${excerpt(name)}».`,
        en: `each line is read as one name: "${excerpt(name)}".`,
      });
    }
    return scalar(at, name);
  }
  const values = own.length === 1 ? loosely(own[0] ?? '') : own;
  return values.length === 1
    ? scalar(at, values[0] ?? '')
    : list(
        at,
        values.map((value) => scalar(at, value)),
      );
}

export function plainList(all: readonly Line[], delimiter: string, report: Report): Sheet[] {
  const lines = all
    .map(({ at, cells }) => ({ at, cells: cells.filter(Boolean) }))
    .filter(({ cells }) => !/^#(?!\d)/.test(cells[0] ?? ''));
  const [first, ...rest] = lines;
  if (!first) return [];
  const title = isTitle(first, rest) ? first : undefined;
  if (title) skipLine(report, title);
  const body = title ? rest : lines;
  // All on one line: `Аня, Борис, Вера`.
  const [only] = body;
  const inline =
    body.length === 1 && only && !only.cells.some(isValue)
      ? only.cells.map((cell) => ({ at: only.at, cells: [cell] }))
      : body;
  // `1 Иванов` is numbered only if the whole list counts up.
  const counts =
    inline.length > 1 &&
    inline.every(({ cells }, index) => cells[0]?.startsWith(`${index + 1} `) && !MARKER.test(cells[0]));
  const rows = inline.map(({ at, cells }) => ({
    at,
    cells: counts ? cells.with(0, cells[0]?.replace(/^\d+\s+/, '') ?? '') : cells,
  }));
  return [
    {
      title: title?.cells.join(' '),
      root: list(
        first.at,
        rows.map((line) => rowOf(line, delimiter, report)),
      ),
    },
  ];
}
