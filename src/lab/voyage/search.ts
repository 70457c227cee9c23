import { sum } from '../../engine/lists.ts';
import type { LifeboatSetup } from '../../games/lifeboat/types.ts';
import { type Boat, boatAtStart, mostTurnsLeft, type VoyageGoal, waveChances } from './boat.ts';
import { Memo, MemoFull, UNKNOWN } from './memo.ts';

/** The budget: 58 MB of memo. The usual voyage takes less than half. */
const MOST_POSITIONS = 2_000_000;
/** The search recurses once a turn, and a worker's stack in Chromium overflows by 900. */
export const MOST_TURNS = 400;
/** A crew whose strengths alone can fall in more ways than this would only waste seconds on filling the memo. */
const MOST_SPREAD = 150_000;
/** A value this near its ceiling has reached it, but for rounding. */
const ROUNDING = 1e-14;

/** Where a position's values stand in its slot: before the sea speaks, and once it has turned out calm. */
const OPEN = 1;
const CALM = 2;

/** Told now and then how many positions a long search has seen. */
export type OnSearch = (positions: number) => void;

/**
 * What a position is worth to a player who picks the best of `consideredMoves` at every turn. It walks one boat, which
 * it changes and changes back. A wave and a move at the oars or the provisions may come in either order, so the choice
 * under a wave is the choice in a calm with that strength already gone, and is worked out once for both.
 */
export class Search {
  private readonly memo: Memo;
  private readonly chances: Float64Array;
  private readonly calmChance: number;
  /** A key is a number with a digit for each seat, then the provisions, the strokes and the goal. */
  private readonly radix: number;
  private readonly seatWeights: Float64Array;
  private readonly provisionWeight: number;
  private readonly strokeWeight: number;
  private readonly strengths: Int32Array;
  private isForAll = true;
  private wetKey = 0;
  private total = 0;
  private alive = 0;

  constructor(setup: LifeboatSetup) {
    const chances = waveChances(setup);
    const seats = Math.max(2, chances.length);
    this.radix = radixOf(setup);
    this.chances = Float64Array.from(chances);
    this.calmChance = Math.max(0, 1 - sum(chances));
    this.seatWeights = Float64Array.from(chances, (_, seat) => (seat < 2 ? 0 : this.radix ** seat));
    this.provisionWeight = this.radix ** seats;
    this.strokeWeight = this.provisionWeight * (setup.provisions + 1);
    this.strengths = new Int32Array(seats);
    this.memo = new Memo(Math.min(MOST_POSITIONS, keysOf(setup)));
  }

  /**
   * The chance to land everybody, or the mean number landed; nothing past the budget. A full memo is emptied for a
   * second try, so the answer does not depend on what was asked before.
   */
  value(boat: Boat, goal: VoyageGoal, onSearch?: OnSearch): number | undefined {
    const wasEmpty = this.memo.size === 0;
    this.memo.onGrowth = onSearch;
    this.isForAll = goal === 'all';
    this.strengths.fill(0);
    this.wetKey = this.total = this.alive = 0;
    for (const [seat, strength] of boat.strengths.entries()) if (strength > 0) this.change(seat, strength);
    try {
      return this.open(boat.left, boat.provisions, 0);
    } catch (error) {
      if (!(error instanceof MemoFull)) throw error;
      this.memo.clear();
      return wasEmpty ? undefined : this.value(boat, goal, onSearch);
    }
  }

  private change(seat: number, by: number): void {
    const before = this.strengths[seat] ?? 0;
    this.strengths[seat] = before + by;
    this.wetKey += by * (this.seatWeights[seat] ?? 0);
    this.total += by;
    if (before === 0) this.alive += 1;
    else if (before + by === 0) this.alive -= 1;
  }

  /** The two dry seats are alike, so their order is left out. */
  private slot(left: number, provisions: number): number {
    const first = this.strengths[0] ?? 0;
    const second = this.strengths[1] ?? 0;
    const dry = first > second ? first * this.radix + second : second * this.radix + first;
    const key = dry + this.wetKey + provisions * this.provisionWeight + left * this.strokeWeight;
    return this.memo.slotOf(2 * key + (this.isForAll ? 0 : 1));
  }

  /** The value if no wave ever came. */
  private ceiling(left: number, provisions: number): number {
    const landed = Math.min(this.alive, left === 0 ? this.alive : this.total + provisions - left);
    if (!this.isForAll) return landed;
    return landed === this.chances.length ? 1 : 0;
  }

