import { itemAt } from '../engine/lists.ts';
import { Random, seedOf } from '../engine/random.ts';
import { check, oneOf } from '../engine/schema.ts';
import type { ArenaSettings } from '../games/arena/types.ts';
import { DuelMatch } from '../games/dragon/match.ts';
import { repertoireOf } from '../games/dragon/repertoire.ts';
import { duelSetup } from '../games/dragon/settings.ts';
import type { DuelSettings } from '../games/dragon/types.ts';
import { type ArenaFindings, arenaExperiment } from './arena/experiment.ts';
import { type Estimate, estimate } from './chances.ts';
import { duelPlayer, type Policy } from './duel/policy.ts';
import type { Goal } from './goal.ts';
import { type Experiment, Simulation, type Summary } from './simulation.ts';
import { countRun, countWins, emptyTally } from './tally.ts';

export interface DuelFindings {
  /** The hero's chance. */
  readonly win: Estimate;
  /** The mean length of a duel. */
  readonly rounds: number;
  readonly policy: Policy;
  /** True when best play was past the solver's budget, and the hero followed a rule of thumb. */
  readonly ruleOfThumb: boolean;
}

/** Duels are played through the ordinary engine. The one contender is the hero. */
export function duelExperiment(
  settings: DuelSettings,
  seed: string,
  policy: Policy = 'best',
): Experiment<DuelFindings> {
  const setup = duelSetup(settings);
  const player = duelPlayer(setup, check(oneOf(['best', 'attack']), policy));
  const dice = new Random(seed, 'play');

  return {
    seed,
    contenders: 1,
    usualRuns: 100_000,

    play({ from, to }) {
      const tally = emptyTally(1);
      for (let run = from; run < to; run++) {
        dice.restart(run);
        const match = new DuelMatch(setup, dice, repertoireOf(setup));
        let status = match.status();
        for (; status.kind !== 'over'; status = match.status()) {
          if (status.kind === 'auto') match.step();
          else if (!match.play(player.move(match.view())).ok) throw new Error('The policy chose an illegal move');
        }
        countRun(tally, match.view().round);
        if (status.outcome === 'hero') countWins(tally, 0);
        if (status.outcome === 'draw') tally.draws += 1;
      }
      return tally;
    },

    findings: ({ runs, wins, total }) => ({
      win: estimate(itemAt([...wins], 0), runs),
      rounds: total / runs,
      policy,
      ruleOfThumb: !player.exact,
    }),
  };
}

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
