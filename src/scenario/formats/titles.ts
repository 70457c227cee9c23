import { CLASS_KEYS, designColumnOf } from '../design-keys.ts';
import { ARENA_KEYS, CLASS_WORDS, columnOf, SCHOOL_CLASS, SIDE_KEYS } from '../keys.ts';
import { numeralOf } from '../numbers.ts';
import { wordsIn, wordsOf } from '../spellings.ts';
import type { Line } from './lines.ts';

// The lines of a list that are not entries: titles, subheadings, totals and remarks.

export const MARKER = /^(\d{1,5}[.)](?!\d)\s*|\d{1,5}\s+[-–—]\s+|[-–—*]\s+|[•·▪●◦]\s*)(?=\S)/;

/** One of these makes a title of a line at the top. */
const TITLE_WORDS = wordsIn(`список класс класса классы группа группы бойцы ученики учащиеся учащихся участники экипаж
  вещи предметы турнир турнира школа школы гимназия лицей журнал состав отряд подгруппа кружок
  list class roster fighters students pupils participants crew things items tournament school register attendance
  homeroom`);
/** These may be part of a name, so a line must consist of them, of numbers and of single letters. */
const HEADING_WORDS = wordsIn(`year grade form period room section level stream set block term semester week lesson
  round group team squad division cohort course session table page sheet boys girls names people children kids
  math maths english science history physics informatics математика физика информатика история алгебра
  th st nd rd of the and my our first second last full given family spring summer autumn fall winter
  january february march april may june july august september october november december
  год года уч учебный курс поток смена четверть полугодие семестр урок кабинет каб кл гр тур раунд команда звено ряд
  вариант страница лист мальчики девочки юноши девушки дети человек человека чел учеников наш мой ый ой ая
  января февраля марта апреля мая июня июля августа сентября октября ноября декабря`);
/** People are called so too, and in a crew `May 5` has a strength. */
const NEED_COMPANY = wordsIn('april may june august summer autumn winter spring page march марта ая');
const TOTAL =
  /^(итого?|всего|сумма|среднее|totals?|sum|average)($|:|\s+\d|\s+(учеников|учащихся|человек|pupils|students))/i;
const STAFF =
  /^(учитель(ница)?|преподаватель|классный руководитель|кл\. ?рук\S*|((class|form|homeroom) )?(teacher|tutor))(:|\s+\S)/i;
/** A year, a school class or a numbered group among other words: `Chess club 2024`, `Физика, 7Б`, `Year 7 Blue`. */
const NUMBERED =
  /\b20\d\d\b|(^|\s)\d\d?-?[a-dа-д]($|[\s,])|\d ?["«]\p{L}["»]|\b(year|grade|form|period|room|group|section) \d/iu;
const LABEL = /^(дата|предмет|тема|примечание|date|subject|topic|note)$/i;

export function filled({ cells }: Line): string[] {
  return cells.filter(Boolean);
}

/** A line's cells as one text. */
export function wordingOf(line: Line): string {
  return filled(line).join(' ');
}

/** `1 Аня`, `2 Борис`: numbers that nothing but their order tells from a part of the name. */
export function areCounted(lines: readonly Line[]): boolean {
  return lines.every(({ text }, index) => text.startsWith(`${index + 1} `) && !MARKER.test(text));
}

export function isComment({ text }: Line): boolean {
  return /^#(?!\d)/.test(text);
}

export function isValue(cell: string): boolean {
  return numeralOf(cell) !== undefined || CLASS_WORDS.find(cell) !== undefined;
}

export function isNameColumn(cell = ''): boolean {
  return ['name', 'surname'].includes(columnOf(cell) ?? '');
}

export function isClassColumn(cell = ''): boolean {
  // Every cell of a long table is asked, and the pattern is far quicker than the search.
  return /class|класс/i.test(cell) && CLASS_KEYS.find(cell) === 'class';
}

/** An ability, a team, a look: it counts as a column only beside the names or the classes. */
export function isDesignColumn(cell = ''): boolean {
  return !cell.includes(':') && !columnOf(cell) && !SIDE_KEYS.find(cell) && designColumnOf(cell) !== undefined;
}

export function isNamePart(word: string): boolean {
  return ['name', 'surname', 'patronymic', 'id'].includes(columnOf(word) ?? '');
}

/** `Year 7`, `7 «Б»`, `Девочки`, `2024/25`, `Surname and first name`. */
export function isHeading(line: Line): boolean {
  const text = wordingOf(line);
  if (MARKER.test(text) || filled(line).slice(1).some(isValue)) return false;
  if (SCHOOL_CLASS.test(text)) return true;
  const words = wordsOf(text.replace(/(\d)(\p{L})/gu, '$1 $2').replace(/(\p{L})(\d)/gu, '$1 $2'));
  const own = words.filter((word) => !/^(\d+|.)$/.test(word));
  if (own.length === 0) return /^\d{1,4}([./–-]\d{1,4}){1,2}( ?г\.?)?$|^\d\d? ?["«]\p{L}["»]$/u.test(text);
  const isCommon = (word: string): boolean => TITLE_WORDS.has(word) || HEADING_WORDS.has(word);
  if (own.every((word) => NEED_COMPANY.has(word))) return /^\d|\d{4}/.test(text);
  // `Игрок` and `Player 1` are names.
  const columns = own.filter((word) => !isCommon(word));
  return columns.every(isNamePart) && (columns.length < own.length || new Set(columns.map(columnOf)).size > 1);
}

/** For a line at the top, where less will do. */
export function isTitle(line: Line): boolean {
  const text = wordingOf(line);
  if (MARKER.test(text) || filled(line).slice(1).some(isValue)) return false;
  const hasTitleWord = wordsOf(text).some((word) => TITLE_WORDS.has(word));
  return hasTitleWord || /^#|:$/.test(text) || NUMBERED.test(text) || isHeading(line);
}

/** `Учитель: Иванова`, `Class: 7B`. */
export function isLabelled(text: string): boolean {
  const [label = '', value] = text.split(/:\s/, 2);
  if (value === undefined || /^[[{]/.test(value) || ARENA_KEYS.find(label)) return false;
  const words = wordsOf(label);
  const isCommon =
    words.length > 0 &&
    words.every((word) => TITLE_WORDS.has(word) || /^(year|grade|form|room|group|кабинет)$/.test(word));
  return STAFF.test(text) || TOTAL.test(text) || LABEL.test(label) || isCommon;
}

/** A total, a subheading with a colon or the teacher's name, wherever it stands. */
export function isRemark(line: Line): boolean {
  const [first = '', ...rest] = filled(line);
  if (TOTAL.test(first) || isLabelled(first)) return true;
  const isStaff = STAFF.test(wordingOf(line)) && !rest.some(isValue) && !/\d$/.test(first);
  return isStaff || (rest.length === 0 && first.endsWith(':') && !MARKER.test(first));
}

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
  const isNamed = filled.some(isNameColumn);
  // A duel's table may leave the corner above `hero` and `dragon` empty.
  const hasCorner = cells[0]?.trim() === '' && columns.length === filled.length;
  const isShort = filled.length === 2 && columns.length === 1 && columnOf(filled[1] ?? '') !== undefined;
  const count = columns.length + (isNamed || filled.some(isClassColumn) ? filled.filter(isDesignColumn).length : 0);
  return isNamed || hasCorner || isShort || count >= 2 ? count : 0;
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
