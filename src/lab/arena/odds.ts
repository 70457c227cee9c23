import { TiltyardError } from '../../engine/errors.ts';
import { itemAt, sum } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { Random } from '../../engine/random.ts';
import { dealArena } from '../../games/arena/deal.ts';
import { requireTotals } from '../../games/arena/fighter.ts';
import { isFixed, planArena } from '../../games/arena/settings.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { solveBattle } from './solver.ts';

export interface ArenaOdds {
  readonly fighters: { readonly name: Name; readonly class: string; readonly win: number }[];
  readonly draw: number;
  /** The expected length of the battle. Like the chances, it ignores the cap on blows. */
  readonly blows: number;
}

/** Each fighter's exact chance to win, for a small roster with nothing left to chance. */
export function arenaOdds(settings: ArenaSettings): ArenaOdds {
  const plan = planArena(settings);
  if (!isFixed(plan)) {
    throw new TiltyardError('unsupported', {
      ru: 'Точный расчёт возможен, когда перечислены все бойцы с классом, характеристиками и вещами, а здесь состав зависит от случая. Оценить шансы поможет simulate arena.',
      en: 'Exact odds need every fighter listed with a class, stats and things, but this set-up leaves something to chance. Use simulate arena for an estimate.',
    });
  }
  const { fighters } = dealArena(plan, new Random('', 'deal'));
  requireTotals(fighters);
  const solved = solveBattle(fighters);
  if (!solved) {
    throw new TiltyardError('too-large', {
      ru: 'В этом бою слишком много позиций для точного расчёта. Оценить шансы поможет simulate arena.',
      en: 'This battle has too many positions for exact odds. Use simulate arena for an estimate.',
    });
  }
  // Rounding leaves the total a hair from 1. Dividing by it makes a certain outcome exactly 1.
  const total = sum(solved.wins) + solved.draw;
  return {
    fighters: fighters.map(({ name, class: id }, index) => ({
      name,
      class: id,
      win: itemAt(solved.wins, index) / total,
    })),
    draw: solved.draw / total,
    blows: solved.blows,
  };
}

/** The chance that the winner is of each class present. Rounding must not carry a sum past 1. */
export function classWins({ fighters }: ArenaOdds): Map<string, number> {
  const wins = new Map<string, number>();
  for (const { class: id, win } of fighters) wins.set(id, Math.min(1, (wins.get(id) ?? 0) + win));
  return wins;
}
