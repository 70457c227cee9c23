import { repertoireOf } from '../../games/dragon/repertoire.ts';
import { knownReply, positionOf } from '../../games/dragon/round.ts';
import { potionHealing, tellingStrikes } from '../../games/dragon/rules.ts';
import type { DuelMove, DuelSetup, DuelState } from '../../games/dragon/types.ts';
import { type Solution, solve } from './solve.ts';
import { ruleOfThumb } from './thumb.ts';

/** How the hero plays: the best move in every position, or an attack whatever happens. */
export type Policy = 'best' | 'attack';

export interface DuelPlayer {
  /** False when best play is past the solver's budget, and a rule of thumb stands in for it. */
  readonly exact: boolean;
  move(state: DuelState): DuelMove;
}

/**
 * The moves that best play may need, in the order that breaks ties. The rest never beat these. A pass is an attack that
 * misses, unless a hit may bring on a worse phase, and the classic shield does all that a pass does. That shield only
 * puts the same choice off, unless the hero may come to know a move that is due.
 */
function usefulMoves(setup: DuelSetup): DuelMove[] {
  const { replies, phases, dragonCanHurt } = repertoireOf(setup);
  const moves: DuelMove[] = tellingStrikes(setup, Math.min(...replies.map(({ guard }) => guard)));
  if (moves.length === 0) return ['attack'];
  const isTactics = setup.rules === 'tactics';
  if (dragonCanHurt && potionHealing(setup) > 0) moves.push('potion');
  if (isTactics && phases.length > 1) moves.push('pass');
  if (isTactics ? dragonCanHurt : replies.some(({ next }) => next)) moves.push('defend');
  return moves;
}

// The player, the hints and the review of one duel share its set-up, and so one solution.
const solved = new WeakMap<DuelSetup, Solution | undefined>();

/** Nothing when the duel is past the solver's budget. */
export function solutionFor(setup: DuelSetup, policy: Policy): Solution | undefined {
  if (policy === 'attack') return solve(setup, ['attack']);
  if (!solved.has(setup)) solved.set(setup, solve(setup, usefulMoves(setup)));
  return solved.get(setup);
}

export function duelPlayer(setup: DuelSetup, policy: Policy = 'best'): DuelPlayer {
  if (policy === 'attack') return { exact: true, move: () => 'attack' };
  const solution = solutionFor(setup, policy);
  const choose = solution?.move ?? ruleOfThumb(setup);
  return { exact: solution !== undefined, move: (state) => choose(positionOf(setup, state), knownReply(setup, state)) };
}
