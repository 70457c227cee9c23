import { expect, test } from 'vitest';
import { varying } from './narration.ts';
import { Random } from './random.ts';

test('every variant is said before any is said again, whatever other topics come between', () => {
  const vary = varying(new Random('1', 'quips'));
  const said = Array.from({ length: 10 }, () => vary('one', [...'abcde']) + vary('other', ['', '']));
  expect([said.slice(0, 5).sort().join(''), said.slice(5).sort().join('')]).toEqual(['abcde', 'abcde']);
});
