import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { COMMAND, figure, numbersFrom, output, type Row, requireChance, secondsOf, sideBySide } from '../measure.ts';

const RUNS = 10_000_000;
const PALADIN_WINS = 0.9211;
const C_LOOP = resolve('bench/dist/arena-in-c');

function cLoopRate(): number {
  const [seconds = Number.NaN, wins = Number.NaN] = numbersFrom(C_LOOP, [String(RUNS)]);
  requireChance('The C loop', wins, PALADIN_WINS, RUNS);
  return RUNS / seconds;
}

/** Battles a second by the real command, counting its start, its threads' start and its report. */
async function rateOf(runs: number, args: readonly string[], onReport?: (report: string) => void): Promise<number> {
  const command = [COMMAND, 'simulate', 'arena', '--seed=bench', '--json', `--runs=${runs}`, ...args];
  const run = (): void => {
    const report = output(process.execPath, command);
    onReport?.(report);
  };
  return runs / (await secondsOf(run));
}

async function blowsASecond(runs: number, args: readonly string[]): Promise<number> {
  let blows = Number.NaN;
  const rate = await rateOf(runs, [...args, '--workers=1'], (report) => {
    ({ blows } = JSON.parse(report));
  });
  return rate * blows;
}

async function heroesRow(work: string, withHeroes: readonly string[], without: readonly string[]): Promise<Row> {
  const runs = without.length > 0 ? 3_000_000 : 900_000;
  const { heroes, plain } = await sideBySide(3, {
    heroes: () => blowsASecond(runs / 3, withHeroes),
    plain: () => blowsASecond(runs, without),
  });
  const measured = `${figure(heroes / plain)}× plain fighters (${figure(heroes)} against ${figure(plain)} blows/s)`;
  return { work, measured, target: '0.3×', met: heroes / plain >= 0.3 };
}

export default async function measure(): Promise<Row[]> {
  const compiled = spawnSync('cc', ['-O2', '-o', C_LOOP, 'bench/rivals/arena.c']).status === 0;
  const reports = new Set<string>();
  const tenOn = (workers: number) => (): Promise<number> =>
    rateOf(RUNS, ['bench/ten.yaml', `--workers=${workers}`], (report) => reports.add(report));
  const { c, one, two, dealt } = await sideBySide(3, {
    c: compiled ? cLoopRate : () => Number.NaN,
    one: tenOn(1),
    two: tenOn(2),
    dealt: () => rateOf(RUNS / 4, ['--workers=1']),
  });
  if (reports.size > 1) throw new Error('One seed gave different results');
  for (const report of reports) requireChance('The lab', JSON.parse(report).classes.paladin.p, PALADIN_WINS, RUNS);

  return [
    {
      work: 'Arena, ten listed fighters, one worker',
      measured: compiled
        ? `${figure(one / c)}× the C loop (${figure(one)} against ${figure(c)} battles/s)`
        : `${figure(one)} battles/s; no C compiler here`,
      target: '0.33×',
      met: compiled ? one / c >= 0.33 : undefined,
    },
    {
      work: 'The same, two workers',
      measured: `${figure(two / one)}× one worker (${figure(two)} battles/s)`,
      target: '1.7×',
      met: availableParallelism() > 1 ? two / one >= 1.7 : undefined,
    },
    {
      work: 'Arena, ten fighters dealt anew for each battle, one worker',
      measured: `${figure(dealt / one)}× the listed ones (${figure(dealt)} battles/s)`,
      target: '0.25×',
      met: dealt / one >= 0.25,
    },
    await heroesRow('Ten listed heroes, blow for blow', ['bench/heroes.yaml'], ['bench/ten.yaml']),
    await heroesRow('Heroes dealt anew with their things, blow for blow', ['--heroes'], []),
  ];
}
