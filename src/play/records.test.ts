import { describe, expect, test } from 'vitest';
import { faultOf, MODES, playOut } from '../../test/support/games.ts';
import { sealRecord } from '../engine/record.ts';
import { dragon } from '../games/dragon/game.ts';
import { openRecord } from './records.ts';
import { Session } from './session.ts';

function recordOf(name) {
  const mode = MODES.find(({ mode }) => mode === name);
  return playOut(mode, '1').session.record();
}

/** An altered record with a checksum to match. */
function resealed(name, alter) {
  const record = recordOf(name);
  alter(record);
  const { format, game, checksum, ...play } = record;
  return sealRecord({ id: game }, play);
}

const duel = recordOf('dragon');
const text = JSON.stringify(duel);

test('a record survives a BOM, new line ends, indenting and another order of keys', () => {
  const reversed = (_key, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part;
  const reformatted = `\ufeff${JSON.stringify(duel, reversed, 2).replaceAll('\n', '\r\n')}`;
  expect(openRecord(reformatted).record()).toEqual(duel);
});

test.each([
  ['empty', '', 'not complete JSON'],
  ['cut short', text.slice(0, -20), 'not complete JSON'],
  ['null', 'null', 'not a game record'],
  ['a scenario', '{"hero":{"hp":500}}', 'not a game record'],
  ['undefined', undefined, 'not a game record'],
  ['without moves', { ...duel, moves: undefined }, 'moves: the value is missing'],
  ['with a format that is no number', { ...duel, format: '1' }, 'format: the value "1"'],
  ['with a stray key', { ...duel, cheat: true }, 'cheat'],
  ['nested without end', text.replace('"moves":[', `"moves":[${'['.repeat(1e5)}${']'.repeat(1e5)},`), 'damaged'],
  ['with another stat', text.replace('"hp":1000', '"hp":1001'), 'checksum'],
  ['with another seed', { ...duel, seed: '2' }, 'checksum'],
  ['with a move less', { ...duel, moves: duel.moves.slice(1) }, 'checksum'],
  ['with another outcome', { ...duel, outcome: 'draw' }, 'checksum'],
])('a record that is %s is refused', (_, source, message) => {
  expect(faultOf(() => openRecord(source))).toMatchObject({
    code: 'bad-record',
    message: expect.stringContaining(message),
  });
});

describe('a right checksum does not excuse', () => {
  const set = (part, changes) => (record) => Object.assign(part(record), changes);
  const fighter = (changes) => set(({ setup }) => setup.fighters[0], changes);

  test.each([
    ['a stat out of range', 'dragon', set(({ setup }) => setup.hero, { hp: -1 }), 'setup.hero.hp'],
    ['an unknown move', 'dragon', ({ moves }) => moves.unshift('flee'), 'moves.0'],
    ['a refused move', 'dragon', ({ moves }) => moves.unshift('heavy'), 'move 1 is not possible'],
    ['a move after the end', 'dragon', ({ moves }) => moves.push('pass'), 'is not possible'],
    ['another outcome', 'dragon', set((record) => record, { outcome: 'draw' }), 'another outcome'],
    ['steps after the end', 'arena', set((record) => record, { steps: 2 ** 50 }), 'is not possible'],
    ['a move in the arena', 'arena', ({ moves }) => moves.push('attack'), 'moves.0'],
    ['a lone fighter', 'arena', ({ setup }) => setup.fighters.splice(1), 'setup.fighters'],
    ['a fighter without a base', 'arena', fighter({ base: null }), 'setup.fighters.0.base'],
    ['a total out of range', 'arena', fighter({ hp: 0 }), 'setup.fighters.0.hp'],
    ['a dodge that is no chance', 'arena', fighter({ dodge: 2 }), 'setup.fighters.0.dodge'],
    ['rules of its own', 'arena', fighter({ ownRules: 'Date' }), 'ownRules'],
    [
      'a castaway named as a seat',
      'lifeboat',
      set(({ setup }) => setup.crew[0], { name: '2' }),
      'a crew of different names',
    ],
    ['twins in the boat', 'lifeboat', set(({ setup }) => setup.crew[0], { name: 'Kid' }), 'a crew of different names'],
    ['a crew that is no list', 'voyage', set(({ setup }) => setup, { crew: 6 }), 'setup.crew'],
    ['a pool too small to draft', 'draft', ({ setup }) => setup.things.splice(11), 'a pool of at least 12 things'],
    [
      'a dressed fighter in a draft',
      'draft',
      ({ setup }) => setup.fighters[0].things.push(setup.things[0]),
      'undressed',
    ],
  ])('%s', (_, mode, alter, message) => {
    const fault = faultOf(() => openRecord(resealed(mode, alter)));
    expect(fault).toMatchObject({ code: 'bad-record', message: expect.stringContaining(message) });
  });

  test('thousands of misspelt moves, of which only the first is looked into', () => {
    const record = resealed('dragon', (whole) => Object.assign(whole, { moves: Array(5000).fill('atack') }));
    expect(faultOf(() => openRecord(record)).message).toMatch(/^[^\n]*moves\.0: the value "atack"[^\n]*$/);
  });

  test('control characters in a name: they are dropped', () => {
    const record = resealed('arena', fighter({ name: '\u001b[2JA', class: 'orc\u0007' }));
    expect(openRecord(record).view().fighters[0]).toMatchObject({ name: 'A', class: 'orc' });
  });
});

test.each([
  ['format 2', { format: 2, unknown: 'anything' }],
  ['rules revision 2', resealed('dragon', (record) => Object.assign(record, { revision: 2, moves: ['flee'] }))],
  ['the game "chess"', resealed('dragon', (record) => Object.assign(record, { game: 'chess' }))],
])('a record of %s asks for an upgrade', (what, source) => {
  expect(faultOf(() => openRecord(source))).toMatchObject({ code: 'too-new', message: expect.stringContaining(what) });
});

test('a whole record of another game is not called damaged', () => {
  const { message } = faultOf(() => Session.resume(dragon, recordOf('arena')));
  expect(message).toBe('This is a record of another game: "arena", not "dragon".');
});
