import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sandbox, sandboxFile, tiltyard } from './support/command.ts';

const fighter = (name, kind) => `  - {name: "${name}", class: ${kind}, hp: 100, attack: 20, protection: 10%}\n`;
const trio = sandboxFile(
  'trio.yaml',
  `fighters:\n${fighter('Ланцелот', 'paladin')}${fighter('Конан', 'warrior')}${fighter('a;=1+1', 'elf')}`,
);

const run = (line, ...more) => tiltyard([...line.split(' '), ...more]);

function json(line, ...more) {
  const { status, stdout, stderr } = run(line, ...more, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

describe('odds', () => {
  test.each([
    ['', 0.8839676766],
    [' --policy attack --set hero.hp=400 --set dragon.hp=900', 0.5927013234],
    [' --rules tactics', 0.7727598661],
  ])('odds dragon%s', (flags, win) => {
    expect(json(`odds dragon${flags}`).win).toBeCloseTo(win, 9);
  });

  test('the duel shows both policies and the best move for each announcement', () => {
    const { stdout } = run('odds dragon --rules tactics');
    expect(stdout).toMatch(/лучшая игра +77,28%.*\nтолько атака +19,69%/);
    expect(stdout).toMatch(/защита +77,28% +68,65% ← +68,65%\n/);
  });

  test('a very long duel is warned of', () => {
    const { status, stderr } = run('odds dragon --set dragon.sleep=0.99999 --set hero.accuracy=0.00001 --lang en');
    expect([status, stderr]).toEqual([0, expect.stringContaining('1,000,000')]);
  });

  test('the arena', () => {
    const { fighters, draw } = json('odds arena', trio);
    const wins = [0.4424864833, 0.1914405838, 0.3660729328].map((win) => expect.closeTo(win, 9));
    expect(fighters.map(({ win }) => win)).toEqual(wins);
    expect([fighters[0].name, draw]).toEqual(['Ланцелот', 0]);
  });
});

describe('sweep', () => {
  test('it draws a chart and a table', () => {
    const { stdout } = run('sweep dragon --vary дракон.здоровье=1000..5000');
    expect(stdout).toMatch(/100% ┤██ /);
    expect(stdout).toMatch(/2000 +88,40% +← сейчас/);
  });

  test('a range of chances shares one scale', () => {
    const { points } = json('sweep dragon --vary hero.accuracy=1..3 --step 1');
    expect(points.map(({ value }) => value)).toEqual([0.01, 0.02, 0.03]);
  });

  test('it writes CSV, in which a name starts no formula', () => {
    const file = join(sandbox, 'sweep.csv');
    expect(run('sweep arena --vary fighters.3.hp=100..200 --steps 2 --csv', file, trio).status).toBe(0);
    const [header, first, ...rest] = readFileSync(file, 'utf8').trimEnd().split('\n');
    expect(header).toBe("fighters.a;'=1+1.hp,win,low,high,exact");
    expect(first).toMatch(/^100,0\.36607293\d+,.*,true$/);
    expect(rest).toHaveLength(2);
  });

  test('it replaces its own table, and no other file', () => {
    const file = join(sandbox, 'again.csv');
    expect(run('sweep arena --vary fighters.Конан.hp=100..200 --steps 1 --csv', file, trio).status).toBe(0);
    expect(run('sweep dragon --vary hero.hp=100..200 --steps 1 --csv', file).status).toBe(0);
    expect(readFileSync(file, 'utf8')).toMatch(/^hero\.hp,win,/);

    const names = 'name,class\nАня,эльф\nБоря,воин\n';
    const roster = sandboxFile('class.csv', names);
    const { status, stdout, stderr } = run('sweep arena --vary count=2..3 --for воин --lang en --csv', roster);
    expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/left alone/) });
    expect(readFileSync(roster, 'utf8')).toBe(names);
  });

  test('a simulated sweep repeats with its seed', () => {
    const line = 'sweep arena --vary count=2..4 --for воины --runs 300';
    const first = json(line);
    expect(first.points[0]).toMatchObject({ value: 2, exact: false, runs: 300 });
    expect(json(line, '--seed', first.seed)).toEqual(first);
  });
});

