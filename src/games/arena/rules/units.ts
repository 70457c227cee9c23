// Floats would leave a fighter with 4e-15 hp after a killing blow. Life, attack and damage are therefore whole units
// of 1e-7, and protection is whole parts of 1e-4. They live in doubles: 32-bit integers would overflow at 215 hp.

const UNITS = 1e7;
const PARTS = 1e4;

export function toUnits(value: number): number {
  return Math.round(value * UNITS);
}

export function fromUnits(units: number): number {
  return units / UNITS;
}

export function toParts(protection: number): number {
  return Math.round(protection * PARTS);
}

export function fromParts(parts: number): number {
  return parts / PARTS;
}

/** `attack − attack × protection`, in units. At 100% protection or more a blow does nothing. */
export function blowDamage(attackUnits: number, protectionParts: number): number {
  return Math.round((attackUnits / PARTS) * Math.max(0, PARTS - protectionParts));
}
