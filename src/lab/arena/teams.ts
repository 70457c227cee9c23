import type { Random } from '../../engine/random.ts';
import { Battle, DRAW } from '../../games/arena/rules/battle.ts';
import { Sheet, type Totals } from '../../games/arena/rules/dress.ts';
import type { ThingData } from '../../games/arena/types.ts';

/** Keeps a fighter whom nothing can hurt finite, so that teams with one still compare. */
const LEAST_EXPOSURE = 1e-6;
/** Keeps an unarmed team above 0, for the same reason. */
const LEAST_ATTACK = 1e-4;

/** A fight is cut short here, and counted by the teams' strengths. So long a fight leaves little to luck. */
const MOST_BLOWS = 4000;

/** How much attack it takes, on average, to fell a fighter. */
function endurance({ hp, protection, dodge = 0 }: Totals): number {
  return hp / Math.max(LEAST_EXPOSURE, Math.max(0, 1 - protection) * (1 - dodge));
}

/**
 * A quick guess at a team's worth: the stronger of two usually wins. Blows fall evenly on the living, so a fighter
 * strikes for as long as it takes to deal each of the team as much as would fell that fighter.
 */
export function strength(team: readonly Totals[]): number {
  let total = 0;
  for (const fighter of team) {
    const own = endurance(fighter);
    let absorbed = 0;
    for (const mate of team) absorbed += Math.min(own, endurance(mate));
    total += Math.max(LEAST_ATTACK, fighter.attack) * absorbed;
  }
  return total;
}

/** For guessing only: much quicker than dressing a `Person`, but blind to the floors under a cursed wearer's totals. */
export function roughlyWearing({ hp, attack, protection, dodge }: Totals, thing: ThingData): Totals {
  return { hp: hp + thing.life, attack: attack + thing.attack, protection: protection + thing.protection, dodge };
}

/** The first team's chances, from as many fights as fit in `budget` blows. Every call starts the dice at run 0. */
export function teamChances(
  ours: readonly Totals[],
  theirs: readonly Totals[],
  dice: Random,
  budget: number,
): { win: number; draw: number } {
  const fighters = [...ours, ...theirs];
  const battle = new Battle(Sheet.of(fighters), {
    sides: Int32Array.from(fighters, (_, index) => Number(index >= ours.length)),
  }).enter();
  // The lead in so long a fight is close to normal, and this power of the strengths gives about the same curve.
  const onPaper = 1 / (1 + (strength(theirs) / strength(ours)) ** (Math.sqrt(MOST_BLOWS) / 2));
  let [runs, wins, draws] = [0, 0, 0];
  for (let spent = 0; spent < budget; spent += battle.blows + fighters.length) {
    dice.restart(runs++);
    const winner = battle.restart().fight(dice, MOST_BLOWS);
    if (winner !== DRAW) wins += Number(winner < ours.length);
    else if (battle.blows < MOST_BLOWS) draws += 1;
    else wins += onPaper;
  }
  return { win: wins / runs, draw: draws / runs };
}
