import type { Side } from '../engine/game.ts';
import { itemAt, range, sum } from '../engine/lists.ts';
import type { Totals } from '../games/arena/rules/dress.ts';
import type { Fighter, Stats, ThingData } from '../games/arena/types.ts';
import { afterPick, legalPicks, otherSide, teamOf } from '../games/draft/rules.ts';
import type { DraftFighter, DraftMove, DraftState } from '../games/draft/types.ts';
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

function shortlist(dealt: readonly Fighter[], whole: DraftState): Shortlist {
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

/** A pick, and the teams that it leads to when both sides go on to pick sensibly. */
export interface DraftLine {
  readonly move: DraftMove;
  readonly ours: readonly Totals[];
  readonly theirs: readonly Totals[];
}

function team(state: DraftState, side: Side): DraftFighter[] {
  return state.fighters.filter((fighter) => fighter.side === side);
}

function totalsOf({ hp, attack, protection, dodge }: Totals): Totals {
  return { hp, attack, protection, dodge };
}

/** Each legal pick, with the strength of the picker's team straight after it. */
function ratedPicks(state: DraftState): { move: DraftMove; appeal: number }[] {
  const members = team(state, itemAt(state.turns, 0));
  const ours = members.map(totalsOf);
  const teamAfter = (move: DraftMove): Totals[] => {
    if (move.type === 'fighter') return [...ours, totalsOf(itemAt(state.fighters, move.fighter))];
    const wearer = members.indexOf(itemAt(state.fighters, move.wearer));
    const thing = itemAt(state.things, move.thing);
    return ours.map((totals, index) => (index === wearer ? roughlyWearing(totals, thing) : totals));
  };
  return legalPicks(state).map((move) => ({ move, appeal: strength(teamAfter(move)) }));
}

function finishedGreedily(pool: readonly Fighter[], start: DraftState): DraftState {
  let state = start;
  while (state.phase !== 'battle') {
    const { move } = ratedPicks(state).reduce((best, pick) => (pick.appeal > best.appeal ? pick : best));
    state = afterPick(pool, state, move);
  }
  return state;
}

/** The lines of the side to move, the most tempting pick first. In a large pool, only shortlisted picks have one. */
export function draftLines(dealt: readonly Fighter[], whole: DraftState, most?: number): DraftLine[] {
  const { state, pool, inPool } = shortlist(dealt, whole);
  const side = itemAt(state.turns, 0);
  return ratedPicks(state)
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, most)
    .map(({ move }) => {
      const end = finishedGreedily(pool, afterPick(pool, state, move));
      return {
        move: inPool(move),
        ours: team(end, side).map(totalsOf),
        theirs: team(end, otherSide(side)).map(totalsOf),
      };
    });
}
