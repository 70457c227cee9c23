import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { jsonLines, tiltyard } from './support/command.ts';

function arena(flags: string[], input: string[] = []) {
  return tiltyard(['arena', '--seed', '1', ...flags], input);
}

test('each blow is exactly one line', () => {
  const [start, ...events] = jsonLines(arena(['--json']).stdout);
  const expected = events
    .filter(({ type }) => type === 'blow')
    .map(({ attacker, defender, damage }) => {
      const shown = String(Math.round(damage * 100) / 100).replace('.', ',');
      return `${start.state.fighters[attacker].name} наносит удар по ${start.state.fighters[defender].name} на ${shown} урона`;
    });
  expect(expected.length).toBeGreaterThan(30);
  expect(arena([]).stdout.match(/^.*наносит.*$/gm)).toEqual(expected);
});

test('the fighters come first, then the ends of the armoury or on request all of it, and the standings last', () => {
  const { things, fighters } = jsonLines(arena(['--json']).stdout).at(-1).state;
  const [, roster, ends, , standings] = arena([]).stdout.split(/^── .*$/m);
  const [, , armoury] = arena(['--armoury']).stdout.split(/^── .*$/m);
  const namesIn = (table: string) => table.match(/^\S+ \S+(?= +\d+%)/gm);
  const names = things.map(({ name }) => name);
  expect(namesIn(armoury)).toEqual(names);
  expect(namesIn(ends)).toEqual([...names.slice(0, 3), ...names.slice(-3)]);
  expect(ends).toMatch(new RegExp(`Всего вещей: ${things.length}.*--armoury`));
  for (const { name } of fighters) expect(roster).toContain(name);
  expect(standings).toMatch(new RegExp(`^ +1 +${fighters.find(({ hp }) => hp > 0).name} `, 'm'));
  expect(standings.match(/^ +\d+ /gm)).toHaveLength(10);
});

test('the language changes the names but not the battle', () => {
  const [russian, english] = ['ru', 'en'].map((language) => jsonLines(arena(['--json', '--lang', language]).stdout));
  expect(english.slice(1, -1)).toEqual(russian.slice(1, -1));
  expect(JSON.stringify(english)).not.toMatch(/[а-яё]/i);
});

test('heroes in teams: each ability has its colour, the blow keeps its line, and no line is too wide', () => {
  const flags = ['arena', '--seed', '1', '--heroes', '--teams', '2', '--fighters', '30', '--lang', 'en'];
  const [start, ...events] = jsonLines(tiltyard([...flags, '--json']).stdout);
  const { stdout } = tiltyard(flags, [], { FORCE_COLOR: '1' });
  const words = [
    'weak spot',
    'in a rage',
    'pierces',
    'drains life',
    'into thorns',
    'from poison',
    'mends',
    'rises again',
  ];
  const colours = words.map((word) => stdout.match(new RegExp(`\\[(\\d+)m[^[]*${word}`))?.[1]);
  expect(new Set(colours.filter(Boolean)).size).toBe(words.length);

  const text = stripVTControlCharacters(stdout);
  expect(text.match(/^.+ strikes .+ for [\d.]+ damage$/gm)).toHaveLength(
    events.filter(({ type }) => type === 'blow').length,
  );
  expect(text).toContain(`Team ${events.find(({ type }) => type === 'victory').team} wins!`);
  const [, legend, roster] = text.split(/^── .*$/m);
  expect(legend).toMatch(/^revive +Once a battle/m);
  expect(roster).toMatch(new RegExp(`^ 1 +${start.state.fighters[0].team} +${start.state.fighters[0].name} `, 'm'));
  expect(roster).toContain('Baba Yaga');
  expect(Math.max(...roster.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

test('elves come only on request', () => {
  expect(arena(['--fighters', '60']).stdout).not.toContain('эльф');
  expect(arena(['--fighters', '60', '--elves']).stdout).toMatch(/эльф.*уворачивается/s);
});

test.each([2, 10_000])('%i fighters leave one standing', (count) => {
  const { outcome, state } = jsonLines(arena(['--json', '--fighters', `${count}`]).stdout).at(-1);
  expect(outcome).toBe('winner');
  expect(new Set(state.fighters.map(({ name }) => name)).size).toBe(count);
  expect(state.fighters.filter(({ hp }) => hp > 0)).toHaveLength(1);
});

describe('a draft', () => {
  const FIRSTS = Array(15).fill('1');

  test('takes three numbers for fighters and two for each of six things', () => {
    const end = (input: string[]) => jsonLines(arena(['--draft', '--json'], input).stdout).at(-1);
    expect(end(FIRSTS.slice(1)).outcome).toBe('unfinished');
    const { outcome, state } = end(FIRSTS);
    expect(['player', 'computer']).toContain(outcome);
    expect(state.fighters.filter(({ side }) => side === 'player').map(({ things }) => things.length)).toEqual([
      4, 2, 0,
    ]);
  });

  test('goes the same way after bad answers, hints, a cancelled thing and an undone pick', () => {
    const detour = [
      '0',
      '11',
      'кто-нибудь',
      'hint',
      '2',
      'undo',
      '1',
      '1',
      '1',
      '5',
      'cancel',
      'hint',
      ...FIRSTS.slice(3),
    ];
    const [plain, winding] = [FIRSTS, detour].map((input) => jsonLines(arena(['--draft', '--json'], input).stdout));
    expect(winding.at(-1)).toEqual(plain.at(-1));
    expect(winding.find(({ type }) => type === 'hint').moves).toHaveLength(10);
  });

  test('shows the pool, both teams and their totals', () => {
    const { stdout } = arena(['--draft', '--level', 'easy'], ['1', '1', '1', 'подсказка']);
    expect(stdout).toMatch(/Вещь 1 из 6.*\nвы .*всего.*\nкомпьютер .*всего.*\n15 .*Примерный шанс/s);
  });
});
