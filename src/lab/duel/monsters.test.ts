import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultOf } from '../../../test/support/games.ts';
import { BABA_YAGA, move, smallMonsterDuels } from '../../../test/support/monsters.ts';
import { LIMITS } from '../../engine/limits.ts';
import { range } from '../../engine/lists.ts';
import { dragon } from '../../games/dragon/game.ts';
import { OPPONENTS } from '../../games/dragon/opponents.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import { duelTunables } from '../../games/dragon/tunables.ts';
import { duelCoach } from '../../play/coach.ts';
import { reviewDuel } from '../../play/review.ts';
import { Session } from '../../play/session.ts';
import { sweep } from '../balance/sweep.ts';
import { tune } from '../balance/tune.ts';
import { worth } from '../balance/worth.ts';
import { simulateDuel } from '../simulate.ts';
import { gridFor } from './grid.ts';
import { duelOdds } from './odds.ts';

const usualThree = (sleep, claw) => ({
  moves: [
    move('Сон', { chance: sleep }),
    move('Огонь', { chance: (1 - sleep) / 2, damage: 300, fire: true }),
    move('Когти', { chance: (1 - sleep) / 2, damage: claw }),
  ],
});

test.each([
  ['tactics', BABA_YAGA, 0.9498630955],
  ['classic', BABA_YAGA, 0.9404068366],
  ['tactics', usualThree(0.3, 200), 0.7727598661],
  ['classic', usualThree(0.5, 150), 0.8839676766],
])('the reference value %#, under the %s rules', (rules, monster, win) => {
  expect(Math.abs(duelOdds({ rules, dragon: monster }).win - win)).toBeLessThan(1e-9);
});

/** The rules written out again and solved by plain repetition, for a hero who may make any move that `allows` lets him. */
function bruteForce({ rules, hero, dragon: foe }, allows = (_move, _potions) => true) {
  const tactics = rules === 'tactics';
  const phases = (foe.phases ?? []).toSorted((a, b) => a.below - b.below);
  const all = [foe, ...phases].flatMap(({ moves }) => moves);
  const dues = [undefined, ...new Set(all.flatMap(({ then }) => then ?? []))].map((name) => name?.ru ?? name);
  const named = (name) => all.find((other) => (other.name.ru ?? other.name) === name);
  const drawsAt = (life, due) =>
    due
      ? [{ ...named(due), chance: 1 }]
      : (phases.find(({ below }) => life <= below * foe.hp + 1e-9) ?? foe).moves.filter(({ chance }) => chance);
  const solved = new Map();

  function afterMoves(state, draws) {
    const [hp, life, potions, blocks] = state;
    const round = (hits, drinks = 0, defends = false) => {
      let total = 0;
      for (const { chance, damage = 0, fire, guard = 0, then } of draws) {
        const left = life - hits * Math.max(0, hero.str + hero.weapon - Math.max(0, foe.defence + guard));
        const stopped = fire ? (defends ? damage : 0) : hero.defence + (defends ? hero.shield : 0);
        const worn = tactics && defends && damage > 0 ? 1 : 0;
        const to = [hp + drinks * hero.heal - Math.max(0, damage - stopped), left, potions - drinks, blocks - worn];
        total += chance * (left <= 0 ? 1 : to[0] <= 0 ? 0 : values(to).get(then?.ru ?? then));
      }
      return total;
    };
    const moves = {
      attack: () => hero.accuracy * round(1) + (1 - hero.accuracy) * round(0),
      ...((!tactics || blocks > 0) && { defend: () => round(0, 0, true) }),
      ...(potions > 0 && { potion: () => round(0, 1) }),
      pass: () => round(0),
      ...(tactics && { heavy: () => hero.heavy * round(2) + (1 - hero.heavy) * round(0) }),
    };
    return Object.entries(moves).flatMap(([made, win]) => (allows(made, potions) ? [{ move: made, win: win() }] : []));
  }

  function values(state) {
    const key = `${state}`;
    if (solved.has(key)) return solved.get(key);
    const byDue = new Map(dues.map((due) => [due, 0]));
    solved.set(key, byDue);
    const best = (draws) => Math.max(...afterMoves(state, draws).map(({ win }) => win));
    for (let rise = 1; rise > 1e-13; ) {
      rise = 0;
      for (const due of dues) {
        const draws = drawsAt(state[1], due);
        const win = tactics
          ? draws.reduce((sum, one) => sum + one.chance * best([{ ...one, chance: 1 }]), 0)
          : best(draws);
        rise = Math.max(rise, win - byDue.get(due));
        byDue.set(due, win);
      }
    }
    return byDue;
  }

  return {
    win: values([hero.hp, foe.hp, hero.potions, hero.blocks]).get(undefined),
    hint: (view) =>
      afterMoves(
        [view.hero.hp, view.dragon.hp, view.hero.potions, view.hero.blocks ?? hero.blocks],
        drawsAt(view.dragon.hp, view.dragon.move),
      ),
  };
}

