import { expect, test } from 'vitest';
import { countEn, countRu, formatCount, formatList, formatNumber, formatPercent } from './format.ts';

test.each([
  [18, '18'],
  [100, '100'],
  [5.4, '5.4'],
  [12.345, '12.35'],
  [1.005, '1.01'],
  [99.999, '100'],
  [0.1 + 0.2, '0.3'],
  [-2.5, '-2.5'],
  [0.004, '0.004'],
  [0.000001, '0.000001'],
  [-0.0003, '-0.0003'],
])('%d shows as %s, with a comma in Russian', (value, text) => {
  expect(formatNumber(value, 'en')).toBe(text);
  expect(formatNumber(value, 'ru')).toBe(text.replace('.', ','));
});

test('percents lose the noise of floats, and long counts are grouped', () => {
  expect([0.07, 0.575, 0, 1].map((chance) => formatPercent(chance, 'ru'))).toEqual(['7%', '57,5%', '0%', '100%']);
  expect([9999, 10_000, -1_000_000].map((count) => formatCount(count, 'en'))).toEqual(['9999', '10,000', '-1,000,000']);
  expect(formatCount(1_000_000, 'ru')).toMatch(/^1\s000\s000$/);
});

test.each([
  ['очко', [1, 21, 101]],
  ['очка', [2, 4, 22, 104, 1.5]],
  ['очков', [0, 5, 11, 12, 14, 20, 111, 112]],
])('Russian counts "%s" for %j', (noun, counts) => {
  for (const count of counts) expect(countRu(count, 'очко', 'очка', 'очков').split(' ').at(-1)).toBe(noun);
});

test('English has a singular for 1 alone', () => {
  expect([0, 1, 1.5, 21].map((count) => countEn(count, 'blow'))).toEqual([
    '0 blows',
    '1 blow',
    '1.5 blows',
    '21 blows',
  ]);
});

test.each([
  ['', ''],
  ['a', 'a'],
  ['abc', 'a, b and c'],
  ['abcd', 'a, b, c and d'],
  ['abcde', 'a, b, c and 2 more'],
])('the list "%s", cut at three, reads "%s"', (items, text) => {
  expect(formatList([...items], 'en', 3)).toBe(text);
});
