import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chance, smallHero, upTo } from '../../../test/support/monsters.ts';
import { dragon } from '../../games/dragon/game.ts';
import { positionOf } from '../../games/dragon/round.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import { duelCoach } from '../../play/coach.ts';
import { Session } from '../../play/session.ts';
import { simulateDuel } from '../simulate.ts';
import { duelOdds } from './odds.ts';
import { duelPlayer } from './policy.ts';
import { solve } from './solve.ts';

test.each([
  [{}, 'attack', 0.6289415583],
  [{}, 'best', 0.8839676766],
  [{ hero: { hp: 400 }, dragon: { hp: 900 } }, 'attack', 0.5927013234],
  [{ hero: { hp: 10000 }, dragon: { hp: 20000 } }, 'best', 0.7970626198],
  [{ rules: 'tactics' }, 'attack', 0.1969347181],
  [{ rules: 'tactics' }, 'best', 0.7727598661],
  [{ dragon: { hp: 3001 } }, 'best', 0.5053299794],
  [{ dragon: { hp: 3250 } }, 'best', 0.5053299794],
  [{ dragon: { hp: 3251 } }, 'best', 0.4231078801],
  [{ dragon: { hp: 3500 } }, 'best', 0.4231078801],
])('the reference value for %j, playing %s', (settings, policy, win) => {
  expect(duelOdds(settings, { policy }).win).toBeCloseTo(win, 9);
});

/**
 * The rules written out again, with every move allowed everywhere, and solved by plain repetition.
 * Returns the chance after each move from the start, for each announcement.
 */
function bruteForce({ rules, hero, dragon }) {
  const tactics = rules === 'tactics';
  const hit = Math.max(0, hero.str + hero.weapon - dragon.defence);
  const awake = 1 - dragon.sleep;
  const replies = { sleep: dragon.sleep, fireball: awake * dragon.fireball, claw: awake * (1 - dragon.fireball) };
  const solved = new Map();

  function afterMoves(state, intent, own) {
    const [hp, foe, potions, blocks] = state;
    const next = (dealt, healed, shielded) => {
      if (foe - dealt <= 0) return 1;
      let total = 0;
      for (const [reply, chance] of intent ? [[intent, 1]] : Object.entries(replies)) {
        const claw = Math.max(0, dragon.str + dragon.weapon - hero.defence - (shielded ? hero.shield : 0));
        const taken = { sleep: 0, fireball: shielded ? 0 : 2 * dragon.str, claw }[reply];
        const worn = tactics && shielded && reply !== 'sleep' ? 1 : 0;
        const to = [hp + (healed ? hero.heal : 0) - taken, foe - dealt, potions - (healed ? 1 : 0), blocks - worn];
        total += chance * (to[0] <= 0 ? 0 : `${to}` === `${state}` ? own : value(to));
      }
      return total;
    };
    const strike = (chance, damage) => chance * next(damage) + (1 - chance) * next(0);
    return {
      attack: strike(hero.accuracy, hit),
      ...((!tactics || blocks > 0) && { defend: next(0, false, true) }),
      ...(potions > 0 && { potion: next(0, true) }),
      pass: next(0),
      ...(tactics && { heavy: strike(hero.heavy, 2 * hit) }),
    };
  }

  function value(state) {
    if (solved.has(`${state}`)) return solved.get(`${state}`);
    const best = (intent, own) => Math.max(...Object.values(afterMoves(state, intent, own)));
    let [own, last] = [0, -1];
    while (own - last > 1e-14) {
      last = own;
      own = tactics
        ? Object.entries(replies).reduce((total, [intent, chance]) => total + chance * best(intent, last), 0)
        : best(undefined, last);
    }
    solved.set(`${state}`, own);
    return own;
  }

  const start = [hero.hp, dragon.hp, hero.potions, hero.blocks];
  return { win: value(start), moves: (intent) => afterMoves(start, intent, value(start)) };
}

const smallDuels = fc.record({
  rules: fc.constantFrom('classic', 'tactics'),
  hero: smallHero,
  dragon: fc.record({
    hp: upTo(16, 1),
    defence: upTo(3),
    str: upTo(4),
    weapon: upTo(5),
    sleep: chance,
    fireball: chance,
  }),
});

test('the odds and the hints agree with brute force', () => {
  const agrees = (settings) => {
    const expected = bruteForce(settings);
    expect(duelOdds(settings).win).toBeCloseTo(expected.win, 9);
    const session = Session.start(dragon, settings, '1');
    session.advance();
    const hint = duelCoach(session.setup).hint(session.view());
    const moves = Object.entries(expected.moves(session.view().dragon.intent));
    expect(hint).toEqual(moves.map(([move, win]) => ({ move, win: expect.closeTo(win, 9) })));
  };
  fc.assert(fc.property(smallDuels, agrees), { numRuns: 75 });
});

test.each([0, 30, 150, 1e6])('a classic shield of %d adds nothing, even when the solver may use it', (shield) => {
  const setup = duelSetup({ hero: { shield } });
  expect(solve(setup, ['attack', 'potion', 'defend', 'pass']).win(positionOf(setup))).toBeCloseTo(0.8839676766, 9);
});

