import { expect, test } from 'vitest';
import { nameFault, nameKey, searchFor } from './names.ts';

test.each([
  ['Саша', 'Cаша', 'CAШA', 'сaшa', 'Са\u200dша', 'Саша\u2800'],
  ['вася', 'Bася', 'BACЯ', 'ʙасᴙ'],
  ['Никита', 'HИKИTA', 'Ниĸиᴛа'],
  ['Straße', 'STRASSE', 'STRAẞE'],
  ['Игорь', 'Иrорь', 'ИГ0РЬ'],
  ['Боб', 'Бо6'],
  ['Алёша', 'АЛЕША', 'Алëша'],
  ['Ilya', 'llya', 'ILYA', 'Ｉｌｙａ', '𝐈𝐥𝐲𝐚', 'Іlуа'],
  ['Tom', 'Torn', 'ТОМ', 'Τοm'],
  ['Νίκος', 'ΝΊΚΟΣ'],
  ['Илья М', 'Илья\u2800\u2800М'],
])('%s has the key of its look-alikes', (...names) => {
  expect(names.filter((name) => nameKey(name) !== nameKey(names[0]))).toEqual([]);
});

test('names that a reader tells apart have keys of their own', () => {
  const names = [
    'Саша',
    'Маша',
    'Sasha',
    'Mасha',
    'Гля',
    'Уля',
    'Мой',
    'Мои',
    'José',
    'Jose',
    'Аня',
    'Аня 2',
    '🐉',
    '🐲',
  ];
  expect(new Set(names.map(nameKey)).size).toBe(names.length);
});

test.each([
  ['\u2800', 'needs a name'],
  ['\u2800 \u3164\u{1d159}', 'needs a name'],
  ['\u0301', 'needs a name'],
  [`Z${'\u0302'.repeat(56)}`, 'accents'],
  ['Z\u0300\u0301\u200d\u0302\u0303\u0304', 'accents'],
  [`ก${'\u0e49'.repeat(3)}`, 'accents'],
  ['Nameless', 'removed fighters'],
  ['NAME1ESS no. 10', 'removed fighters'],
  ['Бeзымянный №3', 'removed fighters'],
])('%s is refused', (name, cause) => expect(nameFault(name)?.en).toContain(cause));

test.each([
  'Nguyễn Thị Ệ',
  'Ива́н',
  'लक्ष्मी',
  'น้ำผึ้ง',
  'مُحَمَّد',
  '龍',
  '👨‍👩‍👧',
  '1️⃣',
  '?!',
  'Безымянный герой',
  'Nameless One',
])('%s is a name', (name) => expect(nameFault(name)).toBeUndefined());

test('a search finds what looks like its text', () => {
  const names = ['Грубиян', 'ГPYБиян', 'rpy6иян', 'Гру́биян', 'г р у б', 'Гроб', 'Вежа'];
  expect(names.filter(searchFor('груб'))).toEqual(names.slice(0, 5));
});
