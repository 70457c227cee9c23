/** Thrown out of a search that needs more positions than its memo holds. */
export class MemoFull extends Error {}

/** A key and its two values lie side by side, since a look-up costs what its cache misses cost. */
const WIDTH = 3;
const MOST_LOAD = 0.75;
const REPORT_EVERY = 1 << 16;

export const UNKNOWN = -1;

/** A hash table from a positive whole number to two values. Its size is fixed, so a slot never moves. */
export class Memo {
  /** A slot's key, and after it the values, which start as `UNKNOWN`. */
  readonly cells: Float64Array;
  size = 0;
  onGrowth: ((size: number) => void) | undefined;
  private readonly capacity: number;
  private readonly scale: number;

  constructor(capacity: number) {
    const slots = Math.ceil(capacity / MOST_LOAD);
    this.capacity = capacity;
    this.scale = slots / 2 ** 32;
    this.cells = new Float64Array(slots * WIDTH);
  }

  /** The index of the key's cell. A new key is added. */
  slotOf(key: number): number {
    const { cells } = this;
    const folded = Math.imul(key ^ Math.imul(key / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
    const hash = Math.imul(folded ^ (folded >>> 15), 0xc2b2ae35) >>> 0;
    let slot = ((hash * this.scale) | 0) * WIDTH;
    for (let held = cells[slot]; held !== key; held = cells[slot]) {
      if (held === 0) return this.add(slot, key);
      slot = slot + WIDTH === cells.length ? 0 : slot + WIDTH;
    }
    return slot;
  }

  clear(): void {
    this.cells.fill(0);
    this.size = 0;
  }

  private add(slot: number, key: number): number {
    if (this.size === this.capacity) throw new MemoFull();
    if (++this.size % REPORT_EVERY === 0) this.onGrowth?.(this.size);
    this.cells[slot] = key;
    this.cells[slot + 1] = UNKNOWN;
    this.cells[slot + 2] = UNKNOWN;
    return slot;
  }
}
