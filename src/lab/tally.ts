import { addLength, type Lengths, mergeLengths, noLengths } from './histogram.ts';

/** What some runs came to. It holds only whole numbers, so tallies add up to the same however runs are shared out. */
export interface Tally {
  runs: number;
  draws: number;
  /** Wins by contender: a side of a duel, a class or a listed fighter. */
  readonly wins: Float64Array;
  readonly lengths: Lengths;
}

export function emptyTally(contenders: number): Tally {
  return { runs: 0, draws: 0, wins: new Float64Array(contenders), lengths: noLengths() };
}

export function countRun(tally: Tally, length: number): void {
  tally.runs += 1;
  addLength(tally.lengths, length);
}

export function countWins({ wins }: Tally, contender: number, count = 1): void {
  wins[contender] = (wins[contender] ?? 0) + count;
}

export function mergeTally(into: Tally, more: Tally): void {
  into.runs += more.runs;
  into.draws += more.draws;
  for (const [contender, count] of more.wins.entries()) countWins(into, contender, count);
  mergeLengths(into.lengths, more.lengths);
}
