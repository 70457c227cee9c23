import { workerData } from 'node:worker_threads';
import type { ArenaSettings } from '../games/arena/types.ts';
import type { DuelSettings } from '../games/dragon/types.ts';
import { arenaExperiment } from '../lab/arena/experiment.ts';
import type { Policy } from '../lab/duel/policy.ts';
import { duelExperiment } from '../lab/simulate.ts';
import type { Slice } from '../lab/simulation.ts';
import type { Tally } from '../lab/tally.ts';

/** What a thread needs to set up the same experiment for itself. */
export type Job =
  | { readonly game: 'arena'; readonly settings: ArenaSettings; readonly seed: string }
  | { readonly game: 'dragon'; readonly settings: DuelSettings; readonly seed: string; readonly policy?: Policy };

// The pool puts its own data first.
const [, job]: [unknown, Job] = workerData;
const experiment =
  job.game === 'arena' ? arenaExperiment(job.settings, job.seed) : duelExperiment(job.settings, job.seed, job.policy);

export default function play(slice: Slice): Tally {
  return experiment.play(slice);
}
