import { itemAt, range } from '../../engine/lists.ts';
import type { Playback } from './playback.ts';

const MOST_IN_RING = 12;
const MOST_IN_RANKS = 45;

/** Where a fighter's feet are, in percent of the field. */
export interface Spot {
  readonly fighter: number;
  readonly x: number;
  readonly y: number;
  /** Its fighter does not step into the middle on winning. */
  readonly isFixed?: boolean;
}

/** A `crowd` has too many to draw as figures, and no spots. */
export interface Formation {
  readonly kind: 'few' | 'ring' | 'ranks' | 'crowd';
  readonly spots: readonly Spot[];
  /** The shape of the ranks, by which figures and plates are sized. */
  readonly grid?: { readonly rows: number; readonly columns: number };
}

/** `count` places along the far side of the ring, from left to right. */
function arc(count: number): { x: number; y: number }[] {
  const gap = count > 4 ? 18.2 : count > 3 ? 21.5 : 27;
  return range(count).map((slot) => {
    const offset = (slot - (count - 1) / 2) * gap;
    return { x: 50 + offset, y: 21 + offset ** 2 / 250 };
  });
}

/**
 * One at each end and an arc on each side: equal angles would pile up the name plates at the ends.
 * The cast goes round in order, and its member `leftmost` takes the left end.
 */
function ring(cast: readonly number[], leftmost: number): Spot[] {
  const reach = cast.length === 2 ? 20 : cast.length <= 6 ? 35 : 43;
  const far = arc(Math.ceil(cast.length / 2) - 1);
  const near = arc(Math.floor(cast.length / 2) - 1).map(({ x, y }) => ({ x: 100 - x, y: 108 - y }));
  const places = [{ x: 50 - reach, y: 54 }, ...far, { x: 50 + reach, y: 54 }, ...near];
  return cast.map((fighter, slot) => ({ fighter, ...itemAt(places, (slot - leftmost + cast.length) % cast.length) }));
}

/** Teams fill the ranks file by file, down one and up the next, and so stand in blocks. */
function ranks(cast: readonly number[], hasTeams: boolean): Formation {
  const rows = Math.ceil(Math.sqrt(cast.length / 2));
  const columns = Math.ceil(cast.length / rows);
  const places = cast.map((_, slot) => {
    const row = Math.floor(slot / columns);
    const inRow = Math.min(columns, cast.length - row * columns);
    const offset = (slot % columns) - (inRow - 1) / 2 + (row % 2 ? 0.2 : -0.2);
    const file = (slot % columns) + Math.floor((columns - inRow) / 2);
    return { file, x: 50 + (92 * offset) / (columns + 0.4), y: (100 * (row + 0.5)) / rows };
  });
  if (hasTeams) places.sort((a, b) => a.file - b.file || (a.file % 2 ? b.y - a.y : a.y - b.y));
  const spots = places.map(({ x, y }, slot) => ({ fighter: itemAt(cast, slot), x, y }));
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
  const { entrants, fighters, living, places, step, teams, teamOf } = playback;
  if (fighters.some(({ side }) => side)) return { kind: 'few', spots: twoSides(playback) };
  const inView = living + step.falls.size;
  if (inView > MOST_IN_RANKS) return { kind: 'crowd', spots: [] };
  const best = (count: number): number[] => entrants.filter((index) => itemAt(places, index) <= count);
  if (inView > MOST_IN_RING) return ranks(best(MOST_IN_RANKS), teams.length > 0);
  const cast = best(MOST_IN_RING);
  const first = teamOf[itemAt(cast, 0)];
  const mates = cast.filter((fighter) => first && teamOf[fighter] === first).length;
  return { kind: cast.length <= 6 ? 'few' : 'ring', spots: ring(cast, Math.floor(mates / 2)) };
}
