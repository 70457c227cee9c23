import { seedOf } from '../engine/random.ts';
import type { ArenaSettings } from '../games/arena/types.ts';
import type { DuelSettings } from '../games/dragon/types.ts';
import { type ArenaFindings, arenaExperiment } from './arena/experiment.ts';
import type { Policy } from './duel/policy.ts';
import { type DuelFindings, duelExperiment } from './duel-experiment.ts';
import type { Goal } from './goal.ts';
import { Simulation, type Summary } from './simulation.ts';

export interface SimulateOptions extends Goal {
  /** Run 0 is the game that this seed gives when it is played. */
  readonly seed?: string;
}

export interface DuelSimulateOptions extends SimulateOptions {
  readonly policy?: Policy;
}

export type ArenaEstimates = ArenaFindings & Summary;
export type DuelEstimates = DuelFindings & Summary;

/** A simulation to `advance` a little at a time, as a page that must stay responsive does. */
export function arenaSimulation(settings: ArenaSettings, options: SimulateOptions): Simulation<ArenaFindings> {
  return new Simulation(arenaExperiment(settings, seedOf(options.seed)), options);
}

export function duelSimulation(settings: DuelSettings, options: DuelSimulateOptions): Simulation<DuelFindings> {
  return new Simulation(duelExperiment(settings, seedOf(options.seed), options.policy), options);
}

function finished<Findings>(simulation: Simulation<Findings>): Findings & Summary {
  while (!simulation.done) simulation.advance();
  return simulation.result();
}

/** Estimates who wins in the arena, by class and by listed fighter. */
export function simulateArena(settings: ArenaSettings = {}, options: SimulateOptions = {}): ArenaEstimates {
  return finished(arenaSimulation(settings, options));
}

/** Estimates the hero's chance against the dragon. */
export function simulateDuel(settings: DuelSettings = {}, options: DuelSimulateOptions = {}): DuelEstimates {
  return finished(duelSimulation(settings, options));
}
