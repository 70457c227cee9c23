import { describe, expect, test } from 'vitest';
import { CLASS_KEYS } from '../../games/arena/class-numbers.ts';
import { DUELLIST } from '../../games/arena/duellist.ts';
import { Person } from '../../games/arena/person.ts';
import { abilities } from '../../games/arena/subclass.ts';
import { readScenario } from '../../scenario/read.ts';
import { writeScenario } from '../../scenario/write.ts';
import { arenaOdds } from '../arena/odds.ts';
import { sweep } from '../balance/sweep.ts';
import { tune } from '../balance/tune.ts';
import { worth } from '../balance/worth.ts';
import { simulateArena } from '../simulate.ts';
import { balance, balancing } from './balance.ts';
import { matchUps } from './match-ups.ts';
import { rungsOf } from './rungs.ts';

const duellist = (kind, more = {}) => ({ name: String(kind.name ?? kind), class: kind, ...DUELLIST, ...more });
const exactDuel = (classes, one, other) =>
  arenaOdds({ classes, fighters: [duellist(one), duellist(other)] }).fighters[0].win;
const valuesOf = ({ classes }) => classes.map(({ after }) => after.value);
const quick = { seed: '1', runs: 20_000 };

describe('who beats whom', () => {
  test('has the known answer, each way round', () => {
    const classes = { Упырь: { hp: 0.9, attack: 1.2, drain: 0.6 }, Берсерк: { rage: 1.5 } };
    const { wins, error, classes: rows } = matchUps({ classes }, { seed: '1', runs: 50_000 });
    expect(Math.abs(wins[0][1] - 0.427)).toBeLessThan(2 * error);
    expect(wins[0][1] + wins[1][0]).toBeCloseTo(1, 12);
    expect(rows.map(({ id, name }) => [id, name])).toEqual([
      ['упырь', 'Упырь'],
      ['берсерк', 'Берсерк'],
    ]);
  });

  test('counts a draw as half', () => {
    const table = matchUps({ classes: { a: { attack: 0 }, b: { attack: 0 }, c: {} } }, { runs: 10 });
    expect(table).toMatchObject({
      wins: [
        [0.5, 0.5, 0],
        [0.5, 0.5, 0],
        [1, 1, 0.5],
      ],
      draws: 1 / 3,
    });
  });
});

describe('balance', () => {
  test('evens five classes whose chances move in steps, by the exact odds, near the scale that was written', () => {
    const classes = {
      a: { hp: 0.6, attack: 2 },
      b: { hp: 3, protection: 3 },
      c: { dodge: 0.4 },
      d: { crit: 0.3, attack: 0.7 },
      e: { hp: 1.5, pierce: 1 },
    };
    const result = balance({ classes }, { seed: '1', runs: 60_000 });
    expect(result.verdict).toBe('even');
    for (const { id, after } of result.classes) {
      const duels = Object.keys(classes).flatMap((other) =>
        other === id ? [] : exactDuel(result.settings.classes, id, other),
      );
      const win = duels.reduce((a, b) => a + b) / 4;
      expect(Math.abs(win - 0.5)).toBeLessThan(0.02);
      expect(Math.abs(win - after.win)).toBeLessThan(2 * after.error);
    }
    const scale = result.classes.reduce((all, { before, after }) => (all * after.value) / before.value, 1) ** (1 / 5);
    expect(Math.abs(Math.log(scale))).toBeLessThan(0.5);
  });

  test('sits inside a step', () => {
    const { settings } = balance({ classes: { a: { hp: 0.5 }, b: { hp: 2.1 } } }, quick);
    const { a, b } = settings.classes;
    for (const nudge of [0.98, 1, 1.02])
      expect(exactDuel({ a: { hp: a.hp * nudge }, b }, 'a', 'b')).toBeCloseTo(0.5, 9);
  });

  test('evens a melee of the built-in classes, the same way for a seed, as simulate then finds', () => {
    const result = balance({ count: 3 }, { format: 'melee', ...quick });
    expect(result.settings.classes).toMatchObject({ paladin: { protection: 2 }, warrior: { attack: 2 } });
    const saved = readScenario('arena', [
      { name: 'f', content: writeScenario('arena', result.settings, 'ru') },
    ]).settings;
    expect(simulateArena(saved, quick).classes.paladin.p).toBe(result.classes[0].after.win);
    expect(Math.abs(simulateArena(saved, { ...quick, seed: '2' }).classes.paladin.p - 0.5)).toBeLessThan(0.02);
    expect(balance({ count: 3 }, { format: 'melee', ...quick })).toEqual(result);
  });

  test('evens whole classes, however many fighters or teams they have', () => {
    const fighters = [duellist('boss'), ...[1, 2, 3].map(() => duellist('imp', { team: 'imps' }))];
    const result = balance(
      { classes: { boss: {}, imp: { crit: 0.2 }, absent: {} }, fighters },
      { format: 'melee', ...quick },
    );
    expect(result.classes.map(({ id }) => id)).toEqual(['boss', 'imp']);
    expect(Math.abs(arenaOdds(result.settings).teams.imps - 0.5)).toBeLessThan(0.02);
  });

  test('moves an ability that is 0, and leaves it 0 in the strongest', () => {
    const result = balance({ classes: { a: { hp: 1.5 }, b: {} } }, { vary: 'dodge', ...quick });
    expect([result.verdict, result.settings.classes.a]).toEqual(['even', { hp: 1.5 }]);
    expect(Math.abs(exactDuel(result.settings.classes, 'a', 'b') - 0.5)).toBeLessThan(0.02);
  });

  test('leaves even classes as they are', () => {
    const settings = { classes: { a: { hp: 1.234 }, b: { hp: 1.234 } } };
    expect(balance(settings, quick)).toMatchObject({ verdict: 'even', settings });
  });

  test('holds a listed class that it could not describe without letting it be rolled', () => {
    const settings = { count: 3, classes: { a: {} }, fighters: [{ name: 'P', class: 'paladin' }] };
    const result = balance(settings, { format: 'melee', ...quick });
    expect([result.verdict, result.classes[1].held, Object.keys(result.settings.classes)]).toEqual([
      'even',
      true,
      ['a'],
    ]);
  });

  test.each([
    ['no-effect', 'hp', { a: { attack: 0 }, b: {} }],
    ['no-effect', 'pierce', { a: { hp: 2, protection: 0 }, b: { protection: 0 } }],
    ['uneven', 'pierce', { a: { hp: 2 }, b: {} }],
  ])('says %s for %s in %j', (verdict, vary, classes) => {
    const result = balance({ classes }, { vary, seed: '1', runs: 2000 });
    expect(result.verdict).toBe(verdict);
    expect(result.gap).toBeGreaterThan(0.2);
  });

  test('does not call classes even on too few games', () => {
    expect(balance({ classes: { a: {}, b: {} } }, { seed: '1', runs: 200 }).verdict).toBe('unsure');
  });

  test('needs two classes', () => expect(() => balance({ classes: { a: {} } })).toThrow(/at least two/));

  test('yields a rising share, and plain data', () => {
    const work = balancing({ elves: true }, { seed: '1', runs: 500 });
    const shares = [];
    let step = work.next();
    for (; !step.done; step = work.next()) shares.push(step.value);
    expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
    expect(valuesOf(structuredClone(step.value))).toHaveLength(3);
  });

  test.each(CLASS_KEYS)('the values of %s are short, and ascend', (key) => {
    const rungs = rungsOf(key);
    expect(rungs).toEqual(rungs.toSorted((a, b) => a - b));
    expect(rungs.filter((value) => Number(value.toPrecision(4)) !== value)).toEqual([]);
  });
});

