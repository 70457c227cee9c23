import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { environment, root, tiltyard } from './support/command.ts';

// Node itself runs these, so 'tiltyard' is the built library as a user imports it.

function node(...args: string[]) {
  const options = { cwd: root, env: environment, encoding: 'utf8', timeout: 100_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

function evaluate(body: string) {
  const program = `import * as library from 'tiltyard'; console.log(JSON.stringify((() => { ${body} })()));`;
  return JSON.parse(node('--input-type=module', '--eval', program));
}

test("the example's own class fights a duel, enters a battle and is saved", () => {
  const output = node('examples/own-class.js');
  expect(output).toContain('Robin: 85 hp, attack 60, protection 0.15\n');
  expect(output).toMatch(/^The duel goes to (Robin|Galahad), with [\d.]+ hp left\.$/m);
  expect(output).toMatch(/^Marian, rogue: /m);
  expect(output).toMatch(/^Marian strikes .+ for [\d.]+ damage$/m);
  expect(output).toContain('The record replays to the outcome "winner".');
});

test("the example's abilities and hooks fight in teams and are measured", () => {
  expect(node('examples/vampire.js')).toMatch(/^Vlad and Edmond win, after 22 blows\.\nIn 10000 duels .* 53\.6%/);
});

test('the classes of the exercise come out of the build with their names and numbers', () => {
  const result = evaluate(`
    const { Elf, Paladin, Person, Thing, Warrior } = library;
    const paladin = new Paladin('A', 100, 10, 0.1);
    paladin.set_things([new Thing('Ring', 0.05, 3, 10)]);
    const classes = [Paladin, Warrior, Elf].map((Class) => new Class('A', 1, 1, 0));
    return [paladin.takeDamage(40), paladin.hp, classes.map((one) => [one.constructor.name, one instanceof Person, one.dodge])];
  `);
  expect(result).toEqual([
    30,
    180,
    [
      ['Paladin', true, 0],
      ['Warrior', true, 0],
      ['Elf', true, 0.35],
    ],
  ]);
});

test('a seed gives the same battle in the library and in the command', () => {
  const events = evaluate(`return library.Session.start(library.arena, { elves: true }, '7').advance();`);
  const lines = tiltyard(['arena', '--elves', '--seed', '7', '--json']).stdout.trimEnd().split('\n');
  expect(lines.slice(1, -1).map((line) => JSON.parse(line))).toEqual(events);
});

test('a fault is a TiltyardError with a code and both languages', () => {
  const fault = evaluate(`
    try {
      library.Session.start(library.dragon, { hero: { hp: 'abc' } });
    } catch (error) {
      return [error instanceof library.TiltyardError, error.code, error.message, error.text.ru];
    }
  `);
  expect(fault).toEqual([
    true,
    'bad-settings',
    expect.stringContaining('hero.hp: the value "abc"'),
    expect.stringContaining('значение "abc"'),
  ]);
});
