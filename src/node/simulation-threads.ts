import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Tinypool } from 'tinypool';
import * as z from 'zod/mini';
import { check, numberIn } from '../engine/schema.ts';
import { WORKERS_FIELD } from '../lab/goal.ts';
import type { Simulation, Slice } from '../lab/simulation.ts';
import type { Tally } from '../lab/tally.ts';
import type { Job } from './simulation-worker.ts';

export interface SimulationProgress {
  readonly runs: number;
  /** With a precision, a forecast. */
  readonly expectedRuns: number;
  readonly secondsSpent: number;
  readonly secondsLeft: number;
}

export interface ParallelOptions {
  /** The most threads to use, the calling one included. Never more than there are cores, which is the default. */
  readonly workers?: number;
  /** Stops early. The result then covers the runs so far, just as if only that many had been asked for. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: SimulationProgress) => void;
}

const workersSchema = z.object({ workers: z.optional(numberIn(WORKERS_FIELD)) });

/** Short enough that an interrupt is answered at once, long enough that messages cost nothing. */
const SLICE_SECONDS = 0.02;
/** Threads take a while to start, so only a job that has run this long, and has far to go, gets any. */
const TRIAL_SECONDS = 0.05;
const WORTH_THREADS_SECONDS = 0.5;
/** A thread has slices in hand, since this one cannot pass it more while playing its own. */
const SLICES_A_THREAD = 3;

/** Shares a simulation out. Timing decides who plays which runs, but their tallies are always added in order. */
class Dispatcher {
  private readonly simulation: Simulation<unknown>;
  private readonly options: ParallelOptions;
  private readonly started = performance.now();
  /** The slices that are out, the oldest first. */
  private readonly out: { tally?: Tally }[] = [];
  private sliceRuns = 1;

  constructor(simulation: Simulation<unknown>, options: ParallelOptions) {
    this.simulation = simulation;
    this.options = options;
  }

  /** A result needs at least one run, however early the interrupt. */
  get stopped(): boolean {
    return this.simulation.done || (this.options.signal?.aborted === true && this.simulation.runs > 0);
  }

  get progress(): SimulationProgress {
    const { runs, expectedRuns } = this.simulation;
    const secondsSpent = (performance.now() - this.started) / 1000;
    return { runs, expectedRuns, secondsSpent, secondsLeft: (secondsSpent / runs) * (expectedRuns - runs) };
  }

  /** Has `play` take slice after slice, while there are any and `wanted` holds. */
  async feed(play: (slice: Slice) => Promise<Tally>, wanted = (): boolean => true): Promise<void> {
    while (!this.stopped && wanted()) {
      const slice = this.simulation.nextSlice(this.sliceRuns);
      if (!slice) return;
      const ticket: { tally?: Tally } = {};
      this.out.push(ticket);
      ticket.tally = await play(slice);
      for (; this.out[0]?.tally && !this.stopped; this.out.shift()) {
        this.simulation.add(this.out[0].tally);
        this.options.onProgress?.(this.progress);
      }
    }
  }

  /** Plays on this thread, sizes the next slices by how long that took, and lets messages and signals in. */
  readonly playHere = async (slice: Slice): Promise<Tally> => {
    const start = performance.now();
    const tally = this.simulation.experiment.play(slice);
    const growth = Math.min(4, (SLICE_SECONDS * 1000) / (performance.now() - start));
    this.sliceRuns = Math.ceil(tally.runs * growth);
    await setImmediate();
    return tally;
  };
}

async function startPool(job: Job, threads: number): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: new URL('./simulation-worker.js', import.meta.url).href,
    workerData: job,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: SLICES_A_THREAD,
    // The caller's own flags, such as --input-type, may not suit a thread.
    execArgv: [],
  });
}

/** Runs a simulation until it is done or interrupted. This thread works too, and the others join when they are ready. */
export async function runInParallel(
  simulation: Simulation<unknown>,
  job: Job,
  options: ParallelOptions,
): Promise<void> {
  const { workers = WORKERS_FIELD.max } = check(workersSchema, options);
  const threads = Math.min(workers, availableParallelism()) - 1;
  const dispatcher = new Dispatcher(simulation, options);
  await dispatcher.feed(dispatcher.playHere, () => {
    const { secondsSpent, secondsLeft } = dispatcher.progress;
    return !(threads > 0 && secondsSpent > TRIAL_SECONDS && secondsLeft > WORTH_THREADS_SECONDS);
  });
  if (dispatcher.stopped) return;

  const pool = await startPool(job, threads);
  let over = false;
  const playThere = (slice: Slice): Promise<Tally> => pool.run(slice);
  const lanes = Array.from({ length: threads * SLICES_A_THREAD }, () => dispatcher.feed(playThere, () => !over));
  try {
    await Promise.all([dispatcher.feed(dispatcher.playHere, () => !over), ...lanes]);
  } finally {
    over = true;
    await pool.destroy();
  }
}
