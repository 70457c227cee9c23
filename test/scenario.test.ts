import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { toJsonIn } from '../src/engine/names.ts';
import { duelSetup } from '../src/games/dragon/settings.ts';
import { lifeboatSetup } from '../src/games/lifeboat/settings.ts';
import { root, sandboxFile, tiltyard } from './support/command.ts';

function check(args: string[], input?: Uint8Array) {
  const { status, stdout, stderr } = tiltyard(['check', ...args, '--json'], input);
  expect(status, stderr).toBe(0);
  return { settings: JSON.parse(stdout), stderr };
}

describe('init', () => {
  it.each([
    ['lifeboat', ['--rules', 'voyage'], 'en', lifeboatSetup, { rules: 'voyage' }],
    ['lifeboat', [], 'ru', lifeboatSetup, {}],
    ['dragon', ['--rules', 'tactics'], 'en', duelSetup, { rules: 'tactics' }],
    ['dragon', [], 'ru', duelSetup, {}],
  ])('%s %j gives the default game, with no warning', (game, flags, language, setupOf, wanted) => {
    const { stdout } = tiltyard(['init', game, ...flags, '--lang', language]);
    const { settings, stderr } = check([game, '-'], Buffer.from(stdout));
    expect(stderr).toBe('');
    expect(JSON.parse(toJsonIn(setupOf(settings), language))).toEqual(JSON.parse(toJsonIn(setupOf(wanted), language)));
    expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  });

  it('of a classic duel still gives the tactics defaults under --rules tactics', () => {
    const file = sandboxFile('duel.yaml', tiltyard(['init', 'dragon']).stdout);
    expect(duelSetup(check(['dragon', file, '--rules', 'tactics']).settings)).toEqual(duelSetup({ rules: 'tactics' }));
  });

  it('of the arena runs as it is, and with its sample uncommented', () => {
    const { stdout } = tiltyard(['init', 'arena']);
    expect(check(['arena', '-'], Buffer.from(stdout))).toEqual({ settings: { count: 10, elves: false }, stderr: '' });
    const { settings } = check(['arena', '-'], Buffer.from(stdout.replace(/^# (?=fighters|things| )/gm, '')));
    expect(settings.fighters[0]).toMatchObject({ protection: 0.1, things: ['Кольцо'] });
  });
});

describe('link', () => {
  it('is for the address that serve uses, and refuses what is no site', () => {
    expect(tiltyard(['link', 'dragon']).stdout).toMatch(/^http:\/\/127\.0\.0\.1:3000\/lab#design=[\w-]+\n$/);
    const { status, stdout, stderr } = tiltyard(['link', 'arena', '--site', 'my site']);
    expect([status === 0, stdout, stderr]).toEqual([false, '', expect.stringContaining('--site: значение «my site»')]);
  });
});

describe('check', () => {
  const EXAMPLES = [
    ['dragon', ['glass-cannon.yaml'], 'accuracy: 0.6'],
    ['dragon', ['baba-yaga.yaml'], '{name: Колдует, chance: 25%, guard: -120, then: Проклятие}'],
    ['dragon', ['student.py'], 'hp: 1800'],
    ['lifeboat', ['storm.yaml'], '{name: Мадам Вонг, strength: 6}'],
    ['arena', ['class.txt', 'things.csv'], '{name: Штатив, attack: 4, protection: 2.5%, life: 0}'],
    ['arena', ['classes.yaml'], 'class: elf'],
    ['arena', ['night-and-day.yaml'], 'Упырь: {look: ghoul, hp: 0.9, attack: 1.2, drain: 60%}'],
    ['arena', ['tournament.json'], 'things: [Cursed bow]'],
  ] as const;

  it.each(EXAMPLES)('prints the %s example %j as a scenario that reads back the same', (game, files, line) => {
    const { stdout } = tiltyard(['check', game, ...files.map((file) => `examples/${file}`)]);
    expect(stdout).toContain(line);
    expect(tiltyard(['check', game, '-'], Buffer.from(stdout)).stdout).toBe(stdout);
  });

  it('is run on every example', () => {
    const scenarios = readdirSync(join(root, 'examples')).filter((file) => /\.(yaml|csv|txt|py|json)$/.test(file));
    expect(scenarios.sort()).toEqual(EXAMPLES.flatMap(([, files]) => files).sort());
  });

  it('takes files, then --set, then flags', () => {
    const file = sandboxFile('arena', 'count: 3\nelves: no');
    expect(check(['arena', file, '--set', 'count=4', '--set', 'elves=1', '--fighters', '5']).settings).toEqual({
      count: 5,
      elves: true,
    });
  });

  it('lets --roster and --things say what a table holds', () => {
    const file = sandboxFile('doubt.csv', 'name,hp\nA,5\nB,6');
    expect(tiltyard(['check', 'arena', file]).stderr).toMatch(/бойцы это или вещи.*--roster ФАЙЛ.*--things ФАЙЛ/);
    const { settings, stderr } = check(['arena', '--roster', file, '--things', file]);
    expect([settings.fighters[0], settings.things[0]]).toEqual([
      { name: 'A', hp: 5 },
      { name: 'A', life: 5 },
    ]);
    expect(stderr).toContain('выбраны случайно');
  });

  it('lets --list choose a sheet of a workbook and a list of a program', () => {
    const files = [
      'test/fixtures/classes.xlsx',
      sandboxFile('a.py', "a = [dict(name='Меч', attack=1)]\nb = [dict(name='Лук', attack=2)]"),
    ];
    expect(tiltyard(['check', 'arena', ...files]).stderr).toMatch(/«7А» и «7Б».*--list.*\n.*«a» и «b»/);
    expect(check(['arena', ...files, '--list', '7б', '--list', 'b']).settings).toEqual({
      fighters: [
        { name: 'Орлова Оля', protection: 0.025 },
        { name: 'Чиж Егор', protection: 0.1 },
      ],
      things: [{ name: 'Лук', attack: 2 }],
    });
  });

  it.each([
    [['arena', '--list', 'a'], 'файл не указан'],
    [['dragon', '--set', 'hero.hp=abc'], 'hero.hp: значение «abc» не подходит'],
    [['dragon', '--elves'], 'Флаг --elves не относится к игре dragon'],
    [['dragon', '--rules', 'voyage'], 'classic, tactics'],
    [['dragon', 'no-such-file'], 'нет такого файла'],
    [['arena', '-', '-'], 'только один раз'],
    [['chess'], 'lifeboat, dragon, arena'],
  ])('refuses %j', (args, cause) => {
    expect(tiltyard(['check', ...args])).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

describe('under a 512 MB heap', () => {
  const run = (text: string) =>
    tiltyard(['check', 'arena', '-', '--json', '--lang', 'en'], Buffer.from(text), {
      NODE_OPTIONS: '--max-old-space-size=512',
    });
  const doubling = (line: (level: number) => string) =>
    Array.from({ length: 30 }, (_, level) => line(level + 1)).join('\n');

  it.each([
    ['a large file', () => 'a'.repeat(5 * 2 ** 20 + 1), '5 MB'],
    ['deep YAML', () => '['.repeat(1e6), '32 levels'],
    ['deep JSON', () => '['.repeat(33) + ']'.repeat(33), '32 levels'],
    ['deep Python', () => `things = ${'['.repeat(1e6)}`, '32 levels'],
    [
      'multiplying aliases',
      () => `a0: &a0 [x]\n${doubling((n) => `a${n}: &a${n} [*a${n - 1}, *a${n - 1}]`)}`,
      '400,000',
    ],
    ['multiplying variables', () => `a0 = [1]\n${doubling((n) => `a${n} = [a${n - 1}, a${n - 1}]`)}`, '400,000'],
    ['dense YAML', () => `a: [${`[${'1,'.repeat(9000)}],`.repeat(280)}]`, '400,000'],
    ['dense Python', () => `names = [${"'a' ".repeat(1e6)}]`, '400,000'],
    ['a long list', () => 'Аня\n'.repeat(10_001), '10,000'],
    ['a long YAML list', () => '- a\n'.repeat(1e6), '10,000'],
    ['a long Python list', () => `names = [${"'a',".repeat(1e6)}]`, '10,000'],
  ])('%s is refused by its limit', (_, text, limit) => {
    expect(run(text())).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(limit) });
  });

  it('10,000 fighters are read', () => {
    const rows = Array.from({ length: 10_000 }, (_, index) => `F${index};elf;100`);
    expect(JSON.parse(run(['name;class;hp', ...rows].join('\n')).stdout).fighters).toHaveLength(10_000);
  });
});
