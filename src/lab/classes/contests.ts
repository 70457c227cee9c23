import { itemAt, sum } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { type ClassKey, withClass } from '../../games/arena/class-numbers.ts';
import { duellistOf } from '../../games/arena/duellist.ts';
import type { FighterClass } from '../../games/arena/fighter-class.ts';
import { type ArenaPlan, classesIn, hasEveryStat } from '../../games/arena/settings.ts';
import type { ArenaSettings, Fighter } from '../../games/arena/types.ts';
import { arenaExperiment } from '../arena/experiment.ts';
import { estimate, marginOf } from '../chances.ts';
import { emptyTally, mergeTally } from '../tally.ts';
import { meterOf } from '../work.ts';
import {
  duellingClasses,
  type Effort,
  fightSeries,
  type MatchUps,
  pairsOf,
  requireRivals,
  type Series,
  tableOf,
} from './match-ups.ts';

/** How the classes fared with some values of the number that is varied. */
export interface Standing {
  readonly wins: readonly number[];
  /** Half the width of each one's 95% interval. */
  readonly errors: readonly number[];
  readonly draws: number;
  /** The games behind each class's figure. */
  readonly runs: number;
  readonly matchUps?: MatchUps;
}

/** Yields what each piece of it cost, in full measurements of long games. */
export type Costly<Result> = Generator<number, Result, void>;

/** A way for classes to compete. */
export interface Contest {
  readonly classes: readonly FighterClass[];
  /** Whether stats are rolled, which blurs the steps in which a chance moves. */
  readonly isSmooth: boolean;
  /** Plays `part` of a full measurement on the dice of `seed`. */
  play(values: readonly number[], part: number, seed: string): Costly<Standing>;
}

/** What a contest is about. `runs` are the games behind each class's figure in a full measurement. */
export interface Terms {
  readonly settings: ArenaSettings;
  readonly plan: ArenaPlan;
  readonly key: ClassKey;
  readonly runs?: number;
}

/** About half a second. */
const FULL_WORK = 1.2e7;

function partOfEffort({ runs, work }: Effort, part: number): Effort {
  return { runs: Math.ceil(runs * part), work: work * part };
}

/** Runs that were asked for are played however long they are, and taken for short ones. */
function costOf(spent: Effort, full: Effort): number {
  return full.work === Infinity ? spent.runs / full.runs / 2 : spent.work / full.work;
}

/** The settings in which each class has its value. Those that keep theirs are left as they were written. */
export function withValues(
  { settings, key }: Terms,
  classes: readonly FighterClass[],
  values: readonly number[],
): ArenaSettings {
  return classes.reduce(
    (old, kind, index) =>
      values[index] === (kind[key] ?? 0) ? old : withClass(old, kind.id, { [key]: values[index] }),
    settings,
  );
}

/** The part of a series that tells one step from another. */
const GLANCE = { part: 1 / 12, leastRuns: 80 };

