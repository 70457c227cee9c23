import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command, environment, sandbox, tiltyard } from './support/command.ts';

const ESCAPE = '\u001b[';
const NPM_START = { npm_lifecycle_event: 'start', npm_package_name: 'tiltyard' };

test('piped and bare, it prints the help, in Russian with one English line', () => {
  const { status, stdout } = tiltyard([], [], { LANG: 'en_US.UTF-8' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/--lang en.*Играть:.*lifeboat.*dragon.*arena/s);
});

test.each([
  ['ru', 'Играть', 'Вместе', 'Создавать', 'Прочее'],
  ['en', 'Play', 'Together', 'Design', 'Other'],
])('the help in %s lists every command in its group', (language, play, together, design, other) => {
  const { stdout } = tiltyard(['--help', '--lang', language]);
  const words = stdout.match(/^\p{L}+:$|(?<=^ {2})(?!tiltyard)[a-z]+/gmu);
  expect(words.slice(1, -1)).toEqual(
    [
      `${play}: lifeboat dragon arena saga resume replay`,
      `${together}: serve fighters rooms`,
      `${design}: odds simulate sweep tune worth balance init check link`,
      `${other}: help`,
    ].flatMap((group) => group.split(' ')),
  );
});

test("every command's help fits 80 columns and is in one language", () => {
  const commands = [...tiltyard(['--help']).stdout.matchAll(/^ {2}(?!tiltyard)([a-z]+) /gm)].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(['lifeboat', 'resume', 'init', 'odds', 'serve']));
  for (const name of commands.filter((found) => found !== 'help')) {
    const help = (language: string) => tiltyard([name, '--help', '--lang', language], [], NPM_START).stdout;
    const [russian, english] = ['ru', 'en'].map(help);
    expect(russian).not.toMatch(/Usage|Options|Arguments|default|choices|display|\[[a-z]/);
    expect(russian).not.toMatch(/[<[](?!ID>|N>)[A-Z]/);
    expect(english).not.toMatch(/[а-яё]/i);
    expect(`${russian}${english}`.split('\n').filter((line) => line.length > 80)).toEqual([]);
  }
});

test.each([
  [{}, 'tiltyard'],
  [NPM_START, 'npm start --'],
  [{ ...NPM_START, npm_package_name: 'another' }, 'tiltyard'],
  [{ npm_command: 'exec' }, 'npx tiltyard'],
])('with %j a command to copy begins with %s', (env, start) => {
  const record = join(sandbox, 'my game.json');
  expect(tiltyard(['lifeboat', '--save', record], [], env).stdout).toContain(`: ${start} resume "${record}"\n`);
  expect(tiltyard(['odds', '--help'], [], env).stdout).toContain(`  ${start} odds dragon`);
});

test.each([
  ['npm_config_elves', /--elves .*npm start --/],
  ['npm_config_long', /^npm kept the flag --lang/],
  ['npm_config_save', /^$/],
])('%s tells whether npm swallowed a flag', (variable, warning) => {
  expect(tiltyard(['arena'], [], { ...NPM_START, [variable]: 'true' }).stderr).toMatch(warning);
});

test('in PowerShell the warning gives a form that keeps the hyphens', () => {
  const env = { ...NPM_START, PSModulePath: 'Modules', npm_config_elves: 'true' };
  expect(tiltyard(['arena'], [], env).stderr).toMatch(/: npm(\.cmd start --| start '--') …/);
});

test('letters that PowerShell has turned into question marks are called that', () => {
  expect(tiltyard(['dragon'], ['?????']).stdout).toContain('$OutputEncoding');
});

test('an emoji in a name brings no warning from Node', () => {
  // The flag makes any Node warn as 22.12 does unasked.
  const env = { NODE_OPTIONS: '--trace-require-module=all' };
  const { stdout, stderr } = tiltyard(['dragon', '--set', 'hero.name=🐉'], [], env);
  expect([stdout.includes('🐉'), stderr]).toEqual([true, '']);
});

test('the flag beats the variable in choosing the language', () => {
  expect(tiltyard(['lifeboat'], [], { TILTYARD_LANG: 'en' }).stdout).toContain('Enter a command:');
  expect(tiltyard(['--lang=ru', 'lifeboat'], [], { TILTYARD_LANG: 'en' }).stdout).toContain('Введите команду:');
});

test.each([
  [['arenna'], 'Может быть, arena?', 'Did you mean arena?'],
  [['arena', '--elvs'], 'нет флага --elvs', 'no flag --elvs'],
  [['arena', '--fighters', 'десять'], 'целое число от 2 до 10 000', 'a whole number from 2 to 10,000'],
  [['arena', '--fighters', '1'], 'целое число от 2', 'a whole number from 2'],
  [['arena', '--fighters', '10001'], '10 000', '10,000'],
  [['arena', '--level', 'easy'], 'вместе с --draft', 'together with --draft'],
  [['dragon', '--rules', 'voyage'], 'classic, tactics', 'classic, tactics'],
  [['dragon', '--set', 'hero.hp=abc'], 'abc', 'abc'],
  [['dragon', 'missing.yaml'], 'нет такого файла', 'no such file'],
  [['dragon', 'a', 'b'], 'Слишком много', 'too many'],
  [['dragon', '--seed'], 'нужно значение', 'needs a value'],
  [['--seed', '1'], '--seed', '--seed'],
  [['replay'], 'ЗАПИСЬ', 'RECORD'],
  [['help', 'duel'], 'Нужна одна из команд', 'one of the commands'],
  [['dragon', '--save', '-'], 'имя файла', "a file's name"],
  [['worth', 'arena'], 'Пример: --for paladin', 'For example: --for paladin'],
  [['resume'], 'Незаконченных игр нет', 'no unfinished game'],
])('%j is refused with its cause', (args, russian, english) => {
  for (const [language, cause] of Object.entries({ ru: russian, en: english })) {
    const { status, stdout, stderr } = tiltyard(args, [], { TILTYARD_LANG: language });
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test.each([
  [[], { CI: 'true' }, false],
  [[], { FORCE_COLOR: '1' }, true],
  [[], { FORCE_COLOR: '0' }, false],
  [['--no-color'], { FORCE_COLOR: '1' }, false],
  [['--json'], { FORCE_COLOR: '1' }, false],
])('colour in a pipe with %j and %j: %s', (flags, env, coloured) => {
  const { stdout, stderr } = tiltyard(['arena', ...flags], [], env);
  expect({ coloured: stdout.includes(ESCAPE), stderr }).toEqual({ coloured, stderr: '' });
});

test('a closed pipe ends it quietly', async () => {
  const child = spawn(process.execPath, [command, 'arena', '--fighters', '3000'], { env: environment });
  child.stdout.once('data', () => child.stdout.destroy());
  const [[status], stderr] = await Promise.all([once(child, 'close'), child.stderr.toArray()]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: [] });
});

test('a game ends though its input stays open', async () => {
  const child = spawn(process.execPath, [command, 'lifeboat'], { env: environment });
  child.stdin.write('выход\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
