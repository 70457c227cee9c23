import Papa from 'papaparse';
import type { Language } from '../../engine/language.ts';
import { nameIn } from '../../engine/names.ts';
import type { Cell, ResultTable } from './room.ts';

const MONTH = [
  '(янв(ар[ья])?|фев(рал[ья])?|мар(та?)?|апр(ел[ья])?|ма[йя]|ию[нл][ья]?|авг(уста?)?|(сент?|окт|ноя|дек)([яа]?бр[ья])?)',
  '(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)',
].join('|');

/** What a spreadsheet would run as a formula, or take for an error, a number, a date or a truth value. */
const NOT_TEXT = new RegExp(
  String.raw`^[=+\-@#＝＋－＠]|^(?=.*\d)([\de\s.,:/()%$€₽+-]|${MONTH}|[ap]m)+$|^(true|false|истина|ложь)$`,
  'i',
);

function textOf(cell: Cell, language: Language): string {
  if (cell === null) return '';
  // With a point, Russian Excel reads 2.5 as the second of May.
  if (typeof cell === 'number') return String(cell).replace('.', ',');
  const text = nameIn(cell, language);
  return NOT_TEXT.test(text) ? `'${text}` : text;
}

/** As Russian Excel opens it: with a byte order mark, and semicolons. */
export function csvOf({ titles, rows }: ResultTable, language: Language): string {
  const cells = [titles, ...rows].map((row) => row.map((cell) => textOf(cell, language)));
  const quotes = (text: string): boolean => /,\D|\D,/.test(text);
  return `\ufeff${Papa.unparse(cells, { delimiter: ';', quotes })}\r\n`;
}
