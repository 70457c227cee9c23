// Two lives that every run of blows and potions ends at the same moment are one level, and the solver keeps one
// row or column for each level. So its size depends on how many blows a side can take, and not on decimals.

/** The index of the first of some ascending levels that is at least `life`. */
export function levelOf(levels: Float64Array, life: number): number {
  let low = 0;
  let high = levels.length - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((levels[middle] ?? 0) < life) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Every total below `top` that the blows can add up to, ascending, and then `top`. */
function totalsOf(blows: readonly number[], top: number, most: number): Float64Array | undefined {
  const totals = [0];
  const cursors = blows.map((blow) => ({ blow, index: 0, next: blow }));
  while (totals.length <= most) {
    const total = cursors.reduce((least, { next }) => Math.min(least, next), top);
    totals.push(total);
    if (total === top) return Float64Array.from(totals).subarray(1);
    for (const cursor of cursors) {
      if (cursor.next === total) cursor.next = (totals[++cursor.index] ?? 0) + cursor.blow;
    }
  }
  return undefined;
}

function merged(some: Float64Array, others: Float64Array): Float64Array {
  const both = new Float64Array(some.length + others.length);
  both.set(some);
  both.set(others, some.length);
  return both.sort().filter((level, index) => level !== both[index - 1]);
}

export interface Endurance {
  readonly life: number;
  readonly potions: number;
  readonly heal: number;
  /** Every damage above 0 that the hero may take. */
  readonly blows: readonly number[];
}

/** The top life of each level, for 0 potions left, 1, and so on; or nothing if there are more than `most` in all. */
export function lifeLevels({ life, potions, heal, blows }: Endurance, most: number): Float64Array[] | undefined {
  const totals = potions < most ? totalsOf(blows, life + potions * heal, most) : undefined;
  if (!totals) return undefined;
  const layers = [totals];
  let levels: Float64Array = totals;
  let count = totals.length;
  for (let left = 1; left <= potions; left++) {
    const undrunk = totals.subarray(0, levelOf(totals, life + (potions - left) * heal));
    const drunk = levels.map((level) => level - heal);
    levels = merged(undrunk, drunk).filter((level) => level > 0);
    layers.push(levels);
    count += levels.length;
    if (count > most) return undefined;
  }
  return layers;
}

export interface Toughness {
  readonly life: number;
  /** The lives at and under which the dragon behaves otherwise. */
  readonly thresholds: readonly number[];
  /** Every damage above 0 that the dragon may take. */
  readonly hits: readonly number[];
}

/** The top life of each of the dragon's levels, from 0 for the slain; or nothing if there are more than `most`. */
export function dragonLevels({ life, thresholds, hits }: Toughness, most: number): Float64Array | undefined {
  const totals = totalsOf(hits, life, most);
  if (!totals) return undefined;
  const toSlay = merged(Float64Array.of(0), totals);
  let levels = toSlay;
  for (const threshold of thresholds) {
    const toCross = toSlay.map((total) => total + threshold).filter((level) => level < life);
    if (toCross.length > 0) levels = merged(levels, toCross);
    if (levels.length > most) return undefined;
  }
  return levels;
}
