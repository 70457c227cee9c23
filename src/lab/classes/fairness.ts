import { itemAt, range, sum } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { randomBuild } from '../../games/arena/builds.ts';
import { CLASS_IDS } from '../../games/arena/classes.ts';
import { fighterCount } from '../../games/arena/defaults.ts';
import { bestBuild, type Contender, contenderOf, type Seats, type Trials } from './trials.ts';

/** One build of each class, in the order of `CLASS_IDS`. */
export type Champions = readonly Contender[];

/** The least and the most of the wins that the best build of a class may take. */
export const FAIR_SHARE = { least: 0.28, most: 0.39 } as const;

export type MixedField = '3+3+3' | '4+3+3 in turn' | 'random classes' | 'one each and the house';
export type Replier = 'one fighter' | 'a whole class';

export function isFair(share: number): boolean {
  return share >= FAIR_SHARE.least && share <= FAIR_SHARE.most;
}

/** Fills the seats that are left with fighters drawn from `others`. */
function filledUp(seated: readonly Contender[], others: readonly Contender[]): Seats {
  return [...seated.map((contender) => [contender]), ...range(fighterCount - seated.length).map(() => others)];
}

function threeOfEach(champions: Champions): Contender[] {
  return [...champions, ...champions, ...champions];
}

/** Each of the ways to read "a mixed field". */
export function mixedFields(champions: Champions, house: readonly Contender[]): Record<MixedField, Seats> {
  return {
    '3+3+3': threeOfEach(champions).map((contender) => [contender]),
    '4+3+3 in turn': filledUp(threeOfEach(champions), champions),
    'random classes': filledUp([], champions),
    'one each and the house': filledUp(champions, house),
  };
}

/** A sample of the fighters that fill up a battle on the site, as many of one class as of another. */
export function houseFighters(seed: string): Contender[] {
  const random = new Random(seed, 'computer');
  return CLASS_IDS.flatMap((classId) => range(1000).map(() => contenderOf(randomBuild(random, classId))));
}

/** Each champion's part of the battles that the champions win. */
export function sharesOf(trials: Trials, champions: Champions, seats: Seats, runs: number): number[] {
  const wins = trials.wins(champions, seats, runs);
  return wins.map((count) => count / sum(wins));
}

/** How often a fighter wins against nine of the house's. */
export function chanceAgainstHouse(
  trials: Trials,
  contender: Contender,
  house: readonly Contender[],
  runs: number,
): number {
  return itemAt(trials.wins([contender], filledUp([contender], house), runs), 0) / runs;
}

export function bestAgainstHouse(trials: Trials, house: readonly Contender[], effort: number): Champions {
  return CLASS_IDS.map((classId) => bestBuild(trials, classId, (candidate) => filledUp([candidate], house), effort));
}

/** Each class in turn answers the champions: with one newcomer among them, or by changing all its fighters. */
export function bestReplies(trials: Trials, champions: Champions, by: Replier, effort: number): Champions {
  let current = champions;
  for (const [index, classId] of CLASS_IDS.entries()) {
    const rivals = current;
    const seatsAround = (candidate: Contender): Seats => {
      if (by === 'one fighter') return filledUp([candidate], rivals);
      const changed = rivals.with(index, candidate);
      return filledUp(threeOfEach(changed), changed);
    };
    current = rivals.with(index, bestBuild(trials, classId, seatsAround, effort));
  }
  return current;
}
