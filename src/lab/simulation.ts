import * as z from 'zod/mini';
import { check, numberIn } from '../engine/schema.ts';
import { estimate, marginOf, Z_95 } from './chances.ts';
import { type Goal, PRECISION_FIELD, RUNS_FIELD } from './goal.ts';
import { emptyTally, type HistogramBar, histogramOf, mergeTally, type Tally } from './tally.ts';

const goalSchema = z.partial(z.object({ runs: numberIn(RUNS_FIELD), precision: numberIn(PRECISION_FIELD) }));

/** The runs from `from` up to, but not including, `to`. */
export interface Slice {
  readonly from: number;
  readonly to: number;
}

/** A game made ready to be played many times. */
export interface Experiment<Findings> {
  readonly seed: string;
  readonly contenders: number;
  /** How many runs to make when no goal is given. */
  readonly usualRuns: number;
  /** Plays a slice. A run's dice depend on the seed and its number alone. */
  play(slice: Slice): Tally;
  findings(tally: Tally): Findings;
}

/** What every simulation reports, whatever the game. */
export interface Summary {
  readonly seed: string;
  readonly runs: number;
  /** How many runs nobody won. */
  readonly draws: number;
  /** The widest margin of any estimate, as a fraction. */
  readonly precision: number;
  /** The fights' lengths, in rounds or blows. */
  readonly shortest: number;
  readonly longest: number;
  readonly histogram: HistogramBar[];
}

/** Precision is judged only at fixed numbers of runs, each about 2% past the last, so timing cannot move the end. */
function boundaryAfter(boundary: number): number {
  return boundary + 100 * Math.ceil((boundary + 1) / 5000);
}

/** A simulation in progress. It hands out slices, which may be played anywhere, and takes their tallies in order. */
export class Simulation<Findings> {
  readonly experiment: Experiment<Findings>;
  private readonly tally: Tally;
  private readonly precision: number | undefined;
  /** Lowered to the runs so far once the precision is reached. */
  private lastRun: number;
  private handedOut = 0;
  private boundaryToHandOut = boundaryAfter(0);
  private boundaryToJudge = boundaryAfter(0);

  constructor(experiment: Experiment<Findings>, goal: Goal) {
    const { runs, precision } = check(goalSchema, goal);
    this.experiment = experiment;
    this.tally = emptyTally(experiment.contenders);
    this.precision = precision;
    this.lastRun = runs ?? (precision === undefined ? experiment.usualRuns : RUNS_FIELD.max);
  }

  get runs(): number {
    return this.tally.runs;
  }

  get done(): boolean {
    return this.runs >= this.lastRun;
  }

  /** How many runs there will be in all. With a precision it is a forecast from the runs so far. */
  get expectedRuns(): number {
    if (this.precision === undefined || this.done) return this.lastRun;
    const chances = [...this.tally.wins].map((wins) => (wins + 1) / (this.runs + 2));
    const variance = chances.reduce((most, p) => Math.max(most, p * (1 - p)), 0);
    const needed = Math.ceil(variance * (Z_95 / this.precision) ** 2);
    return Math.min(this.lastRun, Math.max(needed, this.boundaryToJudge));
  }

  /** Up to `most` runs that nobody has been given yet, or undefined when there are none. */
  nextSlice(most: number = Number.POSITIVE_INFINITY): Slice | undefined {
    const from = this.handedOut;
    if (from >= this.lastRun) return undefined;
    if (from === this.boundaryToHandOut) this.boundaryToHandOut = boundaryAfter(from);
    const boundary = this.precision === undefined ? this.lastRun : this.boundaryToHandOut;
    this.handedOut = Math.min(from + most, boundary, this.lastRun);
    return { from, to: this.handedOut };
  }

  /** Takes the tally of the oldest slice that is still out. Once `done`, the slices still out are not wanted. */
  add(tally: Tally): void {
    mergeTally(this.tally, tally);
    if (this.precision === undefined || this.runs < this.boundaryToJudge) return;
    this.boundaryToJudge = boundaryAfter(this.runs);
    if (this.margin() <= this.precision) this.lastRun = this.runs;
  }

  /** Plays up to `most` more runs on this thread. */
  advance(most?: number): void {
    const slice = this.nextSlice(most);
    if (slice) this.add(this.experiment.play(slice));
  }

  /** What is known so far, after at least one run. */
  result(): Findings & Summary {
    const { runs, draws, shortest, longest } = this.tally;
    return {
      seed: this.experiment.seed,
      runs,
      ...this.experiment.findings(this.tally),
      draws,
      precision: this.margin(),
      shortest,
      longest,
      histogram: histogramOf(this.tally),
    };
  }

  private margin(): number {
    return this.tally.wins.reduce((widest, wins) => Math.max(widest, marginOf(estimate(wins, this.runs))), 0);
  }
}
