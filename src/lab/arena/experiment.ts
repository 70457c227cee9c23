import { itemAt } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { Random } from '../../engine/random.ts';
import { classIdOf, rolledClasses } from '../../games/arena/classes.ts';
import { dealArena } from '../../games/arena/deal.ts';
import { requireTotals } from '../../games/arena/fighter.ts';
import { type ArenaPlan, isFixed, planArena } from '../../games/arena/settings.ts';
import type { ArenaSettings, Fighter } from '../../games/arena/types.ts';
import { type Estimate, estimate } from '../chances.ts';
import type { Experiment } from '../simulation.ts';
import { countRun, countWins, emptyTally } from '../tally.ts';
import { DRAW, FastBattle } from './fast-battle.ts';

export interface ArenaFindings {
  /** The chance that the winner is of each class that can enter. */
  readonly classes: Record<string, Estimate>;
  /** The listed fighters, if there are any. `class` is absent where it is rolled anew for each battle. */
  readonly fighters?: { readonly name: Name; readonly class?: string; readonly win: Estimate }[];
  /** The mean length of a battle. */
  readonly blows: number;
}

function possibleClasses({ count, listed, elves }: ArenaPlan): string[] {
  const given = listed.flatMap(({ make }) => (make ? [classIdOf(make)] : []));
  const rolled = given.length < count ? rolledClasses(elves) : [];
  return [...new Set([...rolled, ...given])];
}

/** Changes a fighter just after a random deal. */
export type Retouch = (fighter: Fighter, index: number) => Fighter;

/** Whatever the settings leave to chance is dealt anew for each run. The contenders are classes, then fighters. */
export function arenaExperiment(settings: ArenaSettings, seed: string, retouch?: Retouch): Experiment<ArenaFindings> {
  const plan = planArena(settings);
  const [dealing, dice] = [new Random(seed, 'deal'), new Random(seed, 'play')];
  let { fighters } = dealArena(plan, dealing);
  requireTotals(fighters);
  const battle = new FastBattle(fighters);
  const fixed = isFixed(plan);
  const classes = possibleClasses(plan);
  const contenders = classes.length + plan.listed.length;

  return {
    seed,
    contenders,
    // A crowd gets fewer runs, so that the answer still comes in seconds.
    usualRuns: plan.count <= 20 ? 100_000 : plan.count <= 200 ? 10_000 : plan.count <= 2000 ? 1000 : 100,

    play({ from, to }) {
      const tally = emptyTally(contenders);
      for (let run = from; run < to; run++) {
        if (!fixed) {
          dealing.restart(run);
          ({ fighters } = dealArena(plan, dealing));
          battle.enter(retouch ? fighters.map(retouch) : fighters);
        }
        dice.restart(run);
        const winner = battle.fight(dice);
        countRun(tally, battle.blows);
        if (winner === DRAW) {
          tally.draws += 1;
          continue;
        }
        countWins(tally, classes.indexOf(itemAt(fighters, winner).class));
        if (winner < plan.listed.length) countWins(tally, classes.length + winner);
      }
      return tally;
    },

    findings({ runs, wins, total }) {
      const estimates = [...wins].map((count) => estimate(count, runs));
      const listed = plan.listed.map(({ name, make }, index) => ({
        name,
        ...(make && { class: classIdOf(make) }),
        win: itemAt(estimates, classes.length + index),
      }));
      return {
        classes: Object.fromEntries(classes.map((id, index) => [id, itemAt(estimates, index)])),
        ...(listed.length > 0 && { fighters: listed }),
        blows: total / runs,
      };
    },
  };
}
