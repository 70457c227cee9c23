import { itemAt, range, sum } from '../engine/lists.ts';

const MOST_CELLS = 10_000;
const MOST_BARS = 20;

/**
 * What some runs came to. It holds only whole numbers, so tallies add up to the same however runs are shared out, and
 * is plain data, so it can cross between threads.
 */
export interface Tally {
  runs: number;
  draws: number;
  /** Wins by contender: a side of a duel, a class or a listed fighter. */
  readonly wins: Float64Array;
  /** The fights' lengths, which are also counted in a bounded number of cells. */
  total: number;
  shortest: number;
  longest: number;
  /** The least power of ten at which the longest fight fits, so it does not depend on the order of counting. */
  cellWidth: number;
  cells: number[];
}

/** How many runs were from `from` to `to` long, both included. */
export interface HistogramBar {
  readonly from: number;
  readonly to: number;
  readonly runs: number;
}

export function emptyTally(contenders: number): Tally {
  const wins = new Float64Array(contenders);
  return { runs: 0, draws: 0, wins, total: 0, shortest: Infinity, longest: 0, cellWidth: 1, cells: [0] };
}

function addToCell({ cells, cellWidth }: Tally, length: number, runs: number): void {
  const cell = Math.floor(length / cellWidth);
  cells[cell] = (cells[cell] ?? 0) + runs;
}

function pour(into: Tally, { cells, cellWidth }: Tally): void {
  for (const [cell, runs] of cells.entries()) addToCell(into, cell * cellWidth, runs);
}

function makeRoom(tally: Tally, longest: number): void {
  while (longest >= MOST_CELLS * tally.cellWidth) {
    const narrow = { ...tally };
    tally.cellWidth *= 10;
    tally.cells = [];
    pour(tally, narrow);
  }
  while (tally.cells.length * tally.cellWidth <= longest) tally.cells.push(0);
  tally.longest = longest;
}

export function countRun(tally: Tally, length: number): void {
  tally.runs += 1;
  if (length > tally.longest) makeRoom(tally, length);
  if (length < tally.shortest) tally.shortest = length;
  tally.total += length;
  addToCell(tally, length, 1);
}

export function mergeTally(into: Tally, more: Tally): void {
  into.runs += more.runs;
  into.draws += more.draws;
  for (const [contender, count] of more.wins.entries()) countWins(into, contender, count);
  if (more.longest > into.longest) makeRoom(into, more.longest);
  into.shortest = Math.min(into.shortest, more.shortest);
  into.total += more.total;
  pour(into, more);
}

/** At most twenty bars of one round width, from the shortest fight to the longest. */
export function histogramOf({ cells, cellWidth, shortest, longest }: Tally): HistogramBar[] {
  const widths = [1, 10, 100].flatMap((power) => [1, 2, 5].map((step) => step * power * cellWidth));
  const barCount = (width: number): number => Math.floor(longest / width) - Math.floor(shortest / width) + 1;
  const width = itemAt(
    widths.filter((candidate) => barCount(candidate) <= MOST_BARS),
    0,
  );
  return range(barCount(width)).map((bar) => {
    const from = (Math.floor(shortest / width) + bar) * width;
    const runs = sum(cells.slice(from / cellWidth, (from + width) / cellWidth));
    return { from, to: from + width - 1, runs };
  });
}

export function countWins({ wins }: Tally, contender: number, count = 1): void {
  wins[contender] = (wins[contender] ?? 0) + count;
}
