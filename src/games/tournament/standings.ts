import { sum } from '../../engine/lists.ts';
import type { Bout, TournamentRound, TournamentStanding, TournamentState } from './types.ts';

export function pointsIn({ winner }: Bout, player: number): number {
  return winner === null ? 0.5 : Number(winner === player);
}

interface Tally {
  points: number;
  duelsWon: number;
  byes: number;
  /** One who was met twice is here twice. */
  readonly opponents: number[];
}

/** What any player has done in these rounds. */
export function talliesOf(rounds: readonly TournamentRound[]): (player: number) => Readonly<Tally> {
  const tallies = new Map<number, Tally>();
  const tallyOf = (player: number): Tally => {
    const tally = tallies.get(player) ?? { points: 0, duelsWon: 0, byes: 0, opponents: [] };
    tallies.set(player, tally);
    return tally;
  };
  for (const { bouts, bye } of rounds) {
    for (const bout of bouts) {
      for (const corner of [0, 1] as const) {
        const { player } = bout.hands[corner];
        const tally = tallyOf(player);
        tally.points += pointsIn(bout, player);
        tally.duelsWon += bout.wins[corner];
        tally.opponents.push(bout.hands[corner === 0 ? 1 : 0].player);
      }
    }
    if (bye) {
      tallyOf(bye.player).points += 1;
      tallyOf(bye.player).byes += 1;
    }
  }
  return tallyOf;
}

type Score = Omit<TournamentStanding, 'place'>;

function byRank(a: Score, b: Score): number {
  return b.points - a.points || b.opponentsPoints - a.opponentsPoints || b.duelsWon - a.duelsWon;
}

/** The table, best first. Equals keep the order of `players`. The removed are out of it, but count as opponents. */
export function standingsOf({ players, rounds }: Pick<TournamentState, 'players' | 'rounds'>): TournamentStanding[] {
  const tallyOf = talliesOf(rounds);
  const scores = players
    .filter(({ isRemoved }) => !isRemoved)
    .map(({ id }): Score => {
      const { points, duelsWon, byes, opponents } = tallyOf(id);
      const opponentsPoints = sum(opponents.map((opponent) => tallyOf(opponent).points));
      return { player: id, points, opponentsPoints, duelsWon, byes };
    })
    .sort(byRank);
  return scores.map((score) => ({ ...score, place: 1 + scores.findIndex((other) => byRank(other, score) === 0) }));
}
