import { TiltyardError } from '../../engine/errors.ts';
import { formatPercent } from '../../engine/format.ts';
import { localized } from '../../engine/language.ts';
import { toJsonIn } from '../../engine/names.ts';
import { PRECISION_FIELD } from '../../lab/goal.ts';
import type { Summary } from '../../lab/simulation.ts';
import type { ParallelOptions } from '../../node/simulate.ts';
import { simulateArenaInParallel, simulateDuelInParallel } from '../../node/simulate.ts';
import { numeralOf, readValue } from '../../scenario/numbers.ts';
import type { Screen } from '../screen.ts';
import { interruptibly } from './progress.ts';
import { printArenaEstimates, printDuelEstimates } from './simulate-report.ts';
import { type LabFlags, loadStudy } from './study.ts';

interface SimulateFlags extends Omit<LabFlags, 'runs'> {
  readonly runs?: number;
  readonly precision?: string;
  readonly workers?: number;
}

/** An error this large is more likely a percent that lost its sign. */
const COARSE = 0.05;

function readPrecision(screen: Screen, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const numeral = numeralOf(text);
  if (numeral?.value === 0) {
    throw new TiltyardError('bad-settings', {
      ru: '--precision: погрешность 0 недостижима, такой расчёт шёл бы вечно. Задайте, например, 0,1%, а точный ответ даёт команда odds.',
      en: '--precision: an error of 0 is never reached, so the job would run for ever. Try 0.1%, or the odds command for an exact answer.',
    });
  }
  const precision = readValue(PRECISION_FIELD, text, '--precision');
  if (!numeral?.percent && precision === numeral?.value && precision >= COARSE) {
    screen.warn({
      ru: `--precision ${text} — это ${formatPercent(precision, 'ru')}. Если вы имели в виду ${text}%, допишите знак %.`,
      en: `--precision ${text} is ${formatPercent(precision, 'en')}. If you meant ${text}%, add the % sign.`,
    });
  }
  return precision;
}

function watched<Result extends Summary>(
  screen: Screen,
  simulate: (options: ParallelOptions) => Promise<Result>,
): Promise<Result> {
  return interruptibly(screen, (signal, progress) => simulate({ signal, onProgress: progress.showRuns }));
}

export async function runSimulate(screen: Screen, game: string, files: string[], flags: SimulateFlags): Promise<void> {
  const { runs, workers, ...studyFlags } = flags;
  const precision = readPrecision(screen, flags.precision);
  const study = await loadStudy(screen, game, files, studyFlags);
  const asked = { seed: study.seed, runs, precision, workers };

  const report = <Result extends Summary>(result: Result, print: (screen: Screen, result: Result) => void): void => {
    if (flags.json) screen.print(toJsonIn({ game: study.game, ...result }, screen.language));
    else print(screen, result);
    if (precision === undefined || result.precision <= precision || result.runs !== runs) return;
    const wanted = localized((language) => formatPercent(precision, language, 4));
    screen.warn({
      ru: `Предел --runs исчерпан раньше, чем погрешность дошла до ${wanted.ru}.`,
      en: `The --runs cap came before a precision of ${wanted.en}.`,
    });
  };

  if (study.game === 'arena') {
    const result = await watched(screen, (options) =>
      simulateArenaInParallel(study.settings, { ...asked, ...options }),
    );
    report(result, printArenaEstimates);
    return;
  }
  const { settings, policy } = study;
  const result = await watched(screen, (options) => simulateDuelInParallel(settings, { ...asked, policy, ...options }));
  if (result.ruleOfThumb) {
    screen.warn({
      ru: 'Дуэль слишком велика для точного расчёта: герой играет по простому правилу.',
      en: 'This duel is too large to solve for best play, so the hero follows a rule of thumb.',
    });
  }
  report(result, printDuelEstimates);
}
