/** An estimated chance with its 95% interval. */
export interface Estimate {
  readonly p: number;
  readonly low: number;
  readonly high: number;
}

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
export const Z_95 = 1.959963984540054;

/** Wilson's interval, which stays honest for a few runs and for chances near 0 or 1. */
export function estimate(wins: number, runs: number): Estimate {
  const p = wins / runs;
  const weight = Z_95 ** 2 / runs;
  const centre = (p + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * p * (1 - p) + weight ** 2 / 4) / (1 + weight);
  return { p, low: wins === 0 ? 0 : centre - reach, high: wins === runs ? 1 : centre + reach };
}

/** How far the interval reaches from the estimate, on its longer side. */
export function marginOf({ p, low, high }: Estimate): number {
  return Math.max(p - low, high - p);
}
