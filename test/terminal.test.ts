import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { jsonLines, sandbox, sandboxFile, tiltyard } from './support/command.ts';
import { KEYS, newHome, onTerminal } from './support/terminal.ts';

const AGAIN = 'Ещё раз?';

function resumedState(home: Record<string, string>) {
  return jsonLines(tiltyard(['resume', '--json'], [], home).stdout)[0].state;
}

test('Ctrl-C in the middle of a question exits with 130, restores the terminal and loses nothing', async () => {
  const home = newHome();
  const game = onTerminal(['lifeboat'], home);
  await game.after('Введите команду:', 'грести 6\r');
  await game.after('Введите команду:', 'драться\r');
  await game.after('Кто нападает?', KEYS.ctrlC);
  expect(await game.ended()).toMatchObject({ status: 130, stderr: '', text: expect.stringContaining('resume') });
  expect(resumedState(home).seats[5]).toBeNull();
});

test('a resumed game is saved without a word of its file', async () => {
  const home = newHome();
  for (const args of [['lifeboat'], ['resume']]) {
    const game = onTerminal(args, home);
    await game.after('Введите команду:', 'грести 1\rвыход\r');
    expect((await game.ended()).text).toMatch(/Продолжить: tiltyard resume\n$/);
  }
});

test('a typed scenario ends with Ctrl-D, and the game then takes its moves', async () => {
  const game = onTerminal(['dragon', '-', '--fast']);
  game.child.stdin.write(`hero: {hp: 777}\r${KEYS.ctrlD}`);
  await game.after('777');
  await game.after('Ваш ход:', 'зелье\rвыход\r');
  expect(await game.ended()).toMatchObject({ status: 0, text: expect.stringContaining('в начале 777') });
});

test.each([
  [['dragon'], '', /══ Дракон.*Ваш ход:/s],
  [['lifeboat'], '', /══ За бортом.*Введите команду:/s],
  [['lifeboat', '--rules', 'voyage'], '', /Довезите.*Введите команду:/s],
  [['arena', '--draft', '--level', 'easy'], '1\r1\r1\r', /── Вещь 1.*Какую вещь берёте\?/s],
])('%j keeps what its question needs within 24 rows', async (args, keys, view) => {
  const game = onTerminal([...args, '--fast', '--seed', '1'], { ...newHome(), LINES: '24' });
  game.child.stdin.write(`${keys}выход\r`);
  expect(view.exec((await game.ended()).text)?.[0].split('\n').length).toBeLessThanOrEqual(24);
});

test('a crash loses nothing, and neither does playing another game', async () => {
  const home = newHome();
  const duel = onTerminal(['dragon', '--fast'], home);
  await duel.after('Ваш ход:', 'зелье\r');
  await duel.after('Раунд 2');
  duel.child.kill('SIGKILL');
  await once(duel.child, 'close');
  await onTerminal(['arena', '--fast'], home).ended();
  expect(resumedState(home)).toMatchObject({ round: 1, hero: { potions: 0 } });
});

test('a key skips the pauses of a battle, which is in colour', async () => {
  const battle = onTerminal(['arena', '--seed', '1']);
  await battle.after('Пробел', ' ');
  await battle.after(AGAIN, KEYS.enter);
  const { status, stderr, raw, text } = await battle.ended();
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(text).toMatch(/урона +[█░]{10} .*Итоги/s);
  expect(raw).toContain('\u001b[33m');
});

test('Ctrl-C stops a battle, which can then be resumed', async () => {
  const home = newHome();
  const battle = onTerminal(['arena', '--seed', '1'], home);
  await battle.after('Пробел', KEYS.ctrlC);
  expect(await battle.ended()).toMatchObject({ status: 130, stderr: '' });
  const end = (stdout: string) => jsonLines(stdout).at(-1);
  expect(end(tiltyard(['resume', '--json'], [], home).stdout)).toEqual(
    end(tiltyard(['arena', '--seed', '1', '--json']).stdout),
  );
});

