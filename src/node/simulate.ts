import type { ArenaSettings } from '../games/arena/types.ts';
import type { DuelSettings } from '../games/dragon/types.ts';
import {
  type ArenaEstimates,
  arenaSimulation,
  type DuelEstimates,
  type DuelSimulateOptions,
  duelSimulation,
  type SimulateOptions,
} from '../lab/simulate.ts';
import { type ParallelOptions, runInParallel } from './simulation-threads.ts';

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
