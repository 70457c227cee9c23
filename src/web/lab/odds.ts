import { unlessTooLarge } from '../../engine/errors.ts';
import type { Name } from '../../engine/names.ts';
import { isFixed, planArena } from '../../games/arena/settings.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import { arenaOdds, classWins } from '../../lab/arena/odds.ts';
import { type ArenaStudy, type Chance, type DuelStudy, estimatedChance, exactChance } from '../../lab/balance/study.ts';
import { duelOdds } from '../../lab/duel/odds.ts';
import { arenaSimulation, duelSimulation, inSlices } from '../../lab/simulate.ts';
import type { Simulation, Summary } from '../../lab/simulation.ts';
import { finish } from '../../lab/work.ts';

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

type Report = (odds: Odds) => void;

/** Plays a simulation out, and reports what is known as it goes. */
function played<Found>(simulation: Simulation<Found>, toOdds: (found: Found & Summary) => Odds, report: Report): Odds {
  return toOdds(finish(inSlices(simulation), () => report(toOdds(simulation.result()))));
}

export function oddsOfDuel({ settings = {}, policy, seed }: DuelStudy, report: Report): Odds {
  const { name } = duelSetup(settings).hero;
  const solved = unlessTooLarge(() => {
    const { win, draw, rounds } = duelOdds(settings, { policy });
    return { contenders: [{ name, chance: exactChance(win) }], classes: [], draw, length: rounds };
  });
  return (
    solved ??
    played(
      duelSimulation(settings, { seed, policy }),
      ({ win, draws, runs, rounds, ruleOfThumb }) => {
        const contenders = [{ name, chance: estimatedChance(win) }];
        return { contenders, classes: [], draw: draws / runs, length: rounds, runs, ruleOfThumb };
      },
      report,
    )
  );
}

function solvedArena(settings: ArenaSettings): Odds {
  const odds = arenaOdds(settings);
  const { fighters, draw, blows } = odds;
  return {
    contenders: fighters.map(({ name, win }) => ({ name, chance: exactChance(win) })),
    classes: [...classWins(odds)].map(([id, win]) => ({ id, chance: exactChance(win) })),
    draw,
    length: blows,
  };
}

export function oddsOfArena({ settings = {}, seed }: ArenaStudy, report: Report): Odds {
  const solved = isFixed(planArena(settings)) ? unlessTooLarge(() => solvedArena(settings)) : undefined;
  return (
    solved ??
    played(
      arenaSimulation(settings, { seed }),
      ({ fighters = [], classes, draws, runs, blows }) => ({
        contenders: fighters.map(({ name, win }) => ({ name, chance: estimatedChance(win) })),
        classes: Object.entries(classes).map(([id, win]) => ({ id, chance: estimatedChance(win) })),
        draw: draws / runs,
        length: blows,
        runs,
      }),
      report,
    )
  );
}
