import { itemAt, range, sum } from '../engine/lists.ts';
import { MOST_THINGS_WORN } from '../games/arena/fields.ts';
import { ABILITY_IDS } from '../games/arena/rules/abilities.ts';
import { dressed, type Gifts, type Totals } from '../games/arena/rules/dress.ts';
import { FIGHTER_PICKS, otherSide, THING_PICKS, teamOf } from '../games/draft/rules.ts';
import type { DraftMove, DraftSetup, DraftState } from '../games/draft/types.ts';
import { appraiser, type Figures, strength } from '../lab/arena/strength.ts';
import { Outfitter } from './draft-outfitter.ts';

/** How many of the most promising are weighed for a pick. */
const WEIGHED = { fighters: 10, things: 16 };

/** Every way to share so many things among so many fighters. */
function sharings(things: number, fighters: number): number[][] {
  if (fighters === 0) return things === 0 ? [[]] : [];
  const firsts = range(Math.min(things, MOST_THINGS_WORN) + 1);
  return firsts.flatMap((first) => sharings(things - first, fighters - 1).map((rest) => [first, ...rest]));
}

const SHARINGS = sharings(THING_PICKS / 2, FIGHTER_PICKS / 2);

function meanOf<Key extends string>(
  keys: readonly Key[],
  all: readonly Partial<Record<Key, number>>[],
): Record<Key, number> {
  const means = keys.map((key) => [key, sum(all.map((one) => one[key] ?? 0)) / all.length]);
  return Object.fromEntries(means);
}

/** Indexes, the worthiest first. */
function ranking<Item>(items: readonly Item[], worth: (item: Item) => number): number[] {
  const worths = items.map(worth);
  return range(items.length).sort((a, b) => itemAt(worths, b) - itemAt(worths, a));
}

/**
 * The hard computer. It throws no dice and is quick, so that a hint can play the whole draft out with it, pick for pick.
 * A pick depends on the pool and the position alone.
 */
export class DraftPlanner {
  private readonly setup: DraftSetup;
  private readonly figuresOf: (fighter: Totals) => Figures;
  private readonly fighterRanking: readonly number[];
  private readonly thingRanking: readonly number[];
  /** The mean of the things that are likely to be picked. */
  private readonly usualThing: Gifts;
  private readonly outfitter: Outfitter;
  private readonly teamWorths = new Map<string, number>();

  constructor(setup: DraftSetup) {
    const { fighters, things } = setup;
    this.setup = setup;
    const inWholePool = appraiser(fighters);
    this.fighterRanking = ranking(fighters, (fighter) => strength([inWholePool(fighter)]));
    const likely = this.fighterRanking.slice(0, FIGHTER_PICKS).map((index) => itemAt(fighters, index));
    const typical = meanOf(['hp', 'attack', 'protection', ...ABILITY_IDS], likely);
    const amongLikely = appraiser(likely);
    this.thingRanking = ranking(things, (thing) => strength([amongLikely(dressed(typical, [thing]))]));
    const wanted = this.thingRanking.slice(0, THING_PICKS).map((index) => itemAt(things, index));
    this.usualThing = meanOf(['life', 'attack', 'protection', ...ABILITY_IDS], wanted);
    const fairShare = Array(THING_PICKS / FIGHTER_PICKS).fill(this.usualThing);
    this.figuresOf = appraiser(likely.map((fighter) => dressed(fighter, fairShare)));
    this.outfitter = new Outfitter(setup, this.figuresOf);
  }

  /** The `most` best of the fighters or things that are on offer now. */
  promising(state: DraftState, most: number): number[] {
    const isPickingFighters = state.phase === 'fighters';
    // No more than this can have been taken from the top of the list.
    return (isPickingFighters ? this.fighterRanking : this.thingRanking)
      .slice(0, most + THING_PICKS)
      .filter((index) => (isPickingFighters ? state.fighters[index]?.side === null : state.freeThings.includes(index)))
      .slice(0, most);
  }

  pick(state: DraftState): DraftMove {
    if (state.phase === 'fighters') return this.pickFighter(state);
    return this.outfitter.pick(state, this.promising(state, WEIGHED.things));
  }

  /** Minimax over all the fighters' picks that are left, with each team in usual things, shared out at their best. */
  private pickFighter(state: DraftState): DraftMove {
    const turns = state.turns.slice(0, -THING_PICKS);
    const us = itemAt(turns, 0);
    const teams = { player: teamOf(state, 'player'), computer: teamOf(state, 'computer') };
    const free = this.promising(state, WEIGHED.fighters);
    const isTaken = free.map(() => false);
    let best = itemAt(free, 0);

    const lead = (turn: number, from: number, atLeast: number, atMost: number): number => {
      const side = turns[turn];
      if (!side) return this.teamWorth(teams[us]) / this.teamWorth(teams[otherSide(us)]);
      let [floor, ceiling] = [atLeast, atMost];
      for (let place = from; place < free.length && floor < ceiling; place++) {
        if (isTaken[place]) continue;
        isTaken[place] = true;
        teams[side].push(itemAt(free, place));
        // Two picks in a row are tried in one order only.
        const after = lead(turn + 1, turns[turn + 1] === side ? place + 1 : 0, floor, ceiling);
        teams[side].pop();
        isTaken[place] = false;
        if (turn === 0 && after > floor) best = itemAt(free, place);
        if (side === us) floor = Math.max(floor, after);
        else ceiling = Math.min(ceiling, after);
      }
      return side === us ? floor : ceiling;
    };
    lead(0, 0, 0, Infinity);
    return { type: 'fighter', fighter: best };
  }

  private teamWorth(members: readonly number[]): number {
    const team = members.toSorted((a, b) => a - b);
    const known = this.teamWorths.get(String(team));
    if (known !== undefined) return known;
    const byCount = team.map((index) =>
      range(MOST_THINGS_WORN + 1).map((count) => this.figuresOf(this.inUsualThings(index, count))),
    );
    const worth = Math.max(
      ...SHARINGS.map((counts) => strength(counts.map((count, member) => itemAt(itemAt(byCount, member), count)))),
    );
    this.teamWorths.set(String(team), worth);
    return worth;
  }

  private inUsualThings(fighter: number, count: number): Totals {
    return dressed(itemAt(this.setup.fighters, fighter), Array(count).fill(this.usualThing));
  }
}
