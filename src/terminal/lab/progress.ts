import { countEn, countRu } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import type { SimulationProgress } from '../../node/simulation-dispatcher.ts';
import { bar, clip } from '../layout.ts';
import { type Screen, takesEscapeCodes } from '../screen.ts';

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

/** Rewrites the last line of stderr, if that is a terminal. */
function showStatus(text: string): void {
  const { stderr } = process;
  if (takesEscapeCodes(stderr)) stderr.write(`\r\u001b[K${clip(text, (stderr.columns || 80) - 1)}`);
}

/** Runs a job that measures point after point. Even the first may take long, so the status is there from the start. */
export function withProgress<T>(screen: Screen, job: (show: (done: number, total?: number) => void) => T): T {
  const label = screen.say({ ru: 'Посчитано точек', en: 'Points measured' });
  const show = (done: number, total?: number): void =>
    showStatus(`${label}: ${total ? `${done}/${total} ${bar(done / total, 12)}` : done} `);
  show(0);
  try {
    return job(show);
  } finally {
    showStatus('');
  }
}

/** Tells on stderr how a simulation is going: a bar on a terminal, and anywhere a warning of hours to come. */
export class ProgressBar {
  private readonly screen: Screen;
  private nextDrawing = QUIET_SECONDS;
  private warned = false;

  constructor(screen: Screen) {
    this.screen = screen;
  }

  update(progress: SimulationProgress): void {
    if (progress.secondsSpent < this.nextDrawing) return;
    this.nextDrawing = progress.secondsSpent + REDRAW_SECONDS;
    if (progress.secondsLeft >= HOUR && !this.warned) this.warn(duration(progress.secondsLeft));
    this.draw(progress);
  }

  clear(): void {
    showStatus('');
  }

  private warn(time: Localized): void {
    this.warned = true;
    this.clear();
    this.screen.warn({
      ru: `По первой прикидке расчёт займёт ${time.ru}. Ctrl-C остановит его и покажет, что уже известно. Быстрее выйдет с меньшим --runs или большим --precision.`,
      en: `At a first guess, this will take ${time.en}. Ctrl-C stops it and prints what is known. Fewer --runs or a wider --precision would be quicker.`,
    });
  }

  private draw({ runs, expectedRuns, secondsLeft }: SimulationProgress): void {
    const [share, time] = [runs / expectedRuns, duration(secondsLeft)];
    const text = this.screen.say({
      ru: `${countRu(runs, 'бой', 'боя', 'боёв')}, ещё ${time.ru}`,
      en: `${countEn(runs, 'run')}, ${time.en} left`,
    });
    showStatus(`${bar(share, 20)} ${String(Math.floor(share * 100)).padStart(3)}%  ${text}`);
  }
}
