import { expect, test } from 'vitest';
import { teller } from './narration.ts';
import { Random } from './random.ts';

test('every variant is said once, and then only the plain one, whatever other topics come between', () => {
  const { vary } = teller(new Random('1', 'quips'));
  const said = Array.from({ length: 10 }, () => vary('one', [...'abcde']) + vary('other', ['', '']));
  expect([said.slice(0, 5).sort().join(''), said.slice(5).join('')]).toEqual(['abcde', 'aaaaa']);
});

test('every quip is made once, and then there is silence', () => {
  const { quip } = teller(new Random('1', 'quips'));
  const said = Array.from({ length: 10 }, () => quip('one', [...'abc'])).flat();
  expect(said.map(({ text }) => text).sort()).toEqual([...'abc']);
});
