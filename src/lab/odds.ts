import { TiltyardError, unlessTooLarge } from '../engine/errors.ts';
import type { Name } from '../engine/names.ts';
import { seedOf } from '../engine/random.ts';
import { classNamer } from '../games/arena/contenders.ts';
import type { Retouch } from '../games/arena/rules/roll.ts';
import { teamLabel } from '../games/arena/teams.ts';
import { duelSetup } from '../games/dragon/settings.ts';
import { arenaExperiment } from './arena/experiment.ts';
import { type ArenaOdds, arenaOdds, classWins } from './arena/odds.ts';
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
  readonly classes: readonly { readonly id: string; readonly name: Name; readonly chance: Chance }[];
  /** `id` is the team's name as the settings have it. */
  readonly teams: readonly { readonly id: string; readonly name: Name; readonly chance: Chance }[];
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
  return { contenders, classes: [], teams: [], draw, length: rounds };
}

function solvedArena({ settings = {} }: ArenaStudy): Odds | undefined {
  let odds: ArenaOdds;
  try {
    odds = arenaOdds(settings);
  } catch (error) {
    if (error instanceof TiltyardError && error.code === 'unsupported') return undefined;
    throw error;
  }
  const nameOf = classNamer(settings);
  return {
    contenders: odds.fighters.map(({ name, win }) => ({ name, chance: exactChance(win) })),
    classes: [...classWins(odds)].map(([id, win]) => ({ id, name: nameOf(id), chance: exactChance(win) })),
    teams: Object.entries(odds.teams ?? {}).map(([id, win]) => ({ id, name: teamLabel(id), chance: exactChance(win) })),
    draw: odds.draw,
    length: odds.blows,
  };
}

/** Nothing where the set-up leaves something to chance, has rules that the solver does not know, or is too large. */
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
    const experiment = arenaExperiment(study.settings ?? {}, seed, retouch);
    const nameOf = classNamer(study.settings ?? {});
    return played(experiment, ({ fighters = [], classes, teams = {}, blows }) => ({
      contenders: fighters.map(({ name, win }) => ({ name, chance: estimatedChance(win) })),
      classes: Object.entries(classes).map(([id, win]) => ({ id, name: nameOf(id), chance: estimatedChance(win) })),
      teams: Object.entries(teams).map(([id, win]) => ({ id, name: teamLabel(id), chance: estimatedChance(win) })),
      length: blows,
    }));
  }
  const { name } = duelSetup(study.settings).hero;
  return played(duelExperiment(study.settings ?? {}, seed, study.policy), ({ win, rounds, ruleOfThumb }) => ({
    contenders: [{ name, chance: estimatedChance(win) }],
    classes: [],
    teams: [],
    length: rounds,
    ruleOfThumb,
  }));
}
