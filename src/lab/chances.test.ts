import { expect, test } from 'vitest';
import { estimatedChance, exactChance } from './balance/study.ts';
import { formatChance, formatMeasured } from './chances.ts';

test.each([
  [0, '0%'],
  [1e-9, '<0.01%'],
  [0.884, '88.40%'],
  [0.99996, '>99.99%'],
  [1, '100%'],
])('a chance of %d reads %s', (chance, text) => {
  expect(formatChance(chance, 'en')).toBe(text);
});

test('an estimate has its wider margin beside it, and an exact chance has none', () => {
  expect(formatMeasured(estimatedChance({ p: 0.9, low: 0.885, high: 0.911 }), 'ru')).toBe('90,0% ± 1,5%');
  expect(formatMeasured(exactChance(0.50533), 'ru')).toBe('50,53%');
});
