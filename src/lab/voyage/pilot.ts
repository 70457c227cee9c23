import { TiltyardError } from '../../engine/errors.ts';
import { isSameData, itemAt } from '../../engine/lists.ts';
import type { LifeboatSetup } from '../../games/lifeboat/types.ts';
import { TIE } from '../chances.ts';
import {
  aboard,
  afterTurn,
  type Boat,
  consideredMoves,
  reserve,
  type VoyageGoal,
  type VoyageMove,
  waveChances,
} from './boat.ts';
import { estimator, HINT_WORK, type Prospect } from './estimate.ts';
import { type OnSearch, type Search, searchFor } from './search.ts';
import { isDoomed, ruleOfThumb } from './thumb.ts';

export interface RatedVoyageMove {
  readonly move: VoyageMove;
  /** The chance to land everybody by making this move and following the hints from then on. */
  readonly win: number;
  /** The mean number landed, given when the goal is `most`. */
  readonly saved?: number;
}

export interface VoyageHint {
  /** False past the search's budget, where the figures are estimates for a rule of thumb. */
  readonly exact: boolean;
  readonly goal: VoyageGoal;
  /** The advised move. It is the best of those rated, which are not all that are legal. */
  readonly best: VoyageMove;
  /** The advised move first, and then the others from better to worse. */
  readonly moves: readonly RatedVoyageMove[];
}

/** With no more than this to spend, asking which of two equal moves saves more is a small search. */
const SMALL_RESERVE = 8;
const MOST_ESTIMATED_MOVES = 8;

function requireVoyage({ rules }: LifeboatSetup): void {
  if (rules === 'voyage') return;
  throw new TiltyardError('unsupported', {
    ru: 'По классическим правилам берега нет, поэтому нет ни шансов, ни подсказок, ни разбора. Они есть в плавании: --rules voyage, а в настройках rules: voyage.',
    en: 'The classic rules have no shore, and so no odds, hints or review. A voyage has them: --rules voyage, or rules: voyage in the settings.',
  });
}

function ranked(moves: readonly RatedVoyageMove[]): RatedVoyageMove[] {
  const gap = (a = 0, b = 0): number => (Math.abs(a - b) > TIE * Math.min(1, Math.max(a, b)) ? b - a : 0);
  return moves.toSorted((a, b) => gap(a.win, b.win) || gap(a.saved, b.saved));
}

/** Steers one voyage: by the search where it fits the budget, and by a rule of thumb where it does not. */
export class Pilot {
  private readonly search: Search | undefined;
  private readonly chances: readonly number[];
  private readonly onSearch: OnSearch | undefined;
  readonly estimate: (boat: Boat) => Prospect;

  /** `work` is what one estimate may take. */
  constructor(setup: LifeboatSetup, onSearch?: OnSearch, work = HINT_WORK) {
    requireVoyage(setup);
    this.search = searchFor(setup, onSearch);
    this.chances = waveChances(setup);
    this.onSearch = onSearch;
    this.estimate = estimator(setup, work, onSearch);
  }

  get exact(): boolean {
    return this.search !== undefined;
  }

  /** Nothing past the budget, which a position far from the advised course may be even where the start is not. */
  value(boat: Boat, goal: VoyageGoal): number | undefined {
    return this.search?.value(boat, goal, this.onSearch);
  }

  move(boat: Boat, wave: number | null): VoyageMove {
    return this.searched(boat, wave)?.best ?? ruleOfThumb(this.chances, boat, wave);
  }

  hint(boat: Boat, wave: number | null): VoyageHint {
    return this.searched(boat, wave) ?? this.estimated(boat, wave);
  }

  private searched(boat: Boat, wave: number | null): VoyageHint | undefined {
    if (!this.search) return undefined;
    const rated: RatedVoyageMove[] = [];
    for (const move of consideredMoves(boat, wave)) {
      const win = this.value(afterTurn(boat, move, wave), 'all');
      if (win === undefined) return undefined;
      rated.push({ move, win });
    }
    const top = Math.max(...rated.map(({ win }) => win));
    const leaders = rated.filter(({ win }) => win >= top * (1 - TIE));
    if (top === 0 || (leaders.length > 1 && top < 1 && reserve(boat) <= SMALL_RESERVE)) {
      for (const leader of leaders) {
        const saved = this.value(afterTurn(boat, leader.move, wave), 'most');
        if (saved === undefined) return undefined;
        rated[rated.indexOf(leader)] = { ...leader, saved };
      }
    }
    const moves = top === 0 ? ranked(rated) : ranked(rated).map(({ move, win }) => ({ move, win }));
    return { exact: true, goal: top === 0 ? 'most' : 'all', best: itemAt(moves, 0).move, moves };
  }

  private estimated(boat: Boat, wave: number | null): VoyageHint {
    const best = ruleOfThumb(this.chances, boat, wave);
    const isWhole = (after: Boat): boolean => aboard(after) === after.strengths.length && reserve(after) >= after.left;
    const goal = !isDoomed(this.chances, boat) && isWhole(afterTurn(boat, best, wave)) ? 'all' : 'most';
    const rate = (move: VoyageMove): RatedVoyageMove => {
      const { win, saved } = this.estimate(afterTurn(boat, move, wave));
      return goal === 'all' ? { move, win } : { move, win, saved };
    };
    // Under a wave that would drown someone, the rescues matter more than who rows.
    const others = consideredMoves(boat, wave).filter((move) => !isSameData(move, best));
    const likeliest = others.toSorted(
      (a, b) => Number(best.type !== 'row') * (Number(a.type === 'row') - Number(b.type === 'row')),
    );
    const moves = [rate(best), ...ranked(likeliest.slice(0, MOST_ESTIMATED_MOVES - 1).map(rate))];
    return { exact: false, goal, best, moves };
  }
}
