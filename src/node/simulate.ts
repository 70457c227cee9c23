import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import * as z from 'zod/mini';
import { range } from '../engine/lists.ts';
import { check, numberIn } from '../engine/schema.ts';
import type { ArenaSettings } from '../games/arena/types.ts';
import type { DuelSettings } from '../games/dragon/types.ts';
import { WORKERS_FIELD } from '../lab/goal.ts';
import {
  type ArenaEstimates,
  arenaSimulation,
  type DuelEstimates,
  type DuelSimulateOptions,
  duelSimulation,
  type SimulateOptions,
} from '../lab/simulate.ts';
import type { Simulation } from '../lab/simulation.ts';
import { Dispatcher, type Watching } from './simulation-dispatcher.ts';
import type { Job } from './simulation-worker.ts';

export interface ParallelOptions extends Watching {
  /** The most threads to use, the calling one included. Never more than there are cores, which is the default. */
  readonly workers?: number;
}

const workersSchema = z.object({ workers: z.optional(numberIn(WORKERS_FIELD)) });

/** Threads take a while to start, so only a job that has run this long, and has far to go, gets any. */
const TRIAL_SECONDS = 0.05;
const WORTH_THREADS_SECONDS = 0.5;
/** A thread has slices in hand, since this one cannot pass it more while playing its own. */
const SLICES_A_THREAD = 3;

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
async function runInParallel(simulation: Simulation<unknown>, job: Job, options: ParallelOptions): Promise<void> {
  const { workers = WORKERS_FIELD.max } = check(workersSchema, options);
  const threads = Math.min(workers, availableParallelism()) - 1;
  const dispatcher = new Dispatcher(simulation, options);
  await dispatcher.feed(dispatcher.playHere, () => {
    const { runs, secondsSpent, secondsLeft } = dispatcher.progress;
    return threads === 0 || runs === 0 || secondsSpent < TRIAL_SECONDS || secondsLeft < WORTH_THREADS_SECONDS;
  });
  if (dispatcher.stopped) return;

  const pool = await startPool(job, threads);
  const lanes = range(threads * SLICES_A_THREAD).map(async () => {
    // An empty slice first, so that no real one waits on a thread that is still starting.
    await pool.run({ from: 0, to: 0 });
    await dispatcher.feed((slice) => pool.run(slice));
  });
  try {
    await Promise.race([dispatcher.finished, Promise.all([dispatcher.feed(dispatcher.playHere), ...lanes])]);
  } finally {
    dispatcher.stop();
    await pool.destroy();
  }
}

/**
 * `simulateArena` on several cores, with the same result.
 * A constructor cannot be sent to another thread, so a roster with a class of your own stays on this one.
 */
export async function simulateArenaInParallel(
  settings: ArenaSettings = {},
  options: SimulateOptions & ParallelOptions = {},
): Promise<ArenaEstimates> {
  const simulation = arenaSimulation(settings, options);
  const hasConstructor = settings.fighters?.some((fighter) => typeof fighter.class === 'function');
  const { seed } = simulation.experiment;
  await runInParallel(
    simulation,
    { game: 'arena', settings, seed },
    hasConstructor ? { ...options, workers: 1 } : options,
  );
  return simulation.result();
}

/** `simulateDuel` on several cores, with the same result. */
export async function simulateDuelInParallel(
  settings: DuelSettings = {},
  options: DuelSimulateOptions & ParallelOptions = {},
): Promise<DuelEstimates> {
  const simulation = duelSimulation(settings, options);
  const { seed } = simulation.experiment;
  await runInParallel(simulation, { game: 'dragon', settings, seed, policy: options.policy }, options);
  return simulation.result();
}
