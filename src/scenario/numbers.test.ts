import { describe, expect, it } from 'vitest';
import { FIGHTER_FIELDS, THING_FIELDS } from '../games/arena/fields.ts';
import { DUEL_FIELDS } from '../games/dragon/settings.ts';
import { readValue } from './numbers.ts';

const { hp, accuracy, potions } = DUEL_FIELDS.hero;

describe('readValue', () => {
  it.each([
    [hp, '1 000', 1000],
    [hp, '1\u00a0000,5', 1000.5],
    [hp, '2_000', 2000],
    [hp, '1,000,000', 1_000_000],
    [hp, '1,000.25', 1000.25],
    [hp, '1.000,25', 1000.25],
    [hp, '12,5', 12.5],
    [hp, '1e3', 1000],
    [hp, '010', 10],
    [THING_FIELDS.life, '−5', -5],
    [THING_FIELDS.life, '-0', 0],
    [accuracy, '0,75', 0.75],
    [accuracy, '75', 0.75],
    [accuracy, '75 %', 0.75],
    [accuracy, '1', 1],
    [accuracy, '1%', 0.01],
    [accuracy, '0.7%', 0.007],
    [FIGHTER_FIELDS.protection, '10', 0.1],
    [FIGHTER_FIELDS.protection, '0.07000000000000001', 0.07],
  ])('case %#', (field, text, value) => expect(readValue(field, text)).toBe(value));

  it.each([
    [hp, 'abc', '"abc" does not fit'],
    [hp, '', 'does not fit'],
    [hp, '10%', 'does not fit'],
    [hp, '1 00', 'does not fit'],
    [hp, '0x10', 'does not fit'],
    [hp, '1e999', 'does not fit'],
    [hp, '1000001', 'to 1,000,000'],
    [hp, '1.234', 'two decimals'],
    [hp, '1,500', 'Write 1500 or 1.5'],
    [hp, '1.200', 'Write 1200 or 1.2'],
    [potions, '1.5', 'a whole number'],
    [accuracy, '150', '(150%)'],
    [FIGHTER_FIELDS.protection, '1', '1% or 100%'],
  ])('refuses case %#', (field, text, cause) => expect(() => readValue(field, text)).toThrow(cause));
});
