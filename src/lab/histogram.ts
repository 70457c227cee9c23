import { itemAt, range, sum } from '../engine/lists.ts';

const MOST_CELLS = 10_000;
const MOST_BARS = 20;

/** Lengths of fights, counted in a bounded number of cells. It is plain data, so it can cross between threads. */
export interface Lengths {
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

export function noLengths(): Lengths {
  return { total: 0, shortest: Number.POSITIVE_INFINITY, longest: 0, cellWidth: 1, cells: [0] };
}

function addToCell({ cells, cellWidth }: Lengths, length: number, runs: number): void {
  const cell = Math.floor(length / cellWidth);
  cells[cell] = (cells[cell] ?? 0) + runs;
}

function pour(into: Lengths, { cells, cellWidth }: Lengths): void {
  for (const [cell, runs] of cells.entries()) addToCell(into, cell * cellWidth, runs);
}

function makeRoom(lengths: Lengths, longest: number): void {
  while (longest >= MOST_CELLS * lengths.cellWidth) {
    const narrow = { ...lengths };
    lengths.cellWidth *= 10;
    lengths.cells = [];
    pour(lengths, narrow);
  }
  while (lengths.cells.length * lengths.cellWidth <= longest) lengths.cells.push(0);
  lengths.longest = longest;
}

export function addLength(lengths: Lengths, length: number): void {
  if (length > lengths.longest) makeRoom(lengths, length);
  if (length < lengths.shortest) lengths.shortest = length;
  lengths.total += length;
  addToCell(lengths, length, 1);
}

export function mergeLengths(into: Lengths, more: Lengths): void {
  if (more.longest > into.longest) makeRoom(into, more.longest);
  into.shortest = Math.min(into.shortest, more.shortest);
  into.total += more.total;
  pour(into, more);
}

/** At most twenty bars of one round width, from the shortest fight to the longest. */
export function histogramOf({ cells, cellWidth, shortest, longest }: Lengths): HistogramBar[] {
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