  /** The greater of `floor` and the value before the sea speaks. */
  private open(left: number, provisions: number, floor: number): number {
    const ceiling = this.ceiling(left, provisions);
    if (ceiling <= floor + ROUNDING) return floor;
    if (left === 0) return ceiling;
    const { cells } = this.memo;
    const slot = this.slot(left, provisions);
    let value = cells[slot + OPEN] ?? UNKNOWN;
    if (value === UNKNOWN) {
      const calm = this.calm(slot, left, provisions);
      value = this.calmChance * calm;
      for (let seat = 2; seat < this.chances.length; seat++) {
        const chance = this.chances[seat] ?? 0;
        if (chance > 0) value += chance * (this.strengths[seat] ? this.underWave(seat, left, provisions) : calm);
      }
      if (value > ceiling - ROUNDING) value = ceiling;
      cells[slot + OPEN] = value;
    }
    return Math.max(value, floor);
  }

  private calm(slot: number, left: number, provisions: number): number {
    const { strengths, memo } = this;
    const known = memo.cells[slot + CALM] ?? UNKNOWN;
    if (known !== UNKNOWN) return known;
    let best = 0;
    for (let seat = 0; seat < strengths.length; seat++) {
      if ((strengths[seat] ?? 0) > 1) best = this.after(seat, -1, left - 1, provisions, best);
    }
    for (let seat = 0; seat < strengths.length; seat++) {
      if (strengths[seat] !== 1) continue;
      if (provisions > 0) best = this.after(seat, 1, left, provisions - 1, best);
      if (!this.isForAll) best = this.after(seat, -1, left - 1, provisions, best);
    }
    memo.cells[slot + CALM] = best;
    return best;
  }

  private after(seat: number, by: number, left: number, provisions: number, floor: number): number {
    this.change(seat, by);
    const value = this.open(left, provisions, floor);
    this.change(seat, -by);
    return value;
  }

  private underWave(seat: number, left: number, provisions: number): number {
    const { strengths } = this;
    // The last stroke lands the boat before the wave breaks.
    if (left === 1 && this.total > this.alive) return this.ceiling(0, provisions);
    const strength = strengths[seat] ?? 0;
    let best = 0;
    if (strength === 1) {
      if (provisions > 0) best = this.open(left, provisions - 1, best);
      for (let rescuer = 0; rescuer < strengths.length; rescuer++) {
        const spare = (strengths[rescuer] ?? 0) - 1;
        if (spare < 1) continue;
        this.change(rescuer, -spare);
        best = this.after(seat, spare - 1, left, provisions, best);
        this.change(rescuer, spare);
      }
      // Whoever is lost anyway may as well row.
      if (!this.isForAll) best = this.after(seat, -1, left - 1, provisions, best);
    }
    this.change(seat, -1);
    if (this.ceiling(left, provisions) > best + ROUNDING) {
      best = Math.max(best, this.calm(this.slot(left, provisions), left, provisions));
    }
    this.change(seat, 1);
    return best;
  }
}

/** A player may spend every provision on the strongest. */
function radixOf({ crew, provisions }: LifeboatSetup): number {
  return Math.max(...crew.map(({ strength }) => strength)) + provisions + 1;
}

function keysOf(setup: LifeboatSetup): number {
  return 2 * radixOf(setup) ** Math.max(2, setup.crew.length) * (setup.provisions + 1) * (setup.shore + 1);
}

function isWorthATry(setup: LifeboatSetup): boolean {
  const start = boatAtStart(setup);
  const spread = start.strengths.reduce((ways, strength) => ways * (Math.min(strength, start.left) + 1), 1);
  return spread <= MOST_SPREAD && mostTurnsLeft(start) <= MOST_TURNS && keysOf(setup) <= Number.MAX_SAFE_INTEGER;
}

// Voyages with equal numbers share a search, whoever is aboard. Only the latest is kept, for its size.
let latest: { readonly numbers: string; readonly search: Search | undefined } | undefined;

/** Nothing when the voyage is past the budget from its start. */
export function searchFor(setup: LifeboatSetup, onSearch?: OnSearch): Search | undefined {
  if (!isWorthATry(setup)) return undefined;
  const start = boatAtStart(setup);
  const numbers = JSON.stringify([start, setup.waves]);
  if (latest?.numbers !== numbers) {
    const search = new Search(setup);
    const win = search.value(start, 'all', onSearch);
    const value = win === 0 ? search.value(start, 'most', onSearch) : win;
    latest = { numbers, search: value === undefined ? undefined : search };
  }
  return latest.search;
}
