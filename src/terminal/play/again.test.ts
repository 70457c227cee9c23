import { expect, test } from 'vitest';
import { arena, draft, dragon, lifeboat, Session } from '../../index.ts';
import { settingsOf } from './again.ts';

const again = (game, settings) => Session.start(game, settingsOf(Session.start(game, settings, '1')), '2').setup;

test.each([
  [lifeboat, { rules: 'voyage', shore: 4 }],
  [dragon, { opponent: 'koschei', hero: { hp: 700 } }],
  [arena, { count: 20 }],
  [arena, { count: 20, elves: true }],
  [arena, { pack: 'heroes', teams: 2 }],
  [draft, { level: 'easy' }],
  [draft, { pack: 'heroes' }],
])('a record bears out the settings of the next game (%#)', (game, settings) => {
  expect(again(game, settings)).toEqual(Session.start(game, settings, '2').setup);
});

test('the next arena keeps the named fighters', () => {
  const fighters = ['Ann', 'Bob'].map((name) => ({ name }));
  expect(again(arena, { fighters }).fighters.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
});
