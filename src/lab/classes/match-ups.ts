import { TiltyardError } from '../../engine/errors.ts';
import { itemAt, range, sum } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import { Random, seedOf } from '../../engine/random.ts';
import { duellistOf } from '../../games/arena/duellist.ts';
import { battleOf } from '../../games/arena/fighter.ts';
import { type FighterClass, hasOwnClasses, labelOfClass } from '../../games/arena/fighter-class.ts';
import { DRAW } from '../../games/arena/rules/battle.ts';
import { type ArenaPlan, classesIn, planArena } from '../../games/arena/settings.ts';
import type { ArenaSettings, Fighter } from '../../games/arena/types.ts';
import { requireValue } from '../balance/study.ts';
import { estimate, marginOf } from '../chances.ts';
import { RUNS_FIELD } from '../goal.ts';
import { finish, type Work } from '../odds.ts';
import { ownRulesMeter, plainMeter } from '../work.ts';

export interface MatchUpsOptions {
  readonly seed?: string;
  /** Duels for each pair. By default 3,000, and fewer for many classes or very long duels. */
  readonly runs?: number;
  readonly onProgress?: (share: number) => void;
}

/** Who beats whom. A draw counts as half a win. */
export interface MatchUps {
  /** `win` is the mean over the other classes, and `error` is half the width of its 95% interval. */
  readonly classes: readonly {
    readonly id: string;
    readonly name: Name;
    readonly win: number;
    readonly error: number;
  }[];
  /** `wins[a][b]` is the chance that class `a` beats class `b`; 0.5 against itself. */
  readonly wins: readonly (readonly number[])[];
  /** The widest 95% margin of any cell. */
  readonly error: number;
  /** The share of duels that nobody won. */
  readonly draws: number;
  /** The fewest duels behind any cell. */
  readonly runs: number;
}

/** A heat map's bands, from a rout to a walkover, by percent. */
export const HEATS = [
  { upTo: 24, label: '<25' },
  { upTo: 44, label: '25–44' },
  { upTo: 55, label: '45–55' },
  { upTo: 75, label: '56–75' },
  { upTo: 100, label: '>75' },
] as const;

/** The index of a chance's band. */
export function heatOf(win: number): number {
  return HEATS.findIndex(({ upTo }) => Math.round(win * 100) <= upTo);
}

/** A measurement stops at whichever comes first. */
export interface Effort {
  readonly runs: number;
  readonly work: number;
}

/** Some duels of one pair. `score` is the first one's. */
export interface Series extends Effort {
  readonly score: number;
  readonly draws: number;
  /** A hash of each duel's length and winner. */
  readonly trace: number;
}

export function requireRivals(classes: readonly FighterClass[]): readonly FighterClass[] {
  if (classes.length >= 2) return classes;
  throw new TiltyardError('bad-settings', {
    ru: 'Сравнивать не с кем: нужны хотя бы два класса, а здесь он один.',
    en: 'There is nothing to compare: it takes at least two classes, and there is only one here.',
  });
}

/** Those that can enter, and any others that the settings describe: a duel needs no place in the roster. */
export function duellingClasses(settings: ArenaSettings, plan: ArenaPlan): readonly FighterClass[] {
  const described = hasOwnClasses(settings) ? plan.rollable : [];
  return requireRivals([...new Set([...described, ...classesIn(plan)])]);
}

export function pairsOf(count: number): [number, number][] {
  return range(count).flatMap((second) => range(second).map((first): [number, number] => [first, second]));
}

/** Each pair has dice of its own, and the same ones whenever it is fought again. */
export function fightSeries(
  two: readonly Fighter[],
  fatigue: number,
  dice: Random,
  pair: number,
  most: Effort,
): Series {
  const hasOwnRules = two.some(({ ownRules }) => ownRules);
  const meter = hasOwnRules ? ownRulesMeter(two.length) : plainMeter;
  const reused = battleOf(two, { fatigue });
  let [runs, work, wins, draws, trace] = [0, 0, 0, 0, 0];
  while (runs < most.runs && work < most.work) {
    const battle = hasOwnRules ? battleOf(two, { fatigue }) : reused.restart();
    dice.restart(pair * 2 ** 32 + runs++);
    const winner = battle.fight(dice);
    wins += Number(winner === 0);
    draws += Number(winner === DRAW);
    trace = (Math.imul(trace, 1_000_003) + 3 * battle.blows + winner) | 0;
    work += meter(1, battle.blows);
  }
  return { runs, work, draws, trace, score: wins + draws / 2 };
}

/** `series` are in the order of `pairsOf`. */
export function tableOf(classes: readonly FighterClass[], series: readonly Series[]): MatchUps {
  const rows = classes.map(() => ({ wins: classes.map(() => 0.5), variance: 0 }));
  let error = 0;
  for (const [pair, [first, second]] of pairsOf(classes.length).entries()) {
    const { score, runs } = itemAt(series, pair);
    const margin = marginOf(estimate(score, runs));
    itemAt(rows, first).wins[second] = score / runs;
    itemAt(rows, second).wins[first] = (runs - score) / runs;
    for (const one of [first, second]) itemAt(rows, one).variance += margin * margin;
    error = Math.max(error, margin);
  }
  const others = classes.length - 1;
  return {
    classes: classes.map((kind, index) => {
      const { wins, variance } = itemAt(rows, index);
      return {
        id: kind.id,
        name: labelOfClass(kind),
        win: (sum(wins) - 0.5) / others,
        error: Math.sqrt(variance) / others,
      };
    }),
    wins: rows.map(({ wins }) => wins),
    error,
    draws: sum(series.map(({ draws, runs }) => draws / runs)) / series.length,
    runs: Math.min(...series.map(({ runs }) => runs)),
  };
}

const USUAL = { runs: 3000, inAll: 1e6, workOfOne: 60 };

export function* matchingUp(settings: ArenaSettings = {}, { seed, runs }: MatchUpsOptions = {}): Work<MatchUps> {
  if (runs !== undefined) requireValue('runs', RUNS_FIELD, runs);
  const plan = planArena(settings);
  const classes = duellingClasses(settings, plan);
  const fighters = classes.map((kind) => duellistOf(plan, kind));
  const pairs = pairsOf(classes.length);
  const usual = Math.min(USUAL.runs, Math.ceil(USUAL.inAll / pairs.length));
  const effortFor = (two: readonly Fighter[]): Effort => {
    if (runs !== undefined) return { runs, work: Infinity };
    // Real objects are so slow that the usual work buys a few dozen duels, so they get the pair's share of the whole.
    const duels = two.some(({ ownRules }) => ownRules) ? USUAL.inAll / pairs.length : usual;
    return { runs: usual, work: duels * USUAL.workOfOne };
  };
  const dice = new Random(seedOf(seed), 'play');
  const series: Series[] = [];
  for (const [pair, both] of pairs.entries()) {
    const two = both.map((index) => itemAt(fighters, index));
    series.push(fightSeries(two, plan.fatigue, dice, pair, effortFor(two)));
    yield series.length / pairs.length;
  }
  return tableOf(classes, series);
}

/** Each class's chance against each other in a duel, at base 100 hp, attack 15 and 10% protection, with no things. */
export function matchUps(settings: ArenaSettings = {}, options: MatchUpsOptions = {}): MatchUps {
  return finish(matchingUp(settings, options), options.onProgress);
}
