import { range, sum } from '../../engine/lists.ts';

const DRY_SEATS = 2;

export interface WaveOutcome {
  /** Null for a calm sea. */
  readonly seat: number | null;
  readonly chance: number;
}

/** What the sea may announce before a move. The further aft a seat, the likelier its wave; lost seats draw waves too. */
export function waveOutcomes(seats: number, waves: number): WaveOutcome[] {
  const weights = range(Math.max(0, seats - DRY_SEATS)).map((index) => index + 1);
  const total = sum(weights);
  const outcomes = weights.map((weight) => ({ seat: weight + DRY_SEATS, chance: (waves * weight) / total }));
  return [...outcomes, { seat: null, chance: total > 0 ? 1 - waves : 1 }].filter(({ chance }) => chance > 0);
}
