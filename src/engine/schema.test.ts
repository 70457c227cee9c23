import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { faultOf } from '../../test/support/games.ts';
import { chanceField, fits, statField, wholeField } from './fields.ts';
import { check, listOf, nameSchema, numberIn } from './schema.ts';

const label = { ru: 'поле', en: 'field' };
const FIELDS = { stat: statField(label), whole: wholeField(label, 1), chance: chanceField(label) };

test.each([
  ['stat', [0, 0.07, 0.1 + 0.2, 999_999.99, 1_000_000], [-0.01, 0.001, 1_000_000.01]],
  ['whole', [1, 1_000_000], [0, 1.5, 1.0000001]],
  ['chance', [0, 1 / 3, 1], [-0.1, 1.01]],
])('a %s field takes %j but not %j', (kind, good, bad) => {
  expect(good.filter((value) => !fits(FIELDS[kind], value))).toEqual([]);
  expect([...bad, NaN, Infinity, '1', null, true, [1]].filter((value) => fits(FIELDS[kind], value))).toEqual([]);
});

const entry = z.strictObject({ name: nameSchema, luck: numberIn(FIELDS.chance) });
const schema = z.strictObject({ list: listOf(z.union([z.string(), entry]), 1, 30) });

test.each([
  [null, 'the value null does not fit. Expected keys with values.'],
  [{}, 'list: the value is missing.'],
  [{ list: [] }, 'list: the value [0] does not fit. Expected a list of 1 to 30 entries.'],
  [{ list: ['a'], '\u001b[2Jlost': 1 }, 'lost: there is no such setting.'],
  [{ list: [5] }, 'list.0: the value 5 does not fit.'],
  [{ list: [{ name: 'a', luck: 2 }] }, 'list.0.luck: the value 200% does not fit. Expected a chance from 0% to 100%.'],
  [{ list: [{ name: 'a', luck: NaN }] }, 'list.0.luck: the value NaN does not fit.'],
  [{ list: [{ name: 'a', luck: '1' }] }, 'list.0.luck: the value "1" does not fit.'],
  [{ list: [{ name: ' ', luck: 1 }] }, 'list.0.name: the value "" does not fit. Expected a name of 1 to 60'],
])('%j is refused with its place and cause', (data, message) => {
  const fault = faultOf(() => check(schema, data));
  expect(fault.code).toBe('bad-settings');
  expect(fault.message).toContain(message);
  expect(fault.text.ru).not.toMatch(/value|Expected|setting/);
});

test('faults come together, up to twenty', () => {
  const list = Array(30).fill({ name: 'a', luck: 2 });
  expect(faultOf(() => check(schema, { list })).message.split('\n')).toHaveLength(20);
});

test('a name has up to 60 characters, however many bytes they take', () => {
  expect(check(nameSchema, ` ${'😀'.repeat(60)}\u0007`)).toBe('😀'.repeat(60));
  expect(() => check(nameSchema, 'я'.repeat(61))).toThrow('1 to 60 characters');
});
