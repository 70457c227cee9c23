import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answersTo, cleanText, excerpt, toJsonIn } from './names.ts';
import { nearest } from './suggest.ts';
import { commandOf, PROMPT_WORDS } from './vocabulary.ts';

test.each([
  ['  Мадам \t\n Вонг ', 'Мадам Вонг'],
  ['\u001b[31mRed\u001b[0m', 'Red'],
  ['a\u0000\u0007\u009bb', 'ab'],
  ['ab\u202ecd', 'abcd'],
  ['Е\u0308ж', 'Ёж'],
  ['👩‍🚀', '👩‍🚀'],
])('%j is cleaned to %j', (text, clean) => {
  expect(cleanText(text)).toBe(clean);
});

test('clean text has no controls, and a record that is cleaned again stays the same', () => {
  const awkward = fc.constantFrom('\u001b', '[', '1', 'm', '\u200b', '\ud83d', '\ude00', 'е', '\u0308', ' ', '\n');
  fc.assert(
    fc.property(fc.string({ unit: awkward }), (text) => {
      expect(cleanText(text)).not.toMatch(/[\p{Cc}\p{Cs}]/u);
      expect(cleanText(cleanText(text))).toBe(cleanText(text));
    }),
  );
});

test('an excerpt is cut between characters', () => {
  expect(excerpt('😀'.repeat(100))).toBe(`${'😀'.repeat(63)}…`);
});

test('a built-in name answers in both languages, and is plain text in JSON', () => {
  const name = { ru: 'Ёж', en: 'Hedgehog' };
  expect(['еж', ' HEDGEHOG', 'уж'].map((typed) => answersTo(name, typed))).toEqual([true, true, false]);
  expect(toJsonIn({ seats: [{ name }, null] }, 'en')).toBe('{"seats":[{"name":"Hedgehog"},null]}');
});

test.each([
  ['ВЫХОД', 'quit'],
  [' Undo ', 'undo'],
  ['constructor', undefined],
  ['', undefined],
])('the word %j is the command %s', (typed, command) => {
  expect(commandOf(PROMPT_WORDS, typed)).toBe(command);
});

test.each([
  ['грестии', 'грести'],
  ['ДРАТСЯ', 'драться'],
  ['rwo', 'row'],
  ['плыть', undefined],
  ['', undefined],
])('the slip %j suggests %s', (typed, word) => {
  expect(nearest(typed, ['грести', 'драться', 'row'])).toBe(word);
});
