// Floats would leave a fighter with 4e-15 hp after a killing blow. Life, attack and damage are therefore whole units
// of 1e-7, and protection is whole parts of 1e-4. They live in doubles: 32-bit integers would overflow at 215 hp.

export const ONE_HP = 1e7;
const PARTS = 1e4;

export function toUnits(value: number): number {
  return whole(value * ONE_HP);
}

export function fromUnits(units: number): number {
  return units / ONE_HP;
}

export function toParts(protection: number): number {
  return whole(protection * PARTS);
}

export function fromParts(parts: number): number {
  return parts / PARTS;
}

/** `Math.round` without its branch, which the processor mispredicts. */
export function whole(units: number): number {
  return Math.floor(units + 0.5);
}

export function least(one: number, other: number): number {
  // biome-ignore lint/complexity/useMathMinMax: its care for NaN and −0 costs a fifth of a blow's time
  return one < other ? one : other;
}

export function most(one: number, other: number): number {
  // biome-ignore lint/complexity/useMathMinMax: as above
  return one > other ? one : other;
}

export function powerOf(attackUnits: number): number {
  return attackUnits / PARTS;
}

/** At 100% protection or more a blow does nothing. */
export function exposureOf(protectionParts: number): number {
  return most(0, PARTS - protectionParts);
}

/** A target's exposure to a blow that ignores a share of its protection. */
export function pierced(exposure: number, pierce: number): number {
  return exposure + (PARTS - exposure) * pierce;
}

/** `attack − attack × protection`, in units. */
export function blowDamage(attackUnits: number, protectionParts: number): number {
  return whole(powerOf(attackUnits) * exposureOf(protectionParts));
}
