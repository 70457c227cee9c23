import type { Side } from '../engine/game.ts';
import { itemAt } from '../engine/lists.ts';
import { MOST_THINGS_WORN } from '../games/arena/fields.ts';
import { dressed, type Totals } from '../games/arena/rules/dress.ts';
import type { ThingData } from '../games/arena/types.ts';
import { otherSide, teamOf } from '../games/draft/rules.ts';
import type { DraftMove, DraftSetup, DraftState } from '../games/draft/types.ts';
import { type Figures, strength } from '../lab/arena/strength.ts';

/** How many picks are followed to the end. */
const LINES = 12;

/** A fighter in some things. */
interface Outfit {
  readonly fighter: number;
  /** Ascending. */
  readonly things: readonly number[];
  readonly figures: Figures;
  /** The same with one more, by its index. */
  readonly next: Map<number, Outfit>;
}

type Teams<Member> = Record<Side, Member[]>;

/** A thing on the team's member at `place`, and by what factor that raises the team's strength. */
interface Fitting {
  readonly thing: number;
  readonly place: number;
  readonly gain: number;
}

function strengthOf(team: readonly Outfit[]): number {
  return strength(team.map(({ figures }) => figures));
}

/** The hard computer's picks of things. It rates each outfit once, however many lines lead to it. */
export class Outfitter {
  private readonly setup: DraftSetup;
  private readonly figuresOf: (fighter: Totals) => Figures;
  private readonly thingIndexes: Map<ThingData, number>;
  private readonly outfits = new Map<string, Outfit>();

  constructor(setup: DraftSetup, figuresOf: (fighter: Totals) => Figures) {
    this.setup = setup;
    this.figuresOf = figuresOf;
    this.thingIndexes = new Map(setup.things.map((thing, index) => [thing, index]));
  }

  /** The most tempting picks are each followed to the end, with both sides then taking what helps them most. */
  pick(state: DraftState, free: readonly number[]): DraftMove {
    const us = itemAt(state.turns, 0);
    const outfitsOf = (side: Side): Outfit[] =>
      teamOf(state, side).map((fighter) => {
        const { things } = itemAt(state.fighters, fighter);
        return this.outfit(
          fighter,
          things.flatMap((thing) => this.thingIndexes.get(thing) ?? []),
        );
      });
    const teams = { player: outfitsOf('player'), computer: outfitsOf('computer') };
    const lines = this.fittings(teams[us], free)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, LINES)
      .map((first) => ({ ...first, lead: this.leadAfter(first, state.turns, teams, free) }));
    const { thing, place } = lines.reduce((best, line) => (line.lead > best.lead ? line : best));
    return { type: 'thing', thing, wearer: itemAt(teams[us], place).fighter };
  }

  private leadAfter(first: Fitting, turns: readonly Side[], start: Teams<Outfit>, offered: readonly number[]): number {
    const teams = { player: [...start.player], computer: [...start.computer] };
    let free = offered;
    for (const [turn, side] of turns.entries()) {
      const team = teams[side];
      const { thing, place } =
        turn === 0 ? first : this.fittings(team, free).reduce((best, one) => (one.gain > best.gain ? one : best));
      team[place] = this.wearing(itemAt(team, place), thing);
      free = free.filter((other) => other !== thing);
    }
    const us = itemAt(turns, 0);
    return strengthOf(teams[us]) / strengthOf(teams[otherSide(us)]);
  }

  private fittings(team: readonly Outfit[], free: readonly number[]): Fitting[] {
    const figures = team.map((outfit) => outfit.figures);
    const before = strength(figures);
    const found: Fitting[] = [];
    for (const [place, outfit] of team.entries()) {
      if (outfit.things.length >= MOST_THINGS_WORN) continue;
      for (const thing of free) {
        figures[place] = this.wearing(outfit, thing).figures;
        found.push({ thing, place, gain: strength(figures) / before });
      }
      figures[place] = outfit.figures;
    }
    return found;
  }

  private wearing(outfit: Outfit, thing: number): Outfit {
    const known = outfit.next.get(thing);
    if (known) return known;
    const made = this.outfit(outfit.fighter, [...outfit.things, thing]);
    outfit.next.set(thing, made);
    return made;
  }

  private outfit(fighter: number, worn: readonly number[]): Outfit {
    const things = worn.toSorted((a, b) => a - b);
    const key = `${fighter}:${things}`;
    const known = this.outfits.get(key);
    if (known) return known;
    const gifts = things.map((index) => itemAt(this.setup.things, index));
    const figures = this.figuresOf(dressed(itemAt(this.setup.fighters, fighter), gifts));
    const made = { fighter, things, figures, next: new Map() };
    this.outfits.set(key, made);
    return made;
  }
}
