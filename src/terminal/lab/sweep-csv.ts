import Papa from 'papaparse';
import { TiltyardError } from '../../engine/errors.ts';
import { cleanText } from '../../engine/names.ts';
import type { Sweep } from '../../lab/balance/sweep.ts';
import { isReplaceable, readBytes, requireWritable, writeText } from '../../node/files.ts';

const COLUMNS = ['win', 'low', 'high', 'exact'] as const;

/** Chances are fractions, as in JSON. */
export function sweepCsv({ path, points }: Sweep): string {
  const rows = points.map((point) => [point.value, ...COLUMNS.map((column) => point[column])]);
  // A spreadsheet may split at a semicolon too, and a name in the path could start a formula after it.
  const title = path.replace(/([,;]\s*)(?=[=+\-@])/g, "$1'");
  return Papa.unparse([[title, ...COLUMNS], ...rows], { newline: '\n' });
}

async function holdsSweep(file: string): Promise<boolean> {
  const [header = ''] = new TextDecoder().decode(await readBytes(file, 1)).split('\n', 1);
  return header.trimEnd().endsWith(`,${COLUMNS.join(',')}`);
}

/** A roster may be CSV too, so `--csv` is easily taken for the way to read one. */
export async function requireReplaceableCsv(file: string): Promise<void> {
  await requireWritable(file);
  if (await isReplaceable(file, holdsSweep)) return;
  throw new TiltyardError('bad-file', {
    ru: `«${cleanText(file)}» нельзя заменить таблицей шансов: там лежит что-то другое. Укажите в --csv новый файл, а сценарий передавайте без флага.`,
    en: `"${cleanText(file)}" holds something other than a sweep's table, and is left alone. Give --csv a new file; a scenario needs no flag.`,
  });
}

export async function saveCsv(file: string, result: Sweep): Promise<void> {
  // Without the mark Excel misreads a name in Cyrillic; with it, a script may trip on the first column.
  const mark = /^[ -~]*$/.test(result.path) ? '' : '\ufeff';
  await writeText(file, `${mark}${sweepCsv(result)}\n`);
}
