// Two lives that every run of blows and potions ends at the same moment are one level, and the solver keeps one
// row for each level. So its size depends on how many blows the hero can take, and not on his hit points' decimals.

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
  let levels = totals;
  let count = totals.length;
  for (let left = 1; left <= potions; left++) {
    const undrunk = totals.subarray(0, levelOf(totals, life + (potions - left) * heal));
    const drunk = levels.map((level) => level - heal);
    const both = new Float64Array(undrunk.length + drunk.length);
    both.set(undrunk);
    both.set(drunk, undrunk.length);
    levels = both.sort().filter((level, index) => level > 0 && level !== both[index - 1]);
    layers.push(levels);
    count += levels.length;
    if (count > most) return undefined;
  }
  return layers;
}
