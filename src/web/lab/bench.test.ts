import { expect, test } from 'vitest';
import { FRESH_BENCH, withHeroes, withRead } from './bench.ts';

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

test('new classes take the place of the old ones and of the sample fighters, and others roll a class that is gone', () => {
  const classes = { Ghoul: { drain: 0.6 } };
  expect(withRead(FRESH_BENCH.arena, { classes })).toEqual({ classes });
  const old = { pack: 'heroes', classes: { Cat: {} }, fighters: [{ name: 'Ann', class: 'Cat' }] } as const;
  expect(withRead(old, { classes })).toEqual({ classes, fighters: [{ name: 'Ann' }] });
});

test("the heroes leave with their changes, and the user's classes and what is worn stay", () => {
  const fighters = [{ name: 'Ann', class: 'Кощей', things: ['Lucky Horseshoe'] }];
  expect(withHeroes({ pack: 'heroes', classes: { Кощей: { hp: 2 }, Cat: {} }, fighters }, false)).toEqual({
    classes: { Cat: {} },
    fighters: [{ name: 'Ann', things: [expect.objectContaining({ crit: expect.any(Number) })] }],
  });
});