test('played duels agree with the chance and the length', () => {
  const agrees = (settings, policy) => {
    const odds = duelOdds(settings, { policy });
    fc.pre(odds.draw === 0);
    const played = simulateDuel(settings, { seed: '1', runs: 2000, policy });
    expect(played.draws).toBe(0);
    expect(Math.abs(played.win.p - odds.win)).toBeLessThanOrEqual(4 * Math.sqrt((odds.win * odds.lose) / 2000) + 1e-3);
    expect(Math.abs(played.rounds / odds.rounds - 1)).toBeLessThan(0.08);
  };
  fc.assert(fc.property(smallDuels, fc.constantFrom('best', 'attack'), agrees), { numRuns: 30 });
});

test('decimals are exact: three blows of 0.1 take a life of 0.3', () => {
  const hero = { hp: 0.3, defence: 0, str: 0.1, weapon: 0, accuracy: 1, potions: 0 };
  const foe = { defence: 0, str: 0.1, sleep: 0, fireball: 0 };
  expect(duelOdds({ hero, dragon: { ...foe, hp: 0.3 } })).toEqual({ win: 1, lose: 0, draw: 0, rounds: 3 });
  expect(duelOdds({ hero, dragon: { ...foe, hp: 0.31 } })).toEqual({ win: 0, lose: 1, draw: 0, rounds: 3 });
});

test('rounds that change nothing are summed in closed form', () => {
  const { win, rounds } = duelOdds({ hero: { hp: 1, accuracy: 1e-9, potions: 0 }, dragon: { hp: 1, sleep: 1 - 1e-9 } });
  expect(win).toBeCloseTo(0.5, 6);
  expect(rounds / 5e8).toBeCloseTo(1, 6);
});

test('a duel that nobody can win is a draw', () => {
  const settings = { rules: 'tactics', hero: { accuracy: 0 }, dragon: { sleep: 1 } };
  expect(duelOdds({ ...settings, rules: 'classic' })).toEqual({ win: 0, lose: 0, draw: 1, rounds: 0 });
  expect(duelOdds(settings, { policy: 'attack' })).toEqual({ win: 0, lose: 0, draw: 1, rounds: 1_000_000 });
  expect(duelOdds(settings).win).toBeCloseTo(1, 12);
});

test('a million hits deep is no trouble', () => {
  const settings = { hero: { str: 1, weapon: 0, accuracy: 1 }, dragon: { hp: 1_000_000, defence: 0, sleep: 1 } };
  expect(duelOdds(settings)).toEqual({ win: 1, lose: 0, draw: 0, rounds: 1_000_000 });
});

test.each([
  { hero: { hp: 1e6 }, dragon: { hp: 1e6 } },
  { hero: { potions: 1e6 } },
  { hero: { potions: 1e5, heal: 0.01 } },
])('%j is past the budget', (settings) => {
  expect(() => duelOdds(settings)).toThrow(/simulate/);
  expect(duelPlayer(duelSetup(settings), 'best').exact).toBe(false);
});

describe.each(['classic', 'tactics'])('best play under the %s rules never stalls', (rules) => {
  test.each([
    [{ accuracy: 0, heavy: 0 }, {}],
    [{ accuracy: 0, heavy: 0, potions: 1e6, blocks: 1e6 }, {}],
    [{ accuracy: 0 }, { sleep: 0 }],
    [{ accuracy: 0 }, { sleep: 1 }],
    [{ hp: 1e6 }, {}],
    [{ hp: 1 }, { hp: 1e6 }],
    [{ potions: 1e6, heal: 0 }, {}],
    [{ potions: 1e6, heal: 1 }, {}],
    [{ potions: 1e6 }, {}],
    [{ potions: 1e6 }, { sleep: 1 }],
    [{ blocks: 1e6 }, { sleep: 0 }],
    [{ blocks: 1e6 }, { sleep: 0, fireball: 1 }],
    [{ shield: 1e6 }, { sleep: 0, fireball: 0 }],
  ])('hero %j, dragon %j', (hero, foe) => {
    const { longest } = simulateDuel({ rules, hero, dragon: foe }, { seed: '1', runs: 50 });
    expect(longest).toBeLessThan(300);
  });
});

test('the rule of thumb lives on potions that barely pay, and still wins', () => {
  const settings = { hero: { potions: 1e6, heal: 301 }, dragon: { sleep: 0, fireball: 1 } };
  expect(simulateDuel(settings, { seed: '1', runs: 20 })).toMatchObject({ ruleOfThumb: true, win: { p: 1 } });
});

test('ties go to the attack, even where the classic shield would stop everything', () => {
  const setup = duelSetup({ dragon: { sleep: 0 } });
  const state = { round: 0, hero: { hp: 50, potions: 0 }, dragon: { hp: 2000 } };
  expect(duelPlayer(setup, 'best').move(state)).toBe('attack');
});
