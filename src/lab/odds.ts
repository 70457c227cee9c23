import { unlessTooLarge } from '../engine/errors.ts';
import type { Name } from '../engine/names.ts';
import { seedOf } from '../engine/random.ts';
import type { Retouch } from '../games/arena/rules/roll.ts';
import { isFixed, planArena } from '../games/arena/settings.ts';
import { duelSetup } from '../games/dragon/settings.ts';
import { arenaExperiment } from './arena/experiment.ts';
import { arenaOdds, classWins } from './arena/odds.ts';
import {
  type ArenaStudy,
  type Chance,
  type DuelStudy,
  estimatedChance,
  exactChance,
  type Study,
} from './balance/study.ts';
import { duelOdds } from './duel/odds.ts';
import { duelExperiment } from './simulate.ts';
import { type Experiment, Simulation } from './simulation.ts';

/** A long calculation that stops now and then to yield the share of it that is done, so it can be watched or dropped. */
export type Work<Result> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>, onShare?: (share: number) => void): Result {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    onShare?.(step.value);
  }
}

/** One of `parts` equal parts of a larger work, counted from 0. */
export function* partOf<Result>(work: Work<Result>, index: number, parts: number): Work<Result> {
  let step = work.next();
  for (; !step.done; step = work.next()) yield (index + step.value) / parts;
  return step.value;
}

/** The chances in either game, whether solved or estimated. */
export interface Odds {
  /** The hero, or the listed fighters. */
  readonly contenders: readonly { readonly name: Name; readonly chance: Chance }[];
  readonly classes: readonly { readonly id: string; readonly chance: Chance }[];
  readonly draw: number;
  /** The mean number of rounds or blows. */
  readonly length: number;
  /** The games behind an estimate. Exact odds have none. */
  readonly runs?: number;
  readonly ruleOfThumb?: boolean;
}

function solvedDuel({ settings = {}, policy }: DuelStudy): Odds {
  const { win, draw, rounds } = duelOdds(settings, { policy });
  const contenders = [{ name: duelSetup(settings).hero.name, chance: exactChance(win) }];
  return { contenders, classes: [], draw, length: rounds };
}

function solvedArena({ settings = {} }: ArenaStudy): Odds | undefined {
  if (!isFixed(planArena(settings))) return undefined;
  const odds = arenaOdds(settings);
  return {
    contenders: odds.fighters.map(({ name, win }) => ({ name, chance: exactChance(win) })),
    classes: [...classWins(odds)].map(([id, win]) => ({ id, chance: exactChance(win) })),
    draw: odds.draw,
    length: odds.blows,
  };
}

/** Nothing where the set-up leaves something to chance, or is too large to solve. */
export function solvedOdds(study: Study): Odds | undefined {
  return unlessTooLarge(() => (study.game === 'arena' ? solvedArena(study) : solvedDuel(study)));
}

const SLICE_MS = 100;

interface Estimating {
  readonly retouch?: Retouch;
  /** Told what is known so far, in a long simulation. */
  readonly report?: (odds: Odds) => void;
}

export function estimatedOdds(study: Study, { retouch, report }: Estimating = {}): Work<Odds> {
  const seed = seedOf(study.seed);
  function* played<Found>(experiment: Experiment<Found>, read: (found: Found) => Omit<Odds, 'draw'>): Work<Odds> {
    const simulation = new Simulation(experiment, { runs: study.runs });
    const known = (): Odds => {
      const result = simulation.result();
      return { ...read(result), draw: result.draws / result.runs, runs: result.runs };
    };
    // The slices grow until one takes a while.
    for (let runs = 1; !simulation.done; ) {
      const started = Date.now();
      simulation.advance(runs);
      if (Date.now() - started < SLICE_MS) runs *= 2;
      else {
        report?.(known());
        yield simulation.runs / simulation.expectedRuns;
      }
    }
    return known();
  }
  if (study.game === 'arena') {
    return played(arenaExperiment(study.settings ?? {}, seed, retouch), ({ fighters = [], classes, blows }) => ({
      contenders: fighters.map(({ name, win }) => ({ name, chance: estimatedChance(win) })),
      classes: Object.entries(classes).map(([id, win]) => ({ id, chance: estimatedChance(win) })),
      length: blows,
    }));
  }
  const { name } = duelSetup(study.settings).hero;
  return played(duelExperiment(study.settings ?? {}, seed, study.policy), ({ win, rounds, ruleOfThumb }) => ({
    contenders: [{ name, chance: estimatedChance(win) }],
    classes: [],
    length: rounds,
    ruleOfThumb,
  }));
}
