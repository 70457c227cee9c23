import type { Side } from '../engine/game.ts';
import { itemAt } from '../engine/lists.ts';
import type { ThingData } from '../games/arena/types.ts';
import { afterPick, legalPicks, otherSide, wearing } from '../games/draft/rules.ts';
import type { DraftFighter, DraftMove, DraftState } from '../games/draft/types.ts';
import { strength } from '../lab/arena/teams.ts';
import { shortlist } from './draft-shortlist.ts';

/** A pick, and the teams that it leads to when both sides go on to pick sensibly. */
export interface DraftLine {
  readonly move: DraftMove;
  readonly ours: readonly DraftFighter[];
  readonly theirs: readonly DraftFighter[];
}

function team(state: DraftState, side: Side): DraftFighter[] {
  return state.fighters.filter((fighter) => fighter.side === side);
}

/** Rates a pick by the strength of the picker's team straight after it. */
function pickRater(): (state: DraftState, move: DraftMove) => number {
  // Dressing a fighter is the slow part, and the same fighter tries on the same thing in many lines.
  const fittings = new Map<DraftFighter, Map<ThingData, DraftFighter>>();
  const tryOn = (fighter: DraftFighter, thing: ThingData): DraftFighter => {
    const tried = fittings.get(fighter) ?? new Map<ThingData, DraftFighter>();
    const dressed = tried.get(thing) ?? wearing(fighter, thing);
    fittings.set(fighter, tried.set(thing, dressed));
    return dressed;
  };
  return (state, move) => {
    const ours = team(state, itemAt(state.turns, 0));
    if (move.type === 'fighter') return strength([...ours, itemAt(state.fighters, move.fighter)]);
    const wearer = itemAt(state.fighters, move.wearer);
    return strength(ours.with(ours.indexOf(wearer), tryOn(wearer, itemAt(state.things, move.thing))));
  };
}

/** A line for each pick of the side to move, or in a large pool for each shortlisted one; the most tempting first. */
export function draftLines(whole: DraftState): DraftLine[] {
  const { state, inPool } = shortlist(whole);
  const rate = pickRater();
  const byAppeal = (position: DraftState): DraftMove[] =>
    legalPicks(position)
      .map((move) => ({ move, appeal: rate(position, move) }))
      .sort((a, b) => b.appeal - a.appeal)
      .map(({ move }) => move);

  return byAppeal(state).map((move) => {
    const side = itemAt(state.turns, 0);
    let end = afterPick(state, move);
    while (end.phase !== 'battle') end = afterPick(end, itemAt(byAppeal(end), 0));
    return { move: inPool(move), ours: team(end, side), theirs: team(end, otherSide(side)) };
  });
}
