import type { Field } from '../../engine/fields.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { type Change, usualValue } from '../../engine/tunables.ts';
import { finish, partOf } from '../odds.ts';
import { type Dial, statDials } from './measure.ts';
import type { Chance, Study } from './study.ts';
import { snap } from './values.ts';

const RAISE = 1.1;

export interface StatWorth extends Pick<Chance, 'win' | 'exact' | 'runs'> {
  readonly path: string;
  /** The mean, for a stat that is rolled or that several fighters have. */
  readonly value: number;
  /** The value after +10%. */
  readonly raised: number;
  readonly change: number;
  /** Half the width of the change's 95% interval; 0 when it is exact. */
  readonly error: number;
}

/** The chance as things stand, and what each stat adds to it, from the greatest gain to the greatest loss. */
export interface Worth extends Chance {
  readonly for: Name;
  readonly stats: readonly StatWorth[];
}

export interface WorthOptions {
  readonly onPoint?: (stat: StatWorth, done: number, total: number) => void;
  /** Told the share of the whole that is done, in the middle of a long estimate too. */
  readonly onProgress?: (share: number) => void;
}

/** There is no tenth of a potion, so what is counted goes up by at least one. */
function raise(field: Field, value: number): number {
  return snap(field, field.decimals === 0 ? Math.max(value + 1, value * RAISE) : value * RAISE);
}

/** The two estimates share their dice, so taking them as independent overstates the error, if anything. */
function errorOfChange(before: Chance, after: Chance): number {
  return Math.hypot(before.high - before.low, after.high - after.low) / 2;
}

/** The change in the chance to win for +10% of each stat: both sides' in a duel, and one's own in the arena. */
export function worth(study: Study, { onPoint, onProgress }: WorthOptions = {}): Worth {
  const dials = statDials(study);
  const first = itemAt(dials, 0);
  const measure = (dial: Dial, change: Change, part: number): Chance => {
    const chance = finish(partOf(dial.measure(change), part, dials.length + 1), onProgress);
    onProgress?.((part + 1) / (dials.length + 1));
    return chance;
  };
  const base = measure(first, (value) => value, 0);
  const stats = dials.map((dial, index) => {
    const { path, field } = dial;
    const value = usualValue(dial);
    const raised = raise(field, value);
    const change: Change = (own) => (own === undefined ? own : raise(field, own));
    const chance = raised === value ? base : measure(dial, change, index + 1);
    const error = chance === base ? 0 : errorOfChange(base, chance);
    const exact = base.exact && chance.exact;
    const { win, runs = base.runs } = chance;
    const stat = { path, value, raised, win, change: win - base.win, exact, error, runs };
    onPoint?.(stat, index + 1, dials.length);
    return stat;
  });
  return { ...base, for: first.subject, stats: stats.sort((a, b) => b.change - a.change) };
}