test('the odds, and the hints all through a duel, agree with brute force', () => {
  const agrees = (settings) => {
    const expected = bruteForce(settings);
    expect(duelOdds(settings).win).toBeCloseTo(expected.win, 9);
    const session = Session.start(dragon, settings, '1');
    const coach = duelCoach(session.setup);
    for (session.advance(); session.outcome === 'unfinished' && session.moves.length < 8; session.advance()) {
      const moves = expected.hint(session.view());
      expect(coach.hint(session.view())).toEqual(moves.map((one) => ({ ...one, win: expect.closeTo(one.win, 9) })));
      const advised = moves.find((one) => one.move === coach.best(session.view()));
      expect(advised.win).toBeCloseTo(Math.max(...moves.map(({ win }) => win)), 9);
      session.play(moves[session.moves.length % moves.length].move);
    }
  };
  fc.assert(fc.property(smallMonsterDuels, agrees), { numRuns: 40 });
});

test('played duels agree with the chances and the length', () => {
  const runs = 1500;
  const agrees = (settings, policy) => {
    const odds = duelOdds(settings, { policy });
    // A hero who only attacks may never break a stalemate, and would play a million rounds.
    fc.pre(policy === 'best' || odds.rounds < LIMITS.turns / 1e4);
    const played = simulateDuel(settings, { seed: '1', runs, policy });
    const error = (chance) => 4 * Math.sqrt(Math.abs(chance * (1 - chance)) / runs) + 2 / runs;
    expect(Math.abs(played.win.p - odds.win)).toBeLessThanOrEqual(error(odds.win));
    expect(Math.abs(played.draws / runs - odds.draw)).toBeLessThanOrEqual(error(odds.draw));
    expect(Math.abs(played.rounds - odds.rounds)).toBeLessThanOrEqual(0.12 * odds.rounds);
  };
  fc.assert(fc.property(smallMonsterDuels, fc.constantFrom('best', 'best', 'attack'), agrees), { numRuns: 30 });
});

test('best play drinks, where striking a wall and then hiding is as good for ever', () => {
  const moves = [move('Стена', { chance: 1, guard: 999 }, 'Огонь'), move('Огонь', { damage: 1200, fire: true })];
  const settings = { hero: { accuracy: 1 }, dragon: { hp: 500, moves } };
  expect(duelOdds(settings)).toEqual({ win: 1, lose: 0, draw: 0, rounds: 4 });
  expect(simulateDuel(settings, { seed: '1', runs: 1 })).toMatchObject({ win: { p: 1 }, rounds: 4 });
});

test('a stalemate in the middle of a duel is counted as a draw', () => {
  const moves = [move('Спит', { chance: 0.5 }), move('Бьёт', { chance: 0.5, damage: 9999 })];
  const phases = [{ below: 0.9, moves: [move('Камень', { chance: 1, guard: 999 })] }];
  const odds = duelOdds({ hero: { accuracy: 1 }, dragon: { moves, phases } });
  expect(odds).toEqual({ win: 0, lose: 0.5, draw: 0.5, rounds: 1 });
});

test('a hero who only attacks, and never hits, plays a harmless monster to the limit of rounds', () => {
  const settings = { rules: 'tactics', hero: { accuracy: 0 }, dragon: { moves: [move('Спит', { chance: 1 })] } };
  expect(duelOdds(settings, { policy: 'attack' })).toEqual({ win: 0, lose: 0, draw: 1, rounds: LIMITS.turns });
});

test('each move that may be due counts against the budget', () => {
  const fits = (next) => {
    const moves = range(50).map((at) => move(`m${at}`, { chance: 0.02, damage: 200 }, next(at)));
    return gridFor(duelSetup({ hero: { hp: 5e4 }, dragon: { hp: 125_000, moves } }), ['attack']) !== undefined;
  };
  expect([fits(() => 'm0'), fits((at) => `m${at}`)]).toEqual([true, false]);
});

test.each([
  ['blocks a blow that is due, and strikes between', { guard: -120 }, ['attack', 'defend', 'attack', 'defend']],
  ['takes a blow that is its only opening', { guard: 999 }, ['attack', 'attack', 'attack', 'attack']],
])('past the budget, the rule of thumb %s', (_, windUp, moves) => {
  const circle = [move('Замах', { chance: 1, ...windUp }, 'Удар'), move('Удар', { damage: 300, fire: true })];
  const session = Session.start(dragon, { hero: { hp: 1e4, potions: 1e6 }, dragon: { moves: circle } }, '1');
  const coach = duelCoach(session.setup);
  for (session.advance(); session.moves.length < 4; session.advance()) session.play(coach.best(session.view()));
  expect([coach.exact, session.moves]).toEqual([false, moves]);
});

test.each(Object.entries(OPPONENTS))('%s has its stated chance and difficulty', (opponent, { win, difficulty }) => {
  const best = duelOdds({ opponent }).win;
  expect(Math.round(best * 100) / 100).toBe(win);
  expect(difficulty).toBe(best > 0.8 ? 'easy' : best > 0.55 ? 'medium' : 'hard');
});

