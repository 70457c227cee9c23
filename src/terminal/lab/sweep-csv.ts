import { resolve } from 'node:path';
import Papa from 'papaparse';
import type { Sweep } from '../../lab/balance/sweep.ts';
import { writeText } from '../../node/files.ts';
import { badValue } from '../options.ts';

/** Chances are fractions, as in JSON. */
export function sweepCsv({ path, points }: Sweep): string {
  const rows = points.map(({ value, win, low, high, exact }) => [value, win, low, high, exact]);
  // A spreadsheet may split at a semicolon too, and a name in the path could start a formula after it.
  const title = path.replace(/([,;]\s*)(?=[=+\-@])/g, "$1'");
  return Papa.unparse([[title, 'win', 'low', 'high', 'exact'], ...rows], { newline: '\n' });
}

export function requireNotInput(file: string, inputs: readonly string[]): void {
  if (file === '-' || !inputs.some((input) => resolve(input) === resolve(file))) return;
  throw badValue('--csv', file, {
    ru: 'другой файл: из этого читается сценарий',
    en: 'another file: this one holds the scenario',
  });
}

export async function saveCsv(file: string, result: Sweep): Promise<void> {
  // Without the mark Excel misreads a name in Cyrillic; with it, a script may trip on the first column.
  const mark = /^[ -~]*$/.test(result.path) ? '' : '\ufeff';
  await writeText(file, `${mark}${sweepCsv(result)}\n`);
}
