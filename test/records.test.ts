import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { draft } from '../src/games/draft/game.ts';
import { Session } from '../src/play/session.ts';
import { jsonLines, root, sandbox, sandboxFile, tiltyard } from './support/command.ts';

const GAMES: [string[], string[], string[]][] = [
  [['lifeboat'], ['грести 6'], ['добавить Юнга 3', 'драться 7 1']],
  [
    ['lifeboat', '--rules', 'voyage'],
    ['грести 1', 'грести 2'],
    ['грести 1', 'полечиться 3'],
  ],
  [['dragon'], ['1', '3'], Array(30).fill('1')],
  [['dragon', '--rules', 'tactics'], ['2', '5'], Array(30).fill('1')],
  [['arena', '--draft', '--level', 'easy'], ['1', '2'], Array(13).fill('1')],
];

test.each(GAMES)('%j saved half-way, resumed and replayed is the unbroken game', (game, first, second) => {
  const record = join(sandbox, `${game.join('')}.json`);
  const whole = tiltyard([...game, '--seed', 's', '--json'], [...first, ...second]).stdout;
  const before = jsonLines(tiltyard([...game, '--seed', 's', '--json', '--save', record], first).stdout);
  const after = jsonLines(tiltyard(['resume', record, '--json'], second).stdout);
  expect([...before.slice(0, -1), ...after.slice(1)]).toEqual(jsonLines(whole));
  expect(tiltyard(['replay', record, '--json']).stdout).toBe(whole);
  expect(tiltyard(['replay', record])).toMatchObject({ status: 0, stderr: '' });
});

test('a replayed battle reads as it did', () => {
  const record = join(sandbox, 'battle.json');
  const { stdout } = tiltyard(['arena', '--elves', '--save', record]);
  expect(stdout).toContain(tiltyard(['replay', record]).stdout);
});

test('a replayed draft of two people has their names, and no level or computer', () => {
  const session = Session.start(draft, { names: { player: 'Аня', computer: 'Борис' } }, 'two');
  while (session.status().kind === 'choose') session.play(session.legalMoves()[0]);
  session.advance();
  const { stdout } = tiltyard(['replay', sandboxFile('two.json', JSON.stringify(session.record()))]);
  expect(stdout).toMatch(/Выбирает Аня: .*\nВыбирает Борис: /);
  expect(stdout).toContain(`Побеждает ${session.setup.names[session.outcome]}!`);
  expect(stdout).not.toMatch(/уровень|компьютер|ваш| вы /i);
});

test('a tournament is replayed with its table, and cannot be played on in a terminal', () => {
  const golden = (name: string) => join(root, `test/golden/tournament${name}.json`);
  const { stdout } = tiltyard(['replay', golden(''), '--lang', 'en']);
  expect(stdout).toMatch(/Round 5 of 5.*Morevna wins the tournament with 4 points!.* 1 +Morevna +Bogatyr +4 +2\.8\n/s);
  expect(tiltyard(['resume', golden('.unfinished'), '--lang', 'en'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is played on the site'),
  });
});

test('a resumed duel shows the announced move again', () => {
  const record = join(sandbox, 'announced.json');
  const lastRound = (text: string) => /── Раунд 2 ─+\n.*\n/.exec(text)?.[0];
  const announced = lastRound(
    tiltyard(['dragon', '--rules', 'tactics', '--seed', '1', '--save', record], ['1']).stdout,
  );
  expect(announced).toContain('Дракон');
  expect(lastRound(tiltyard(['resume', record]).stdout)).toBe(announced);
});

test('resume --save leaves the first record as it was', () => {
  const [first, second] = ['first.json', 'second.json'].map((name) => join(sandbox, name));
  tiltyard(['lifeboat', '--save', first], ['грести 1']);
  tiltyard(['resume', first, '--save', second], ['грести 2']);
  expect([first, second].map((path) => JSON.parse(readFileSync(path, 'utf8')).moves.length)).toEqual([1, 2]);
});

test('replay --review reviews a duel, and no classic lifeboat', () => {
  const [duel, boat] = ['review.json', 'boat.json'].map((name) => join(sandbox, name));
  tiltyard(['dragon', '--auto', '--save', duel]);
  tiltyard(['lifeboat', '--save', boat]);
  expect(tiltyard(['replay', duel, '--review']).stdout).toContain('Удача:');
  expect(jsonLines(tiltyard(['replay', duel, '--review', '--json']).stdout).at(-2)).toMatchObject({
    type: 'review',
    play: 0,
  });
  expect(tiltyard(['replay', boat, '--review'])).toMatchObject({ status: 2, stderr: expect.stringContaining('дуэли') });
});

describe('a bad record gets a clear error and is left untouched', () => {
  test.each([
    ['cut short', (text: string) => text.slice(0, 100), 'повреждена'],
    ['altered', (text: string) => text.replace('"hp":2000', '"hp":2'), 'контрольная сумма'],
    ['newer', (text: string) => text.replace('"format":1', '"format":2'), 'более новой версией'],
    ['not a record', () => '{"hero": {"hp": 5}}', 'не запись'],
  ])('%s', (name, spoil, cause) => {
    const good = join(sandbox, 'good.json');
    tiltyard(['dragon', '--save', good], ['1']);
    const text = spoil(readFileSync(good, 'utf8'));
    const bad = sandboxFile(`${name}.json`, text);
    for (const command of ['replay', 'resume']) {
      expect(tiltyard([command, bad], ['1'])).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(cause),
      });
    }
    expect(tiltyard(['dragon', '--save', bad], ['1']).status).toBe(2);
    expect(readFileSync(bad, 'utf8')).toBe(text);
  });
});

test('a record that cannot be written is refused before the game starts', () => {
  const { status, stdout, stderr } = tiltyard(['arena', '--save', join(sandbox, 'missing', 'game.json')]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain('нет такого файла или папки');
});