describe('tune', () => {
  test('it says when the target lies between two steps', () => {
    const line = 'tune dragon --vary dragon.hp --target 50%';
    expect(json(line)).toMatchObject({ value: 3100, win: expect.closeTo(0.5053299794, 9) });
    expect(run(line).stdout).toContain('между двумя ступенями: 50,53% при 3250 и 42,31% при 3250,01');
  });

  test('it says when the target is out of reach', () => {
    const { status, stdout } = run('tune dragon --vary hero.potions --target 0.1 --lang en');
    expect([status, stdout]).toEqual([0, expect.stringContaining('The target of 10% is out of reach')]);
    expect(stdout).not.toContain('To play it');
  });

  test('the value that it finds gives that chance', () => {
    const { value, win } = json('tune arena --vary fighters.конан.атака --target 30', trio);
    expect(json(`odds arena --set fighters.Конан.attack=${value}`, trio).fighters[1].win).toBe(win);
  });
});

describe('tune --save', () => {
  const saved = (name) => join(sandbox, name);

  test('the command that tune shows plays the tuned game, whatever flags made it', () => {
    const line =
      'tune arena --vary count --for paladin --target 40% --fighters 6 --elves --set elf.hp=90 --runs 200 --seed 1';
    const { value } = json(line);
    const [, args] = /^To play it: tiltyard (.*)$/m.exec(run(line, '--lang', 'en').stdout);
    expect(json(`check ${args}`)).toEqual({ count: value, elves: true, rolled: { elf: { hp: 90 } } });
  });

  test("it does so for a move's chance, where an earlier --set would hold another", () => {
    const moves = ['A', 'B', 'C'].map((name, at) => `{name: ${name}, chance: 1/3, damage: ${200 + at * 200}}`);
    const file = sandboxFile('monster.yaml', `dragon: {hp: 1000, moves: [${moves}]}`);
    const line = 'tune dragon --vary dragon.ходы.c.шанс --target 60% --set dragon.moves.1.chance=50%';
    const { stdout } = run(line, file, '--lang', 'en');
    const [, args] = /^To play it: tiltyard (.*)$/m.exec(stdout);
    const { win } = JSON.parse(run(`odds ${args} --json`).stdout);
    expect(stdout).toContain(`best play): ${(win * 100).toFixed(2)}%`);
  });

  test("the probability that it advises is one that the monster has, in the user's language", () => {
    const { stdout } = run('tune dragon --opponent koschei --vary dragon.moves.1.damage --target 50% --lang en');
    expect(stdout).toContain('  --set dragon.moves.Sword.damage=212 --vary dragon.moves.Sword.chance\n');
  });

  test.each(['dealt.yaml', 'dealt.json'])('%s gives the tuned chance of a dealt arena', (name) => {
    const { win } = json('tune arena --vary warrior.hp --fighters 4 --runs 500 --seed 1 --save', saved(name));
    expect(json('simulate arena --runs 500 --seed 1', saved(name)).classes.warrior.p).toBe(win);
    if (name.endsWith('json')) expect(JSON.parse(readFileSync(saved(name), 'utf8')).count).toBe(4);
  });

  test('it holds the files, the changes and the flags, and may be tuned again until it is edited', () => {
    const [given, file] = [sandboxFile('hero.yaml', 'hero: {hp: 900} # mine'), saved('duel.yaml')];
    const first = json('tune dragon --vary dragon.fireball --opponent miser --set hero.heal=400 --save', file, given);
    expect(json('odds dragon', file).win).toBe(first.win);
    const second = json('tune dragon --vary hero.accuracy --target 60% --save', file, file);
    expect(json('check dragon', file)).toEqual({
      opponent: 'miser',
      hero: { hp: 900, heal: 400, accuracy: second.value },
      dragon: { fireball: first.value },
    });

    sandboxFile('duel.yaml', readFileSync(file, 'utf8').replace('900', '950'));
    for (const kept of [given, file]) {
      const before = readFileSync(kept, 'utf8');
      expect(run('tune dragon --vary hero.hp --lang en --save', kept, kept).stderr).toMatch(/left alone/);
      expect(readFileSync(kept, 'utf8')).toBe(before);
    }
  });

  test('an armoury of bare names reads back with no warning', () => {
    const file = saved('bare.yaml');
    run('tune arena --vary warrior.hp --fighters 2 --set things=Меч,Щит --runs 100 --seed 1 --save', file);
    expect(json('check arena', file).things).toHaveLength(2);
  });

  test('a target out of reach saves nothing', () => {
    const { status, stderr } = run('tune dragon --vary hero.shield --lang en --save', saved('never.yaml'));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/no scenario is saved.*--target 88\.4%/)]);
    expect(existsSync(saved('never.yaml'))).toBe(false);
  });

  test('"-" prints the scenario alone', () => {
    const { stdout } = run('tune dragon --vary dragon.hp --save -');
    expect(stdout).toMatch(/^# dragon\.hp = 3100\. .*50,53%\ndragon:\n {2}hp: 3100\n$/);
  });
});

