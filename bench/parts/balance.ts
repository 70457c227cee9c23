import { range, sum } from '../../src/engine/lists.ts';
import { Random } from '../../src/engine/random.ts';
import { ABILITY_IDS, type AbilityId } from '../../src/games/arena/rules/abilities.ts';
import type { ArenaSettings, ClassSettings } from '../../src/games/arena/types.ts';
import { type BalanceFormat, balance } from '../../src/lab/classes/balance.ts';
import { matchUps } from '../../src/lab/classes/match-ups.ts';
import { simulateArena } from '../../src/lab/simulate.ts';
import { figure, median, type Row } from '../measure.ts';

const SETS = Number(process.env.SETS ?? 8);

/** The most of each ability that a random class gets. */
const STRONG: Record<AbilityId, number> = {
  dodge: 0.6,
  crit: 0.8,
  rage: 2.5,
  pierce: 1,
  drain: 0.9,
  thorns: 0.8,
  poison: 10,
  mend: 10,
  revive: 1,
};

/** Every other set has no multipliers. Those are the hard ones: with one attack for all, the steps coincide. */
function fiveClasses(set: number): ArenaSettings {
  const random = new Random(`set ${set}`, 'deal');
  const tenths = (least: number, most: number): number => random.between(least, most) / 10;
  const oneClass = (): ClassSettings => {
    const gifts = random.sample(ABILITY_IDS, random.between(0, 3));
    return {
      ...(set % 2 === 0 && { hp: tenths(5, 25), attack: tenths(5, 25), protection: tenths(0, 40) }),
      ...Object.fromEntries(gifts.map((id) => [id, Math.round(STRONG[id] * random.between(10, 100)) / 100])),
    };
  };
  return { classes: Object.fromEntries([...'abcde'].map((name) => [name, oneClass()])) };
}

/** The processor's time, so that a busy machine counts for less. */
function timed<Result>(work: () => Result): [Result, seconds: number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1e6];
}

/** The widest gap from even, on other dice. */
function gapOf(settings: ArenaSettings, format: BalanceFormat): number {
  const wins =
    format === 'duel'
      ? matchUps(settings, { seed: 'check', runs: 40_000 }).classes.map(({ win }) => win)
      : Object.values(simulateArena(settings, { seed: 'check', runs: 100_000 }).classes).map(({ p }) => p);
  return Math.max(...wins.map((win) => Math.abs(win - sum(wins) / wins.length)));
}

function rowOf(format: BalanceFormat): Row {
  const results = range(SETS).map((set) => {
    const [{ settings }, seconds] = timed(() => balance(fiveClasses(set), { format, seed: String(set) }));
    return { gap: gapOf(settings, format), seconds };
  });
  const [gaps, times] = [results.map(({ gap }) => gap), results.map(({ seconds }) => seconds)];
  const evened = gaps.filter((gap) => gap <= 0.02).length;
  return {
    work: `\`balance --format ${format}\`, ${SETS} sets of five random classes`,
    measured: `${evened} evened, to ${figure(Math.max(...gaps) * 100)} points; ${figure(median(times))} s, at worst ${figure(Math.max(...times))} s`,
    target: 'all to 2 points, 10 s',
    met: evened === SETS && Math.max(...times) <= 10,
  };
}

export default function measure(): Row[] {
  const rows = [rowOf('duel'), rowOf('melee')];
  const table = median(range(5).map(() => timed(() => matchUps({ pack: 'heroes' }))[1]));
  return [...rows, { work: '`matchUps`, the ten heroes', measured: `${figure(table * 1000)} ms` }];
}
