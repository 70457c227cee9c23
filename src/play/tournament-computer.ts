import { itemAt } from '../engine/lists.ts';
import { wearing } from '../games/arena/fighter.ts';
import { fighterAfter, outfitOf, picksOf, thingPicks, thingsAt } from '../games/tournament/outfit.ts';
import { contestantIn, pairOf } from '../games/tournament/stages.ts';
import type {
  Contestant,
  ThingPick,
  TournamentMove,
  TournamentPick,
  TournamentSetup,
  TournamentState,
  TournamentTypes,
} from '../games/tournament/types.ts';
import { appraiser, strength } from '../lab/arena/strength.ts';
import { classChance, type Dilemma, type MatchChance, pickChances } from '../lab/tournament/chances.ts';
import type { Session } from './session.ts';

/** It holds no secret pick. One with a bye is weighed against their own double. */
function dilemmaOf(setup: TournamentSetup, state: TournamentState, player: Contestant): Dilemma {
  const pair = pairOf(state, player.id);
  const rival = contestantIn(state, pair?.find((id) => id !== player.id) ?? player.id);
  const offer = thingsAt(setup, player.offer);
  return { own: outfitOf(setup, player), rival: outfitOf(setup, rival), offer, fatigue: setup.fatigue };
}

/** A sensible pick by rule of thumb, quick enough for 199 computers at once. */
export function computerChoice(setup: TournamentSetup, state: TournamentState, id: number): TournamentPick {
  const player = contestantIn(state, id);
  // The classes are offered in random order.
  if (player.class === null) return { type: 'class', class: 0 };
  const { own, rival, offer } = dilemmaOf(setup, state, player);
  const other = wearing(rival.class, rival.things);
  const leadAfter = (pick: ThingPick): number => {
    const fighter = fighterAfter(own, offer, pick);
    return strength([appraiser([other])(fighter)]) / strength([appraiser([fighter])(other)]);
  };
  const rated = thingPicks(own.things.length).map((pick) => ({ pick, lead: leadAfter(pick) }));
  rated.sort((a, b) => b.lead - a.lead);
  return itemAt(rated, 0).pick;
}

export interface TournamentAdvice extends MatchChance {
  readonly move: TournamentMove;
}

/** The lab's advice on the picks that are open to a player, the best first. It does not see the opponent's pick. */
export function tournamentHint(session: Session<TournamentTypes>, id: number): TournamentAdvice[] {
  const [{ setup }, state] = [session, session.view()];
  const player = state.players.find((one) => one.id === id && !one.isRemoved);
  if (!player || picksOf(player).length === 0) return [];
  const rated =
    player.class === null
      ? player.offer.map((kind, index) => ({
          pick: { type: 'class', class: index } as const,
          ...classChance(setup, itemAt(setup.classes, kind)),
        }))
      : pickChances(dilemmaOf(setup, state, player));
  return rated
    .map(({ pick, ...chance }) => ({ move: { ...pick, player: id }, ...chance }))
    .sort((a, b) => b.points - a.points);
}
