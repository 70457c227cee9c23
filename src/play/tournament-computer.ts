import { itemAt } from '../engine/lists.ts';
import { wearing } from '../games/arena/fighter.ts';
import { fighterAfter, outfitOf, thingPicks, thingsAt } from '../games/tournament/outfit.ts';
import { contestantIn } from '../games/tournament/stages.ts';
import type { ThingPick, TournamentPick, TournamentSetup, TournamentState } from '../games/tournament/types.ts';
import { appraiser, strength } from '../lab/arena/strength.ts';

/** A sensible pick by rule of thumb: quick enough for 199 computers at once, and blind to the opponent's secret. */
export function computerChoice(setup: TournamentSetup, state: TournamentState, id: number): TournamentPick {
  const player = contestantIn(state, id);
  // The classes come in random order, and the opponents are not known yet.
  if (player.class === null) return { type: 'class', class: 0 };
  const rivalId = state.pairing.pairs.find((pair) => pair.includes(id))?.find((other) => other !== id) ?? id;
  const theirs = outfitOf(setup, contestantIn(state, rivalId));
  const rival = wearing(theirs.class, theirs.things);
  const leadAfter = (pick: ThingPick): number => {
    const own = fighterAfter(outfitOf(setup, player), thingsAt(setup, player.offer), pick);
    return strength([appraiser([rival])(own)]) / strength([appraiser([own])(rival)]);
  };
  const rated = thingPicks(player.things.length).map((pick) => ({ pick, lead: leadAfter(pick) }));
  return itemAt(
    rated.sort((a, b) => b.lead - a.lead),
    0,
  ).pick;
}