test('worth', () => {
  expect(run('worth dragon').stdout).toMatch(/hero\.potions +1 +2 +\+9,08/);
  expect(json('worth arena --for Конан', trio).stats.map(({ path }) => path)).toContain('fighters.Конан.hp');
});

describe('balance', () => {
  test('saves a scenario that is even, and draws ten long names in 80 columns', () => {
    const out = join(sandbox, 'even.yaml');
    const classes = sandboxFile('two.yaml', 'classes: {Упырь: {drain: 60%}, Глыба: {hp: 3}}');
    expect(run('balance arena --format melee --runs 20000 --seed 1 --set count=2 --save', out, classes).stdout).toMatch(
      /Классы равны/,
    );
    const { упырь } = JSON.parse(run('simulate arena --runs 20000 --seed 2 --json', out).stdout).classes;
    expect(Math.abs(упырь.p - 0.5)).toBeLessThan(0.02);

    const lines = run('balance arena --heroes --runs 900 --seed 1 --lang en').stdout.split('\n');
    const map = lines.filter((line) => /^ ?\d+ [A-Z].* —/.test(line));
    expect(map.map((line) => line.match(/[·░▒▓█]\d+/g).length)).toEqual(Array(10).fill(9));
    expect(map.filter((line) => line.length > 80 || line.includes('…'))).toEqual([]);
  });

  test('says when it cannot, and saves nothing', () => {
    const out = join(sandbox, 'uneven.yaml');
    const { status, stdout } = run(
      'balance arena --set classes.warrior.attack=0 --runs 400 --vary пробивание --lang en --save',
      out,
    );
    expect([status, existsSync(out)]).toEqual([2, false]);
    expect(stdout).toMatch(/could not be evened.*pierce has no effect/);
  });
});

test('a draft keeps its elves when a built-in class is changed', () => {
  const pool = (...set) => run('arena --draft --seed 3', ...set).stdout;
  expect(pool('--set', 'classes.paladin.hp=2')).toContain('эльф');
  expect(pool('--set', 'classes.paladin.hp=2')).toBe(pool());
});

describe.each(['ru', 'en'])('in %s', (language) => {
  test.each([
    'odds dragon --opponent miser',
    'sweep dragon --vary dragon.hp=100000..1000000 --steps 12',
    'worth dragon --rules tactics',
  ])('the tables of %s fit 80 columns and one language', (line) => {
    const { status, stdout } = run(line, '--lang', language);
    expect(status).toBe(0);
    expect(stdout.split('\n').filter((text) => text.length > 80)).toEqual([]);
    expect(/[а-я]/.test(stdout)).toBe(language === 'ru');
  });
});

test.each([
  ['odds lifeboat', /--rules voyage/],
  ['odds arena', /simulate/],
  ['odds dragon --set hero.hp=1000000 --set dragon.hp=1000000', /simulate/],
  ['odds arena --policy best', /--policy/],
  ['sweep dragon --vary hero.hp=1..2 --csv - --json', /--json/],
  ['sweep dragon --vary hero.hp', /FROM\.\.TO/],
  ['sweep dragon --vary hero.hp=1..x', /"x"/],
  ['sweep dragon --vary hero.hp=1..2 --step 1 --steps 1', /together/],
  [`sweep arena --vary elf.hp=1..2 --csv TRIO TRIO`, /left alone/],
  ['tune dragon --vary hero.hpp', /Did you mean hero\.hp\?/],
  ['tune dragon --vary hero.hp --target 150%', /--target/],
  ['tune dragon --vary hero.hp --save nowhere/tuned.yaml', /Cannot write.*no such file or folder/],
  ['tune dragon --vary hero.hp --save src', /it is a folder/],
  ['tune dragon --vary hero.hp --save tuned.csv', /\.yaml or \.json/],
  ['tune dragon --vary hero.hp --save - --json', /--json/],
  ['sweep dragon --vary hero.hp=1..2 --csv nowhere/table.csv', /Cannot write/],
  ['worth arena', /--for/],
  ['balance dragon', /tune/],
  ['balance arena --vary luck', /hp, attack, protection, dodge/],
])('%s is refused', (line, message) => {
  const { status, stdout, stderr } = tiltyard([
    ...line.split(' ').map((word) => (word === 'TRIO' ? trio : word)),
    '--lang',
    'en',
  ]);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
