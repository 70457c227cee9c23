import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dailySeed, openRecord, Session, saga } from '../src/index.ts';
import { nextMove } from '../src/play/saga-coach.ts';
import { jsonLines, sandbox, sandboxFile, tiltyard } from './support/command.ts';
import { KEYS, newHome, onTerminal } from './support/terminal.ts';

const EASY = { voyage: { shore: 2 }, hero: { accuracy: 1, weapon: 900 }, monsters: Array(3).fill({ hp: 1 }) };

/** A saved saga in which one blow wins each duel, played up to where the test holds. */
function saved(isThere, seed = '1') {
  const session = Session.start(saga, EASY, seed);
  while (!isThere(session.view(), session)) {
    if (session.status().kind === 'auto') session.step();
    else session.play(nextMove(session, 'careless'));
  }
  return sandboxFile('saga.json', JSON.stringify(session.record()));
}
const atTreasure = ({ offer }) => offer;
const stored = (file) => openRecord(readFileSync(file, 'utf8'));
const resume = (file, answers, env = newHome(), flags = []) =>
  tiltyard(['resume', file, '--lang', 'en', ...flags], answers, env);
const TO_THE_END = ['1', 'attack', '1', 'attack', '1', 'attack'];

test.each([
  ['best', '3', 'won'],
  ['careless', '1', 'lost'],
])('--auto --policy %s --seed %s ends its JSON with "%s"', (policy, seed, outcome) => {
  const file = join(sandbox, `${policy}.json`);
  const { status, stdout } = tiltyard(['saga', '--auto', '--policy', policy, '--seed', seed, '--json', '--save', file]);
  const lines = jsonLines(stdout);
  expect([status, lines[0].game]).toEqual([0, 'saga']);
  expect(lines.at(-1)).toMatchObject({
    type: 'end',
    outcome,
    help: ['auto'],
    share: expect.stringContaining('автоигра'),
  });
  expect(tiltyard(['replay', file, '--json']).stdout).toBe(stdout);
});

test("--daily deals the library's saga of the local date, and takes no seed", () => {
  const seedIn = (TZ) => jsonLines(tiltyard(['saga', '--daily', '--json'], [], { TZ }).stdout)[0].seed;
  // These two zones never have the same date.
  expect(seedIn('Pacific/Kiritimati') > seedIn('Etc/GMT+12')).toBe(true);
  const [before, file] = [dailySeed(), join(sandbox, 'daily.json')];
  tiltyard(['saga', '--daily', '--save', file], [], { TZ: Intl.DateTimeFormat().resolvedOptions().timeZone });
  const { seed, setup } = stored(file);
  expect([before, dailySeed()]).toContain(seed);
  expect(setup).toEqual(Session.start(saga, {}, seed).setup);
  expect(tiltyard(['saga', '--daily', '--seed', '1', '--lang', 'en']).stderr).toContain('cannot go together');
});

test.each([
  ['the prologue', () => true, 'Enter a command'],
  ["the computer's pick", ({ part }) => part?.status.by === 'computer', "The computer's pick"],
  ['the battle', ({ part }) => part?.game === 'draft' && part.steps === 5, 'Still standing'],
  ['the end of the tournament', ({ isChampion }) => isChampion !== null, 'Which treasure'],
  ['a treasure just taken', ({ stage }) => stage === 'duel', 'Your move'],
  ['a slain monster', ({ slain }) => slain === 1, 'A night by the fire'],
])('a saga saved at %s goes on', (_, isThere, expected) => {
  const { status, stdout, stderr } = resume(saved(isThere), []);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain(expected);
});

test('a treasure is taken by a word of its name, and a hint and an undo are marked at once', () => {
  const file = saved(atTreasure);
  const { name } = stored(file).view().offer[1];
  const { stdout } = resume(file, ['9', 'hint', '1', 'undo', name.ru.split(/[ -]/).at(-1).toUpperCase()]);
  expect(stdout).toContain('Type a number from 1 to 3');
  expect(stdout).toContain('The exact chance to beat this monster');
  // The undo goes back to the offer, and not through the tournament's battle again.
  expect(stdout).not.toContain('Still standing');
  const session = stored(file);
  expect([session.view().taken[0].name, session.setup.help]).toEqual([name, ['hints', 'undo']]);
});

test("a hint in JSON has the saga's own moves", () => {
  const file = saved(({ part }) => part?.game === 'dragon');
  const hint = jsonLines(resume(file, ['hint'], newHome(), ['--json']).stdout).find(({ type }) => type === 'hint');
  expect(hint).toMatchObject({ exact: true, best: { type: 'dragon', move: 'attack' } });
});

describe.skipIf(process.platform !== 'linux')('the results', () => {
  const fileIn = ({ HOME }) => join(HOME, '.local/share/tiltyard/saga-results.json');

  test('are shown at the ending and on the way in, and a replay adds nothing', () => {
    const home = newHome();
    const file = saved(atTreasure);
    const { stdout } = resume(file, TO_THE_END, home);
    expect(stdout).toMatch(
      /Review: luck and play.*The saga is won!.*saga 1 \S+ glory \d+\n.*Wins: 1 of 1\. Streak: 1\./s,
    );
    const wayIn = tiltyard(['saga', '--seed', '1', '--lang', 'en'], [], home).stdout;
    expect(wayIn).toMatch(/Wins: 1 of 1\..*You have finished this saga before/s);
    const stranger = newHome();
    expect(tiltyard(['replay', file], [], stranger).stdout).toContain('Сага окончена: победа!');
    expect(existsSync(fileIn(stranger))).toBe(false);
  });

  test('that are damaged stay as they are, and the saga is played all the same', () => {
    const home = newHome();
    mkdirSync(dirname(fileIn(home)), { recursive: true });
    writeFileSync(fileIn(home), '{"format": 1, "ru');
    const { status, stdout, stderr } = resume(saved(atTreasure), TO_THE_END, home);
    expect([status, readFileSync(fileIn(home), 'utf8')]).toEqual([0, '{"format": 1, "ru']);
    expect(stderr).toContain('saga-results.json: Your saga results are damaged');
    expect(stdout).toContain('The saga is won!');
  });
});

test("on a terminal the story waits for Enter, and --daily comes back to the day's unfinished saga", async () => {
  const home = newHome();
  const first = onTerminal(['saga', '--daily', '--lang', 'en'], home);
  await first.after('Enter goes on', KEYS.enter);
  await first.after('Enter a command', `row 1${KEYS.enter}`);
  await first.after('to the shore: 7', KEYS.ctrlD);
  expect((await first.ended()).text).toContain('unfinished, but saved');
  const second = onTerminal(['saga', '--daily', '--lang', 'en'], home);
  await second.after('Enter a command', KEYS.ctrlD);
  expect((await second.ended()).text).toMatch(/to the shore: 7.*│.* weapon \+50/s);
});
