import { chanceField } from '../../engine/fields.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { type Setting, usualValue } from '../../engine/tunables.ts';
import { TIE } from '../duel/solve.ts';
import { finish } from '../work.ts';
import { dialAt, pointAt } from './measure.ts';
import { Search, type Span } from './search.ts';
import { type Point, requireValue, type Study } from './study.ts';
import { fromTicks, roundest, roundness, toTicks } from './values.ts';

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

function explore(search: Search, { field }: Setting, start: number, span: Span | undefined): void {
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
  const { path, field } = dial;
  requireValue('target', TARGET_FIELD, target);
  const ends = from === undefined && to === undefined ? [] : [from ?? field.min, to ?? field.max];
  for (const end of ends) requireValue(path, field, end);
  const ticks = ends.map((end) => toTicks(field, end));
  const span: Span | undefined = ends.length > 0 ? [Math.min(...ticks), Math.max(...ticks)] : undefined;
  const start = toTicks(field, usualValue(dial));

  let measured = 0;
  const report = (points: number): void =>
    onProgress?.(points / Math.max(GUESSED_POINTS.all, points + GUESSED_POINTS.left));
  const search = new Search(field, target, (value) => {
    const point = finish(pointAt(dial, value), (share) => report(measured + share));
    onPoint?.(point);
    report(++measured);
    return point;
  });
  explore(search, dial, start, span);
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