function duels({ settings, plan, key, runs }: Terms): Contest {
  const classes = duellingClasses(settings, plan);
  const pairs = pairsOf(classes.length);
  const full = {
    runs: ((runs ?? 160_000) * classes.length) / 2,
    work: runs ? Infinity : FULL_WORK * Math.max(1, classes.length / 8),
  };
  const fighters = new Map<string, Fighter>();
  /** A move of one class leaves the others' duels as they were. */
  const fought = new Map<string, Series>();

  function duellist(index: number, value: number): Fighter {
    const fighter = fighters.get(`${index} ${value}`) ?? duellistOf(plan, { ...itemAt(classes, index), [key]: value });
    fighters.set(`${index} ${value}`, fighter);
    return fighter;
  }

  function* seriesOf(
    pair: number,
    values: readonly number[],
    part: number,
    dice: Random,
    seed: string,
  ): Costly<Series> {
    const both = itemAt(pairs, pair);
    const id = [pair, part, seed, ...both.map((index) => values[index])].join(' ');
    const known = fought.get(id);
    if (known) return known;
    const two = both.map((index) => duellist(index, itemAt(values, index)));
    const most = partOfEffort(full, part / pairs.length);
    // Values on the same step give the very same duels, and the first few show that.
    const few = partOfEffort(most, GLANCE.part);
    const glance = part < 1 && few.runs >= GLANCE.leastRuns && fightSeries(two, plan.fatigue, dice, pair, few);
    const step = glance ? [pair, part, seed, glance.trace].join(' ') : id;
    const same = fought.get(step);
    const series = same ?? fightSeries(two, plan.fatigue, dice, pair, most);
    fought.set(id, series).set(step, series);
    yield (glance ? costOf(glance, full) : 0) + (same ? 0 : costOf(series, full));
    return series;
  }

  return {
    classes,
    isSmooth: false,
    *play(values, part, seed) {
      const dice = new Random(seed, 'play');
      const all: Series[] = [];
      for (const pair of pairs.keys()) all.push(yield* seriesOf(pair, values, part, dice, seed));
      const matchUps = tableOf(classes, all);
      return {
        wins: matchUps.classes.map(({ win }) => win),
        errors: matchUps.classes.map(({ error }) => error),
        draws: matchUps.draws,
        runs: matchUps.runs * (classes.length - 1),
        matchUps,
      };
    },
  };
}

/** How much work goes between two chances to report or to stop. */
const SLICE_WORK = 1e6;
/** Checking the settings and making a dealer. */
const PREPARING = { once: 2e4, entry: 1000 };

function melee(terms: Terms): Contest {
  const { plan, runs } = terms;
  const classes = requireRivals(classesIn(plan));
  // Small shares need more battles, and a crowd's are long.
  const many = Math.max(1, classes.length / 10);
  const full = {
    runs: runs ?? 100_000 * many,
    work: runs ? Infinity : FULL_WORK * Math.max(many, Math.min(5, plan.count / 15)),
  };
  const meter = meterOf(plan);
  const preparing =
    PREPARING.once + PREPARING.entry * (plan.listed.length + (plan.armoury?.length ?? 0) + classes.length);

  return {
    classes,
    isSmooth: plan.listed.filter(hasEveryStat).length < plan.count,
    *play(values, part, seed) {
      const experiment = arenaExperiment(withValues(terms, classes, values), seed);
      yield costOf({ runs: 0, work: preparing }, full);
      const most = partOfEffort(full, part);
      const tally = emptyTally(experiment.contenders);
      for (let work = 0; tally.runs < most.runs && work < most.work; ) {
        const affordable = work ? Math.ceil((Math.min(SLICE_WORK, most.work - work) * tally.runs) / work) : 1;
        const more = experiment.play({ from: tally.runs, to: Math.min(most.runs, tally.runs + affordable) });
        const spent = meter(more.runs, more.total);
        mergeTally(tally, more);
        work += spent;
        yield costOf({ runs: more.runs, work: spent }, full);
      }
      const found = experiment.findings(tally).classes;
      const estimates = classes.map(({ id }) => found[id] ?? estimate(0, tally.runs));
      return {
        wins: estimates.map(({ p }) => p),
        errors: estimates.map(marginOf),
        draws: tally.draws / tally.runs,
        runs: tally.runs,
      };
    },
  };
}

export const CONTESTS = { duel: duels, melee };

/** What each class would win if all won alike: a half in duels; in a melee, less with draws and more with teams. */
export function evenOf({ wins, matchUps }: Standing): number {
  return matchUps ? 0.5 : sum(wins) / wins.length;
}

/** How far each class is above even. */
export function leadsOf(standing: Standing): number[] {
  const even = evenOf(standing);
  return standing.wins.map((win) => win - even);
}

export function gapOf(standing: Standing): number {
  return Math.max(...leadsOf(standing).map(Math.abs));
}

/** Two points; but where many classes share the wins, a fifth of a share, or one that never won would pass. */
export function toleranceOf(standing: Standing): number {
  return Math.min(0.02, evenOf(standing) / 5 || 0.02);
}
