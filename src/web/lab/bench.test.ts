import { expect, test } from 'vitest';
import { withRead } from './bench.ts';

const [ring, scarf] = [
  { name: 'Ring', attack: 3 },
  { name: 'Scarf', life: 4 },
];
const arena = { count: 5, elves: true, things: [ring, scarf], fighters: [{ name: 'Ann', things: ['ring', 'Scarf'] }] };

test('new things leave the fighters, in what they wore if the new armoury lacks it', () => {
  const things = [{ name: 'Scarf', life: 9 }];
  expect(withRead(arena, { things })).toEqual({
    ...arena,
    things,
    fighters: [{ name: 'Ann', things: [ring, 'Scarf'] }],
  });
});

test('new fighters leave the things, and bring their own count', () => {
  const fighters = [{ name: 'Bob' }, { name: 'Cid' }];
  expect(withRead(arena, { fighters })).toEqual({ elves: true, things: arena.things, fighters });
});

test('stats for rolled fighters bring a rolled arena', () => {
  const rolled = { warrior: { hp: 208 } };
  expect(withRead(arena, { rolled })).toEqual({ elves: true, things: arena.things, rolled });
});
