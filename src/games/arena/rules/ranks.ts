// biome-ignore-all lint/style/noNonNullAssertion: every index is a slot, a side or a fighter, so it is in range
import type { Random } from '../../../engine/random.ts';

/** Who still stands, and on which side. */
export class Ranks {
  /** Fighters by slot. The last takes the place of one who falls. */
  readonly living: Int32Array;
  standing = 0;
  sidesStanding = 0;
  private readonly sides: Int32Array | undefined;
  private readonly slotOf: Int32Array;
  /** With teams: the living again, side after side and each in the order of its slots, and where each side starts. */
  private readonly grouped: Int32Array;
  private readonly starts: Int32Array;

  /** The sides may be dealt anew between battles, with no higher numbers than they have now. */
  constructor(count: number, sides?: Int32Array) {
    this.sides = sides;
    this.living = new Int32Array(count);
    this.slotOf = new Int32Array(count);
    this.grouped = new Int32Array(sides ? count : 0);
    this.starts = new Int32Array(sides ? sides.reduce((most, side) => Math.max(most, side), 0) + 2 : 0);
  }

  /** Stands up everyone who has life and a side. */
  muster(life: Float64Array): void {
    const { living, slotOf, sides } = this;
    let standing = 0;
    for (let fighter = 0; fighter < life.length; fighter++) {
      if (life[fighter]! <= 0 || (sides !== undefined && sides[fighter]! < 0)) continue;
      slotOf[fighter] = standing;
      living[standing++] = fighter;
    }
    this.standing = standing;
    this.regroup();
  }

  copyFrom(other: Ranks): void {
    this.living.set(other.living);
    this.slotOf.set(other.slotOf);
    this.standing = other.standing;
    this.regroup();
  }

  /** A striker, and one of its enemies. */
  draw(random: Random): { first: number; second: number } {
    const { living, sides, starts, standing } = this;
    let first: number;
    let second: number;
    if (sides === undefined) {
      const slots = random.pair(standing);
      first = living[slots.first]!;
      second = living[slots.second]!;
    } else {
      first = living[random.below(standing)]!;
      const start = starts[sides[first]!]!;
      const size = starts[sides[first]! + 1]! - start;
      const enemy = random.below(standing - size);
      second = this.grouped[enemy + size * Number(enemy >= start)]!;
    }
    return { first, second };
  }

  remove(fighter: number): void {
    const { living, slotOf } = this;
    const last = living[--this.standing]!;
    living[slotOf[fighter]!] = last;
    slotOf[last] = slotOf[fighter]!;
    this.regroup();
  }

  isStanding(fighter: number): boolean {
    return this.slotOf[fighter]! < this.standing && this.living[this.slotOf[fighter]!] === fighter;
  }

  sideOf(fighter: number): number {
    return this.sides === undefined ? fighter : this.sides[fighter]!;
  }

  /** How many stand on this fighter's side, itself included. */
  teamSize(fighter: number): number {
    const { sides, starts } = this;
    return sides === undefined ? 1 : starts[sides[fighter]! + 1]! - starts[sides[fighter]!]!;
  }

  teammate(fighter: number, index: number): number {
    return this.sides === undefined ? fighter : this.grouped[this.starts[this.sides[fighter]!]! + index]!;
  }

  /** In the roster's order. */
  survivors(): number[] {
    return [...this.living.slice(0, this.standing).sort()];
  }

  /** Whether someone with the bit `one` has an enemy with the bit `other`: so, unless all such are on one side. */
  opposes(bits: Uint8Array, one: number, other: number): boolean {
    let seen = 0;
    let firstSide: number | undefined;
    let areOpposed = false;
    for (let slot = 0; slot < this.standing; slot++) {
      const fighter = this.living[slot]!;
      const own = bits[fighter]! & (one | other);
      if (own === 0) continue;
      seen |= own;
      firstSide ??= this.sideOf(fighter);
      areOpposed ||= this.sideOf(fighter) !== firstSide;
      if (areOpposed && seen === (one | other)) return true;
    }
    return false;
  }

  private regroup(): void {
    if (this.sides === undefined) this.sidesStanding = this.standing;
    else this.sortBySide(this.sides);
  }

  private sortBySide(sides: Int32Array): void {
    const { living, grouped, starts, standing } = this;
    for (let side = 0; side < starts.length; side++) starts[side] = 0;
    for (let slot = 0; slot < standing; slot++) starts[sides[living[slot]!]!]! += 1;
    this.sidesStanding = 0;
    for (let side = 0, end = 0; side < starts.length; side++) {
      this.sidesStanding += Number(starts[side]! > 0);
      end += starts[side]!;
      starts[side] = end;
    }
    // Filled from the back, which turns each side's end into its start.
    for (let slot = standing - 1; slot >= 0; slot--) grouped[--starts[sides[living[slot]!]!]!] = living[slot]!;
  }
}
