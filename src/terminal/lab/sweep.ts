import { setImmediate } from 'node:timers/promises';
import Papa from 'papaparse';
import { formatValue } from '../../engine/fields.ts';
import { cleanText, toJsonIn } from '../../engine/names.ts';
import { type Dial, dialAt } from '../../lab/balance/measure.ts';
import type { Point, Study } from '../../lab/balance/study.ts';
import { STEPS_FIELD, type Sweep, type SweepOptions, stepField, sweeping } from '../../lab/balance/sweep.ts';
import { formatMeasured } from '../../lab/chances.ts';
import { readBytes, requireRoom, writeText } from '../../node/files.ts';
import { chart } from '../chart.ts';
import { badValue } from '../options.ts';
import { outlastReader } from '../output.ts';
import type { Screen } from '../screen.ts';
import { interruptibly } from './progress.ts';
import { CHANCE_COLUMNS, printMethod, printTable, studyJson, subjectText } from './report.ts';
import { type LabFlags, loadStudy, onScaleOf, readFlag, readRange, requireOutputFree, splitVary } from './study.ts';

const COLUMNS = ['win', 'low', 'high', 'exact'] as const;

/** Chances are fractions, as in JSON. */
function sweepCsv({ path, points }: Sweep): string {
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
const NOT_A_SWEEP = {
  ru: 'нельзя заменить таблицей шансов: там лежит что-то другое. Укажите в --csv новый файл, а сценарий передавайте без флага.',
  en: "holds something other than a sweep's table, and is left alone. Give --csv a new file; a scenario needs no flag.",
};

async function saveCsv(file: string, result: Sweep): Promise<void> {
  // Without the mark Excel misreads a name in Cyrillic; with it, a script may trip on the first column.
  const mark = /^[ -~]*$/.test(result.path) ? '' : '\ufeff';
  await writeText(file, `${mark}${sweepCsv(result)}\n`);
}

interface SweepFlags extends LabFlags {
  readonly vary: string;
  readonly step?: string;
  readonly steps?: string;
  readonly csv?: string;
}

function printSweep(screen: Screen, study: Study, { field, label, value }: Dial, result: Sweep): void {
  const { path, points } = result;
  const formatX = (x: number): string => formatValue(field, x, screen.language);
  screen.tell('heading', subjectText(study, result.for));
  const plotted = points.map((point) => ({ x: point.value, y: point.win }));
  screen.print('', ...chart(screen, plotted, { xLabel: screen.say(label), formatX }));
  const now = screen.colours.dim(screen.say({ ru: '← сейчас', en: '← now' }));
  const rows = points.map((point) => [
    formatX(point.value),
    formatMeasured(point, screen.language),
    point.value === value ? now : '',
  ]);
  printTable(screen, [{ title: path, align: 'right', shrinks: true }, ...CHANCE_COLUMNS], rows);
  printMethod(screen, study, points);
}

function sweepUntilInterrupted(screen: Screen, study: Study, dial: Dial, options: SweepOptions): Promise<Sweep> {
  return interruptibly(screen, async (signal, progress) => {
    const points: Point[] = [];
    for (const share of sweeping(study, { ...options, onPoint: (point) => points.push(point) })) {
      progress.showShare(share);
      await setImmediate();
      if (signal.aborted) break;
    }
    return { path: dial.path, for: dial.subject, points };
  });
}

export async function runSweep(screen: Screen, game: string, files: string[], flags: SweepFlags): Promise<void> {
  requireOutputFree('--csv', flags.csv, flags.json);
  const study = await loadStudy(screen, game, files, flags);
  const { vary, range } = splitVary(study, flags.vary);
  const setting = dialAt(study, vary);
  if (range === undefined) {
    throw badValue('--vary', flags.vary, {
      ru: `настройка с пределами: ${setting.path}=ОТ..ДО`,
      en: `a setting with its range: ${setting.path}=FROM..TO`,
    });
  }
  const options = {
    vary,
    ...readRange(setting, range),
    step: readFlag('--step', stepField(setting.field), flags.step && onScaleOf(range, setting.field, flags.step)),
    steps: readFlag('--steps', STEPS_FIELD, flags.steps),
  };
  const file = flags.csv === '-' ? undefined : flags.csv;
  if (file !== undefined) {
    await requireRoom(file, NOT_A_SWEEP, holdsSweep);
    outlastReader();
  }
  const result = await sweepUntilInterrupted(screen, study, setting, options);
  if (result.points.length === 0) {
    screen.warn({ ru: 'Ни одна точка не досчитана.', en: 'No point was finished.' });
    if (!flags.json) return;
  }

  if (flags.json) screen.print(toJsonIn({ ...studyJson(study, result.points), ...result }, screen.language));
  else if (flags.csv === '-') screen.print(sweepCsv(result));
  else printSweep(screen, study, setting, result);
  if (file === undefined || result.points.length === 0) return;
  await saveCsv(file, result);
  const name = cleanText(file);
  if (!flags.json) screen.print(screen.say({ ru: `Таблица сохранена: ${name}`, en: `The table is saved: ${name}` }));
}
