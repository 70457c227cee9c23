import { expect, test } from 'vitest';
import { jsonLines, tiltyard } from './support/command.ts';

const ATTACKS = Array(40).fill('атака');

function duel(input: string[], ...flags: string[]) {
  return tiltyard(['dragon', '--seed', '1', ...flags], input);
}

function events(input: string[], ...flags: string[]) {
  return jsonLines(duel(input, '--json', ...flags).stdout);
}

test('both stat blocks come first, and every round shows its number, the moves and both sides aligned', () => {
  const [opening, ...rounds] = duel(ATTACKS).stdout.split(/^── Раунд (?=\d)/m);
  expect(opening).toMatch(
    /hp +1000 .* hp +2000\n.* defence +100 .* defence +120\n.* str +120 .* str +150\n.* weapon +250 .* weapon +0\n.* shield +150/,
  );
  expect(rounds.length).toBeGreaterThan(3);
  const columns = rounds.flatMap((round, index) => {
    expect(round).toMatch(new RegExp(`^${index + 1} ─+\n1 атака +2 защита +3 зелье \\(×1\\) +4 пропустить\n`));
    expect(round).toMatch(/^Герой .*\d+ урона/m);
    const bars = round.match(/^ {2}(Герой|Дракон) +[█░]+ +\d+ \//gm) ?? [];
    expect(bars).toHaveLength(2);
    return bars.map((line) => line.length);
  });
  expect(new Set(columns).size).toBe(1);
});

test.each([
  ['hit', ['1', 'атака', 'АТАКОВАТЬ', 'attack']],
  ['defend', ['2', 'defence', 'защита', 'защищаться', 'щит', 'defend']],
  ['potion', ['3', 'зелье', 'potion']],
  ['pass', ['4', 'пропустить', 'pass']],
])('every word for %s works', (type, words) => {
  const seen = events(words, '--set', 'hero.accuracy=1', '--set', 'hero.potions=9', '--set', 'dragon.sleep=1');
  expect(seen.filter((event) => event.type === type)).toHaveLength(words.length);
});

test('a refused move costs no turn', () => {
  expect(events(['зелье', 'зелье', 'замах', '9', 'атка', '', 'атака'])).toEqual(events(['зелье', 'атака']));
  const { stdout } = duel(['зелье', 'зелье', 'атка']);
  expect(stdout).toContain('Зелий больше нет');
  expect(stdout).toContain('Может быть, «атака»?');
});

test('JSON starts and ends with the state', () => {
  const [start, ...rest] = events([]);
  const state = { round: 0, hero: { hp: 1000, potions: 1 }, dragon: { hp: 2000 } };
  expect(start).toEqual({ type: 'start', seed: '1', game: 'dragon', state });
  expect(rest.at(-1)).toEqual({ type: 'end', outcome: 'unfinished', state });
});

test.each(['classic', 'tactics'])('hints and undone moves change nothing under the %s rules', (rules) => {
  const plain = events(ATTACKS, '--rules', rules);
  const hinted = events(
    ATTACKS.flatMap((move) => ['подсказка', move]),
    '--rules',
    rules,
  );
  expect(hinted.filter(({ type }) => type !== 'hint')).toEqual(plain);
  expect(events(['атака', 'зелье', 'назад', ...ATTACKS], '--rules', rules).at(-1)).toEqual(plain.at(-1));
});

test('a hint gives the exact chance after each legal move', () => {
  const { moves } = events(['hint']).find(({ type }) => type === 'hint');
  expect(moves.map(({ move }) => move)).toEqual(['attack', 'defend', 'potion', 'pass']);
  expect(moves[0].win).toBeCloseTo(0.8839676766, 9);
  expect(duel(['подсказка']).stdout).toMatch(/атака +88,40% .* совет/);
});

test('a finished duel is reviewed', () => {
  const { stdout } = duel(Array(60).fill('пропустить'));
  expect(stdout).toMatch(/Дракон побеждает.*Разбор.*100% ┤.*Самые дорогие ходы.*«пропустить»/s);
});

test('--auto plays best unless told to attack', () => {
  const moves = (...flags: string[]) =>
    events([], '--auto', '--set', 'dragon.sleep=0', ...flags).map(({ type }) => type);
  expect(moves()).toContain('potion');
  expect(moves('--policy', 'attack')).not.toContain('potion');
});

test.each([
  [['dragon.defence=5000'], 'dragon', 'победить нельзя'],
  [['hero.accuracy=0'], 'dragon', 'победить нельзя'],
  [['dragon.sleep=100%'], 'hero', 'не может ранить героя'],
  [['hero.accuracy=0', 'dragon.sleep=1'], 'draw', ''],
])('%j gives a sensible game', (sets, outcome, note) => {
  const { status, stdout, stderr } = duel([], '--auto', '--json', ...sets.flatMap((set) => ['--set', set]));
  expect({ status, outcome: jsonLines(stdout).at(-1).outcome }).toEqual({ status: 0, outcome });
  expect(stderr).toContain(note);
});

test("a monster's moves are listed, and change with its phase", () => {
  const { stdout } = duel(ATTACKS, '--opponent', 'vodyanoy', '--set', 'hero.hp=5000');
  expect(stdout).toMatch(/Волна +45% +урон 300 \(за щитом 0\).*При здоровье 1000 \(50%\) и ниже\n +Тина/s);
  expect(stdout).not.toMatch(/sleep|огненный|чешу/);
  expect(stdout).toMatch(/ \/ 2000 \(фаза с 1000\)/);
  const [before, after] = stdout.split('Новая фаза').map((part) => part.match(/(?<=готовит ход «)[^»]+/g));
  expect([before.includes('Тина'), [...new Set(after)].sort()]).toEqual([false, ['Одышка', 'Тина']]);
});

test("odds gives a row to each of a monster's first moves, in the chosen language", () => {
  const flags = ['odds', 'dragon', '--opponent', 'leshy', '--lang', 'en'];
  expect(tiltyard(flags).stdout).toMatch(/First move +attack +defend .*\nHalloo \(45%\) .*←.*\nClub \(25%\)/);
  const { win, openings } = JSON.parse(tiltyard([...flags, '--json']).stdout);
  expect(openings.map(({ name }) => name)).toEqual(['Halloo', 'Club', 'Thicket']);
  const best = openings.map(({ chance, moves }) => chance * Math.max(...moves.map((move) => move.win)));
  expect(best.reduce((total, part) => total + part)).toBeCloseTo(win, 9);
});
