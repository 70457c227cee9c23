import { itemAt, range, sum } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { type Build, fullBuilds } from '../../games/arena/builds.ts';
import { CLASSES, type ClassId } from '../../games/arena/classes.ts';
import { dealArena } from '../../games/arena/deal.ts';
import { equip } from '../../games/arena/fighter.ts';
import { Battle, DRAW } from '../../games/arena/rules/battle.ts';
import { Sheet } from '../../games/arena/rules/dress.ts';
import { planArena } from '../../games/arena/settings.ts';
import type { Stats } from '../../games/arena/types.ts';

export interface Contender {
  readonly build: Build;
  /** One row: its totals after class, before things. */
  readonly bare: Sheet;
}

/** For each seat, the contenders from which one is drawn anew for every battle. */
export type Seats = readonly (readonly Contender[])[];

/** Enough that the mean of what is worn is within a percent of the armoury's. */
const DEALS = 2000;

export function contenderOf(build: Build): Contender {
  return { build, bare: Sheet.of([equip(build.class, CLASSES[build.class].make, build, [])]) };
}

/** What their things add to the fighters of many random battles. */
function dealOutfits(random: Random): Stats[] {
  const plan = planArena({});
  return range(DEALS)
    .flatMap(() => dealArena(plan, random).fighters)
    .map(({ things }) => ({
      hp: sum(things.map((thing) => thing.life)),
      attack: sum(things.map((thing) => thing.attack)),
      protection: sum(things.map((thing) => thing.protection)),
    }));
}

/** Battles between builds. Things are dealt beforehand, because dealing takes far longer than fighting. */
export class Trials {
  private readonly random: Random;
  private readonly outfits: Sheet;
  private readonly rows: Int32Array;

  constructor(seed: string, { things }: { things: boolean }) {
    this.random = new Random(seed, 'play');
    this.outfits = things ? Sheet.of(dealOutfits(new Random(seed, 'deal'))) : new Sheet(1);
    this.rows = Int32Array.from(range(this.outfits.rows));
  }

  /** How many battles each of the `counted` wins. No dice are used twice, so a search's luck stays out of a result. */
  wins(counted: readonly Contender[], seats: Seats, runs: number): number[] {
    const { random, outfits, rows } = this;
    const wins = new Map<Contender, number>();
    const fighters = new Sheet(seats.length);
    const battle = new Battle(fighters);
    for (let run = 0; run < runs; run++) {
      const seated = seats.map((seat) => random.pick(seat));
      for (const [row, { bare }] of seated.entries()) {
        fighters.copy(row, bare, 0);
        fighters.dress(row, outfits, rows, random.below(rows.length), 1);
      }
      const seat = battle.enter().fight(random);
      if (seat === DRAW) continue;
      const winner = itemAt(seated, seat);
      wins.set(winner, (wins.get(winner) ?? 0) + 1);
    }
    return counted.map((contender) => wins.get(contender) ?? 0);
  }
}

/**
 * The full build of a class that wins most in the seats made around it. Every round shares `effort` battles among
 * the builds still in the race and drops the worse half, so the closest calls get the most battles.
 */
export function bestBuild(
  trials: Trials,
  classId: ClassId,
  seatsAround: (candidate: Contender) => Seats,
  effort: number,
): Contender {
  let race = fullBuilds(classId).map((build) => ({ contender: contenderOf(build), wins: 0 }));
  while (race.length > 1) {
    const runs = Math.ceil(effort / race.length);
    for (const entry of race) {
      entry.wins += itemAt(trials.wins([entry.contender], seatsAround(entry.contender), runs), 0);
    }
    race = race.toSorted((a, b) => b.wins - a.wins).slice(0, Math.ceil(race.length / 2));
  }
  return itemAt(race, 0).contender;
}
