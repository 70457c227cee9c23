import { itemAt, sum } from '../../engine/lists.ts';
import type { Totals } from '../../games/arena/rules/dress.ts';

// A quick guess at a team's worth, with no dice: the stronger of two usually wins. Time is counted in a fighter's own
// blows, during each of which it takes about one blow of the field's.

/**
 * How much of each face value tells in three against three. Fitted to simulated battles of random drafts, whose
 * chances the strengths then give to about 4 points, or 7 with the heroes.
 */
const WEIGHTS = {
  overkill: 0.7,
  rage: 0.3,
  drain: 0.7,
  mend: 0.9,
  muchHealing: 0.4,
  thorns: 0.8,
  poison: 1.5,
  weakerPoison: 0.4,
  theirPoison: 1.2,
};

/** Keeps the unarmed above 0 and the unhurtable finite, so that teams with them still compare. */
const TINY = 1e-6;

/** What a fighter comes to against some field. */
export interface Figures {
  /** The life that the other side loses to it in a unit of time, by blows and thorns; and by its poison. */
  readonly harm: number;
  readonly poison: number;
  /** How long it lasts. */
  readonly stay: number;
}

/** Rates fighters against the average of those given. */
export function appraiser(field: readonly Totals[]): (fighter: Totals) => Figures {
  const mean = (of: (one: Totals) => number | undefined): number =>
    sum(field.map((one) => of(one) ?? 0)) / field.length;
  const blowOf = ({ attack, crit = 0, rage = 0 }: Totals): number => attack * (1 + crit) * (1 + WEIGHTS.rage * rage);
  const foe = {
    blow: mean(blowOf),
    protection: mean(({ protection }) => Math.min(1, protection)),
    dodge: mean(({ dodge }) => dodge),
    pierce: mean(({ pierce }) => pierce),
    thorns: mean(({ thorns }) => thorns),
    poison: mean(({ poison }) => poison),
  };
  return (fighter) => {
    const { hp, protection, dodge = 0, pierce = 0, drain = 0, thorns = 0, poison = 0, mend = 0, revive = 0 } = fighter;
    const dealt = blowOf(fighter) * (1 - foe.dodge) * (1 - foe.protection * (1 - pierce));
    const wound = foe.blow * (1 - Math.min(1, protection) * (1 - foe.pierce));
    const struck = wound * (1 - dodge);
    const lost = struck + foe.thorns * dealt + WEIGHTS.theirPoison * foe.poison;
    const healed = WEIGHTS.drain * drain * dealt + WEIGHTS.mend * mend;
    // The last blow is partly wasted.
    const life = hp * (1 + revive) + WEIGHTS.overkill * wound * (revive > 0 ? 2 : 1);
    // About `lost − healed`, but never 0: some healing comes too early, and some too late.
    const net = (lost * lost) / (lost + healed + (WEIGHTS.muchHealing * healed * healed) / (lost + TINY) + TINY);
    return {
      harm: Math.max(TINY, dealt + WEIGHTS.thorns * thorns * struck),
      poison: dealt > 0 ? WEIGHTS.poison * poison : 0,
      stay: life / Math.max(TINY, net),
    };
  };
}

/** How long two both stand: somewhat less than the shorter stay, since either may be unlucky. */
function together(stay: number, other: number): number {
  return (stay * other) / Math.sqrt(stay * stay + other * other);
}

/** Blows fall evenly on the living, so a fighter does its harm until each of the team has had as much as would fell it. */
export function strength(team: readonly Figures[]): number {
  let strongestPoison = 0;
  let total = 0;
  for (let one = 0; one < team.length; one++) {
    const { harm, poison, stay } = itemAt(team, one);
    let absorbed = 0;
    for (let mate = 0; mate < team.length; mate++) {
      absorbed += mate === one ? stay : together(stay, itemAt(team, mate).stay);
    }
    total += (harm + WEIGHTS.weakerPoison * poison) * absorbed;
    // Poisons do not add up.
    strongestPoison = Math.max(strongestPoison, poison * absorbed);
  }
  return total + (1 - WEIGHTS.weakerPoison) * strongestPoison;
}