test('NO_COLOR is honoured on a terminal', async () => {
  const { raw, text } = await onTerminal(['arena', '--fast'], { ...newHome(), NO_COLOR: '1' }).ended();
  expect(raw).toBe(text);
});

test.each(['Длинноеимя'.repeat(6), '龍'.repeat(58), '🐉'.repeat(58)])(
  'everything fits 80 columns with %s',
  async (long) => {
    const [first, second] = [`${long.slice(0, -2)}a`, `${long.slice(0, -2)}b`];
    const roster = { fighters: [first, second].map((name) => ({ name, things: [{ name, life: 1000000 }] })), count: 6 };
    const file = sandboxFile('long.json', JSON.stringify(roster));
    const runs: [string[], string][] = [
      [['lifeboat', '--set', 'rules=classic'], `добавить ${first} 1000000\rдраться 7 1\rвыход\r`],
      [
        [
          'dragon',
          '--auto',
          '--review',
          '--rules',
          'tactics',
          '--set',
          `hero.name=${first}`,
          '--set',
          `dragon.name=${second}`,
        ],
        '',
      ],
      [['arena', file, '--set', 'fighters.1.attack=500000'], ''],
      [['arena', file, '--draft', '--level', 'easy'], 'hint\r1\r1\r1\rhint\r1\r1\rвыход\r'],
    ];
    for (const [args, keys] of runs) {
      const game = onTerminal([...args, '--fast', '--seed', '1']);
      game.child.stdin.write(keys);
      const { status, text } = await game.ended();
      // What the user types is echoed as it is.
      const drawn = text.split(/[\r\n]/).filter((line) => !line.includes('добавить'));
      expect({ status, wide: drawn.filter((line) => stringWidth(line) > 80) }).toEqual({ status: 0, wide: [] });
      expect(text).toContain(long.slice(0, 10));
    }
  },
);

test('the menu opens with the three games, and changes their numbers', async () => {
  const menu = onTerminal([]);
  await menu.after('За бортом');
  await menu.after('Дракон');
  await menu.after('Арена');
  await menu.after('English', KEYS.enter);
  await menu.after('Изменить числа', KEYS.down.repeat(3) + KEYS.enter);
  await menu.after('Миледи: сила', KEYS.enter);
  await menu.after('целое число', '9\r');
  await menu.after('Назад', KEYS.up + KEYS.enter);
  await menu.after('Вернуть исходные', KEYS.enter);
  await menu.after('Введите команду:', 'выход\r');
  await menu.after('вернуться в меню', KEYS.enter);
  await menu.after('Изменить числа', KEYS.ctrlC);
  const { status, stderr, text } = await menu.ended();
  expect({ status, stderr }).toEqual({ status: 130, stderr: '' });
  expect(text).toMatch(/1 +Миледи +9 /);
});

test.each([
  ['ru', /Играть.*За бортом.*Дракон.*Арена.*Сага.*Вместе.*Турнир и рейтинг.*Создавать.*Лаборатория.*Выход/s],
  ['en', /Play.*Lifeboat.*Dragon.*Arena.*saga.*Together.*Tournament and ladder.*Design.*Lab.*Quit/is],
])('in %s the menu shows its three groups within 24 rows, and the help fits 40 columns', async (language, groups) => {
  const narrow = { ...newHome(), COLUMNS: '40', LINES: '24' };
  const menu = onTerminal(['--lang', language], narrow);
  await menu.after('└', KEYS.ctrlC);
  const [shown] = (await menu.ended()).text.split('└');
  expect(shown).toMatch(groups);
  expect(shown.split('\n').length).toBeLessThanOrEqual(24);
  const { text } = await onTerminal(['--help', '--lang', language], narrow).ended();
  expect(text.split('\n').filter((line) => stringWidth(line) > 40)).toEqual([]);
});

test("the menu's cursor skips the headings, on the way to the site", async () => {
  const menu = onTerminal([]);
  await menu.after('Выход', KEYS.down.repeat(5) + KEYS.enter);
  await menu.after('Для всех в этой сети', KEYS.ctrlC);
  expect(await menu.ended()).toMatchObject({ status: 130, text: expect.stringContaining('рейтинг — на сайте') });
});

