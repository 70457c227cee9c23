import { expect, test } from 'vitest';
import { Random } from './random.ts';

test.each([2, 3, 10, 65])('every pair of %i is equally likely', (count) => {
  const random = new Random('pairs', 'play');
  const [pairs, each] = [count * (count - 1), 200];
  const seen = new Map();
  for (let draw = 0; draw < pairs * each; draw++) {
    const { first, second } = random.pair(count);
    const key = first === second || Math.max(first, second) >= count ? 'wrong' : first * count + second;
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  expect(seen.has('wrong')).toBe(false);
  expect(seen.size).toBe(pairs);
  const chiSquare = [...seen.values()].reduce((total, times) => total + (times - each) ** 2 / each, 0);
  expect(chiSquare).toBeLessThan(pairs + 4 * Math.sqrt(2 * pairs));
});
