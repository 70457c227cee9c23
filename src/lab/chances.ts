import { formatPercent } from '../engine/format.ts';
import type { Language } from '../engine/language.ts';
import type { Chance } from './balance/study.ts';

/** An estimated chance with its 95% interval. */
export interface Estimate {
  readonly p: number;
  readonly low: number;
  readonly high: number;
}

/** Moves whose chances differ by no more than this are equally good. */
export const TIE = 1e-12;

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
export const Z_95 = 1.959963984540054;

/** The share of a normal distribution below this many standard deviations, by a logistic curve within 0.01 of it. */
export function normalShare(deviations: number): number {
  return 1 / (1 + Math.exp(-1.702 * deviations));
}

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

function fixed(value: number, language: Language, decimals: number): string {
  const text = value.toFixed(decimals);
  return language === 'ru' ? text.replace('.', ',') : text;
}

/** A chance with a fixed number of decimals, so that a column lines up. What is uncertain never shows as 0 or 100%. */
export function formatChance(chance: number, language: Language, decimals = 2): string {
  const least = 10 ** -(decimals + 2);
  if (chance === 0 || chance === 1) return formatPercent(chance, language);
  if (chance < least / 2) return `<${formatPercent(least, language, decimals)}`;
  if (chance >= 1 - least / 2) return `>${formatPercent(1 - least, language, decimals)}`;
  return `${fixed(chance * 100, language, decimals)}%`;
}

/** An estimate in whole percents, marked as one unless it is already a bound: ≈51%, but >99%. */
export function formatRoughChance(chance: number, language: Language): string {
  return formatChance(chance, language, 0).replace(/^\d/, '≈$&');
}

/** 50.53% when it is exact, and 50.5% ± 0.3% when it is not. */
export function formatMeasured({ win, exact, low, high }: Chance, language: Language): string {
  if (exact) return formatChance(win, language);
  return `${formatChance(win, language, 1)} ± ${formatPercent(marginOf({ p: win, low, high }), language, 1)}`;
}

/** A change of a chance in percentage points, with its sign and without a unit. */
export function formatPoints(shift: number, language: Language, decimals = 1): string {
  const size = Math.abs(shift * 100);
  if (Number(size.toFixed(decimals)) === 0) return '0';
  return `${shift < 0 ? '−' : '+'}${fixed(size, language, decimals)}`;
}

export function formatShift(shift: number, language: Language, decimals = 1): string {
  return `${formatPoints(shift, language, decimals)}${language === 'ru' ? '% к шансу' : ' points'}`;
}