test('the menu replays a saga with its review', async () => {
  const file = join(sandbox, 'saga.json');
  tiltyard(['saga', '--seed', '1', '--save', file]);
  const menu = onTerminal([]);
  await menu.after('Выход', KEYS.down.repeat(4) + KEYS.enter);
  await menu.after('Из файла', KEYS.enter);
  await menu.after('Файл записи', `${file}\r`);
  await menu.after('$ tiltyard replay');
  await menu.after(' --review\n');
});

test("the menu's lab offers what can be measured, and Ctrl-D backs out of every question", async () => {
  const menu = onTerminal([]);
  await menu.after('Выход', KEYS.up.repeat(3) + KEYS.enter);
  await menu.after('Шансы в какой игре?');
  await menu.after('Назад', KEYS.down + KEYS.enter);
  await menu.after('Показать образец', KEYS.enter);
  await menu.after('Подобрать настройку', KEYS.down.repeat(2) + KEYS.enter);
  await menu.after('число бойцов', KEYS.enter);
  await menu.after('В каких пределах?', KEYS.ctrlD);
  await menu.after('Показать образец', KEYS.ctrlD);
  await menu.after('Выход', KEYS.ctrlD);
  const { status, stderr, text } = await menu.ended();
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(text).toContain('До встречи!');
  expect(text).not.toMatch(/Точные шансы|\$ tiltyard/);
});

test("the menu's language is remembered", async () => {
  const home = newHome();
  const menu = onTerminal([], home);
  await menu.after('Выход', KEYS.up + KEYS.up + KEYS.enter);
  await menu.after('Quit', KEYS.up + KEYS.enter);
  expect((await menu.ended()).status).toBe(0);
  expect(tiltyard(['lifeboat'], [], home).stdout).toContain('Enter a command:');
});

test('an ending offers the same settings with a new seed, and leaves the saved record alone', async () => {
  const [home, file] = [newHome(), join(sandbox, 'again.json')];
  const game = onTerminal(
    ['lifeboat', '--rules', 'voyage', '--set', 'shore=1', '--seed', 'first', '--save', file],
    home,
  );
  await game.after('Введите команду:', 'грести 1\r');
  await game.after(AGAIN, 'что\r');
  await game.after(AGAIN, 'Да\r');
  await game.after('до берега: 1');
  await game.after('Введите команду:', 'полечиться 1\rвыход\r');
  const { status, text } = await game.ended();
  const seeds = [...text.matchAll(/\(--seed\): (\w+)/g)].map(([, seed]) => seed);
  expect([status, new Set(seeds).size, text.split('до берега: 1').at(-1)?.includes(AGAIN)]).toEqual([0, 2, false]);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ seed: 'first', outcome: 'ashore' });

  const resumed = onTerminal(['resume'], home);
  await resumed.after('Введите команду:', 'грести 1\r');
  await resumed.after(AGAIN, 'y\r');
  await resumed.after('до берега: 1  припасы: 2');
  await resumed.after('Введите команду:', 'грести 1\r');
  await resumed.after(AGAIN, KEYS.ctrlD);
  expect(await resumed.ended()).toMatchObject({ status: 0, stderr: '' });
  for (const args of [
    ['replay', file, '--fast'],
    ['resume', file],
    ['arena', '--json'],
    ['dragon', '--auto', '--fast'],
  ]) {
    expect((await onTerminal(args, home).ended()).text).not.toContain(AGAIN);
  }
});

test('Ctrl-C at the offer exits with 130', async () => {
  const duel = onTerminal(['dragon', '--fast', '--set', 'hero.accuracy=1', '--set', 'dragon.hp=1']);
  await duel.after('Ваш ход:', '1\r');
  await duel.after(AGAIN, KEYS.ctrlC);
  expect(await duel.ended()).toMatchObject({ status: 130, stderr: '' });
});
