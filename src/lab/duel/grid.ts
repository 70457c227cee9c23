import { itemAt } from '../../engine/lists.ts';
import { outcomesOf, type Position, positionOf } from '../../games/dragon/round.ts';
import { potionHealing } from '../../games/dragon/rules.ts';
import type { DuelMove, DuelSetup } from '../../games/dragon/types.ts';
import { levelOf, lifeLevels } from './levels.ts';

/** The solver's budget. A cell takes up to 19 bytes. */
const MOST_CELLS = 6_000_000;
const MOST_ROWS = 400_000;

/** A row starts with the cells of a slain dragon: two, since a heavy blow may overshoot by one hit. */
export const SLAIN_CELLS = 2;

/**
 * Where each position lies in the solver's flat tables. A row is the hero's potions, life level and blocks, and a
 * column the hits that the dragon can still take. Row 0 is the fallen hero. No round leads to a later cell.
 */
export interface Grid {
  readonly width: number;
  readonly cells: number;
  /** A damage or a dragon's life, counted in the hero's weakest hits. */
  hits(damage: number): number;
  cellOf(position: Position): number;
  /** A position in every living hero's row, in order. Its dragon cannot be slain, so only the row counts. */
  rows(): Generator<Position>;
  /** The first cell of a position's row. */
  rowOf(position: Position): number;
}

/** The grid for a hero who keeps to these moves, or nothing if it is past the budget. */
export function gridFor(setup: DuelSetup, moves: readonly DuelMove[]): Grid | undefined {
  const start = positionOf(setup);
  const outcomes = moves.flatMap((move) => outcomesOf(setup, move));
  const hit = Math.min(...outcomes.map(({ dealt }) => dealt || Infinity));
  const hits = (damage: number): number => (damage > 0 ? Math.max(1, Math.ceil(damage / hit)) : 0);
  const width = SLAIN_CELLS + hits(start.dragonLife);
  const potions = moves.includes('potion') ? start.potions : 0;
  const blocks = moves.includes('defend') ? start.blocks : 0;

  const blows = [...new Set(outcomes.map(({ taken }) => taken))].filter((taken) => taken > 0);
  const mostLevels = Math.min(MOST_ROWS, MOST_CELLS / width - 1) / (blocks + 1);
  const levels = lifeLevels({ life: start.life, potions, heal: potionHealing(setup), blows }, mostLevels);
  if (!levels) return undefined;

  let rowCount = 1;
  const layers = levels.map((lives) => {
    const firstRow = rowCount;
    rowCount += lives.length * (blocks + 1);
    return { lives, firstRow };
  });

  const rowOf = (position: Position): number => {
    if (position.life <= 0) return 0;
    const { lives, firstRow } = itemAt(layers, Math.min(position.potions, potions));
    return (firstRow + levelOf(lives, position.life) * (blocks + 1) + Math.min(position.blocks, blocks)) * width;
  };

  return {
    width,
    cells: rowCount * width,
    hits,
    rowOf,
    cellOf: (position) => rowOf(position) + SLAIN_CELLS - 1 + hits(position.dragonLife),
    *rows() {
      for (const [left, { lives }] of layers.entries()) {
        for (const life of lives) {
          for (let whole = 0; whole <= blocks; whole++)
            yield { life, dragonLife: Infinity, potions: left, blocks: whole };
        }
      }
    },
  };
}
