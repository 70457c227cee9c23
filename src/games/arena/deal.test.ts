import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeds } from '../../../test/support/games.ts';
import { hashText } from '../../engine/hash.ts';
import { Random } from '../../engine/random.ts';
import { arena } from './game.ts';

const deal = (settings, seed = '1') => arena.deal(settings, new Random(seed, 'deal'));
const notes = (settings) => arena.notes(settings).map(({ en }) => en);
const span = (values) => [Math.min(...values), Math.max(...values)];
const armoury = (count) => Array.from({ length: count }, (_, index) => ({ name: `t${index}`, life: index }));
const worn = ({ fighters }) => fighters.map(({ things }) => things.map(({ name }) => name));

test('the armoury is sorted, names differ, and each fighter has 1 to 4 things that nobody else has', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 2, max: 70 }), (seed, count) => {
      const { things, fighters } = deal({ count }, seed);
      const protections = things.map(({ protection }) => protection);
      expect(protections).toEqual(protections.toSorted((a, b) => a - b));
      for (const language of ['ru', 'en']) {
        expect(new Set(fighters.map(({ name }) => name[language])).size).toBe(count);
        expect(new Set(things.map(({ name }) => name[language])).size).toBe(things.length);
      }
      const all = fighters.flatMap((fighter) => fighter.things);
      expect(things.filter((thing) => all.includes(thing))).toHaveLength(all.length);
      expect(fighters.every(({ things }) => things.length >= 1 && things.length <= 4)).toBe(true);
    }),
  );
});

test.each([
  [10, -1429814350],
  [100, -1894348597],
])('a seed deals %i fighters the numbers that the first release did', (count, hash) => {
  const numbers = JSON.stringify(deal({ count }), (key, value) => (key === 'name' ? undefined : value));
  expect(hashText(numbers)[0]).toBe(hash);
});

describe('default battles', () => {
  const deals = seeds(200).map((seed) => deal({}, seed));
  const fighters = deals.flatMap(({ fighters }) => fighters);
  const things = deals.flatMap(({ things }) => things);

  test.each([
    ['fighters', deals.map(({ fighters }) => fighters.length), [10, 10]],
    ['things in the armoury', deals.map(({ things }) => things.length), [40, 60]],
    ['things worn', fighters.map(({ things }) => things.length), [1, 4]],
    ['hp', fighters.map(({ base }) => base.hp), [80, 120]],
    ['attack', fighters.map(({ base }) => base.attack), [10, 20]],
    ['protection', fighters.map(({ base }) => base.protection), [0.05, 0.15]],
    ["a thing's life", things.map(({ life }) => life), [0, 20]],
    ["a thing's attack", things.map(({ attack }) => attack), [0, 5]],
    ["a thing's protection", things.map(({ protection }) => protection), [0, 0.1]],
  ])('%s: the whole range and no more', (_, values, range) => {
    expect(span(values)).toEqual(range);
  });

  test('a thing is named for what it gives most of', () => {
    const named = (nouns) => things.filter(({ name }) => nouns.test(name.en));
    const kinds = [
      [/^(Sword|Mace|Ladle|Axe)/, ({ attack }) => attack / 5],
      [/^(Helm|Shield|Cloak|Mail|Mittens)/, ({ protection }) => Math.round(protection * 100) / 10],
      [/^(Ring|Boots|Belt|Charm|Sandals)/, ({ life }) => life / 20],
    ];
    for (const [nouns, share] of kinds) {
      expect(named(nouns).length).toBeGreaterThan(things.length / 4);
      expect(named(nouns).filter((thing) => kinds.some(([, other]) => other(thing) > share(thing)))).toEqual([]);
    }
    expect(named(/^Axe/).filter(({ attack }) => attack === 0)).toEqual([]);
  });

  test('names come from a list of 20, and past it get numerals', () => {
    expect(new Set(fighters.map(({ name }) => name.ru)).size).toBe(20);
    const numerals = deal({ count: 61 }).fighters.map(({ name }) => name.ru.split(' ')[1]);
    expect([19, 20, 40, 60].map((index) => numerals[index])).toEqual([undefined, 'II', 'III', 'IV']);
  });

  test('half are paladins and half warriors, and elves come only on request', () => {
    const classes = (list) => [...new Set(list.map((fighter) => fighter.class))].sort();
    expect(classes(fighters)).toEqual(['paladin', 'warrior']);
    expect(fighters.filter((fighter) => fighter.class === 'paladin').length / fighters.length).toBeCloseTo(0.5, 1);
    expect(classes(deal({ elves: true, count: 50 }).fighters)).toEqual(['elf', 'paladin', 'warrior']);
  });
});

