import type { Random } from '../../engine/random.ts';
import { Battle, DRAW } from '../../games/arena/rules/battle.ts';
import { Sheet, type Totals } from '../../games/arena/rules/dress.ts';
import { appraiser, strength } from './strength.ts';

/** A fight is cut short here, and counted by the teams' strengths. So long a fight leaves little to luck. */
const MOST_BLOWS = 4000;

export interface Matchup {
  readonly ours: readonly Totals[];
  readonly theirs: readonly Totals[];
  readonly fatigue?: number;
}

/** The first team's chance to win, from as many fights as fit in `budget` blows. Every call starts the dice at run 0. */
export function teamChance({ ours, theirs, fatigue }: Matchup, dice: Random, budget: number): number {
  const fighters = [...ours, ...theirs];
  const sides = Int32Array.from(fighters, (_, index) => Number(index >= ours.length));
  const battle = new Battle(Sheet.of(fighters), { sides, fatigue }).enter();
  const lead = strength(ours.map(appraiser(theirs))) / strength(theirs.map(appraiser(ours)));
  // The lead in so long a fight is close to normal, and this power of the strengths gives about the same curve.
  const onPaper = 1 / (1 + lead ** (-Math.sqrt(MOST_BLOWS) / 4));
  let [runs, wins] = [0, 0];
  for (let spent = 0; spent < budget; spent += battle.blows + fighters.length) {
    dice.restart(runs++);
    const winner = battle.restart().fight(dice, MOST_BLOWS);
    if (winner !== DRAW) wins += Number(winner < ours.length);
    else if (battle.blows === MOST_BLOWS) wins += onPaper;
  }
  return wins / runs;
}
