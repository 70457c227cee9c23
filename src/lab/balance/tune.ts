import { TiltyardError } from '../../engine/errors.ts';
import { chanceField, type Field } from '../../engine/fields.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { usualValue } from '../../engine/tunables.ts';
import { TIE } from '../chances.ts';
import { finish } from '../odds.ts';
import { dialAt, pointAt } from './measure.ts';
import { type Point, requireValue, type Study } from './study.ts';
import { fromTicks, roundest, roundness, toTicks } from './values.ts';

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

  /**
   * Measures ever further on both sides of a start, until the target is crossed, or the field or the solver's budget
   * ends. Throws `too-large` if the budget has ended where the target seems to lie.
   */
  spread(start: number): void {
    const { field } = this;
    let [least, most] = [toTicks(field, field.min), toTicks(field, field.max)];
    const refusals = new Map<number, TiltyardError>();
    /** The limit of a side, which falls back to the last point there once the solver refuses. */
    const tryOut = (ticks: number, end: 0 | -1, limit: number): number => {
      try {
        if (ticks === start || !this.isSettled(start, end)) this.at(ticks);
        return limit;
      } catch (error) {
        if (!(error instanceof TiltyardError) || error.code !== 'too-large') throw error;
        const edge = this.tried.at(end) ?? start;
        refusals.set(edge, error);
        return edge;
      }
    };
    this.at(start);
    let reach = Math.max(toTicks(field, 1), Math.round(Math.abs(start) / 2));
    for (let whole = false; !whole && this.crossings().length === 0; reach *= 3) {
      const [low, high] = [Math.max(least, start - reach), Math.min(most, start + reach)];
      [least, most] = [tryOut(low, 0, least), tryOut(high, -1, most)];
      whole = low === least && high === most;
    }
    if (this.crossings().length > 0 || this.tried.some((ticks) => this.reaches(ticks))) return;
    const nearest = Math.min(...this.tried.map((ticks) => this.miss(ticks)));
    for (const [edge, refusal] of refusals) if (this.miss(edge) <= nearest + TIE) throw refusal;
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

export const TARGET_FIELD = chanceField({ ru: 'цель', en: 'target' });

export interface TuneOptions {
  /** The setting's path, such as `dragon.hp`. */
  readonly vary: string;
  readonly target: number;
  /** Where to look. By default, outwards from the present value as far as the setting goes. */
  readonly from?: number;
  readonly to?: number;
  readonly onPoint?: (point: Point) => void;
  /** Told a guess at the share of the search that is done, in the middle of a long estimate too. */
  readonly onProgress?: (share: number) => void;
}

export interface Values {
  readonly from: number;
  readonly to: number;
}

/** The value whose chance comes nearest the target, with that chance. */
export interface Tuning extends Point {
  readonly path: string;
  readonly for: Name;
  readonly target: number;
  readonly verdict: 'reached' | 'between-steps' | 'out-of-reach';
  /** The values around this one that give the very same chance. Known only where that is exact. */
  readonly plateau?: Values;
  /** For `between-steps`: the neighbouring values at which the chance jumps over the target. */
  readonly steps?: readonly [Point, Point];
  readonly searched: Values;
}

const SCAN_PARTS = 12;
const MOST_CROSSINGS = 3;
const CLOSER_LOOKS = 2;
/** A search does not know its length. It is guessed to take this many points, and always a few more than so far. */
const GUESSED_POINTS = { all: 20, left: 3 };

/** The point nearest the target; of equals, the roundest. */
function nearestTo(search: Search, start: number): number {
  const least = Math.min(...search.tried.map((ticks) => search.miss(ticks)));
  const equals = search.tried.filter((ticks) => search.miss(ticks) <= least + TIE);
  const distance = (ticks: number): number => Math.abs(ticks - start);
  const closest = itemAt(
    equals.toSorted((a, b) => distance(a) - distance(b)),
    0,
  );
  const [low, high] = handySpan([-Infinity, Infinity], closest);
  const handy = equals.filter((ticks) => ticks >= low && ticks <= high);
  return closest === start
    ? start
    : itemAt(
        handy.sort((a, b) => roundness(b) - roundness(a)),
        0,
      );
}

/** The part of a plateau within a factor of two of its point nearest the start. Its far end may be a million. */
function handySpan([low, high]: Span, start: number): Span {
  const near = Math.max(low, Math.min(high, start));
  return [Math.max(low, Math.min(near / 2, near * 2)), Math.min(high, Math.max(near / 2, near * 2))];
}

function explore(search: Search, field: Field, start: number, span: Span | undefined): void {
  if (span) search.scan(span, SCAN_PARTS);
  else if (field.kind === 'number') search.spread(start);
  else search.scan([toTicks(field, field.min), toTicks(field, field.max)], SCAN_PARTS);

  // The chance need not be monotone, so a peak between two points may still reach the target.
  for (let look = 0; look < CLOSER_LOOKS && search.crossings().length === 0; look++) {
    const { tried } = search;
    const best = tried.indexOf(nearestTo(search, start));
    const [low, high] = [tried[best - 1], tried[best + 1]];
    if (low !== undefined && high !== undefined) search.scan([low, high], SCAN_PARTS / 2);
  }
  const crossings = search.crossings().sort(([a], [b]) => Math.abs(a - start) - Math.abs(b - start));
  for (const crossing of crossings.slice(0, MOST_CROSSINGS)) search.narrow(crossing);
}

export function tune(study: Study, { vary, target, from, to, onPoint, onProgress }: TuneOptions): Tuning {
  const dial = dialAt(study, vary);
  const { path } = dial;
  requireValue('target', TARGET_FIELD, target);
  const ends = from === undefined && to === undefined ? [] : [from ?? dial.field.min, to ?? dial.field.max];
  for (const end of ends) requireValue(path, dial.field, end);
  const isWhole = dial.staysWhole && [from ?? 0, to ?? 0].every(Number.isInteger);
  const field = isWhole ? { ...dial.field, decimals: 0, min: Math.ceil(dial.field.min) } : dial.field;
  const ticks = ends.map((end) => toTicks(field, Math.max(field.min, end)));
  const span: Span | undefined = ends.length > 0 ? [Math.min(...ticks), Math.max(...ticks)] : undefined;
  const start = toTicks(field, Math.max(field.min, usualValue(dial)));

  let measured = 0;
  const report = (points: number): void =>
    onProgress?.(points / Math.max(GUESSED_POINTS.all, points + GUESSED_POINTS.left));
  const search = new Search(field, target, (value) => {
    const point = finish(pointAt(dial, value), (share) => report(measured + share));
    onPoint?.(point);
    report(++measured);
    return point;
  });
  explore(search, field, start, span);
  let best = nearestTo(search, start);
  const plateau = search.at(best).exact ? search.plateau(best) : undefined;
  if (plateau) best = start >= plateau[0] && start <= plateau[1] ? start : roundest(...handySpan(plateau, start));

  const values = ([low, high]: Span): Values => ({ from: fromTicks(field, low), to: fromTicks(field, high) });
  const [jump] = search.crossings().sort(([a], [b]) => Math.abs(a - best) - Math.abs(b - best));
  const verdict = search.reaches(best) ? 'reached' : jump ? 'between-steps' : 'out-of-reach';
  return {
    ...search.at(best),
    path,
    for: dial.subject,
    target,
    verdict,
    ...(plateau && plateau[0] < plateau[1] && { plateau: values(plateau) }),
    ...(jump && verdict === 'between-steps' && { steps: [search.at(jump[0]), search.at(jump[1])] }),
    searched: values([Math.min(...search.tried), Math.max(...search.tried)]),
  };
}
