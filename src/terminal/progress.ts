import { countEn, countRu, formatCount } from '../engine/format.ts';
import type { Localized } from '../engine/language.ts';
import type { SimulationProgress } from '../node/simulation-dispatcher.ts';
import { bar, clip } from './layout.ts';
import type { Screen } from './screen.ts';

const CLEAR_LINE = '\r\u001b[K';
/** A shorter job shows nothing, and by now a longer one knows its pace. */
const QUIET_SECONDS = 0.8;
const REDRAW_SECONDS = 0.1;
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

/** Tells on stderr how a simulation is going: a bar on a terminal, and anywhere a warning of hours to come. */
export class ProgressBar {
  private readonly screen: Screen;
  private nextDrawing = QUIET_SECONDS;
  private drawn = false;
  private warned = false;

  constructor(screen: Screen) {
    this.screen = screen;
  }

  update(progress: SimulationProgress): void {
    if (progress.secondsSpent < this.nextDrawing) return;
    this.nextDrawing = progress.secondsSpent + REDRAW_SECONDS;
    if (progress.secondsLeft >= HOUR && !this.warned) this.warn(duration(progress.secondsLeft));
    if (process.stderr.isTTY && process.env.TERM !== 'dumb') this.draw(progress);
  }

  clear(): void {
    if (this.drawn) process.stderr.write(CLEAR_LINE);
    this.drawn = false;
  }

  private warn(time: Localized): void {
    this.warned = true;
    this.clear();
    this.screen.warn({
      ru: `Расчёт займёт примерно ${time.ru}. Ctrl-C остановит его и покажет, что уже известно. Быстрее выйдет с меньшим --runs или большим --precision.`,
      en: `This will take about ${time.en}. Ctrl-C stops it and prints what is known. Fewer --runs or a wider --precision would be quicker.`,
    });
  }

  private draw({ runs, expectedRuns, secondsLeft }: SimulationProgress): void {
    const [share, time] = [runs / expectedRuns, duration(secondsLeft)];
    const text = this.screen.say({
      ru: `боёв: ${formatCount(runs, 'ru')}, ещё ${time.ru}`,
      en: `${countEn(runs, 'run')}, ${time.en} left`,
    });
    const line = `${bar(share, 20)} ${String(Math.floor(share * 100)).padStart(3)}%  ${text}`;
    process.stderr.write(CLEAR_LINE + clip(line, (process.stderr.columns || this.screen.width) - 1));
    this.drawn = true;
  }
}
