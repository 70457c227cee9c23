import { describe, expect, test } from 'vitest';
import { Person } from '../../games/arena/person.ts';
import { abilities } from '../../games/arena/subclass.ts';
import { OPPONENTS } from '../../games/dragon/opponents.ts';
import { arenaOdds } from '../arena/odds.ts';
import { duelOdds } from '../duel/odds.ts';
import { simulateArena } from '../simulate.ts';
import { sweep } from './sweep.ts';
import { Search, tune } from './tune.ts';
import { worth } from './worth.ts';

const duel = { game: 'dragon' };
const plain = (name, kind) => ({ name, class: kind, hp: 100, attack: 20, protection: 0.1 });
const pair = { fighters: [plain('Ланцелот', 'paladin'), plain('Сэр Дж. Смит', 'warrior')] };
const arena = (settings = pair, more = {}) => ({ game: 'arena', settings, seed: '1', ...more });
const values = ({ points }) => points.map(({ value }) => value);

describe('sweep', () => {
  test('each point is the exact chance, and is reported as it comes', () => {
    const seen = [];
    const onPoint = (point, done, total) => seen.push([point.value, done, total]);
    const { points } = sweep(duel, { vary: 'dragon.hp', from: 3000, to: 3500, step: 250, onPoint });
    expect(points[1]).toMatchObject({ value: 3250, win: expect.closeTo(0.5053299794, 9), exact: true });
    expect(seen).toEqual([
      [3000, 1, 3],
      [3250, 2, 3],
      [3500, 3, 3],
    ]);
  });

  test('a class that nobody is listed with gets the value in every deal', () => {
    const { points } = sweep(arena({ count: 2 }, { runs: 2000 }), { vary: 'warrior.hp', from: 1, to: 1e4, steps: 1 });
    // Two warriors meet in a quarter of the battles, and at least one enters three quarters.
    expect(points.map(({ win }) => win)).toEqual([expect.closeTo(0.27, 1), expect.closeTo(0.75, 1)]);
  });

  test.each([
    [{ vary: 'hero.accuracy', from: 0.1, to: 0.4, step: 0.1 }, [0.1, 0.2, 0.3, 0.4]],
    [{ vary: 'hero.potions', from: 0, to: 3 }, [0, 1, 2, 3]],
    [{ vary: 'hero.potions', from: 0, to: 2, steps: 10 }, [0, 1, 2]],
    [{ vary: 'hero.str', from: 100, to: 106 }, [100, 101, 102, 103, 104, 105, 106]],
    [{ vary: 'hero.str', from: 100, to: 110, step: 4 }, [100, 104, 108, 110]],
    [{ vary: 'hero.str', from: 2, to: 1, steps: 3 }, [2, 1.67, 1.33, 1]],
    [{ vary: 'hero.str', from: 5, to: 5 }, [5]],
  ])('the values of %j', (options, expected) => {
    expect(values(sweep(duel, options))).toEqual(expected);
  });

  test.each([
    [duel, { vary: 'dragon.hpp' }, /Did you mean dragon.hp\?/],
    [duel, { vary: 'hero.blocks' }, /Only the tactics/],
    [duel, { vary: 'dragon.hp', from: 0 }, /dragon.hp: the value 0/],
    [duel, { vary: 'dragon.hp', step: 0 }, /step: the value 0/],
    [duel, { vary: 'dragon.hp', to: 1e6, step: 1 }, /limit is 1000/],
    [arena(), { vary: 'count' }, /Whose chance/],
    [arena(), { vary: 'fighters.Ланцелод.hp' }, /Did you mean Ланцелот\?/],
    [arena(), { vary: 'fighters.3.hp' }, /no fighter/],
    [arena(), { vary: 'things.Кольцо.life' }, /no thing/],
    [arena(pair, { for: 'elf' }), { vary: 'count' }, /has no elves/],
    [arena({ fighters: [plain('A', 'elf'), plain('A', 'elf')] }), { vary: 'fighters.A.hp' }, /1 and 2/],
  ])('refuses %j %j', (study, options, message) => {
    expect(() => sweep(study, { from: 2, to: 3, ...options })).toThrow(message);
  });

  test.each(['fighters.сэр дж. смит.attack', 'fighters.2.attack', 'warrior.attack', 'Воин.attack'])(
    'the arena path %s also says whose chance is meant',
    (vary) => {
      const changed = { fighters: [pair.fighters[0], { ...pair.fighters[1], attack: 40 }] };
      const { points } = sweep(arena(), { vary, from: 20, to: 40, steps: 1 });
      expect(points.map(({ win }) => win)).toEqual([
        expect.closeTo(1 - 0.61279296875, 12),
        arenaOdds(changed).fighters[1].win,
      ]);
    },
  );

  test('a thing is varied wherever it is written, for its wearer', () => {
    const ring = { name: 'Кольцо', life: 5 };
    const [paladin, warrior] = pair.fighters;
    const inPlace = { fighters: [paladin, { ...warrior, things: [ring] }] };
    const fromArmoury = {
      fighters: [
        { ...paladin, things: [] },
        { ...warrior, things: ['кольцо'] },
      ],
      things: [ring],
    };
    const expected = arenaOdds({ fighters: [paladin, { ...warrior, hp: 150 }] }).fighters[1].win;
    for (const settings of [inPlace, fromArmoury]) {
      const result = sweep(arena(settings), { vary: 'things.Кольцо.life', from: 50, to: 50 });
      expect(result).toMatchObject({ for: warrior.name, points: [{ win: expected, exact: true }] });
    }
  });

  test('what cannot be exact is simulated with the same seed at each point', () => {
    const { points } = sweep(arena(pair, { for: 'Ланцелот', runs: 500 }), { vary: 'count', from: 2, to: 4 });
    const { p, low, high } = simulateArena({ ...pair, count: 4 }, { seed: '1', runs: 500 }).fighters[0].win;
    expect(points.map(({ exact }) => exact)).toEqual([true, false, false]);
    expect(points[2]).toEqual({ value: 4, win: p, low, high, exact: false, runs: 500 });
  });
});

