import { type Field, wholeField } from '../../engine/fields.ts';
import { formatCount } from '../../engine/format.ts';
import { range } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { finish, partOf, type Work } from '../odds.ts';
import { dialAt, pointAt } from './measure.ts';
import { badStudy, type Point, requireValue, type Study } from './study.ts';
import { fromTicks, niceStep, toTicks } from './values.ts';

const USUAL_STEPS = 20;
export const STEPS_FIELD = wholeField({ ru: 'число шагов', en: 'number of steps' }, 1, 1000);

export interface SweepOptions {
  /** The setting's path, such as `dragon.hp`. */
  readonly vary: string;
  readonly from: number;
  readonly to: number;
  /** The distance between points. By default a round one that gives about 20 steps. */
  readonly step?: number;
  /** Instead of `step`: how many equal steps to take. */
  readonly steps?: number;
  readonly onPoint?: (point: Point, done: number, total: number) => void;
}

export interface Sweep {
  readonly path: string;
  readonly for: Name;
  readonly points: readonly Point[];
}

/** What a step of this setting may be. */
export function stepField(field: Field): Field {
  return { ...field, min: fromTicks(field, 1), max: field.max - Math.min(0, field.min) };
}

function strideOf(field: Field, { from, to, step, steps }: SweepOptions, span: number): number {
  if (step !== undefined) {
    requireValue('step', stepField(field), step);
    return toTicks(field, step);
  }
  if (steps !== undefined) {
    requireValue('steps', STEPS_FIELD, steps);
    return Math.max(1, span / steps);
  }
  const staysWhole =
    !field.typed && Number.isInteger(from) && Number.isInteger(to) && Math.abs(to - from) >= USUAL_STEPS / 4;
  const stride = niceStep(span / USUAL_STEPS);
  return staysWhole ? toTicks(field, niceStep(fromTicks(field, stride))) : stride;
}

/** Both ends are always among them. */
function valuesOf(field: Field, options: SweepOptions): number[] {
  const [first, last] = [toTicks(field, options.from), toTicks(field, options.to)];
  const span = Math.abs(last - first);
  const stride = strideOf(field, options, span);
  const steps = Math.max(0, Math.ceil((span - 0.5) / stride));
  if (steps > STEPS_FIELD.max) {
    throw badStudy({
      ru: `Слишком мелкий шаг: шагов вышло бы ${formatCount(steps, 'ru')}, а предел — ${STEPS_FIELD.max}.`,
      en: `The step is too small: it would take ${formatCount(steps, 'en')} steps, and the limit is ${STEPS_FIELD.max}.`,
    });
  }
  const ticks = range(steps).map((index) => first + Math.sign(last - first) * Math.round(index * stride));
  return [...ticks, last].map((value) => fromTicks(field, value));
}

export function* sweeping(study: Study, options: SweepOptions): Work<Sweep> {
  const dial = dialAt(study, options.vary);
  for (const end of [options.from, options.to]) requireValue(dial.path, dial.field, end);
  const values = valuesOf(dial.field, options);
  const points: Point[] = [];
  for (const [index, value] of values.entries()) {
    const point = yield* partOf(pointAt(dial, value), index, values.length);
    points.push(point);
    options.onPoint?.(point, points.length, values.length);
    yield points.length / values.length;
  }
  return { path: dial.path, for: dial.subject, points };
}

/** The chance to win across a range of one setting. */
export function sweep(study: Study, options: SweepOptions): Sweep {
  return finish(sweeping(study, options));
}
