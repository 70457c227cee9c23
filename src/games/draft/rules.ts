import type { Side } from '../../engine/game.ts';
import { itemAt, range } from '../../engine/lists.ts';
import { MOST_THINGS_WORN } from '../arena/fields.ts';
import { stateOf, wearing } from '../arena/fighter.ts';
import type { Fighter } from '../arena/types.ts';
import type { DraftEvent, DraftMove, DraftRefusal, DraftSetup, DraftState } from './types.ts';

// The picks are pure functions of the state, so the computer and the coach can try them out.

export const FIGHTER_PICKS = 6;
export const THING_PICKS = 12;

export function otherSide(side: Side): Side {
  return side === 'player' ? 'computer' : 'player';
}

/** A, B, B, A, A, B, … */
function snake(first: Side, picks: number): Side[] {
  return range(picks).map((pick) => (Math.ceil(pick / 2) % 2 === 0 ? first : otherSide(first)));
}

export function openDraft(setup: DraftSetup): DraftState {
  return {
    things: setup.things,
    fighters: setup.fighters.map((fighter) => ({ ...stateOf(fighter), side: null })),
    phase: 'fighters',
    turns: [...snake('player', FIGHTER_PICKS), ...snake('computer', THING_PICKS)],
    freeThings: range(setup.things.length),
  };
}

/** Indexes of one side's fighters, or with null of those still in the pool. */
export function teamOf(state: DraftState, side: Side | null): number[] {
  return range(state.fighters.length).filter((index) => itemAt(state.fighters, index).side === side);
}

/** Indexes of the fighters on whom the side to pick may put a thing. */
export function wearersOf(state: DraftState): number[] {
  const team = teamOf(state, itemAt(state.turns, 0));
  return team.filter((index) => itemAt(state.fighters, index).things.length < MOST_THINGS_WORN);
}

export function legalPicks(state: DraftState): DraftMove[] {
  if (state.phase === 'battle') return [];
  if (state.phase === 'fighters') return teamOf(state, null).map((fighter) => ({ type: 'fighter', fighter }));
  const wearers = wearersOf(state);
  return state.freeThings.flatMap((thing) => wearers.map((wearer) => ({ type: 'thing', thing, wearer }) as const));
}

export function pickRefusal(state: DraftState, move: DraftMove): DraftRefusal | undefined {
  if (move.type === 'fighter') {
    if (state.phase !== 'fighters') return { reason: 'pick-a-thing' };
    return state.fighters[move.fighter]?.side === null ? undefined : { reason: 'fighter-gone' };
  }
  if (state.phase !== 'things') return { reason: 'pick-a-fighter' };
  if (!state.freeThings.includes(move.thing)) return { reason: 'thing-gone' };
  if (state.fighters[move.wearer]?.side !== state.turns[0]) return { reason: 'not-your-fighter' };
  return wearersOf(state).includes(move.wearer) ? undefined : { reason: 'hands-full' };
}

/** What a legal pick in this state is told as. */
export function eventOf(state: DraftState, move: DraftMove): DraftEvent {
  const side = itemAt(state.turns, 0);
  return move.type === 'fighter'
    ? { type: 'pick', side, fighter: move.fighter }
    : { type: 'equip', side, thing: move.thing, wearer: move.wearer };
}

/** The state after a legal pick. `pool` is the state's fighters as they were dealt, with nothing on. */
export function afterPick(pool: readonly Fighter[], state: DraftState, move: DraftMove): DraftState {
  const turns = state.turns.slice(1);
  const phase = turns.length > THING_PICKS ? 'fighters' : turns.length > 0 ? 'things' : 'battle';
  if (move.type === 'fighter') {
    const picked = { ...itemAt(state.fighters, move.fighter), side: itemAt(state.turns, 0) };
    return { ...state, turns, phase, fighters: state.fighters.with(move.fighter, picked) };
  }
  const { things, side } = itemAt(state.fighters, move.wearer);
  const dressed = {
    ...stateOf(wearing(itemAt(pool, move.wearer), [...things, itemAt(state.things, move.thing)])),
    side,
  };
  const freeThings = state.freeThings.filter((thing) => thing !== move.thing);
  return { ...state, turns, phase, freeThings, fighters: state.fighters.with(move.wearer, dressed) };
}
