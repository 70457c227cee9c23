// Records replay these pairings, and the library chooses among equally good ones, so its version is pinned.
import blossom from 'edmonds-blossom-fixed';
import { itemAt } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { standingsOf, talliesOf } from './standings.ts';
import type { Pairing, TournamentStanding, TournamentState } from './types.ts';

/** Each cost is more than all the lesser ones of a round together. */
const COST = { all: 1e13, meetingAgain: 1e9, gap: 1e4 };

/** The lowest of those with the fewest byes. */
function byeAmong(table: readonly TournamentStanding[]): number | null {
  if (table.length % 2 === 0) return null;
  const fewest = Math.min(...table.map(({ byes }) => byes));
  return table.findLast(({ byes }) => byes === fewest)?.player ?? null;
}

/**
 * Swiss pairing as the cheapest matching: as few second meetings as can be, then the least gaps in points, then
 * neighbours in the table. Chance orders those who are level.
 */
export function pairUp({ players, rounds }: Pick<TournamentState, 'players' | 'rounds'>, random: Random): Pairing {
  const everyone = standingsOf({ players: random.sample(players), rounds });
  const bye = byeAmong(everyone);
  const table = everyone.filter(({ player }) => player !== bye);
  const tallyOf = talliesOf(rounds);
  // In any 2 × (rounds + 1) players each has met under half, so they can all be paired anew (Dirac's theorem). The
  // table splits into such blocks of under twice that size, and looking no further is ten times quicker for 200.
  const reach = 4 * (rounds.length + 1);
  const edges = table.flatMap((one, from) =>
    table.slice(from + 1, from + 1 + reach).map((other, between): [number, number, number] => {
      const meetings = tallyOf(one.player).opponents.filter((id) => id === other.player).length;
      const gap = 2 * (one.points - other.points);
      return [from, from + 1 + between, COST.all - COST.meetingAgain * meetings ** 2 - COST.gap * gap ** 2 - between];
    }),
  );
  const idAt = (index: number): number => itemAt(table, index).player;
  const pairs = blossom(edges, true).flatMap((mate, index) =>
    mate > index ? [[idAt(index), idAt(mate)] as const] : [],
  );
  return { pairs, bye };
}
