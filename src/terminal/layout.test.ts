import { expect, it } from 'vitest';
import { table } from './layout.ts';

const columns = [{ title: 'fighter', shrinks: true }, { title: 'knockouts' }, { title: 'hp left' }];
const rows = [['Nosebreaker', '2', '121.25']];

it.each([
  [31, ['fighter      knockouts  hp left', 'Nosebreaker  2          121.25']],
  [26, ['fight…  knockouts  hp left', 'Noseb…  2          121.25']],
  [24, ['fight… knockouts hp left', 'Noseb… 2         121.25']],
  [18, ['fight… kno… hp le…', 'Noseb… 2    121.25']],
  [10, ['fight… kno… hp le…', 'Noseb… 2    121.25']],
])('a table for %d columns gives up names, gaps and titles, and never a number', (width, lines) => {
  expect(table(columns, rows, width)).toEqual(lines);
});
