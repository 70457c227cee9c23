import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { command, environment, root, sandboxFile, tiltyard } from './support/command.ts';

const TEN = 'bench/ten.yaml';
const anEstimate = { p: expect.any(Number), low: expect.any(Number), high: expect.any(Number) };

function simulate(...args) {
  const { status, stdout, stderr } = tiltyard(['simulate', ...args, '--seed', '1', '--json']);
  // On a busy machine even a short job may be forecast as a long one.
  expect({ status, stderr: stderr.replace(/^По первой прикидке.*\n/, '') }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

describe('JSON', () => {
  test('a listed roster has classes and fighters', () => {
    const result = simulate('arena', TEN, '--runs', '50000');
    expect(result).toMatchObject({ runs: 50_000, seed: '1', classes: { paladin: anEstimate, warrior: anEstimate } });
    expect(result.classes.paladin.p).toBeCloseTo(0.9211, 2);
    expect(result.blows).toBeCloseTo(70.44, 0);
    expect(result.fighters).toHaveLength(10);
    expect(result.fighters[0]).toEqual({ name: 'Paladin 1', class: 'paladin', win: anEstimate });
  });

  test('random fighters have classes only', () => {
    const result = simulate('arena', '--elves', '--fighters', '4', '--runs', '500');
    expect(Object.keys(result.classes)).toEqual(['paladin', 'warrior', 'elf']);
    expect(result).not.toHaveProperty('fighters');
  });

  test('a duel takes --set and --policy', () => {
    const flags = ['--set', 'hero.hp=400', '--set', 'dragon.hp=900', '--policy', 'attack', '--precision', '0,5%'];
    const { win, rounds } = simulate('dragon', ...flags);
    expect(Math.abs(win.p - 0.5927013234)).toBeLessThan(0.01);
    expect(win.high - win.low).toBeLessThanOrEqual(0.01);
    expect(rounds).toBeGreaterThan(1);
  });
});

test.each([
  ['arena', TEN, '--runs', '1500001'],
  ['arena', '--elves', '--precision', '0.5%'],
  ['dragon', '--rules', 'tactics', '--precision', '0.25%'],
])('the result does not depend on the workers: %s %s %s %s', (...args) => {
  expect(simulate(...args, '--workers', '3')).toEqual(simulate(...args, '--workers', '1'));
});

test('the library gives the same on threads, and keeps a class of your own off them', () => {
  const script = `
    import { Warrior } from 'tiltyard';
    import { simulateArenaInParallel } from 'tiltyard/node';
    class Brute extends Warrior {}
    for (const kind of ['warrior', Brute]) {
      const settings = { count: 10, fighters: [{ name: 'A', class: kind }] };
      console.log((await simulateArenaInParallel(settings, { seed: '1', runs: 40000, workers: 2 })).fighters[0].win.p);
    }`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  expect(stdout).toMatch(/^(0\.\d+\n)\1$/);
});

test.each([
  ['ru', ['Арена: 2000 боёв', 'Код расчёта: 1', 'Интервал 95%', 'паладин', 'Ударов в среднем']],
  ['en', ['The arena: 2000 battles', 'Seed: 1', '95% interval', 'paladin', 'Blows on average']],
])('the report in %s fits 80 columns', (language, lines) => {
  const fighters = ['Я'.repeat(60), 'Боб'].map((name) => ({ name }));
  const file = sandboxFile('long.json', JSON.stringify({ fighters }));
  const { stdout } = tiltyard(['simulate', 'arena', file, '--runs', '2000', '--seed', '1', '--lang', language]);
  for (const line of [...lines, 'Боб']) expect(stdout).toContain(line);
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
});

test.each([
  [['arena', '--precision', '0'], /for ever/],
  [['arena', '--precision', '0%'], /for ever/],
  [['arena', '--precision', '1e-9'], /--precision.*0\.0001%/],
  [['arena', '--precision', 'fine'], /--precision.*fine.*a margin of error from/],
  [['arena', '--runs', '0'], /--runs/],
  [['dragon', '--workers', '0'], /--workers/],
  [['lifeboat'], /odds lifeboat --rules voyage/],
])('%j is refused', (args, cause) => {
  expect(tiltyard(['simulate', ...args, '--lang', 'en'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test('a precision without its % sign is a fraction, and says so where that may surprise', () => {
  const warning = (precision: string) => tiltyard(['simulate', 'dragon', '--precision', precision]).stderr;
  expect(warning('0.1')).toContain('это 10%');
  expect(['10%', '0.01'].map(warning)).toEqual(['', '']);
});

test.concurrent.each([
  'tune arena --vary paladin.hp --runs 1000000000',
  'worth arena --for paladin --runs 1000000000',
  'simulate dragon --policy attack --set hero.hp=1000000 --set dragon.hp=1000000 --set dragon.defence=369 --runs 200000',
])('%s says in a pipe that it will take long', async (line) => {
  const child = spawn(process.execPath, [command, ...line.split(' ')], { env: environment, timeout: 100_000 });
  const [warning] = await once(child.stderr, 'data');
  child.kill('SIGKILL');
  expect(String(warning)).toMatch(/^По первой прикидке расчёт займёт \d+ .*Ctrl-C/);
});

test.skipIf(process.platform === 'win32')('a job of hours says so, and Ctrl-C prints what is known', async () => {
  const args = ['simulate', 'arena', TEN, '--runs', '1e12', '--seed', '1', '--json', '--lang', 'en'];
  const child = spawn(process.execPath, [command, ...args], { cwd: root, env: environment, timeout: 100_000 });
  const stdout = child.stdout.toArray();
  const [warning] = await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([130, null]);
  expect(String(warning)).toMatch(/this will take \d+ (day|year)/);
  const known = JSON.parse((await stdout).join(''));
  expect(known).toEqual({ ...simulate('arena', TEN, '--runs', String(known.runs)), interrupted: true });
});
