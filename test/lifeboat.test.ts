import { describe, expect, test } from 'vitest';
import { jsonLines, tiltyard } from './support/command.ts';

const START = ['Миледи 4', 'Сноб 5', 'Капитан 7', 'Боцман 8', 'Черпак 6', 'Шкет 1'];

function play(input: string[], ...flags: string[]) {
  return tiltyard(['lifeboat', '--seed', '1', ...flags], input);
}

/** The last boat that was drawn, one text a seat. */
function lastBoat(stdout: string) {
  const rows = [...stdout.slice(stdout.lastIndexOf('│ место')).matchAll(/│ +(\d+) +(.+?)(?: +(\d+) +■+\+?)? *│/g)];
  expect(rows.map(([, seat]) => Number(seat))).toEqual(rows.map((_, index) => index + 1));
  return rows.map(([, , name, strength]) => (strength ? `${name} ${strength}` : name));
}

describe("the exercise's six examples", () => {
  test.each([
    [
      ['добавить', 'Мадам Вонг', '10'],
      ['Введите имя персонажа:', 'Введите силу:', 'Мадам Вонг в лодке!'],
      [...START, 'Мадам Вонг 10'],
    ],
    [
      ['драться', '3', '1'],
      ['Кто нападает?', 'На кого?', 'Капитан победил Миледи!'],
      START.with(0, 'Капитан 7').with(2, 'Миледи 4'),
    ],
    [['драться', '6', '1'], ['Кто нападает?', 'На кого?', 'Шкет проиграл, маловато сил!'], START],
    [['грести', '6'], ['Кто гребет?', 'Шкет за бортом, силы кончились'], START.with(5, '(пусто)')],
    [['грести', '1'], ['Кто гребет?', 'Мы на один гребок ближе к берегу!'], START.with(0, 'Миледи 3')],
    [['полечиться', '1'], ['Кто лечится?', 'Делу время потехе час!'], START.with(0, 'Миледи 5')],
  ])('%j', (typed, printed, boat) => {
    const { status, stdout, stderr } = play(typed);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain(`\nВведите команду:\n${printed.join('\n')}\n`);
    expect(lastBoat(stdout)).toEqual(boat);
    expect(stdout.lastIndexOf('Введите команду:')).toBeGreaterThan(stdout.lastIndexOf('корма'));
  });

  test('the next newcomer after a loss gets seat 7', () => {
    expect(lastBoat(play(['грести', '6', 'добавить', 'Юнга', '2']).stdout).slice(5)).toEqual(['(пусто)', 'Юнга 2']);
  });
});

test('the boat and the commands come before the first prompt', () => {
  const [first] = play([]).stdout.split('Введите команду:');
  expect(lastBoat(first)).toEqual(START);
  for (const word of ['добавить', 'драться', 'грести', 'полечиться', '--lang en', '--seed'])
    expect(first).toContain(word);
});

test.each([
  [['драться 3 1'], 'Капитан победил Миледи!'],
  [['ДРАТЬСЯ  капитан   миледи '], 'Капитан победил Миледи!'],
  [['fight captain', 'Milady'], 'Капитан победил Миледи!'],
  [['драться', 'миледи', 'Шкета'], 'Миледи победила Шкета!'],
  [['добавить Мадам Вонг 10', 'драться мадам вонг боцман'], 'Мадам Вонг побеждает Боцмана!'],
  [['добавить Пётр 1', 'грести петр'], 'Пётр за бортом, силы кончились'],
  [['\ufeffгрести шкет\r'], 'Шкет за бортом, силы кончились'],
])('%j is understood', (typed, message) => {
  expect(play(typed).stdout).toContain(`\n${message}\n`);
});

test('answers in Windows-1251 are understood', () => {
  const typed = Uint8Array.from([0xe3, 0xf0, 0xe5, 0xf1, 0xf2, 0xe8, 0x20, 0x36, 0x0d, 0x0a]);
  expect(tiltyard(['lifeboat'], typed).stdout).toContain('Шкет за бортом');
});

test.each([
  [['грести', '0'], 'места с 1 по 6', 'Кто гребет?'],
  [['грести', '99'], 'места с 1 по 6', 'Кто гребет?'],
  [['грести', '1.5'], 'места с 1 по 6', 'Кто гребет?'],
  [['грести', 'боцмн'], 'Может быть, «Боцман»?', 'Кто гребет?'],
  [['грести', ''], 'Пустой ответ', 'Кто гребет?'],
  [['драться', '2', '2'], 'Драться с собой нельзя', 'На кого?'],
  [['драться 2 2'], 'Драться с собой нельзя', 'Введите команду:'],
  [['добавить', 'сноб'], 'уже занято', 'Введите имя персонажа:'],
  [['добавить', '42'], 'число', 'Введите имя персонажа:'],
  [['добавить', 'грести'], 'команда', 'Введите имя персонажа:'],
  [['добавить', 'Юнга', 'много'], 'целое число', 'Введите силу:'],
  [['добавить', 'Юнга', '0'], 'целое число', 'Введите силу:'],
  [['дратся'], 'Может быть, «драться»?', 'Введите команду:'],
  [['драться', '3', 'отмена'], 'Отменено', 'Введите команду:'],
  [['назад'], 'ходов ещё не было', 'Введите команду:'],
])('%j changes nothing, says why and asks again', (typed, reason, question) => {
  const { status, stdout } = play(typed);
  const [said, asked] = stdout.trimEnd().split('\n').slice(-3);
  expect({ status, said, asked }).toEqual({ status: 0, said: expect.stringContaining(reason), asked: question });
  expect(lastBoat(stdout)).toEqual(START);
});

test('help comes back to the same question, and quit leaves from the middle of one', () => {
  const { status, stdout } = play(['драться', '3', 'помощь', '1', 'грести', 'выход', '6']);
  expect(status).toBe(0);
  expect(stdout).toContain('На кого?\nКапитан победил Миледи!');
  expect(stdout).not.toContain('Шкет за бортом');
});

test('undo takes back one move', () => {
  expect(lastBoat(play(['грести 1', 'грести 6', 'назад']).stdout)).toEqual(START.with(0, 'Миледи 3'));
});

test('the game ends when the boat is empty', () => {
  const strokes = [4, 5, 7, 8, 6, 1].flatMap((strength, index) => Array(strength).fill(`грести ${index + 1}`));
  const end = jsonLines(play([...strokes, 'добавить Юнга 1'], '--json').stdout).at(-1);
  expect(end).toEqual({ type: 'end', outcome: 'empty', state: { seats: Array(6).fill(null), strokes: 31 } });
});

test('a voyage draws its waves and tells who was saved', () => {
  const { stdout } = play(['грести 6', 'грести 1'], '--rules', 'voyage', '--set', 'shore=2', '--set', 'waves=1');
  expect(stdout).toMatch(/│◄≈≈≈ волна/);
  expect(stdout).toContain('Спасено 5 из 6: Миледи, Сноб, Капитан, Боцман и Черпак.\nЗа бортом: Шкет.');
});

test('a name cannot steer the terminal', () => {
  const { stdout } = play(['добавить \u001b[2JЮн\u0007га\u202e 3']);
  expect(stdout).toContain('\nЮнга в лодке!');
  for (const control of ['\u001b', '\u0007', '\u202e']) expect(stdout).not.toContain(control);
});
