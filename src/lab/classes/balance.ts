import { itemAt, keysOf } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { seedOf } from '../../engine/random.ts';
import { check, oneOf } from '../../engine/schema.ts';
import { CLASS_KEYS, type ClassKey } from '../../games/arena/class-numbers.ts';
import { labelOfClass } from '../../games/arena/fighter-class.ts';
import { checkArenaSettings, planArena, rollsClasses } from '../../games/arena/settings.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { requireValue } from '../balance/study.ts';
import { RUNS_FIELD } from '../goal.ts';
import { finish, type Work } from '../odds.ts';
import { CONTESTS, type Costly, evenOf, gapOf, type Standing, toleranceOf, withValues } from './contests.ts';
import type { MatchUps } from './match-ups.ts';
import { BUDGET, Evening } from './search.ts';

export type BalanceFormat = 'duel' | 'melee';

export interface BalanceOptions {
  /** `duel`, the default: each class wins half of its duels. `melee`: all win the settings' own battle equally often. */
  readonly format?: BalanceFormat;
  /** The multiplier or ability to move in each class; `hp` by default. */
  readonly vary?: ClassKey;
  readonly seed?: string;
  /** The games behind each class's figure. The search grows with it. By default, as many as take a moment. */
  readonly runs?: number;
  readonly onProgress?: (share: number) => void;
}

/** A class's number, its chance with it, and half the width of that chance's 95% interval. */
export interface ClassStanding {
  readonly value: number;
  readonly win: number;
  readonly error: number;
}

export interface BalancedClass {
  readonly id: string;
  readonly name: Name;
  readonly before: ClassStanding;
  readonly after: ClassStanding;
  /** Set where the settings cannot change the class: it is a programmer's, or describing it would let it be rolled. */
  readonly held?: true;
}

/** The figures are for the values found, and come from dice that the search did not see. */
export interface Balance {
  readonly format: BalanceFormat;
  readonly vary: ClassKey;
  readonly seed: string;
  /** `unsure`: the error hides on which side of the tolerance the gap is. `no-effect`: the number changes no chance here. */
  readonly verdict: 'even' | 'unsure' | 'uneven' | 'no-effect';
  /** What each class would win if all won alike. */
  readonly even: number;
  /** How far from that the furthest class is, how far it may be, and the widest error. */
  readonly gap: number;
  readonly tolerance: number;
  readonly error: number;
  /** The share of games that nobody won, and the games behind each class's figure. */
  readonly draws: number;
  readonly runs: number;
  readonly classes: readonly BalancedClass[];
  /** For duels. */
  readonly matchUps?: MatchUps;
  /** The whole scenario with the values found: the nearest to even, whatever the verdict. */
  readonly settings: ArenaSettings;
}

function verdictOn(standing: Standing): Balance['verdict'] {
  const [excess, error] = [gapOf(standing) - toleranceOf(standing), Math.max(...standing.errors)];
  // The search had an error too, at least as wide.
  return excess + error <= 0 ? 'even' : excess - 2 * error > 0 ? 'uneven' : 'unsure';
}

export function* balancing(given: ArenaSettings = {}, options: BalanceOptions = {}): Work<Balance> {
  const format = check(oneOf(keysOf(CONTESTS)), options.format ?? 'duel', 'bad-settings', ['format']);
  const key = check(oneOf(CLASS_KEYS), options.vary ?? 'hp', 'bad-settings', ['vary']);
  const { runs } = options;
  if (runs !== undefined) requireValue('runs', RUNS_FIELD, runs);
  const seed = seedOf(options.seed);
  const settings = checkArenaSettings(given);
  const plan = planArena(settings);
  const terms = { settings, plan, key, runs };
  const contest = CONTESTS[format](terms);
  const { classes } = contest;
  const held = classes.map((kind) => Boolean(kind.make) || (rollsClasses(plan) && !plan.rollable.includes(kind)));

  // Most searches end early, so the share rises quickly at first.
  let spent = 0;
  function* watched<Result>(job: Costly<Result>): Work<Result> {
    let step = job.next();
    for (; !step.done; step = job.next()) {
      spent += step.value;
      yield spent / (spent + BUDGET / 3);
    }
    return step.value;
  }

  const written = classes.map((kind) => kind[key] ?? 0);
  const before = yield* watched(contest.play(written, 1, seed));
  const evening = new Evening(contest, key, seed, held);
  const hasEffect = yield* watched(evening.hasEffect());
  const values = hasEffect ? yield* watched(evening.search()) : written;
  const isSame = values.every((value, index) => value === written[index]);
  const after = isSame ? before : yield* watched(contest.play(values, 1, seed));
  const verdict = verdictOn(after);
  const standingOf = ({ wins, errors }: Standing, at: readonly number[], index: number): ClassStanding => ({
    value: itemAt(at, index),
    win: itemAt(wins, index),
    error: itemAt(errors, index),
  });
  yield 1;
  return {
    format,
    vary: key,
    seed,
    verdict: hasEffect || verdict === 'even' ? verdict : 'no-effect',
    even: evenOf(after),
    gap: gapOf(after),
    tolerance: toleranceOf(after),
    error: Math.max(...after.errors),
    draws: after.draws,
    runs: after.runs,
    classes: classes.map((kind, index) => ({
      id: kind.id,
      name: labelOfClass(kind),
      before: standingOf(before, written, index),
      after: standingOf(after, values, index),
      ...(held[index] && { held: true }),
    })),
    ...(after.matchUps && { matchUps: after.matchUps }),
    settings: withValues(terms, classes, values),
  };
}

/** Moves one number of each class until the classes are even, or as near as it can bring them. */
export function balance(settings: ArenaSettings = {}, options: BalanceOptions = {}): Balance {
  return finish(balancing(settings, options), options.onProgress);
}
