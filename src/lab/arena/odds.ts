import { TiltyardError } from '../../engine/errors.ts';
import { itemAt, sum } from '../../engine/lists.ts';
import { listOfNames, type Name } from '../../engine/names.ts';
import { Random } from '../../engine/random.ts';
import { dealArena } from '../../games/arena/deal.ts';
import { requireTotals } from '../../games/arena/fighter.ts';
import { ABILITIES, ABILITY_IDS } from '../../games/arena/rules/abilities.ts';
import { isFixed, planArena } from '../../games/arena/settings.ts';
import { sidesOf } from '../../games/arena/teams.ts';
import type { ArenaSettings, Fighter } from '../../games/arena/types.ts';
import { SOLVED_ABILITIES, solveBattle } from './solver.ts';

export interface ArenaOdds {
  /** A fighter wins with its team. */
  readonly fighters: { readonly name: Name; readonly class: string; readonly team?: string; readonly win: number }[];
  /** By name, if there are teams. */
  readonly teams?: Record<string, number>;
  readonly draw: number;
  /** The expected length of the battle. Like the chances, it ignores the cap on blows. */
  readonly blows: number;
}

function requireSolvedAbilities(fighters: readonly Fighter[]): void {
  const unsolved = ABILITY_IDS.filter((id) => !SOLVED_ABILITIES.includes(id) && fighters.some((one) => one[id]));
  if (unsolved.length === 0) return;
  const named = listOfNames(
    unsolved.map((id) => {
      const { ru, en } = listOfNames(
        fighters.flatMap((one) => (one[id] ? one.name : [])),
        3,
      );
      return { ru: `${ABILITIES[id].label.ru} (${id}: ${ru})`, en: `${id} (${en})` };
    }),
  );
  const solved = listOfNames(SOLVED_ABILITIES.map((id) => ABILITIES[id].label));
  throw new TiltyardError('unsupported', {
    ru: `Точному расчёту поддаются только ${solved.ru}, а здесь есть ${named.ru}. Оценить шансы поможет simulate arena.`,
    en: `Exact odds can take in only ${solved.en}, but this battle has ${named.en}. Use simulate arena for an estimate.`,
  });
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
  requireSolvedAbilities(fighters);
  const sides = sidesOf(fighters);
  const solved = solveBattle(fighters, sides);
  if (!solved) {
    throw new TiltyardError('too-large', {
      ru: 'В этом бою слишком много позиций для точного расчёта. Оценить шансы поможет simulate arena.',
      en: 'This battle has too many positions for exact odds. Use simulate arena for an estimate.',
    });
  }
  // Rounding leaves the total a hair from 1. Dividing by it makes a certain outcome exactly 1.
  const total = sum(solved.wins) + solved.draw;
  const odds = fighters.map(({ name, class: id, team }, index) => ({
    name,
    class: id,
    ...(team && { team }),
    win: itemAt(solved.wins, sides?.[index] ?? index) / total,
  }));
  return {
    fighters: odds,
    ...(sides && { teams: Object.fromEntries(odds.flatMap(({ team, win }) => (team ? [[team, win]] : []))) }),
    draw: solved.draw / total,
    blows: solved.blows,
  };
}

/** The chance that each class present is on the winning side. Rounding must not carry a sum past 1. */
export function classWins({ fighters }: ArenaOdds): Map<string, number> {
  const wins = new Map<string, number>();
  for (const [index, { class: id, team, win }] of fighters.entries()) {
    const isCounted = team && fighters.slice(0, index).some((mate) => mate.team === team && mate.class === id);
    if (!isCounted) wins.set(id, Math.min(1, (wins.get(id) ?? 0) + win));
  }
  return wins;
}