test.each(Object.entries(OPPONENTS).filter(([, opponent]) => opponent.dragon.moves))(
  'against %s best play wins 15 points more than drinking at once and then attacking',
  (opponent, { win }) => {
    const careless = bruteForce(duelSetup({ opponent }), (made, potions) => made === (potions ? 'potion' : 'attack'));
    expect(win - careless.win).toBeGreaterThan(0.155);
  },
);

test("a review parts luck from play by the monster's own chances", () => {
  const session = Session.start(dragon, { rules: 'tactics', dragon: BABA_YAGA }, '3');
  const coach = duelCoach(session.setup);
  const costs = [];
  for (session.advance(); session.outcome === 'unfinished'; session.advance()) {
    const hint = coach.hint(session.view());
    costs.push(Math.max(...hint.map(({ win }) => win)) - hint[0].win);
    session.play('attack');
  }
  const review = reviewDuel(session);
  expect(review).toMatchObject({ exact: true, start: expect.closeTo(0.9498630955, 9) });
  expect(review.rounds.map(({ cost }) => cost)).toEqual(costs.map((cost) => expect.closeTo(cost, 9)));
  expect(review.play).toBeLessThan(0);
});

describe('balancing', () => {
  const moves = [
    move('Удар', { chance: 0.5, damage: 300 }, 'Вдох'),
    move('Сон', { chance: 0.5 }),
    move('Вдох', { guard: -50 }),
  ];
  const phases = [
    { below: 0.5, moves: [move('Огонь', { chance: 0.5, damage: 300, fire: true }), move('Зевок', { chance: 0.5 })] },
  ];
  const study = { game: 'dragon', settings: { rules: 'tactics', dragon: { moves, phases } } };

  test.each(
    duelTunables(study.settings)
      .all()
      .filter(({ path }) => path.split('.').length > 2),
  )('$path is swept exactly, out to the ends of a chance', ({ path, field, value }) => {
    const [from, to] = field.kind === 'chance' ? [0, 1] : [value, value + 200];
    const { points } = sweep(study, { vary: path, from, to, steps: 2 });
    expect(points.map(({ exact }) => exact)).toEqual([true, true, true]);
    expect(points.find((point) => point.value === value).win).toBe(duelOdds(study.settings).win);
    expect(points[0].win).not.toBe(points[2].win);
  });

  test('tune finds a guard below 0, and worth weighs the numbers that a move has', () => {
    const target = duelOdds({
      rules: 'tactics',
      dragon: { moves: moves.with(1, { ...moves[1], guard: -120 }), phases },
    }).win;
    const tuned = tune(study, { vary: 'dragon.moves.сон.guard', target, from: -150, to: 0 });
    expect([tuned.path, tuned.verdict, tuned.value < 0]).toEqual(['dragon.moves.Сон.guard', 'reached', true]);
    const paths = worth(study).stats.map(({ path }) => path);
    expect(paths).toEqual(expect.arrayContaining(['dragon.moves.Вдох.guard', 'dragon.phases.1.below']));
    expect(paths.filter((path) => /dragon\.str|Сон\.damage/.test(path))).toEqual([]);
  });

  test('tune keeps to whole numbers, since a hit of 0.01 would be past the budget', () => {
    const tried = [];
    const options = { vary: 'dragon.moves.Сон.guard', target: 0.01, from: 245, to: 255 };
    tune(study, { ...options, onPoint: ({ value }) => tried.push(value) });
    expect([tried.includes(249), tried.every(Number.isInteger)]).toEqual([true, true]);
  });

  test('tune refuses a target that lies past the budget, and does not call it out of reach', () => {
    const rare = [move('Удар', { chance: 1e-4, damage: 200 }), move('Сон', { chance: 1 - 1e-4 })];
    const settings = { hero: { potions: 0 }, dragon: { hp: 1e6, defence: 246, moves: rare } };
    const fault = faultOf(() => tune({ game: 'dragon', settings }, { vary: 'dragon.defence', target: 0.5 }));
    expect(fault).toMatchObject({ code: 'too-large', message: expect.stringMatching(/^dragon.defence=369.*simulate/) });
  });

  test('past the budget they refuse, and simulate answers', () => {
    const settings = { hero: { hp: 1e6 }, dragon: { hp: 1e6, moves, phases } };
    const huge = { game: 'dragon', settings };
    const jobs = [
      () => duelOdds(settings),
      () => sweep(huge, { vary: 'dragon.moves.Удар.damage', from: 200, to: 300 }),
      () => tune(huge, { vary: 'dragon.moves.Удар.damage', target: 0.5 }),
      () => worth(huge),
    ];
    for (const job of jobs)
      expect(faultOf(job)).toMatchObject({ code: 'too-large', message: expect.stringContaining('simulate') });
    expect(simulateDuel(settings, { seed: '1', runs: 3 })).toMatchObject({ ruleOfThumb: true, draws: 0 });
  });
});