describe('the other tools', () => {
  const classes = { Упырь: { drain: 0.6 }, Берсерк: { rage: 1.5 } };
  const fighters = [
    duellist('Упырь', { name: 'Влад', team: 'Ночь', things: [{ name: 'Пояс', thorns: 0.15 }] }),
    duellist('Берсерк', { name: 'Ульф', team: '1', crit: 0.05 }),
  ];
  const study = (more) => ({ game: 'arena', settings: { classes, fighters }, seed: '1', runs: 4000, ...more });

  test.each([
    ['ночь', ['teams.Ночь.hp', 'classes.Упырь.drain', 'things.Пояс.thorns'], 5],
    ['1', ['teams.1.hp', 'classes.Берсерк.rage', 'fighters.Ульф.crit'], 5],
    ['упырь', ['Упырь.hp', 'classes.Упырь.drain'], 4],
  ])('worth for %s weighs %j', (who, paths, count) => {
    const { stats } = worth(study({ for: who }));
    expect(stats).toHaveLength(count);
    for (const path of paths) expect(stats.find((stat) => stat.path === path)?.change, path).toBeGreaterThan(0);
  });

  test('worth raises a rolled stat of an own class, and its multiplier where that reaches others', () => {
    const paths = (settings) =>
      worth(study({ settings, for: 'Упырь' }))
        .stats.filter(({ change }) => change > 0.01)
        .map(({ path }) => path);
    expect(paths({ classes, count: 3 })).toContain('Упырь.hp');
    expect(paths({ classes, count: 3 })).not.toContain('classes.Упырь.hp');
    expect(paths({ classes, count: 3, fighters })).toContain('classes.Упырь.hp');
  });

  test('a sweep is exact until an ability that cannot be solved comes in', () => {
    const settings = { fighters: [duellist('elf'), duellist('warrior')] };
    const { points } = sweep(study({ settings }), { vary: 'classes.elf.poison', from: 0, to: 10, steps: 1 });
    expect(points.map(({ exact }) => exact)).toEqual([true, false]);
    expect(points[1].low).toBeGreaterThan(points[0].win);
  });

  test.each(['fighters.Ульф.mend', 'classes.Берсерк.attack', 'things.Пояс.revive'])(
    'tune reaches a target by %s',
    (vary) => {
      const target = vary.startsWith('things') ? 0.25 : 0.55;
      expect(tune(study({ for: 'Team 1' }), { vary, target }).verdict).not.toBe('out-of-reach');
    },
  );

  test('a class that cannot enter is refused', () => {
    expect(() => worth(study({ for: 'paladin' }))).toThrow(/Nobody in this arena.*Упырь and Берсерк/);
  });

  test('a class with hooks is simulated, and held by balance', () => {
    class Leech extends Person {
      [abilities] = { onStrike: ({ heal, taken }) => heal(this, taken) };
    }
    const settings = { fighters: [duellist(Leech), duellist('warrior')] };
    const { points } = sweep(study({ settings, runs: 50 }), { vary: 'leech.hp', from: 1, to: 900, steps: 1 });
    expect(points.map(({ win, exact }) => [Math.round(win), exact])).toEqual([
      [0, false],
      [1, false],
    ]);
    expect(balance(settings, { runs: 4 }).classes[0]).toMatchObject({ id: 'leech', held: true });
  });
});

test('a class with a hook gets as many duels for its match-ups as any other', () => {
  class Watcher extends Person {
    [abilities] = { onStruck() {} };
  }
  const fighters = [
    { name: 'A', class: Watcher },
    { name: 'B', class: 'warrior' },
  ];
  expect(matchUps({ fighters }, { seed: '1' }).runs).toBe(3000);
});
