import { formatValue } from '../../engine/fields.ts';
import { formatNumber } from '../../engine/format.ts';
import { toJsonIn } from '../../engine/names.ts';
import { pathIn } from '../../games/dragon/tunables.ts';
import { dialAt } from '../../lab/balance/measure.ts';
import { worth } from '../../lab/balance/worth.ts';
import { formatPoints, TIE } from '../../lab/chances.ts';
import { type Column, widest } from '../layout.ts';
import type { Screen } from '../screen.ts';
import { withProgress } from './progress.ts';
import { chanceText, printMethod, printTable, studyJson } from './report.ts';
import { type LabFlags, loadStudy } from './study.ts';

const LONGEST_BAR = 14;
/** The columns that the rest of a duel's table takes. */
const BESIDE_BAR = 46;
const USUAL_PATH = 'dragon.fireball'.length;

const COLUMNS: readonly Column[] = [
  { title: { ru: 'Характеристика', en: 'Stat' }, shrinks: true },
  { title: { ru: 'Сейчас', en: 'Now' }, align: 'right' },
  { title: '+10%', align: 'right' },
  { title: { ru: 'К шансу, %', en: 'Win, points' }, align: 'right' },
  {},
];

const COUNTED = {
  ru: 'Зелья и прочность щита растут не меньше чем на 1.',
  en: 'Potions and blocks go up by at least 1.',
};
const STEPS = {
  ru: 'Шанс меняется ступенями: 0 бывает и там, где +10% не хватило до следующей.',
  en: 'The chance moves in steps, so 0 may mean that +10% fell short of the next.',
};

export async function runWorth(screen: Screen, game: string, files: string[], flags: LabFlags): Promise<void> {
  const study = await loadStudy(screen, game, files, flags);
  const result = withProgress(screen, (onProgress) => worth(study, { onProgress }));
  const { language } = screen;
  const { stats } = result;
  if (flags.json) {
    screen.print(toJsonIn({ ...studyJson(study, [result, ...stats]), ...result }, language));
    return;
  }

  const largest = Math.max(TIE, ...stats.map(({ change }) => Math.abs(change)));
  const longPath = study.game === 'dragon' ? Math.max(0, widest(stats.map(({ path }) => path)) - USUAL_PATH) : 0;
  const room = Math.max(0, Math.min(LONGEST_BAR, screen.width - BESIDE_BAR - longPath));
  const rows = stats.map(({ path, value, raised, change, exact, error }) => {
    const dial = dialAt(study, path);
    const size = '█'.repeat(Math.round((Math.abs(change) / largest) * room));
    return [
      pathIn(dial, language),
      ...[value, raised].map((number) => formatValue(dial.field, number, language)),
      formatPoints(change, language, 2) + (exact ? '' : ` ± ${formatNumber(error * 100, language, 1)}`),
      size && screen.paint(change > 0 ? 'heal' : 'wound', size),
    ];
  });
  screen.tell('heading', chanceText(screen, study, result));
  printTable(screen, COLUMNS, rows);
  printMethod(screen, study, [result, ...stats]);
  if (study.game === 'dragon') screen.tell('miss', COUNTED);
  if (stats.some(({ change }) => Math.abs(change) <= TIE)) screen.tell('miss', STEPS);
}
