import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Screen } from '../screen.ts';
import type { Input } from './input.ts';

const SHORTEST_SLEEP = 20;
const TURNS_BETWEEN_BREATHS = 1000;

/** Pauses that let a person follow a game. A pipe gets none. */
export class Pace {
  private readonly screen: Screen;
  private readonly input: Input;
  private readonly isWanted: boolean;
  private on: boolean;
  private isOffered = false;
  private owed = 0;
  private turns = 0;

  constructor(screen: Screen, input: Input, wanted: boolean) {
    this.screen = screen;
    this.input = input;
    this.isWanted = wanted && screen.isTerminal;
    this.on = this.isWanted;
  }

  get isOn(): boolean {
    return this.on;
  }

  /** From now on a key skips to the end, and the screen says so. */
  offerSkip(): void {
    if (!this.on || !this.input.isInteractive || this.isOffered) return;
    this.isOffered = true;
    this.input.watchKeys(() => {
      this.on = false;
    });
    this.screen.paragraph('miss', {
      ru: 'Пробел — пропустить паузы. Флаг --fast убирает их совсем.',
      en: 'Press Space to skip the pauses. The --fast flag turns them off.',
    });
  }

  /** What was skipped is over, and the game goes on at its usual pace. */
  resume(): void {
    this.on = this.isWanted;
    this.isOffered = false;
  }

  async pause(milliseconds: number): Promise<void> {
    if (this.on) this.owed += milliseconds;
    // Short sleeps, so that a key or Ctrl-C is obeyed at once.
    while (this.on && this.owed >= SHORTEST_SLEEP && !this.input.interrupted) {
      const from = performance.now();
      await setTimeout(SHORTEST_SLEEP);
      this.owed -= performance.now() - from;
    }
    // Even without pauses, Ctrl-C and a closed pipe must get their turn during a very long game.
    if (++this.turns % TURNS_BETWEEN_BREATHS === 0) await Promise.all([setImmediate(), this.screen.drained()]);
  }
}