describe('tune', () => {
  test('a target between two steps gets a round value from the nearer one', () => {
    expect(tune(duel, { vary: 'dragon.hp', target: 0.5 })).toMatchObject({
      value: 3100,
      win: expect.closeTo(0.5053299794, 9),
      verdict: 'between-steps',
      plateau: { from: 3000.01, to: 3250 },
      steps: [{ value: 3250 }, { value: 3250.01, win: expect.closeTo(0.4231078801, 9) }],
    });
  });

  test.each(['hero.hp', 'hero.str', 'hero.defence', 'hero.heal', 'hero.potions', 'dragon.str', 'dragon.defence'])(
    'no whole value of %s comes nearer than the one found',
    (vary) => {
      const { points } = sweep(duel, {
        vary,
        from: vary === 'hero.hp' ? 1 : 0,
        to: vary === 'hero.potions' ? 9 : 600,
        step: 1,
      });
      for (const target of [0.3, 0.7, 0.95]) {
        const nearest = Math.min(...points.map(({ win }) => Math.abs(win - target)));
        expect(Math.abs(tune(duel, { vary, target }).win - target)).toBeLessThanOrEqual(nearest + 1e-9);
      }
    },
  );

  test('a target out of reach is said to be, and a setting that changes nothing is left alone', () => {
    expect(tune(duel, { vary: 'hero.shield', target: 0.5 })).toMatchObject({ value: 150, verdict: 'out-of-reach' });
    expect(tune(duel, { vary: 'dragon.hp', target: 0.1, from: 1000, to: 2000 })).toMatchObject({
      value: 2000,
      verdict: 'out-of-reach',
      searched: { from: 1000, to: 2000 },
    });
  });

  test('a plateau that runs to the limit gives a value near its edge', () => {
    expect(tune(duel, { vary: 'dragon.defence', target: 0 }).value).toBeLessThanOrEqual(500);
  });

  test('both crossings of a chance that is not monotone are found', () => {
    const hill = (value) => ({ win: 1 - Math.abs(value - 50) / 50, exact: true });
    const search = new Search({ decimals: 0 }, 0.51, hill);
    search.scan([0, 100], 4);
    for (const crossing of search.crossings()) search.narrow(crossing);
    expect(search.crossings()).toEqual([
      [25, 26],
      [74, 75],
    ]);
  });

  test('a simulated target is reached within its error', () => {
    const settings = { ...pair, count: 4 };
    const { value, verdict } = tune(arena(settings, { runs: 2000 }), { vary: 'fighters.1.hp', target: 0.6 });
    const tuned = { ...settings, fighters: [{ ...pair.fighters[0], hp: value }, pair.fighters[1]] };
    expect(verdict).toBe('reached');
    expect(Math.abs(simulateArena(tuned, { seed: '2', runs: 5000 }).fighters[0].win.p - 0.6)).toBeLessThan(0.04);
  });

  test.each([
    ['whelp', 0.9, 0.9010144113],
    ['miser', 0.7, 0.7000886918],
    ['ancient', 0.45, 0.4459843404],
  ])('the opponent %s is what tune finds for %d, to a whole percent', (opponent, target, win) => {
    const { value } = tune({ ...duel, settings: { opponent } }, { vary: 'dragon.fireball', target });
    expect(OPPONENTS[opponent].dragon.fireball).toBeCloseTo(value, 2);
    expect(duelOdds({ opponent }).win).toBeCloseTo(win, 9);
  });
});

