import type { Field } from '../../engine/fields.ts';
import { itemAt } from '../../engine/lists.ts';
import { TIE } from '../duel/solve.ts';
import type { Point } from './study.ts';
import { fromTicks, roundest, toTicks } from './values.ts';

/** An exact chance this near the target has reached it: at one decimal of a percent, they read the same. */
const NEAR_ENOUGH = 0.0005;

export type Span = readonly [low: number, high: number];

/** The points of one setting measured so far, against a target. Positions are in the field's ticks. */
export class Search {
  private readonly field: Field;
  private readonly target: number;
  private readonly measure: (value: number) => Point;
  private readonly measured = new Map<number, Point>();

  constructor(field: Field, target: number, measure: (value: number) => Point) {
    this.field = field;
    this.target = target;
    this.measure = measure;
  }

  at(ticks: number): Point {
    const known = this.measured.get(ticks);
    if (known) return known;
    const point = this.measure(fromTicks(this.field, ticks));
    this.measured.set(ticks, point);
    return point;
  }

  /** Everywhere measured, ascending. */
  get tried(): number[] {
    return [...this.measured.keys()].sort((a, b) => a - b);
  }

  miss(ticks: number): number {
    return Math.abs(this.at(ticks).win - this.target);
  }

  reaches(ticks: number): boolean {
    const { low, high } = this.at(ticks);
    return this.target >= low - NEAR_ENOUGH && this.target <= high + NEAR_ENOUGH;
  }

  /** The neighbouring points that have the target between them. */
  crossings(): Span[] {
    const { tried } = this;
    const pairs = tried.slice(1).map((high, index): Span => [itemAt(tried, index), high]);
    return pairs.filter(([low, high]) => this.side(low) !== this.side(high));
  }

  /** Narrows a crossing to one tick, or until the noise of an estimate hides which side a point is on. */
  narrow([low, high]: Span): void {
    const side = this.side(low);
    const lostInNoise = (ticks: number): boolean => {
      const point = this.at(ticks);
      return !point.exact && this.miss(ticks) < (point.high - point.low) / 4;
    };
    this.lastWhere(low, high, (ticks) => this.side(ticks) === side, lostInNoise);
  }

  /** How far the chance stays the same on both sides of a point, within what has been searched. */
  plateau(ticks: number): Span {
    const same = (other: number): boolean => Math.abs(this.at(other).win - this.at(ticks).win) <= TIE;
    const edge = (outward: readonly number[]): number => {
      let inside = ticks;
      for (const other of outward) {
        if (!same(other)) return this.lastWhere(inside, other, same);
        inside = other;
      }
      return inside;
    };
    const { tried } = this;
    return [edge(tried.filter((other) => other < ticks).reverse()), edge(tried.filter((other) => other > ticks))];
  }

  /** Measures evenly from one end to the other. */
  scan([low, high]: Span, parts: number): void {
    const part = (high - low) / parts;
    this.at(low);
    for (let index = 1; index < parts; index++) {
      this.at(roundest(low + (index - 0.25) * part, low + (index + 0.25) * part));
    }
    this.at(high);
  }

  /** Measures ever further on both sides of a start, until the target is crossed or the field ends. */
  spread(start: number): void {
    const { field } = this;
    const [least, most] = [toTicks(field, field.min), toTicks(field, field.max)];
    this.at(start);
    let reach = Math.max(toTicks(field, 1), Math.round(Math.abs(start) / 2));
    for (let whole = false; !whole && this.crossings().length === 0; reach *= 3) {
      const [low, high] = [Math.max(least, start - reach), Math.min(most, start + reach)];
      if (low === start || !this.isSettled(start, 0)) this.at(low);
      if (high === start || !this.isSettled(start, -1)) this.at(high);
      whole = low === least && high === most;
    }
  }

  /** Whether the first or last point has run away from the target to a certain win or loss. */
  private isSettled(start: number, end: 0 | -1): boolean {
    const ticks = this.tried.at(end) ?? start;
    const { win } = this.at(ticks);
    return Math.min(win, 1 - win) < NEAR_ENOUGH && this.miss(ticks) > this.miss(start);
  }

  private side(ticks: number): number {
    return Math.sign(this.at(ticks).win - this.target);
  }

  /** Bisects, by way of round values, between a point where a test holds and one where it fails. */
  private lastWhere(
    holds: number,
    fails: number,
    test: (ticks: number) => boolean,
    enough: (ticks: number) => boolean = () => false,
  ): number {
    let [inside, outside] = [holds, fails];
    while (Math.abs(outside - inside) > 1 && !enough(inside) && !enough(outside)) {
      const [low, high] = [Math.min(inside, outside), Math.max(inside, outside)];
      const margin = Math.max(1, (high - low) / 4);
      const middle = roundest(low + margin, high - margin);
      if (test(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  }
}