describe('listed fighters and things', () => {
  const stats = { class: 'paladin', hp: 100, attack: 10, protection: 0.1 };
  const full = [
    { name: 'A', ...stats },
    { name: 'B', ...stats },
  ];

  test('things are found by name or written in place, and what they leave out is 0', () => {
    const ring = { name: 'Ring', protection: 0.05, attack: 3, life: 10 };
    const fighters = [
      { ...full[0], things: ['RING'] },
      { ...full[1], things: [{ name: 'Rag' }] },
    ];
    expect(deal({ fighters, things: [ring] }).fighters).toMatchObject([
      { base: { hp: 100, attack: 10, protection: 0.1 }, things: [ring], hp: 210, attack: 13, protection: 0.25 },
      { things: [{ name: 'Rag', protection: 0, attack: 0, life: 0 }], hp: 200 },
    ]);
  });

  test('a roster with every stat wears nothing, and any other gets a random armoury and a note', () => {
    expect([worn(deal({ fighters: full })), notes({ fighters: full })]).toEqual([[[], []], []]);
    const fighters = [full[0], { name: 'B' }];
    expect(worn(deal({ fighters })).every((things) => things.length > 0)).toBe(true);
    expect(notes({ fighters })).toEqual(['A missing class or stat is rolled for B.']);
  });

  test('a thing that one fighter asked for is not dealt to another', () => {
    const settings = { fighters: [{ name: 'A', things: ['t0'] }, { name: 'B' }], things: armoury(2) };
    for (const seed of seeds(20)) expect(worn(deal(settings, seed))).toEqual([['t0'], ['t1']]);
  });

  test('everyone gets one thing before anyone gets two', () => {
    const counts = (things, seed) => worn(deal({ things: armoury(things) }, seed)).map(({ length }) => length);
    for (const seed of seeds(20)) {
      expect([span(counts(10, seed)), span(counts(7, seed))]).toEqual([
        [1, 1],
        [0, 1],
      ]);
    }
    expect([notes({ things: armoury(10) }), notes({ things: armoury(9) })]).toEqual([
      [],
      [expect.stringContaining('too few')],
    ]);
  });

  test('when things run short, anyone may be the one who goes without', () => {
    const bare = seeds(40).map((seed) =>
      worn(deal({ count: 3, things: armoury(2) }, seed)).findIndex(({ length }) => length === 0),
    );
    expect(new Set(bare)).toEqual(new Set([0, 1, 2]));
  });

  test('random fighters do not take the name of a listed one', () => {
    const { fighters } = deal({ count: 30, fighters: [{ name: 'добрыня' }, { name: 'Ratibor II' }] });
    expect(fighters).toHaveLength(30);
    expect(fighters.filter(({ name }) => ['Добрыня', 'Ратибор II'].includes(name.ru))).toEqual([]);
  });

  test.each([
    [{ count: 1 }, 'from 2 to 10,000'],
    [{ count: 10_001 }, 'from 2 to 10,000'],
    [{ count: 2.0000001 }, 'a whole number'],
    [{ fighters: [full[0]] }, 'at least two fighters'],
    [{ count: 2, fighters: [...full, ...full] }, 'less than the 4 listed'],
    [{ count: 2, fighters: [{ name: 'A', hp: 0 }] }, 'fighters.0.hp: the value 0'],
    [{ count: 2, fighters: [{ name: 'A', class: 'mage' }] }, 'one of paladin, warrior, elf'],
    [{ count: 2, fighters: [{ name: 'A', class: Date }] }, 'a subclass of Person'],
    [{ count: 2, fighters: [{ name: 'A', things: armoury(5) }] }, 'a list of 0 to 4'],
    [{ count: 2, fighters: [{ name: 'A', things: ['Ring'] }] }, 'has no "Ring"'],
    [{ things: armoury(1), fighters: full.map((one) => ({ ...one, things: ['t0'] })) }, 'B: "t0" is already worn'],
    [{ things: [{ name: 'Ring', protection: 0.11 }] }, 'things.0.protection: the value 11%'],
    [
      { count: 2, fighters: [{ name: 'A', things: [{ name: 'Ring', protection: 0.11 }] }] },
      'fighters.0.things.0.protection: the value 11%',
    ],
  ])('%j is refused', (settings, message) => {
    expect(() => deal(settings)).toThrow(message);
  });
});
