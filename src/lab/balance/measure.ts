import { unlessTooLarge } from '../../engine/errors.ts';
import { isFixed, planArena } from '../../games/arena/settings.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import type { DuelSettings } from '../../games/dragon/types.ts';
import { arenaExperiment, type Retouch } from '../arena/experiment.ts';
import { arenaOdds, classWins } from '../arena/odds.ts';
import { duelOdds } from '../duel/odds.ts';
import { type ArenaEstimates, duelSimulation, inSlices, simulateDuel } from '../simulate.ts';
import { Simulation } from '../simulation.ts';
import { finish, type Work } from '../work.ts';
import type { Contender } from './contender.ts';
import { type Chance, type DuelStudy, estimatedChance, exactChance, type Sampling } from './study.ts';

export type Seeded<S extends Sampling> = S & { readonly seed: string };

// A point gets a fixed amount of work, not of time, so that a seed gives the same result on any machine.
// The unit is one blow of the arena's fast loop.
const WORK = { point: 4e7, duelRound: 30, dealtFighter: 200 };
const PILOT_RUNS = 20;
const MOST_RUNS = 100_000;

function runsFor(workOfOne: number): number {
  return Math.max(PILOT_RUNS, Math.min(MOST_RUNS, Number((WORK.point / (workOfOne + 1)).toPrecision(1))));
}

export function* measureDuel(settings: DuelSettings, { seed, runs: asked, policy }: Seeded<DuelStudy>): Work<Chance> {
  const exact = unlessTooLarge(() => exactChance(duelOdds(settings, { policy }).win));
  if (exact) return exact;
  const runs = asked ?? runsFor(simulateDuel(settings, { seed, policy, runs: PILOT_RUNS }).rounds * WORK.duelRound);
  const { win } = yield* inSlices(duelSimulation(settings, { seed, policy, runs }));
  return { ...estimatedChance(win), runs };
}

/** An arena with one setting changed. What is rolled is not in the settings, so it is changed after each deal. */
export interface Variant {
  readonly settings: ArenaSettings;
  readonly retouch?: Retouch;
}

export function* measureArena(
  { settings, retouch }: Variant,
  who: Contender,
  { seed, runs: asked }: Seeded<Sampling>,
): Work<Chance> {
  const plan = planArena(settings);
  const exactWin = (): number => {
    const odds = arenaOdds(settings);
    return (who.class === undefined ? odds.fighters[who.index]?.win : classWins(odds).get(who.class)) ?? 0;
  };
  const exact = isFixed(plan) ? unlessTooLarge(() => exactChance(exactWin())) : undefined;
  if (exact) return exact;

  const simulate = (runs: number): Work<ArenaEstimates> =>
    inSlices(new Simulation(arenaExperiment(settings, String(seed), retouch), { runs }));
  const dealing = isFixed(plan) ? 0 : plan.count * WORK.dealtFighter;
  const runs = asked ?? runsFor(finish(simulate(PILOT_RUNS)).blows + dealing);
  const { classes, fighters } = yield* simulate(runs);
  const found = who.class === undefined ? fighters?.[who.index]?.win : classes[who.class];
  // A class that is only ever rolled cannot enter when the listed fighters take every place.
  return found ? { ...estimatedChance(found), runs } : exactChance(0);
}
