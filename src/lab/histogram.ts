import { itemAt, range, sum } from '../engine/lists.ts';

const CELLS = 10_000;
const MOST_BARS = 20;

/** Lengths of fights, counted in a fixed number of cells. It is plain data, so it can cross between threads. */
export interface Lengths {
  total: number;
  shortest: number;
  longest: number;
  /** The least power of ten at which the longest fight fits, so it does not depend on the order of counting. */
  cellWidth: number;
  cells: Float64Array;
}

/** How many runs were from `from` to `to` long, both included. */
export interface HistogramBar {
  readonly from: number;
  readonly to: number;
  readonly runs: number;
}

export function noLengths(): Lengths {
  return { total: 0, shortest: Number.POSITIVE_INFINITY, longest: 0, cellWidth: 1, cells: new Float64Array(CELLS) };
}

function addToCell({ cells, cellWidth }: Lengths, length: number, runs: number): void {
  const cell = Math.floor(length / cellWidth);
  cells[cell] = (cells[cell] ?? 0) + runs;
}

function pour(into: Lengths, { cells, cellWidth, longest }: Lengths): void {
  for (let cell = 0; cell * cellWidth <= longest; cell++) addToCell(into, cell * cellWidth, cells[cell] ?? 0);
}

function makeRoom(lengths: Lengths, longest: number): void {
  while (longest >= CELLS * lengths.cellWidth) {
    const narrow = { ...lengths };
    lengths.cellWidth *= 10;
    lengths.cells = new Float64Array(CELLS);
    pour(lengths, narrow);
  }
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
    const runs = sum([...cells.subarray(from / cellWidth, (from + width) / cellWidth)]);
    return { from, to: from + width - 1, runs };
  });
}
