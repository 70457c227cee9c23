import { setImmediate } from 'node:timers/promises';
import type { Simulation, Slice } from '../lab/simulation.ts';
import type { Tally } from '../lab/tally.ts';
import { Speedometer } from './speedometer.ts';

export interface SimulationProgress {
  readonly runs: number;
  /** With a precision, a forecast. */
  readonly expectedRuns: number;
  readonly secondsSpent: number;
  readonly secondsLeft: number;
}

export interface Watching {
  /** Stops early. The result then covers the runs so far, just as if only that many had been asked for. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: SimulationProgress) => void;
}

/** Short enough that an interrupt is answered at once, long enough that messages cost nothing. */
const SLICE_MS = 20;

/** Shares a simulation out. Timing decides who plays which runs, but their tallies are always added in order. */
export class Dispatcher {
  /** Settles once the simulation is done or interrupted, whatever slices are still out. */
  readonly finished: Promise<void>;
  stopped = false;
  private announceFinish: (() => void) | undefined;
  private readonly simulation: Simulation<unknown>;
  private readonly watching: Watching;
  private readonly speed = new Speedometer();
  /** The slices that are out, the oldest first. */
  private readonly out: { tally?: Tally }[] = [];
  private sliceRuns = 1;

  constructor(simulation: Simulation<unknown>, watching: Watching) {
    this.simulation = simulation;
    this.watching = watching;
    this.finished = new Promise((resolve) => {
      this.announceFinish = resolve;
    });
  }

  get progress(): SimulationProgress {
    const { runs, expectedRuns } = this.simulation;
    const { seconds, perSecond } = this.speed;
    return { runs, expectedRuns, secondsSpent: seconds, secondsLeft: (expectedRuns - runs) / perSecond };
  }

  stop(): void {
    this.stopped = true;
    this.announceFinish?.();
  }

  /** Has `play` take slice after slice, while there are any and `wanted` holds. */
  async feed(play: (slice: Slice) => Promise<Tally>, wanted = (): boolean => true): Promise<void> {
    while (!this.stopped && wanted()) {
      const slice = this.simulation.nextSlice(this.sliceRuns);
      if (!slice) return;
      const ticket: { tally?: Tally } = {};
      this.out.push(ticket);
      ticket.tally = await play(slice);
      this.speed.count(ticket.tally.runs);
      if (!this.stopped) this.collect();
    }
  }

  /** Plays on this thread, sizes the next slices by how long that took, and lets messages and signals in. */
  readonly playHere = async (slice: Slice): Promise<Tally> => {
    const start = performance.now();
    const tally = this.simulation.experiment.play(slice);
    this.sliceRuns = Math.ceil(tally.runs * Math.min(4, SLICE_MS / (performance.now() - start)));
    await setImmediate();
    return tally;
  };

  private collect(): void {
    const { simulation, watching } = this;
    for (; this.out[0]?.tally && !simulation.done; this.out.shift()) simulation.add(this.out[0].tally);
    watching.onProgress?.(this.progress);
    if (simulation.done || watching.signal?.aborted) this.stop();
  }
}
