import type { Field } from '../../engine/fields.ts';
import { type Setting, usualValue } from '../../engine/tunables.ts';
import { ABILITIES } from '../../games/arena/rules/abilities.ts';

// The values that sweep and tune try are whole numbers of a field's smallest step, so no float dust reaches a setting.

/** A chance may have any decimals, but nobody sets one finer than 0.01%. */
const CHANCE_DECIMALS = 4;

function scaleOf(field: Field): number {
  return 10 ** (field.decimals ?? CHANCE_DECIMALS);
}

export function toTicks(field: Field, value: number): number {
  return Math.round(value * scaleOf(field));
}

export function fromTicks(field: Field, ticks: number): number {
  return ticks / scaleOf(field);
}

/** The nearest value that the field takes. */
export function snap(field: Field, value: number): number {
  return fromTicks(field, toTicks(field, Math.max(field.min, Math.min(field.max, value))));
}

/** 1,000,000,000, 500,000,000, … 10, 5, 1. */
const ROUND_STEPS = Array.from({ length: 19 }, (_, index) => 10 ** (9 - Math.ceil(index / 2)) * (index % 2 ? 5 : 1));

/** The larger, the rounder: 3000 beats 3500, which beats 3100. */
export function roundness(ticks: number): number {
  return ROUND_STEPS.find((step) => ticks % step === 0) ?? 1;
}

/** The roundest whole number from `low` to `high`; of several, the one nearest the middle. */
export function roundest(low: number, high: number): number {
  const middle = (low + high) / 2;
  // Adding 0 turns −0 into 0.
  const candidates = ROUND_STEPS.map((step) => Math.round(middle / step) * step + 0);
  return candidates.find((ticks) => ticks >= low && ticks <= high) ?? Math.round(middle);
}

/** The least of 1, 2, 5, 10, 20, 25, 50, … that is no less than `ticks`. */
export function niceStep(ticks: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(ticks)));
  const steps = [1, 2, 2.5, 5].map((factor) => factor * power);
  return steps.find((step) => Number.isInteger(step) && step >= ticks) ?? 10 * power;
}

/** A range to offer for a sweep: from half the present value to twice it, or else one that suits the kind of number. */
export function usualRange(setting: Setting): [from: number, to: number] {
  const [{ field }, value] = [setting, usualValue(setting)];
  const upTo = (end: number): [number, number] => [0, snap(field, end)];
  // An ability may be 0 now, so its range begins there, and ends at least where it is felt.
  if (field.typed === 'fraction') return upTo(Math.max(2, value * 2));
  if (field.kind !== 'number') return upTo(field.kind === 'chance' ? 1 : 0.5);
  if (setting.key in ABILITIES) return upTo(Math.max(10, Math.ceil(value * 2)));
  if (field.typed === 'multiplier') {
    // A base protection is small, so it takes a large multiplier to matter.
    if (setting.key === 'protection') return upTo(Math.max(5, value * 2));
    return value === 0 ? upTo(2) : [snap(field, value / 2), snap(field, value * 2)];
  }
  if (setting.key === 'teams') return [field.min, snap(field, Math.max(10, value))];
  if (setting.key === 'fatigue') return upTo(Math.max(20, value));
  if (setting.key === 'guard') return [snap(field, Math.min(-200, value * 2)), snap(field, Math.max(200, value * 2))];
  const [from, to] = value >= 10 ? [value / 2, value * 2] : [Math.ceil(field.min), value === 0 ? 200 : 10];
  return [snap(field, Math.max(0, Math.round(from))), snap(field, Math.round(to))];
}
