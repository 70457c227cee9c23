import { range } from '../../src/engine/lists.ts';
import { tournament } from '../../src/games/tournament/game.ts';
import { Session } from '../../src/play/session.ts';
import { tournamentHint } from '../../src/play/tournament-computer.ts';

/** Whole tournaments in which the even ids follow the lab and the odd leave all to chance: how their matches went. */
export function adviceAgainstChance(players: number, tournaments: number) {
  const result = { matches: 0, wins: 0 };
  for (const seed of range(tournaments)) {
    const session = Session.start(tournament, { players: range(players).map(String) }, `advice-${seed}`);
    while (session.outcome === 'unfinished') {
      for (let id = 2; id <= players; id += 2) {
        const [best] = tournamentHint(session, id);
        if (best) session.play(best.move);
      }
      session.play({ type: 'next' });
    }
    for (const { hands, winner } of session.view().rounds.flatMap(({ bouts }) => bouts)) {
      if (hands[0].player % 2 === hands[1].player % 2) continue;
      result.matches += 1;
      result.wins += Number(winner !== null && winner % 2 === 0);
    }
  }
  return result;
}
