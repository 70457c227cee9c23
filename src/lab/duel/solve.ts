import { itemAt } from '../../engine/lists.ts';
import { after, announcements, type Outcome, outcomesOf, type Position, resultOf } from '../../games/dragon/round.ts';
import { duelRefusal } from '../../games/dragon/rules.ts';
import type { DuelMove, DuelSetup, Intent } from '../../games/dragon/types.ts';
import { type Grid, gridFor, SLAIN_CELLS } from './grid.ts';

/** Moves whose chances differ by no more than this are equally good. */
export const TIE = 1e-12;

/** Every position of one duel, solved. */
export interface Solution {
  win(position: Position): number;
  /** How many more rounds to expect; endless if the duel cannot end. */
  rounds(position: Position): number;
  move(position: Position, announced: Intent | undefined): DuelMove;
}

/** An outcome, and how far from the row being solved its cell lies. */
interface Branch {
  readonly outcome: Outcome;
  /** 0 for a round that changes nothing. */
  chance: number;
  offset: number;
}

interface Option {
  readonly move: DuelMove;
  readonly branches: readonly Branch[];
  legal: boolean;
  /** The chance that the round changes something. */
  change: number;
  /** The chance that it does, and that the hero then wins. */
  gain: number;
}

interface Decision {
  readonly intent: Intent | undefined;
  readonly chance: number;
  readonly options: readonly Option[];
}

function decisionsOf(setup: DuelSetup, moves: readonly DuelMove[]): Decision[] {
  return announcements(setup).map(({ intent, chance }) => ({
    intent,
    chance,
    options: moves.map((move) => {
      const branches = outcomesOf(setup, move, intent).map((outcome) => ({ outcome, chance: 0, offset: 0 }));
      return { move, branches, legal: true, change: 0, gain: 0 };
    }),
  }));
}

/** Points an option's branches at the cells that they lead to from one row. */
function aim(option: Option, grid: Grid, from: Position, row: number): void {
  option.change = 0;
  for (const branch of option.branches) {
    branch.offset = grid.rowOf(after(from, branch.outcome)) - row - grid.hits(branch.outcome.dealt);
    branch.chance = branch.offset === 0 ? 0 : branch.outcome.chance;
    option.change += branch.chance;
  }
}

function expected({ branches }: Option, table: Float64Array, cell: number): number {
  let total = 0;
  for (const { chance, offset } of branches) total += chance * (table[cell + offset] ?? 0);
  return total;
}

/** The first option within `tie` of the best, if a round that changes nothing is worth `win`. */
function choose(options: readonly Option[], win: number, tie: number): number {
  let best = -Infinity;
  for (const { legal, gain, change } of options) if (legal) best = Math.max(best, gain - change * win);
  let index = 0;
  for (const { legal, gain, change } of options) {
    if (legal && gain - change * win >= best - tie) break;
    index += 1;
  }
  return index;
}

/**
 * Rounds that change nothing only put the same choice again, so a way of choosing wins with chance gain / change.
 * Which way is best depends on that chance in turn. Each pass picks a strictly better one, so a few passes end it.
 */
function bestWin(decisions: readonly Decision[]): number {
  let win = 0;
  while (true) {
    let gain = 0;
    let change = 0;
    for (const { chance, options } of decisions) {
      const option = itemAt(options, choose(options, win, 0));
      gain += chance * option.gain;
      change += chance * option.change;
    }
    if (!(gain / change > win)) return Math.min(1, win);
    win = gain / change;
  }
}

/** Best play for a hero who keeps to `moves` and breaks ties in their order; nothing if that is past the budget. */
export function solve(setup: DuelSetup, moves: readonly DuelMove[]): Solution | undefined {
  const grid = gridFor(setup, moves);
  if (!grid) return undefined;
  const decisions = decisionsOf(setup, moves);
  const options = decisions.flatMap((decision) => decision.options);
  const wins = new Float64Array(grid.cells).fill(1, 0, SLAIN_CELLS);
  const lengths = new Float64Array(grid.cells);
  const choices = new Uint8Array(grid.cells * decisions.length);

  const solveCell = (cell: number): void => {
    for (const option of options) if (option.legal) option.gain = expected(option, wins, cell);
    const win = bestWin(decisions);
    let rounds = 1;
    let change = 0;
    let slot = cell * decisions.length;
    for (const decision of decisions) {
      const choice = choose(decision.options, win, TIE);
      const option = itemAt(decision.options, choice);
      choices[slot++] = choice;
      rounds += decision.chance * expected(option, lengths, cell);
      change += decision.chance * option.change;
    }
    wins[cell] = win;
    lengths[cell] = rounds / change;
  };

  for (const from of grid.rows()) {
    const row = grid.rowOf(from);
    for (const option of options) {
      option.legal = !duelRefusal(setup, from, option.move);
      if (option.legal) aim(option, grid, from, row);
    }
    wins.fill(1, row, row + SLAIN_CELLS);
    for (let cell = row + SLAIN_CELLS; cell < row + grid.width; cell++) solveCell(cell);
  }

  return {
    win: (position) => resultOf(position) ?? wins[grid.cellOf(position)] ?? 0,
    rounds: (position) => lengths[grid.cellOf(position)] ?? 0,
    move(position, announced) {
      const decision = decisions.findIndex(({ intent }) => intent === announced);
      return itemAt(moves, choices[grid.cellOf(position) * decisions.length + Math.max(0, decision)] ?? 0);
    },
  };
}
