import { expect, test } from 'vitest';
import { paceOf } from './pace.ts';

const duel = (blows) => Array(blows).fill([{ type: 'blow', attacker: 0, defender: 1, damage: 1, hp: 5 }]);

test.each([
  [1, 800, 1],
  [13, 338, 1],
  [26, 338, 2],
  [200, 176, 8],
])('three duels of %i blows have a beat of %i ms, and go %i at a time', (blows, beat, stride) => {
  const pace = paceOf([duel(blows), duel(blows), duel(blows)]);
  expect(pace.stride).toBe(stride);
  expect(Math.abs(pace.beat - beat)).toBeLessThan(5);
});
