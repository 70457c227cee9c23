import { itemAt } from '../../engine/lists.ts';
import { CLASS_FIELDS, type ClassKey } from '../../games/arena/class-numbers.ts';
import { fromTicks, roundest, toTicks } from '../balance/values.ts';

/** Each rung is about this much stronger than the one below. */
const RISE = 1.01;

/** `offset` is what a fighter has without the number, in its units: a rung is 1% of the two together. */
function spanOf(key: ClassKey): { least: number; most: number; offset: number } {
  const { kind, max } = CLASS_FIELDS[key];
  if (key === 'hp' || key === 'attack') return { least: 0.01, most: max, offset: 0 };
  // Classes that cannot be hurt are even, but have nothing to fight for.
  if (key === 'protection') return { least: 0, most: 9.5, offset: 3 };
  if (key === 'dodge') return { least: 0, most: 0.95, offset: 0.3 };
  return kind === 'chance' ? { least: 0, most: max, offset: 0.7 } : { least: 0, most: 1000, offset: 8 };
}

/** The values that `balance` may give a number, ascending: short decimals, about evenly spaced in strength. */
export function rungsOf(key: ClassKey): number[] {
  const field = CLASS_FIELDS[key];
  const { least, most, offset } = spanOf(key);
  const rungs = new Set([least]);
  for (let low = (least + offset) * RISE; low * RISE - offset < most; low *= RISE) {
    rungs.add(fromTicks(field, roundest(toTicks(field, low - offset), toTicks(field, low * RISE - offset))));
  }
  return [...rungs.add(most)];
}

export function nearestRung(rungs: readonly number[], value: number): number {
  const distances = rungs.map((rung) => Math.abs(rung - value));
  return distances.indexOf(Math.min(...distances));
}

/** Of the rungs that all give the same game, a round one near the middle: at an edge, the least change would tip it. */
export function middleOf(key: ClassKey, rungs: readonly number[], low: number, high: number): number {
  const field = CLASS_FIELDS[key];
  const [from, to] = [toTicks(field, itemAt(rungs, low)), toTicks(field, itemAt(rungs, high))];
  const margin = (to - from) / 4;
  return nearestRung(rungs, fromTicks(field, roundest(from + margin, to - margin)));
}
