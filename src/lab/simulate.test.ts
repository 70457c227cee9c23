import { describe, expect, test } from 'vitest';
import { arena } from '../games/arena/game.ts';
import { Person } from '../games/arena/person.ts';
import { dragon } from '../games/dragon/game.ts';
import { Session } from '../play/session.ts';
import { estimate } from './chances.ts';
import { arenaSimulation, simulateArena, simulateDuel } from './simulate.ts';
import { countRun, emptyTally, histogramOf, mergeTally } from './tally.ts';

const plain = (kind) => ({ name: 'A', class: kind, hp: 100, attack: 20, protection: 0.1 });
const ten = { fighters: [...Array(5).fill(plain('paladin')), ...Array(5).fill(plain('warrior'))] };

test("Wilson's interval", () => {
  expect(estimate(5, 10)).toEqual({ p: 0.5, low: expect.closeTo(0.236593, 6), high: expect.closeTo(0.763407, 6) });
  expect(estimate(0, 10)).toEqual({ p: 0, low: 0, high: expect.closeTo(0.277533, 6) });
  expect(estimate(10, 10)).toEqual({ p: 1, low: expect.closeTo(0.722467, 6), high: 1 });
});

test('a histogram is the same however its lengths were counted', () => {
  const values = [0, 7, 9_999, 10_000, 123_456, 1_000_000];
  const [whole, merged] = [emptyTally(0), emptyTally(0)];
  for (const value of values) countRun(whole, value);
  for (const value of values.toReversed()) {
    const one = emptyTally(0);
    countRun(one, value);
    mergeTally(merged, one);
  }
  expect(merged).toEqual(whole);
  expect(histogramOf(whole).filter(({ runs }) => runs > 0)).toEqual([
    { from: 0, to: 99_999, runs: 4 },
    { from: 100_000, to: 199_999, runs: 1 },
    { from: 1_000_000, to: 1_099_999, runs: 1 },
  ]);
});

describe('the arena', () => {
  test('the reference values for five paladins and five warriors', () => {
    const { classes, blows, histogram } = simulateArena(ten, { seed: '1', runs: 250_000 });
    expect(Math.abs(classes.paladin.p - 0.9211)).toBeLessThan(0.002);
    expect(blows).toBeCloseTo(70.44, 1);
    expect(histogram.reduce((total, { runs }) => total + runs, 0)).toBe(250_000);
  });

  test('run 0 is the played game, with a random set-up too', () => {
    for (let seed = 0; seed < 40; seed++) {
      const settings = seed % 2 ? ten : { elves: true };
      const session = Session.start(arena, settings, `${seed}`);
      const { survivors, blows } = session.advance().at(-1);
      const result = simulateArena(settings, { seed: `${seed}`, runs: 1 });
      expect(result.blows).toBe(blows);
      expect(result.classes[session.setup.fighters[survivors[0]].class].p).toBe(1);
    }
  });

  test.each([{ runs: 3000 }, { precision: 0.02 }])('the size of the slices does not change the result: %o', (goal) => {
    const options = { seed: 'slices', ...goal };
    const simulation = arenaSimulation({ count: 3 }, options);
    while (!simulation.done) simulation.advance(37);
    expect(simulation.result()).toEqual(simulateArena({ count: 3 }, options));
  });

  test('a precision is reached and not much overshot, unless the runs give out first', () => {
    const { precision } = simulateArena(ten, { seed: '1', precision: 0.002 });
    expect(precision).toBeLessThanOrEqual(0.002);
    expect(precision).toBeGreaterThan(0.0019);
    expect(simulateArena(ten, { seed: '1', precision: 0.002, runs: 150 }).runs).toBe(150);
  });

  test.each([{ precision: 0 }, { runs: 0 }, { runs: 1.5 }])('%o is refused', (goal) => {
    expect(() => simulateArena(ten, goal)).toThrow(expect.objectContaining({ code: 'bad-settings' }));
  });

  test("a user's class is measured, on real objects if it has rules of its own", () => {
    class Giant extends Person {
      constructor(name, hp, attack, protection) {
        super(name, hp * 100, attack, protection);
      }
    }
    class Ghost extends Person {
      takeDamage() {
        return 0;
      }
    }
    const { classes } = simulateArena({ count: 3, fighters: [{ name: 'G', class: Giant }] }, { seed: '1', runs: 50 });
    expect(classes).toMatchObject({ giant: { p: 1 }, paladin: { p: 0 }, warrior: { p: 0 } });
    const haunted = simulateArena({ fighters: [plain(Ghost), plain('elf')] }, { seed: '1', runs: 50 });
    expect(haunted.classes).toMatchObject({ ghost: { p: 1 }, elf: { p: 0 } });
  });
});

describe('the duel', () => {
  test.each([
    ['classic', 'attack', 0.6289415583],
    ['classic', 'best', 0.8839676766],
    ['tactics', 'attack', 0.1969347181],
    ['tactics', 'best', 0.7727598661],
  ])('%s rules, policy %s', (rules, policy, exact) => {
    expect(Math.abs(simulateDuel({ rules }, { seed: '1', runs: 15_000, policy }).win.p - exact)).toBeLessThan(0.013);
  });

  test('run 0 is the played game', () => {
    for (let seed = 0; seed < 20; seed++) {
      const session = Session.start(dragon, {}, `${seed}`);
      for (session.advance(); session.outcome === 'unfinished'; session.advance()) session.play('attack');
      expect(simulateDuel({}, { seed: `${seed}`, runs: 1, policy: 'attack' })).toMatchObject({
        win: { p: session.outcome === 'hero' ? 1 : 0 },
        rounds: session.view().round,
      });
    }
  });

  test('a duel in which nobody can be hurt is a draw', () => {
    const settings = { hero: { accuracy: 0 }, dragon: { sleep: 1 } };
    expect(simulateDuel(settings, { runs: 10 })).toMatchObject({ draws: 10, rounds: 0, win: { p: 0 } });
  });
});
