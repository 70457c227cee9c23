// A tournament as people may see it. Everything is copied field by field, so no secret can come along.
import { itemAt } from '../../engine/lists.ts';
import { blowsOf } from '../../games/tournament/duels.ts';
import { outfitOf, thingsAt } from '../../games/tournament/outfit.ts';
import { contestantIn, pairOf } from '../../games/tournament/stages.ts';
import { standingsOf } from '../../games/tournament/standings.ts';
import type { Bout, Hand, TournamentRound, TournamentSetup, TournamentState } from '../../games/tournament/types.ts';
import type { Board, MatchView, SeatView } from './schemas.ts';

function revealed(setup: TournamentSetup, hands: readonly Hand[], result: MatchView['result']): MatchView {
  const corners = hands.map((hand) => {
    const { player, pick, byChance } = hand;
    return { player, outfit: outfitOf(setup, hand), hasPicked: true, pick, byChance };
  });
  return { offer: thingsAt(setup, itemAt(hands, 0).offer), fatigue: setup.fatigue, corners, result };
}

function fought(setup: TournamentSetup, bout: Bout): MatchView {
  const { hands, wins, winner } = bout;
  return revealed(setup, hands, { wins: [...wins], winner, duels: blowsOf(setup, bout) });
}

function boutOf(round: TournamentRound | undefined, id: number | undefined): Bout | undefined {
  return round?.bouts.find(({ hands }) => hands.some(({ player }) => player === id));
}

/** The player's match in the round that is open or has just been fought. */
export function matchOf(setup: TournamentSetup, state: TournamentState, id: number | undefined): MatchView | null {
  const { stage, pairing, rounds } = state;
  const last = rounds.at(-1);
  if (stage === 'result' && last) {
    const bout = boutOf(last, id);
    if (bout) return fought(setup, bout);
    return last.bye && last.bye.player === id ? revealed(setup, [last.bye], null) : null;
  }
  if (stage !== 'pick' || id === undefined) return null;
  const ids = pairing.bye === id ? [id] : pairOf(state, id);
  if (!ids) return null;
  const corners = ids.map((player) => {
    const contestant = contestantIn(state, player);
    return { player, outfit: outfitOf(setup, contestant), hasPicked: !!contestant.pick, pick: null, byChance: false };
  });
  return { offer: thingsAt(setup, contestantIn(state, id).offer), fatigue: setup.fatigue, corners, result: null };
}

/** Once the host has moved on: the player's match of the last round, without its blows. */
export function lastMatchOf(setup: TournamentSetup, { stage, rounds }: TournamentState, id: number): MatchView | null {
  const bout = stage === 'result' ? undefined : boutOf(rounds.at(-1), id);
  return bout ? revealed(setup, bout.hands, { wins: [...bout.wins], winner: bout.winner, duels: [] }) : null;
}

/** Without the top match, which only onlookers get. `expected` is the lab's figure for each player, for the end. */
export function boardOf(
  setup: TournamentSetup,
  state: TournamentState,
  seatOf: (player: number) => SeatView,
  expected?: ReadonlyMap<number, number>,
): Board {
  const { stage, pairing, players, rounds } = state;
  const earlier = new Map(standingsOf({ players, rounds: rounds.slice(0, -1) }).map((one) => [one.player, one]));
  return {
    players: standingsOf(state).map(({ player, points, place, opponentsPoints, duelsWon }) => ({
      ...seatOf(player),
      points,
      place,
      opponentsPoints,
      duelsWon,
      before: { points: earlier.get(player)?.points ?? 0, place: earlier.get(player)?.place ?? place },
      class: contestantIn(state, player).class,
      expected: expected ? Math.round((expected.get(player) ?? 0) * 10) / 10 : null,
    })),
    rounds: rounds.map(({ bouts, bye }) => ({
      pairs: bouts.map(({ hands, wins, winner }) => ({
        players: [hands[0].player, hands[1].player],
        wins: [...wins],
        winner,
      })),
      bye: bye?.player ?? null,
    })),
    tournament: {
      stage,
      round: rounds.length + Number(stage === 'pick'),
      lastRound: setup.rounds,
      classes: [...setup.classes],
      pairs: pairing.pairs.map((pair) => [...pair]),
      bye: pairing.bye,
    },
    top: null,
  };
}

export function lobbyBoard(seats: readonly SeatView[], lastRound: number): Board {
  const score = { points: 0, place: 1 };
  const blank = { ...score, opponentsPoints: 0, duelsWon: 0, before: score, class: null, expected: null };
  return {
    players: seats.map((seat) => ({ ...seat, ...blank })),
    rounds: [],
    tournament: { stage: 'lobby', round: 0, lastRound, classes: [], pairs: [], bye: null },
    top: null,
  };
}
