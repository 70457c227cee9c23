import { LIMITS } from '../../engine/limits.ts';
import { itemAt } from '../../engine/lists.ts';
import { type Reply, repertoireOf } from '../../games/dragon/repertoire.ts';
import { after, type Position, resultOf } from '../../games/dragon/round.ts';
import { duelRefusal } from '../../games/dragon/rules.ts';
import type { DuelMove, DuelSetup } from '../../games/dragon/types.ts';
import { type Decision, type Loop, loopOf, type Option, solveLoop, type Tally, tallyLoop } from './cell.ts';
import { type Grid, gridFor } from './grid.ts';
import { levelOf } from './levels.ts';
import { loopsIn } from './loops.ts';

/** Every position of one duel, solved. */
export interface Solution {
  win(position: Position): number;
  draw(position: Position): number;
  /** How many more rounds to expect. */
  rounds(position: Position): number;
  move(position: Position, known: Reply | undefined): DuelMove;
}

/** Points an option's branches at the cells that they lead to from one row. */
function aim(option: Option, grid: Grid, from: Position, row: number): void {
  option.leaves = 0;
  for (const branch of option.branches) {
    const { outcome, within } = branch;
    const to = grid.rowOf(after(from, outcome));
    branch.base = to + grid.slotOf(outcome.due);
    branch.stays = to === row && within ? outcome.chance : 0;
    branch.leaves = outcome.chance - branch.stays;
    option.leaves += branch.leaves;
  }
}

/** A phase's columns, its loops, and where in a crossing's choices each of its decisions is kept. */
interface Stretch {
  readonly lastColumn: number;
  readonly loops: readonly Loop[];
  readonly decisions: readonly Decision[];
}

function stretchesOf(setup: DuelSetup, moves: readonly DuelMove[], grid: Grid): Stretch[] {
  let before = 0;
  return repertoireOf(setup).phases.map((phase) => {
    const lastColumn = levelOf(grid.columns, phase.top);
    // The budget counts columns, so a phase that has none must cost nothing.
    const groups = lastColumn > before ? loopsIn(setup, phase) : [];
    before = lastColumn;
    const loops = groups.map((group) => loopOf(setup, moves, grid, group));
    return { lastColumn, loops, decisions: loops.flatMap(({ nodes }) => nodes.flatMap((node) => node.decisions)) };
  });
}

/** Best play for a hero who keeps to `moves` and breaks ties in their order; nothing if that is past the budget. */
export function solve(setup: DuelSetup, moves: readonly DuelMove[]): Solution | undefined {
  const grid = gridFor(setup, moves);
  if (!grid) return undefined;
  const { cells, depth } = grid;
  const stretches = stretchesOf(setup, moves, grid);
  const stride = Math.max(...stretches.map(({ decisions }) => decisions.length));
  const choices = new Uint8Array((cells / depth) * stride);
  const wins = new Float64Array(cells).fill(1, 0, depth);
  // The rules end a stalemate at once. A hero who only fails to break one plays on to the limit of rounds.
  const lengths: Tally = {
    table: new Float64Array(cells),
    perRound: 1,
    endless: ({ isStalemate }) => (isStalemate ? 0 : LIMITS.turns),
  };
  let draws: Tally | undefined;

  const solveCrossing = ({ loops, decisions }: Stretch, cell: number, column: number): void => {
    for (const loop of loops) {
      solveLoop(loop, wins, cell, column);
      tallyLoop(loop, lengths, cell, column);
      if (loop.root.change === 0) draws ??= { table: new Float64Array(cells), perRound: 0, endless: () => 1 };
      if (draws) tallyLoop(loop, draws, cell, column);
    }
    let kept = (cell / depth) * stride;
    for (const { chosen } of decisions) choices[kept++] = chosen;
  };

  const options = stretches.flatMap(({ loops }) => loops.flatMap((loop) => loop.options));
  for (const from of grid.rows()) {
    const row = grid.rowOf(from);
    for (const option of options) {
      option.legal = !duelRefusal(setup, from, option.move);
      if (option.legal) aim(option, grid, from, row);
    }
    wins.fill(1, row, row + depth);
    let column = 1;
    for (const stretch of stretches) {
      for (; column <= stretch.lastColumn; column++) solveCrossing(stretch, row + column * depth, column);
    }
  }

  const repertoire = repertoireOf(setup);
  return {
    win: (position) => resultOf(position) ?? wins[grid.cellOf(position)] ?? 0,
    draw: (position) => draws?.table[grid.cellOf(position)] ?? 0,
    rounds: (position) => lengths.table[grid.cellOf(position)] ?? 0,
    move(position, known) {
      const { decisions } = itemAt(stretches, repertoire.phases.indexOf(repertoire.phaseAt(position.dragonLife)));
      const exact = decisions.findIndex((other) => other.known === known && other.due === position.due);
      // A state that a program made may announce a move without saying that it was due.
      const decision = exact < 0 ? decisions.findIndex((other) => other.known === known) : exact;
      const crossing = Math.floor(grid.cellOf(position) / depth);
      return itemAt(moves, choices[crossing * stride + Math.max(0, decision)] ?? 0);
    },
  };
}
