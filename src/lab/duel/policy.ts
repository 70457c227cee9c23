import { meanDamage, positionOf } from '../../games/dragon/round.ts';
import { dragonCanHurt, heroStrikes, movesOf, potionHealing } from '../../games/dragon/rules.ts';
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
 * The moves that best play may need, in the order that breaks ties. The rest never beat these: a pass is an attack
 * that misses, and the classic shield only puts the same choice off. Leaving them out is also what rules out stalling.
 */
function usefulMoves(setup: DuelSetup): DuelMove[] {
  const strikes = (['attack', 'heavy'] as const).filter(
    (move) => movesOf(setup).includes(move) && meanDamage(heroStrikes(setup, move)) > 0,
  );
  if (strikes.length === 0) return ['attack'];
  const moves: DuelMove[] = strikes;
  if (dragonCanHurt(setup) && potionHealing(setup) > 0) moves.push('potion');
  if (dragonCanHurt(setup) && setup.rules === 'tactics') moves.push('defend');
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
  return { exact: solution !== undefined, move: (state) => choose(positionOf(state), state.dragon.intent) };
}
