import { inspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOf } from '../../../test/support/games.ts';
import { Elf, Paladin, Warrior } from './classes.ts';
import { Person } from './person.ts';
import { Thing } from './thing.ts';

const ring = new Thing('Ring', 0.05, 3, 10);
const totals = (person) => [person.hp, person.attack, person.protection];

function wearing(person, ...things) {
  person.set_things(things);
  return person;
}

test.each([
  ['Person', Person, [100, 10, 0.1], [110, 13, 0.15], 0],
  ['Paladin', Paladin, [200, 10, 0.2], [210, 13, 0.25], 0],
  ['Warrior', Warrior, [100, 20, 0.1], [110, 23, 0.15], 0],
  ['Elf', Elf, [100, 15, 0.1], [110, 18, 0.15], 0.35],
])('%s changes the numbers, and things add after that', (_, Class, bare, dressed, dodge) => {
  const person = new Class('A', 100, 10, 0.1);
  expect(person).toBeInstanceOf(Person);
  expect([totals(person), person.dodge]).toEqual([bare, dodge]);
  expect([totals(wearing(person, ring)), person.finalProtection]).toEqual([dressed, dressed[2]]);
});

test.each([
  ['is softened by base protection and things', wearing(new Paladin('A', 100, 10, 0.1), ring), 40, 30, 180],
  ['counts in full when it kills', new Person('A', 10, 1, 0.5), 100, 50, 0],
  ['does nothing at 100% protection', new Paladin('A', 50, 1, 0.5), 40, 0, 100],
  ['does not heal above 100%', new Paladin('A', 50, 1, 0.9), 40, 0, 100],
  ['does not heal when negative', new Person('A', 100, 1, 0), -5, 0, 100],
  ['is exact at the smallest inputs', new Person('A', 1, 1, 0.9999), 0.01, 0.000001, 0.999999],
  ['is exact at the largest', new Paladin('A', 1e6, 1, 0.0001), 999_999.99, 999_799.990002, 1_000_200.009998],
])('a blow %s', (_, person, attack, damage, hp) => {
  expect([person.takeDamage(attack), person.hp]).toEqual([damage, hp]);
});

test('27 hp at 10% protection falls to the fifth blow of 6', () => {
  const person = new Person('A', 27, 1, 0.1);
  expect([1, 2, 3, 4, 5].map(() => person.takeDamage(6) && person.hp)).toEqual([21.6, 16.2, 10.8, 5.4, 0]);
});

test('a blow equal to the life leaves no crumb of it', () => {
  for (let cents = 1; cents <= 1000; cents++) {
    const person = new Person('A', cents / 100, 1, 0);
    person.takeDamage(cents / 100);
    expect(person.hp).toBe(0);
  }
});

test('damage agrees with whole-number arithmetic', () => {
  fc.assert(
    fc.property(fc.nat(1e8), fc.nat(10_000), (cents, parts) => {
      const exact = Number(BigInt(cents) * BigInt(10_000 - parts)) / 1e6;
      expect(new Person('A', 1, 1, parts / 10_000).takeDamage(cents / 100)).toBe(exact);
    }),
    { numRuns: 2000 },
  );
});

test('set_things and setThings replace what is worn, and keep a list of their own', () => {
  const person = wearing(new Person('A', 100, 10, 0), ring, ring, ring, ring);
  expect(totals(person)).toEqual([140, 22, 0.2]);
  const list = [ring];
  person.setThings(list);
  list.pop();
  person.things.pop();
  expect([totals(person), person.things]).toEqual([[110, 13, 0.05], [ring]]);
});

test('curses stop at life 1, attack 0 and protection 0, after all things are summed', () => {
  const curse = new Thing('Curse', -0.5, -50, -500);
  expect(totals(wearing(new Person('A', 100, 10, 0.1), curse, ring))).toEqual([1, 0, 0]);
  expect(wearing(new Person('A', 0.5, 10, 0.1)).hp).toBe(0.5);
});

test('a change of clothes neither heals, nor kills, nor raises the fallen', () => {
  const person = new Person('A', 100, 10, 0);
  person.takeDamage(90);
  expect(wearing(person, new Thing('Curse', 0, 0, -50)).hp).toBe(1);
  expect(wearing(person).hp).toBe(10);
  person.takeDamage(10);
  expect(wearing(person, ring).hp).toBe(0);
});

test.each([
  [() => new Thing('Ring', 0.1001, 0, 0), 'Ring: protection cannot be 10.01%. Expected a number from -100% to 10%.'],
  [() => new Thing('Ring', 0.1), 'Ring: attack cannot be undefined.'],
  [() => new Person('A', 0, 1, 0), 'A: hp cannot be 0.'],
  [() => new Person('A', '100', 1, 0), 'A: hp cannot be "100".'],
  [() => new Warrior('A', 100, -1, 0), 'A: attack cannot be'],
  [() => new Paladin('A', 100, 1), 'A: protection cannot be NaN.'],
  [() => new Person('A', 100, 1, 0).takeDamage(), 'A: attack cannot be NaN.'],
])('a wrong argument is named: %#', (action, message) => {
  expect(faultOf(action).message).toContain(message);
});

test.each([
  [Array(5).fill(ring), 'at most 4 things'],
  [ring, 'a list of things'],
  [undefined, 'a list of things'],
  [[null], 'a list of things'],
  [['Ring'], 'a list of things'],
  [[{ name: 'Rag' }], 'Rag: life cannot be undefined'],
  [[{ ...ring, protection: 0.5 }], 'Ring: protection cannot be 50%'],
])('set_things(%j) is refused and changes nothing', (things, message) => {
  const person = wearing(new Person('A', 100, 10, 0), ring);
  expect(faultOf(() => person.set_things(things)).message).toContain(message);
  expect([totals(person), person.things]).toEqual([[110, 13, 0.05], [ring]]);
});

test('a printed fighter shows its totals', () => {
  const paladin = new Paladin('A', 100, 10, 0.1);
  paladin.setThings([new Thing('Ring', 0.05, 3, 10)]);
  expect(JSON.parse(JSON.stringify(paladin))).toEqual({
    name: 'A',
    hp: 210,
    attack: 13,
    protection: 0.25,
    dodge: 0,
    things: [{ name: 'Ring', protection: 0.05, attack: 3, life: 10 }],
  });
  expect(inspect(paladin)).toMatch(/^Paladin \{\s+name: 'A',\s+hp: 210,/);
});
