import { join } from 'node:path';
import { expect, test } from 'vitest';
import { voyageOdds } from '../src/index.ts';
import { jsonLines, sandbox, tiltyard } from './support/command.ts';

const SHORT = ['lifeboat', '--rules', 'voyage', '--set', 'shore=3', '--lang', 'en'];

test('a hint says what its figures are for, and a played voyage ends with a review', () => {
  const { stdout } = tiltyard([...SHORT, '--seed', '1'], ['hint', 'row 6', 'hint', 'row 1', 'row 1']);
  expect(stdout).toMatch(
    /land everybody after each move.*◄ advised.*not rated.*save the rest.*Review.*Move 1: "row 6"/s,
  );
});

test('hints, --auto and the review come as JSON too', () => {
  const file = join(sandbox, 'voyage.json');
  const [hint] = jsonLines(tiltyard([...SHORT, '--json'], ['hint']).stdout).filter(({ type }) => type === 'hint');
  expect(hint).toMatchObject({ exact: true, goal: 'all', best: hint.moves[0].move });
  const played = jsonLines(tiltyard([...SHORT, '--auto', '--review', '--json', '--save', file]).stdout);
  expect(played.slice(-2)).toMatchObject([
    { type: 'review', play: 0, saved: 6 },
    { type: 'end', outcome: 'ashore' },
  ]);
  expect(jsonLines(tiltyard(['resume', file, '--review', '--json']).stdout).at(-2)).toEqual(played.at(-2));
});

test("the odds are the library's", () => {
  const odds = JSON.parse(tiltyard(['odds', ...SHORT, '--json']).stdout);
  expect(odds).toEqual({ ...voyageOdds({ shore: 3 }), rules: 'voyage' });
});

test.each([
  ['lifeboat --auto', 'a voyage (--rules voyage)'],
  ['simulate lifeboat --rules voyage', 'run odds lifeboat --rules voyage'],
])('%s is refused', (command, advice) => {
  const run = tiltyard([...command.split(' '), '--lang', 'en']);
  expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(advice) });
});