test("a programmer's class has no multipliers to vary, and its fighter's abilities add to its own", () => {
  class Vampire extends Person {
    [abilities] = { drain: 0.5 };
  }
  const study = {
    game: 'arena',
    settings: { count: 2, fighters: [{ name: 'V', class: Vampire }] },
    seed: '1',
    runs: 300,
  };
  expect(() => sweep(study, { vary: 'classes.vampire.drain' })).toThrow('are in its code');
  const { points } = sweep(study, { vary: 'fighters.1.drain', from: 0, to: 1, step: 0.5 });
  expect([points[0].win < points[1].win, points[1].win]).toEqual([true, points[2].win]);
});

describe('worth', () => {
  test('the duel: every stat of the rules, best first', () => {
    const { win, stats } = worth(duel);
    const stat = (path) => stats.find((one) => one.path === path);
    expect(stats).toHaveLength(14);
    expect(stats[0]).toMatchObject({ path: 'hero.potions', value: 1, raised: 2 });
    expect(stat('hero.hp').change).toBe(duelOdds({ hero: { hp: 1100 } }).win - win);
    expect(stat('hero.shield')).toMatchObject({ change: 0, error: 0, exact: true });
    expect(stat('dragon.hp').change).toBeLessThan(0);
  });

  test('the arena: each member of a class gains a tenth of its own', () => {
    const fighters = [...pair.fighters, { ...plain('Гавейн', 'paladin'), hp: 50 }];
    const raised = fighters.map((one, index) => ({ ...one, hp: [110, 100, 55][index] }));
    const { stats } = worth(arena({ fighters }, { for: 'paladin' }));
    const expected = 1 - arenaOdds({ fighters: raised }).fighters[1].win;
    expect(stats.find(({ path }) => path === 'paladin.hp').win).toBeCloseTo(expected, 12);
  });

  test('a rolled stat gains a tenth in every deal', () => {
    const { win, stats } = worth(arena({}, { for: 'warrior', runs: 4000 }));
    expect(win).toBe(simulateArena({}, { seed: '1', runs: 4000 }).classes.warrior.p);
    expect(stats[0]).toMatchObject({ path: 'warrior.hp', value: 100, raised: 110 });
    expect(stats[0].change).toBeGreaterThan(stats[0].error);

    const [rolled] = worth(arena({ fighters: [{ name: 'A' }, { name: 'B' }] }, { for: 'A', runs: 4000 })).stats;
    expect(rolled.change).toBeGreaterThan(rolled.error);
  });

  test('a simulated change has an error', () => {
    const { stats } = worth(arena({ ...pair, count: 5 }, { for: '1', runs: 1000 }));
    expect(stats.map(({ exact, error }) => !exact && error > 0.02 && error < 0.05)).toEqual([true, true, true]);
  });
});
