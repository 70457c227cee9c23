import type { Side } from '../../engine/game.ts';
import { itemAt, range } from '../../engine/lists.ts';
import type { ArenaTypes, FighterState } from '../../games/arena/types.ts';
import type { DraftTypes } from '../../games/draft/types.ts';
import { LIVERIES } from '../../views/arena/figure.tsx';
import type { Sight } from '../kit/screen.ts';

export type BattleTypes = ArenaTypes | DraftTypes;
type Event<Type> = Extract<BattleTypes['event'], { type: Type }>;

/** In a draft a fighter has a side, or null if nobody picked it. */
type Combatant = FighterState & { readonly side?: Side | null };

/** A battle as the spectators have seen it so far. */
export interface Playback extends Sight<BattleTypes> {
  readonly fighters: readonly Combatant[];
  /** Indexes of those who take part. */
  readonly entrants: readonly number[];
  /** The place in which each fighter finished, or 1 while it stands. */
  readonly places: readonly number[];
  readonly living: number;
  readonly blows: number;
  /** The blow to act out. */
  readonly strike: Event<'blow' | 'dodge'> | undefined;
  readonly end: Event<'victory' | 'draw'> | undefined;
}

export function playbackOf(sight: Sight<BattleTypes>): Playback {
  const fighters: readonly Combatant[] = sight.state.fighters;
  const entrants = range(fighters.length).filter((index) => itemAt(fighters, index).side !== null);
  const places = fighters.map(() => 1);
  let [living, blows] = [entrants.length, 0];
  let end: Playback['end'];
  for (const event of sight.history) {
    if (event.type === 'blow' || event.type === 'dodge') blows += 1;
    else if (event.type === 'victory' || event.type === 'draw') end = event;
    else if (event.type === 'fall') {
      living -= 1;
      places[event.fighter] = event.place;
    }
  }
  const strike = sight.events.findLast((event) => event.type === 'blow' || event.type === 'dodge');
  return { ...sight, fighters, entrants, places, living, blows, strike, end };
}

const MOST_IN_RING = 12;
const MOST_IN_RANKS = 45;

/** Where a fighter's feet are, in percent of the field. */
export interface Spot {
  readonly fighter: number;
  readonly x: number;
  readonly y: number;
}

/** A `crowd` has too many to draw as figures, and no spots. */
export interface Formation {
  readonly kind: 'few' | 'ring' | 'ranks' | 'crowd';
  readonly spots: readonly Spot[];
  /** The shape of the ranks, by which figures and plates are sized. */
  readonly grid?: { readonly rows: number; readonly columns: number };
}

export function liveryOf({ side }: Combatant, index: number): string {
  return itemAt(LIVERIES, side ? Number(side === 'player') : index % LIVERIES.length);
}

/** `count` places along the far side of the ring, from left to right. */
function arc(count: number): { x: number; y: number }[] {
  const gap = count > 4 ? 18.2 : count > 3 ? 21.5 : 27;
  return range(count).map((slot) => {
    const offset = (slot - (count - 1) / 2) * gap;
    return { x: 50 + offset, y: 21 + offset ** 2 / 250 };
  });
}

/** One at each end and an arc on each side: equal angles would pile up the name plates at the ends. */
function ring(cast: readonly number[]): Spot[] {
  const reach = cast.length === 2 ? 20 : cast.length <= 6 ? 35 : 43;
  const far = arc(Math.ceil(cast.length / 2) - 1);
  const near = arc(Math.floor(cast.length / 2) - 1).map(({ x, y }) => ({ x: 100 - x, y: 108 - y }));
  const places = [{ x: 50 - reach, y: 54 }, ...far, { x: 50 + reach, y: 54 }, ...near];
  return cast.map((fighter, slot) => ({ fighter, ...itemAt(places, slot) }));
}

function ranks(cast: readonly number[]): Formation {
  const rows = Math.ceil(Math.sqrt(cast.length / 2));
  const columns = Math.ceil(cast.length / rows);
  const spots = cast.map((fighter, slot) => {
    const row = Math.floor(slot / columns);
    const inRow = Math.min(columns, cast.length - row * columns);
    const offset = (slot % columns) - (inRow - 1) / 2 + (row % 2 ? 0.2 : -0.2);
    return { fighter, x: 50 + (92 * offset) / (columns + 0.4), y: (100 * (row + 0.5)) / rows };
  });
  return { kind: 'ranks', spots, grid: { rows, columns } };
}

function twoSides({ entrants, fighters }: Playback): Spot[] {
  return (['player', 'computer'] as const).flatMap((side) =>
    entrants
      .filter((index) => itemAt(fighters, index).side === side)
      .map((fighter, slot) => {
        const fromCentre = slot === 1 ? 36 : 16;
        return { fighter, x: side === 'player' ? 50 - fromCentre : 50 + fromCentre, y: 24 + 31 * slot };
      }),
  );
}

/** As a large battle thins out, the survivors regroup: from a crowd into ranks, and from ranks into the ring. */
export function formationOf(playback: Playback): Formation {
  const { entrants, fighters, living, places, strike } = playback;
  if (fighters.some(({ side }) => side)) return { kind: 'few', spots: twoSides(playback) };
  const isFalling = strike?.type === 'blow' && strike.hp === 0;
  const inView = living + Number(isFalling);
  if (inView > MOST_IN_RANKS) return { kind: 'crowd', spots: [] };
  const best = (count: number): number[] => entrants.filter((index) => itemAt(places, index) <= count);
  if (inView > MOST_IN_RING) return ranks(best(MOST_IN_RANKS));
  const cast = best(MOST_IN_RING);
  return { kind: cast.length <= 6 ? 'few' : 'ring', spots: ring(cast) };
}
