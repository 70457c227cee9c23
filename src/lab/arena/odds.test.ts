import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASS_IDS } from '../../games/arena/classes.ts';
import { Person } from '../../games/arena/person.ts';
import { ABILITY_IDS } from '../../games/arena/rules/abilities.ts';
import { solvedOdds } from '../odds.ts';
import { simulateArena } from '../simulate.ts';
import { arenaOdds, classWins } from './odds.ts';
import { SOLVED_ABILITIES } from './solver.ts';

const plain = (kind, changes = {}) => ({ name: 'A', class: kind, hp: 100, attack: 20, protection: 0.1, ...changes });
const wins = (...fighters) => arenaOdds({ fighters }).fighters.map(({ win }) => win);
const close = (values) => values.map((value) => expect.closeTo(value, 9));
const refusal = (code) => expect.objectContaining({ code, message: expect.stringContaining('simulate') });

test('the reference values', () => {
  expect(wins(plain('paladin'), plain('warrior'))).toEqual(close([0.61279296875, 0.38720703125]));
  expect(wins(plain('paladin'), plain('warrior'), plain('elf'))).toEqual(
    close([0.4424864833, 0.1914405838, 0.3660729328]),
  );
});

test('27 hp at 10% protection falls to exactly the fifth blow of 6', () => {
  const odds = arenaOdds({ fighters: [plain(Person, { hp: 27, attack: 0 }), plain(Person, { attack: 6 })] });
  expect(odds.blows).toBeCloseTo(10, 9);
});

test('survivors who cannot hurt each other draw', () => {
  const pacifist = plain('warrior', { hp: 1, attack: 0 });
  expect(arenaOdds({ fighters: [pacifist, pacifist] })).toMatchObject({ draw: 1, blows: 0 });
  const wall = plain('warrior', { protection: 1 });
  expect(arenaOdds({ fighters: [wall, wall, plain('elf')] }).draw).toBe(1);
});

test('a duel of thousands of blows is solved, and is even between equals', () => {
  const tortoise = plain('warrior', { hp: 3000, attack: 0.5, protection: 0 });
  expect(wins(tortoise, tortoise)).toEqual(close([0.5, 0.5]));
});

test('crit, pierce and teams, worked out by hand', () => {
  const one = (changes) => plain(Person, { hp: 10, attack: 10, protection: 0, ...changes });
  // The first wins with a crit (1/4), or with a plain blow (1/4) and then the next one (1/2).
  expect(wins(one({ crit: 0.5 }), one({ hp: 20 }))).toEqual(close([3 / 8, 5 / 8]));
  expect(wins(one({ pierce: 0.5 }), one({ protection: 1 }))).toEqual(close([1 / 4, 3 / 4]));
  // The loner must strike first out of three, and then first out of two.
  const odds = arenaOdds({ fighters: [one({ team: 'Ночь' }), one({ team: 'ночь' }), one()] });
  expect(odds.fighters.map(({ win }) => win)).toEqual(close([5 / 6, 5 / 6, 1 / 6]));
  expect(odds.teams).toEqual({ Ночь: expect.closeTo(5 / 6, 9) });
});

test.each(ABILITY_IDS.filter((id) => !SOLVED_ABILITIES.includes(id)))('%s is refused by name, wherever it is', (id) => {
  const gift = { [id]: 0.5 };
  for (const settings of [
    { fighters: [plain('elf', gift), plain('elf')] },
    { fighters: [plain('elf', { things: [{ name: 'Ring', ...gift }] }), plain('elf')] },
    { classes: { own: gift }, fighters: [plain('own'), plain('elf')] },
  ]) {
    expect(() => arenaOdds(settings)).toThrow(refusal('unsupported'));
    expect(() => arenaOdds(settings)).toThrow(`${id} (A)`);
    expect(solvedOdds({ game: 'arena', settings })).toBeUndefined();
  }
});

test('simulation agrees with the odds on random rosters', () => {
  const fighter = fc.record({
    name: fc.constant('A'),
    class: fc.constantFrom(...CLASS_IDS),
    hp: fc.integer({ min: 1, max: 70 }),
    attack: fc.oneof(
      { arbitrary: fc.integer({ min: 10, max: 40 }), weight: 5 },
      { arbitrary: fc.constant(0), weight: 1 },
    ),
    protection: fc.constantFrom(0, 0.05, 0.1234, 0.2, 1),
    crit: fc.constantFrom(0, 0, 0.3, 1),
    pierce: fc.constantFrom(0, 0, 0.3333, 1),
    team: fc.constantFrom(undefined, undefined, 'a', 'b'),
  });
  const runs = 20_000;
  const expectNear = (seen, p) =>
    expect(Math.abs(seen - p)).toBeLessThan(4.5 * Math.sqrt(Math.abs(p * (1 - p)) / runs) + 2 / runs);
  fc.assert(
    fc.property(fc.array(fighter, { minLength: 2, maxLength: 4 }), (fighters) => {
      fc.pre(fighters.some(({ team }) => !team || team !== fighters[0].team));
      const odds = arenaOdds({ fighters });
      const estimates = simulateArena({ fighters }, { seed: 'odds', runs });
      const sides = new Map(odds.fighters.map(({ team, win }, index) => [team ?? index, win]));
      expect([...sides.values()].reduce((total, win) => total + win, odds.draw)).toBeCloseTo(1, 9);
      for (const [id, win] of classWins(odds)) expectNear(estimates.classes[id].p, win);
      for (const [index, { win }] of odds.fighters.entries()) expectNear(estimates.fighters[index].win.p, win);
      expectNear(estimates.draws / runs, odds.draw);
      expect(Math.abs(estimates.blows - odds.blows)).toBeLessThanOrEqual(0.03 * odds.blows);
    }),
    { numRuns: 60 },
  );
});

test('a set-up with something left to chance is pointed to simulate', () => {
  const fighters = [plain('paladin'), plain('warrior')];
  for (const settings of [{}, { fighters, count: 3 }, { fighters, things: [{ name: 'Ring' }] }]) {
    expect(() => arenaOdds(settings)).toThrow(refusal('unsupported'));
  }
});

test('a battle past the budget is pointed to simulate', () => {
  const giant = plain('paladin', { hp: 1e6, attack: 0.01 });
  for (const fighters of [[giant, giant], Array(10).fill(plain('paladin')), Array(10_000).fill(plain('elf'))]) {
    expect(() => arenaOdds({ fighters })).toThrow(refusal('too-large'));
  }
});
