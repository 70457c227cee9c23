/** Thrown out of a search that needs more positions than its memo holds. */
export class MemoFull extends Error {}

/** A key and its two values. */
const WIDTH = 3;
/** A bucket holds an entry's number in its low bits, and above them some of its hash, which rules out most strangers. */
const NUMBER_BITS = 21;
const NUMBER_MASK = (1 << NUMBER_BITS) - 1;
const MOST_LOAD = 0.8;
const REPORT_EVERY = 1 << 16;

export const UNKNOWN = -1;

/**
 * A hash table from a whole number to two values, for under 2²¹ keys. A look-up costs what its cache misses cost, so
 * only small buckets are scattered, and the entries lie in the order that they came, near those that will ask for them.
 */
export class Memo {
  /** An entry's key, and after it the values, which start as `UNKNOWN`. An entry never moves. */
  readonly cells: Float64Array;
  size = 0;
  onGrowth: ((size: number) => void) | undefined;
  private readonly capacity: number;
  private readonly buckets: Int32Array;
  private readonly scale: number;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.cells = new Float64Array((capacity + 1) * WIDTH);
    this.buckets = new Int32Array(Math.ceil(capacity / MOST_LOAD));
    this.scale = this.buckets.length / 2 ** 32;
  }

  /** The index of the key's cell. A new key is added. */
  slotOf(key: number): number {
    const { buckets, cells } = this;
    const folded = Math.imul(key ^ Math.imul(key / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
    const hash = Math.imul(folded ^ (folded >>> 15), 0xc2b2ae35);
    const tag = hash << NUMBER_BITS;
    let bucket = ((hash >>> 0) * this.scale) | 0;
    for (let held = buckets[bucket]; held; held = buckets[bucket]) {
      const slot = (held & NUMBER_MASK) * WIDTH;
      if ((held & ~NUMBER_MASK) === tag && cells[slot] === key) return slot;
      bucket = bucket + 1 === buckets.length ? 0 : bucket + 1;
    }
    return this.add(bucket, tag, key);
  }

  clear(): void {
    this.buckets.fill(0);
    this.size = 0;
  }

  private add(bucket: number, tag: number, key: number): number {
    if (this.size === this.capacity) throw new MemoFull();
    if (++this.size % REPORT_EVERY === 0) this.onGrowth?.(this.size);
    const slot = this.size * WIDTH;
    this.buckets[bucket] = tag | this.size;
    this.cells[slot] = key;
    this.cells[slot + 1] = UNKNOWN;
    this.cells[slot + 2] = UNKNOWN;
    return slot;
  }
}
