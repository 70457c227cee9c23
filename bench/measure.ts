import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

/** One line of the benchmark's table. A part's default export returns a list of these, or a promise of one. */
export interface Row {
  readonly work: string;
  readonly measured: string;
  readonly target?: string;
  /** Absent where there is no target, or the work could not be measured here. */
  readonly met?: boolean;
}

/** The built command. Parts run in the checkout's root. */
export const COMMAND: string = resolve('dist/cli/tiltyard.js');

export async function secondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The median of each measure. They take turns, so that a busy moment slows all of them alike. */
export async function sideBySide<Name extends string>(
  rounds: number,
  measures: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const samples = (Object.keys(measures) as Name[]).map((name) => ({ name, values: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { name, values } of samples) values.push(await measures[name]());
  }
  return Object.fromEntries(samples.map(({ name, values }) => [name, median(values)])) as Record<Name, number>;
}

/** Runs a program, piped and with nothing but PATH in its environment, and returns what it prints. */
export function output(program: string, args: readonly string[]): string {
  const env = { PATH: process.env.PATH };
  const { status, error, stdout, stderr } = spawnSync(program, args, { env, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')}: ${stderr}`);
  return stdout;
}

/** Three significant digits: 0.583, 1,570, 2,960,000. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** The numbers that a rival's program prints, apart by spaces. */
export function numbersFrom(program: string, args: readonly string[]): number[] {
  return output(program, args).trim().split(' ').map(Number);
}

/** A speed means nothing unless the same game was played, so each contestant's result is checked. */
export function requireChance(who: string, seen: number, known: number, runs: number): void {
  if (Math.abs(seen - known) < 5 * Math.sqrt((known * (1 - known)) / runs)) return;
  throw new Error(`${who} found a chance of ${seen}, but it is ${known}`);
}

/** The wall seconds of a whole Node process. */
export function processSeconds(...args: string[]): Promise<number> {
  return secondsOf(() => output(process.execPath, args));
}
