import { countEn, countRu } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import type { SimulationProgress } from '../../node/simulation-dispatcher.ts';
import { Speedometer } from '../../node/speedometer.ts';
import { INTERRUPTED } from '../exit.ts';
import { bar } from '../layout.ts';
import type { Screen } from '../screen.ts';
import { showStatus } from '../status.ts';

/** A shorter job shows nothing, and by now a longer one knows its pace. */
const QUIET_SECONDS = 0.8;
const REDRAW_SECONDS = 0.1;
const LONG_SECONDS = 60;
const HOUR = 3600;

const UNITS = [
  { seconds: 365 * 24 * HOUR, ru: ['год', 'года', 'лет'], en: 'year' },
  { seconds: 24 * HOUR, ru: ['день', 'дня', 'дней'], en: 'day' },
  { seconds: HOUR, ru: ['час', 'часа', 'часов'], en: 'hour' },
  { seconds: 60, ru: ['мин', 'мин', 'мин'], en: 'minute' },
] as const;
const SECOND = { seconds: 1, ru: ['с', 'с', 'с'], en: 'second' } as const;

/** A rough length of time: "3 hours". */
function duration(seconds: number): Localized {
  const unit = UNITS.find((candidate) => seconds >= candidate.seconds) ?? SECOND;
  const count = Math.max(1, Math.round(seconds / unit.seconds));
  const [one, few, many] = unit.ru;
  return { ru: countRu(count, one, few, many), en: countEn(count, unit.en) };
}

const HOW_TO_STOP = {
  keeping: { ru: 'Ctrl-C остановит его и покажет, что уже известно.', en: 'Ctrl-C stops it and prints what is known.' },
  dropping: { ru: 'Ctrl-C остановит его.', en: 'Ctrl-C stops it.' },
};

const FEWER_RUNS = { ru: 'Быстрее выйдет с меньшим --runs.', en: 'Fewer --runs would be quicker.' };
const LESS_PRECISION = {
  ru: 'Быстрее выйдет с меньшим --runs или более грубым --precision.',
  en: 'Fewer --runs or a wider --precision would be quicker.',
};

/** Tells on stderr how a job is going: a bar on a terminal, and anywhere a warning of a long wait. */
export class ProgressBar {
  private readonly screen: Screen;
  private readonly howToStop: Localized;
  private readonly speed = new Speedometer();
  private nextDrawing = QUIET_SECONDS;
  private warned = false;

  /** `onInterrupt` is what Ctrl-C does with the work so far. */
  constructor(screen: Screen, onInterrupt: keyof typeof HOW_TO_STOP) {
    this.screen = screen;
    this.howToStop = HOW_TO_STOP[onInterrupt];
  }

  readonly showShare = (share: number): void => {
    this.speed.count(share - this.speed.done);
    this.show(share, (1 - share) / this.speed.perSecond);
  };

  readonly showRuns = ({ runs, expectedRuns, secondsLeft }: SimulationProgress): void =>
    this.show(runs / expectedRuns, secondsLeft, runs);

  clear(): void {
    showStatus('');
  }

  private show(share: number, secondsLeft: number, runs?: number): void {
    const { seconds } = this.speed;
    if (seconds < this.nextDrawing || !Number.isFinite(secondsLeft)) return;
    this.nextDrawing = seconds + REDRAW_SECONDS;
    const time = duration(secondsLeft);
    if (secondsLeft >= LONG_SECONDS && !this.warned) this.warn(time, runs === undefined ? FEWER_RUNS : LESS_PRECISION);
    const done =
      runs === undefined
        ? ''
        : this.screen.say({ ru: `${countRu(runs, 'бой', 'боя', 'боёв')}, `, en: `${countEn(runs, 'run')}, ` });
    const text = done + this.screen.say({ ru: `ещё ${time.ru}`, en: `${time.en} left` });
    showStatus(`${bar(share, 20)} ${String(Math.floor(share * 100)).padStart(3)}%  ${text}`);
  }

  private warn(time: Localized, quicker: Localized): void {
    this.warned = true;
    this.clear();
    this.screen.warn({
      ru: `По первой прикидке расчёт займёт ${time.ru}. ${this.howToStop.ru} ${quicker.ru}`,
      en: `At a first guess, this will take ${time.en}. ${this.howToStop.en} ${quicker.en}`,
    });
  }
}

/** Runs a job whose half is of no use. */
export function withProgress<T>(screen: Screen, job: (onProgress: (share: number) => void) => T): T {
  const progress = new ProgressBar(screen, 'dropping');
  try {
    return job(progress.showShare);
  } finally {
    progress.clear();
  }
}

/** Runs a job that Ctrl-C may end early, and the result then says so. */
export async function interruptibly<Result extends object>(
  screen: Screen,
  job: (signal: AbortSignal, progress: ProgressBar) => Promise<Result>,
): Promise<Result & { interrupted?: true }> {
  const progress = new ProgressBar(screen, 'keeping');
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.on('SIGINT', interrupt);
  const result = await job(stop.signal, progress).finally(() => {
    progress.clear();
    // Under npm one Ctrl-C arrives twice, and the second must not cut the report short.
    if (!stop.signal.aborted) process.off('SIGINT', interrupt);
  });
  if (!stop.signal.aborted) return result;
  process.exitCode = INTERRUPTED;
  screen.warn({ ru: 'Расчёт прерван. Вот что уже известно.', en: 'Interrupted. This is what is known so far.' });
  return { ...result, interrupted: true };
}
