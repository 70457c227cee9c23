import type { Side } from '../engine/game.ts';
import { itemAt } from '../engine/lists.ts';
import type { Fighter } from '../games/arena/types.ts';
import { afterPick, legalPicks, otherSide } from '../games/draft/rules.ts';
import type { DraftFighter, DraftMove, DraftState } from '../games/draft/types.ts';
import type { Totals } from '../lab/arena/fast-battle.ts';
import { roughlyWearing, strength } from '../lab/arena/teams.ts';
import { shortlist } from './draft-shortlist.ts';

/** A pick, and the teams that it leads to when both sides go on to pick sensibly. */
export interface DraftLine {
  readonly move: DraftMove;
  readonly ours: readonly Totals[];
  readonly theirs: readonly Totals[];
}

function team(state: DraftState, side: Side): DraftFighter[] {
  return state.fighters.filter((fighter) => fighter.side === side);
}

function totalsOf({ hp, attack, protection, dodge }: Totals): Totals {
  return { hp, attack, protection, dodge };
}

/** Each legal pick, with the strength of the picker's team straight after it. */
function ratedPicks(state: DraftState): { move: DraftMove; appeal: number }[] {
  const members = team(state, itemAt(state.turns, 0));
  const ours = members.map(totalsOf);
  const teamAfter = (move: DraftMove): Totals[] => {
    if (move.type === 'fighter') return [...ours, totalsOf(itemAt(state.fighters, move.fighter))];
    const wearer = members.indexOf(itemAt(state.fighters, move.wearer));
    const thing = itemAt(state.things, move.thing);
    return ours.map((totals, index) => (index === wearer ? roughlyWearing(totals, thing) : totals));
  };
  return legalPicks(state).map((move) => ({ move, appeal: strength(teamAfter(move)) }));
}

function finishedGreedily(pool: readonly Fighter[], start: DraftState): DraftState {
  let state = start;
  while (state.phase !== 'battle') {
    const { move } = ratedPicks(state).reduce((best, pick) => (pick.appeal > best.appeal ? pick : best));
    state = afterPick(pool, state, move);
  }
  return state;
}

/** The lines of the side to move, the most tempting pick first. In a large pool, only shortlisted picks have one. */
export function draftLines(dealt: readonly Fighter[], whole: DraftState, most?: number): DraftLine[] {
  const { state, pool, inPool } = shortlist(dealt, whole);
  const side = itemAt(state.turns, 0);
  return ratedPicks(state)
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, most)
    .map(({ move }) => {
      const end = finishedGreedily(pool, afterPick(pool, state, move));
      return {
        move: inPool(move),
        ours: team(end, side).map(totalsOf),
        theirs: team(end, otherSide(side)).map(totalsOf),
      };
    });
}
