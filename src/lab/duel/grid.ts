import { itemAt } from '../../engine/lists.ts';
import { repertoireOf } from '../../games/dragon/repertoire.ts';
import { outcomesOf, type Position, positionOf } from '../../games/dragon/round.ts';
import { potionHealing } from '../../games/dragon/rules.ts';
import type { DuelMove, DuelSetup } from '../../games/dragon/types.ts';
import { dragonLevels, levelOf, lifeLevels } from './levels.ts';

/** The solver's budget. A cell takes 16 bytes, and one more for each announcement. */
const MOST_CELLS = 6_000_000;
const MOST_ROWS = 400_000;
/** A monster with more moves than this takes longer over a cell, and so gets fewer. */
const MOVES_PER_CELL = 6;

/**
 * Where each position lies in the solver's flat tables. A row is the hero's potions, life level and blocks, and row 0
 * the fallen hero. A column is a level of the dragon's life, and column 0 the slain dragon. No round leads to a later
 * row or column. Where they cross, there is a cell for each move that may be due, after one for none.
 */
export interface Grid {
  readonly cells: number;
  /** The cells of one crossing. */
  readonly depth: number;
  /** The top life of each column. */
  readonly columns: Float64Array;
  /** Which cell of a crossing a due move has. */
  slotOf(due: Position['due']): number;
  /** For each column, how far into a row lies the crossing that this damage leads to. */
  afterDamage(dealt: number): Int32Array;
  cellOf(position: Position): number;
  /** A position in every living hero's row, in order. Its dragon cannot be slain, so only the row counts. */
  rows(): Generator<Position>;
  /** The first cell of a position's row. */
  rowOf(position: Position): number;
}

function positive(values: readonly number[]): number[] {
  return [...new Set(values)].filter((value) => value > 0);
}

/** The grid for a hero who keeps to these moves, or nothing if it is past the budget. */
export function gridFor(setup: DuelSetup, moves: readonly DuelMove[]): Grid | undefined {
  const start = positionOf(setup);
  const { replies, phases } = repertoireOf(setup);
  const everything = replies.map((reply) => ({ reply, chance: 1 }));
  const outcomes = moves.flatMap((move) => outcomesOf(setup, move, everything));
  const hits = positive(outcomes.map(({ dealt }) => dealt));
  const blows = positive(outcomes.map(({ taken }) => taken));
  const dues = [...new Set([undefined, ...replies.map(({ next }) => next)])];
  const potions = moves.includes('potion') ? start.potions : 0;
  const blocks = moves.includes('defend') ? start.blocks : 0;

  const mostCrossings = MOST_CELLS / Math.max(dues.length, replies.length / MOVES_PER_CELL);
  const leastWidth = 1 + Math.max(1, Math.ceil(start.dragonLife / Math.min(...hits)));
  const mostLevels = Math.min(MOST_ROWS, mostCrossings / leastWidth - 1) / (blocks + 1);
  const levels = lifeLevels({ life: start.life, potions, heal: potionHealing(setup), blows }, mostLevels);
  if (!levels) return undefined;

  let rowCount = 1;
  const layers = levels.map((lives) => {
    const firstRow = rowCount;
    rowCount += lives.length * (blocks + 1);
    return { lives, firstRow };
  });
  const thresholds = phases.map(({ top }) => top);
  const columns = dragonLevels({ life: start.dragonLife, thresholds, hits }, mostCrossings / rowCount);
  if (!columns) return undefined;

  const depth = dues.length;
  const width = columns.length * depth;
  const slots = new Map(dues.map((due, slot) => [due, slot]));
  const slotOf = (due: Position['due']): number => (due && slots.get(due)) ?? 0;
  const rowOf = (position: Position): number => {
    if (position.life <= 0) return 0;
    const { lives, firstRow } = itemAt(layers, Math.min(position.potions, potions));
    return (firstRow + levelOf(lives, position.life) * (blocks + 1) + Math.min(position.blocks, blocks)) * width;
  };
  const leads = new Map(
    [0, ...hits].map((dealt) => [dealt, Int32Array.from(columns, (life) => levelOf(columns, life - dealt) * depth)]),
  );

  return {
    cells: rowCount * width,
    depth,
    columns,
    slotOf,
    afterDamage: (dealt) => leads.get(dealt) ?? new Int32Array(),
    rowOf,
    cellOf: (position) => rowOf(position) + levelOf(columns, position.dragonLife) * depth + slotOf(position.due),
    *rows() {
      for (const [left, { lives }] of layers.entries()) {
        for (const life of lives) {
          for (let whole = 0; whole <= blocks; whole++)
            yield { life, dragonLife: Infinity, potions: left, blocks: whole, due: undefined };
        }
      }
    },
  };
}
