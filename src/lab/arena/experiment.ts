import { itemAt, range } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { Random } from '../../engine/random.ts';
import { dealArena } from '../../games/arena/deal.ts';
import { battleOf } from '../../games/arena/fighter.ts';
import { Battle, DRAW } from '../../games/arena/rules/battle.ts';
import { Dealer, type Retouch } from '../../games/arena/rules/roll.ts';
import { type ArenaPlan, isFixed, planArena } from '../../games/arena/settings.ts';
import { dealtTeam } from '../../games/arena/teams.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { type Estimate, estimate } from '../chances.ts';
import type { Experiment } from '../simulation.ts';
import { countRun, countWins, emptyTally, type Tally } from '../tally.ts';

export interface ArenaFindings {
  /** The chance that the winner is of each class that can enter; with teams, that the class is on the winning side. */
  readonly classes: Record<string, Estimate>;
  /** The listed fighters, if there are any. `class` is absent where it is rolled anew for each battle. */
  readonly fighters?: { readonly name: Name; readonly class?: string; readonly win: Estimate }[];
  /** By name, if there are teams. Those that are dealt are `1`, `2`, … */
  readonly teams?: Record<string, Estimate>;
  /** The mean length of a battle. */
  readonly blows: number;
}

/** Each team's name, by its side. */
function teamNames({ teams, listed }: ArenaPlan, sides: Int32Array | undefined): string[] {
  if (teams) return range(teams).map(dealtTeam);
  const names: string[] = [];
  for (const [fighter, { team }] of listed.entries()) if (team) names[sides?.[fighter] ?? 0] = team;
  return names;
}

/** Gives the battle of each run, ready to be fought, and leaves its fighters in the dealer. */
function battles(plan: ArenaPlan, dealer: Dealer, seed: string): { isSlow: boolean; ofRun(run: number): Battle } {
  const dealing = new Random(seed, 'deal');
  const terms = { sides: dealer.sides, fatigue: plan.fatigue };
  const { fighters } = dealArena(plan, dealing, dealer);
  const hasOwnRules = fighters.some(({ ownRules }) => ownRules);
  if (isFixed(plan) && !hasOwnRules) {
    const same = battleOf(fighters, terms);
    return { isSlow: false, ofRun: () => same.restart() };
  }
  const reused = new Battle(dealer.fighters, terms);
  // A programmer's class is made and dressed anew, from named things, since it may do anything with them.
  const needsObjects = dealer.classes.some(({ make }) => make);
  return {
    isSlow: hasOwnRules,
    ofRun(run) {
      dealing.restart(run);
      if (needsObjects) return battleOf(dealArena(plan, dealing, dealer).fighters, terms);
      dealer.deal(dealing);
      return reused.enter();
    },
  };
}

/** Whatever the settings leave to chance is dealt anew for each run. The contenders are classes, fighters, then teams. */
export function arenaExperiment(settings: ArenaSettings, seed: string, retouch?: Retouch): Experiment<ArenaFindings> {
  const plan = planArena(settings);
  const dealer = new Dealer(plan, retouch);
  const { isSlow, ofRun } = battles(plan, dealer, seed);
  const dice = new Random(seed, 'play');
  const { count, listed } = plan;
  const { sides, classIndex } = dealer;
  const classes = [...new Set(dealer.classes.map(({ id }) => id))];
  const contenderOf = dealer.classes.map(({ id }) => classes.indexOf(id));
  const teams = teamNames(plan, sides);
  const contenders = classes.length + listed.length + teams.length;
  const classOf = (fighter: number): number => contenderOf[classIndex[fighter] ?? 0] ?? 0;

  /** A team wins together, its fallen too, and each of its classes wins once. */
  function countTeam(tally: Tally, side: number): void {
    const counted: number[] = [];
    for (let fighter = 0; fighter < count; fighter++) {
      if (sides?.[fighter] !== side) continue;
      if (!counted.includes(classOf(fighter))) counted.push(classOf(fighter));
      if (fighter < listed.length) countWins(tally, classes.length + fighter);
    }
    for (const kind of counted) countWins(tally, kind);
    if (side < teams.length) countWins(tally, classes.length + listed.length + side);
  }

  return {
    seed,
    contenders,
    // A crowd gets fewer runs, as do real objects, so that the answer still comes in seconds.
    usualRuns: (count <= 20 ? 100_000 : count <= 200 ? 10_000 : count <= 2000 ? 1000 : 100) / (isSlow ? 10 : 1),

    play({ from, to }) {
      const tally = emptyTally(contenders);
      for (let run = from; run < to; run++) {
        const battle = ofRun(run);
        dice.restart(run);
        const winner = battle.fight(dice);
        countRun(tally, battle.blows);
        if (winner === DRAW) tally.draws += 1;
        else if (sides) countTeam(tally, sides[winner] ?? 0);
        else {
          countWins(tally, classOf(winner));
          if (winner < listed.length) countWins(tally, classes.length + winner);
        }
      }
      return tally;
    },

    findings({ runs, wins, total }) {
      const estimates = [...wins].map((won) => estimate(won, runs));
      const byName = (names: readonly string[], first: number): Record<string, Estimate> =>
        Object.fromEntries(names.map((name, index) => [name, itemAt(estimates, first + index)]));
      const fighters = listed.map(({ name, kind }, index) => ({
        name,
        ...(kind && { class: kind.id }),
        win: itemAt(estimates, classes.length + index),
      }));
      return {
        classes: byName(classes, 0),
        ...(fighters.length > 0 && { fighters }),
        ...(teams.length > 0 && { teams: byName(teams, classes.length + listed.length) }),
        blows: total / runs,
      };
    },
  };
}
