import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { check, oneOf } from '../../engine/schema.ts';
import { repertoireOf } from '../../games/dragon/repertoire.ts';
import { positionOf } from '../../games/dragon/round.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import type { DuelSettings, DuelSetup } from '../../games/dragon/types.ts';
import { type Policy, solutionFor } from './policy.ts';

export interface DuelOdds {
  readonly win: number;
  readonly lose: number;
  readonly draw: number;
  /** The expected length. */
  readonly rounds: number;
}

export const PAST_BUDGET: Localized = {
  ru: 'В этой дуэли слишком много позиций для точного расчёта. Оценку даст команда simulate dragon.',
  en: 'This duel has too many positions to solve exactly. The command simulate dragon will estimate it.',
};

/** `duelOdds` for a set-up that is already dealt, whose solution the coach can then share. */
export function oddsOfSetup(setup: DuelSetup, policy: Policy): DuelOdds {
  const start = positionOf(setup);
  if (repertoireOf(setup).situationOf(start).isStalemate) return { win: 0, lose: 0, draw: 1, rounds: 0 };
  const solution = solutionFor(setup, policy);
  if (!solution) throw new TiltyardError('too-large', PAST_BUDGET);
  const [win, draw] = [solution.win(start), solution.draw(start)];
  return { win, lose: Math.max(0, 1 - win - draw), draw, rounds: solution.rounds(start) };
}

/** The hero's exact chances, with no cap on the duel's length. Throws `too-large` past the solver's budget. */
export function duelOdds(settings: DuelSettings = {}, options: { readonly policy?: Policy } = {}): DuelOdds {
  return oddsOfSetup(duelSetup(settings), check(oneOf(['best', 'attack']), options.policy ?? 'best'));
}
