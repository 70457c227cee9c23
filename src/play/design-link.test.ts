import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { designIn, doubtsAbout, linkToDesign } from './design-link.ts';

const design = {
  game: 'arena',
  settings: { pack: 'heroes', teams: 2, classes: { '<b>Кот</b>': { hp: 1.5, drain: 0.6 } } },
  class: '<b>кот</b>',
} as const;
const fragmentOf = async (given) => new URL(await linkToDesign('http://school.test', given)).hash;
const written = (data: unknown) => `#design=${deflateSync(JSON.stringify(data)).toString('base64url')}`;

test.each([design, { game: 'dragon', settings: { rules: 'tactics', dragon: { name: 'Змей', hp: 900 } } }])(
  'a link carries the settings of $game, with or without a full stop after it',
  async (given) => {
    const fragment = await fragmentOf(given);
    expect([await designIn(fragment), await designIn(`${fragment}.`)]).toEqual([given, given]);
  },
);

test('a link of format 1 opens', async () => {
  expect(await designIn(written({ format: 1, ...design }))).toEqual(design);
});

test('a link that is cut or edited is refused', async () => {
  const whole = await fragmentOf(design);
  const edited = whole.slice(0, 40) + (whole[40] === 'A' ? 'B' : 'A') + whole.slice(41);
  for (const fragment of ['#design=', whole.slice(0, 50), whole.slice(0, -4), edited, written(null)])
    await expect(designIn(fragment)).rejects.toThrow('not copied whole');
});

test.each([
  [{ format: 2, game: 'chess' }, 'newer version'],
  [{ format: 1, game: 'arena', settings: { classes: { Cat: { hp: 120 } } } }, /do not fit\.\n.*classes\.Cat\.hp/],
  [{ format: 1, game: 'arena', settings: { fighters: [{ name: 'A', class: 'cat' }] } }, /do not fit\.\n.*cat/],
  [{ format: 1, game: 'dragon', settings: { hero: { hp: -1 } } }, /do not fit\.\n.*hero\.hp/],
])('%j is refused for its own reason', async (data, reason) => {
  await expect(designIn(written(data))).rejects.toThrow(reason);
});

test('the sender is told of a link that may not reach a friend', () => {
  const doubts = (link: string) => doubtsAbout(link).map(({ en }) => en);
  expect(doubts('http://192.168.1.5:3000/lab#design=a')).toEqual([]);
  expect(doubts('http://localhost:3000/lab#design=a')).toEqual([expect.stringContaining('only on the computer')]);
  expect(doubts(`https://school.test/lab#design=${'a'.repeat(4000)}`)).toEqual([expect.stringContaining('is long')]);
});
