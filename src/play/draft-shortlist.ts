import { itemAt, range, sum } from '../engine/lists.ts';
import type { Fighter, Stats, ThingData } from '../games/arena/types.ts';
import { teamOf } from '../games/draft/rules.ts';
import type { DraftMove, DraftState } from '../games/draft/types.ts';
import { roughlyWearing, strength } from '../lab/arena/teams.ts';

const MOST_FIGHTERS = 20;
const MOST_THINGS = 20;

/** A draft cut down to the picks that are worth a closer look. A usual pool is kept whole. */
interface Shortlist {
  readonly state: DraftState;
  /** The state's fighters as they were dealt. */
  readonly pool: readonly Fighter[];
  /** The same pick in the whole pool's numbers. */
  inPool(move: DraftMove): DraftMove;
}

function best(indexes: readonly number[], most: number, worth: (index: number) => number): number[] {
  const rated = indexes.map((index) => ({ index, worth: worth(index) }));
  return rated
    .sort((a, b) => b.worth - a.worth)
    .slice(0, most)
    .map(({ index }) => index);
}

/** A rough price of things, by what each would do for the average of these fighters. */
function appraiser(fighters: readonly Stats[]): (thing: ThingData) => number {
  const mean = (stat: keyof Stats): number => sum(fighters.map((fighter) => fighter[stat])) / fighters.length;
  const average = { hp: mean('hp'), attack: mean('attack'), protection: mean('protection'), dodge: 0 };
  return (thing) => strength([roughlyWearing(average, thing)]);
}

export function shortlist(dealt: readonly Fighter[], whole: DraftState): Shortlist {
  const free = whole.phase === 'fighters' ? teamOf(whole, null) : [];
  const fighterIndexes = [
    ...teamOf(whole, 'player'),
    ...teamOf(whole, 'computer'),
    ...best(free, MOST_FIGHTERS, (index) => strength([itemAt(whole.fighters, index)])),
  ];
  const fighters = fighterIndexes.map((index) => itemAt(whole.fighters, index));
  const price = appraiser(fighters);
  const thingIndexes = best(whole.freeThings, MOST_THINGS, (index) => price(itemAt(whole.things, index)));
  const things = thingIndexes.map((index) => itemAt(whole.things, index));
  return {
    state: { ...whole, fighters, things, freeThings: range(things.length) },
    pool: fighterIndexes.map((index) => itemAt(dealt, index)),
    inPool: (move) =>
      move.type === 'fighter'
        ? { type: 'fighter', fighter: itemAt(fighterIndexes, move.fighter) }
        : { type: 'thing', thing: itemAt(thingIndexes, move.thing), wearer: itemAt(fighterIndexes, move.wearer) },
  };
}
