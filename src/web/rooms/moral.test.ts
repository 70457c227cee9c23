import { expect, test } from 'vitest';
import { moralOf, worthShowing } from './moral.ts';

const chancesOf = (percents) =>
  percents.map((percent, thing) => ({ pick: { type: 'thing', thing }, points: percent / 100 }));

test.each([
  [[51, 50, 49], 2, 'lost', 'The pick hardly mattered here; the match was near even, and luck decided it.'],
  [
    [75, 73, 30],
    1,
    'won',
    'Your pick was about as good as the best; a worse pick could have turned the odds against you.',
  ],
  [
    [75, 72, 30],
    1,
    'won',
    'Another pick would have given about 75%; your fighter was the stronger, so the win is no fluke.',
  ],
  [[80, 60, 55], 0, 'lost', 'No pick was better than yours; the odds were with you, and you were unlucky.'],
  [[70, 40, 20], 2, 'won', 'Another pick would have given about 70%; the odds were against you, so you were lucky.'],
  [[70, 40, 20], 2, 'lost', 'Another pick would have given about 70%; this loss owes more to the pick than to luck.'],
  [[50, 45, 39], 2, 'lost', 'Another pick would have given about 50%; with this pick the odds were against you.'],
  [[49, 20, 10], 2, 'lost', 'Another pick would have given about 49%; with this pick the odds were against you.'],
  [[30, 20, 10], 0, 'lost', 'No pick was better than yours; your opponent had the better odds whatever you took.'],
])('of chances %j, pick %i %s', (percents, made, verdict, moral) => {
  const chances = chancesOf(percents);
  expect(moralOf(chances, chances[made], verdict, false).en).toBe(moral);
});

test('a draw that was to be expected is not put down to luck', () => {
  const chances = chancesOf([50, 50, 50]).map((chance) => ({ ...chance, draw: 1 }));
  expect(moralOf(chances, chances[0], 'drawn', false).en).toMatch(/a draw is the usual end/);
});

test('a pick made by chance earns the player no praise', () => {
  const chances = chancesOf([55, 40, 30]);
  expect(moralOf(chances, chances[0], 'won', true).en).toMatch(/^Chance picked/);
});

test("with full hands it shows each thing's best swap, declining, and the swap that was made", () => {
  const swap = (thing, replaces) => ({ type: 'thing', thing, replaces });
  const picks = [swap(1, 3), swap(1, 0), swap(0, 2), { type: 'decline' }, swap(0, 1), swap(2, 2), swap(2, 0)];
  const shown = worthShowing(
    picks.map((pick) => ({ pick })),
    swap(0, 1),
  );
  expect(shown.map(({ pick }) => pick)).toEqual([swap(1, 3), swap(0, 2), { type: 'decline' }, swap(0, 1), swap(2, 2)]);
});
