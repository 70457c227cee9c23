import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../engine/limits.ts';
import { Random } from '../../engine/random.ts';
import { Battle } from '../../games/arena/battle.ts';
import { CLASS_IDS } from '../../games/arena/classes.ts';
import { personOf } from '../../games/arena/fighter.ts';
import { arena } from '../../games/arena/game.ts';
import { DRAW, FastBattle } from './fast-battle.ts';

/** Fights both ways on the same dice, and returns how the played battle ended. */
function expectSameBattle(settings, seed, teams?) {
  const { fighters } = arena.deal(settings, new Random(seed, 'deal'));
  const played = new Battle(fighters.map(personOf), new Random(seed, 'play'), teams);
  while (!played.end) played.step();
  const fast = new FastBattle(fighters, teams);
  fast.fight(new Random('an earlier fight leaves no trace', 'play'));
  const winner = fast.fight(new Random(seed, 'play'));
  expect(played.end.type === 'draw' ? [DRAW] : played.end.survivors).toContain(winner);
  expect(fast.blows).toBe(played.end.blows);
  return played.end;
}

const oddFighter = fc.record({
  name: fc.constant('A'),
  class: fc.constantFrom(...CLASS_IDS),
  hp: fc.constantFrom(0.01, 27, 99.99, 300),
  attack: fc.constantFrom(0, 0, 6, 13.37, 1000),
  protection: fc.constantFrom(0, 0.1, 0.3333, 0.5, 1),
});

test.each([2, 10, 64, 65, 300])('%i random fighters end as in the played game', (count) => {
  for (let seed = 0; seed < 30; seed++) expectSameBattle({ count, elves: seed % 2 === 0 }, `${seed}`);
});

test('10,000 fighters end as in the played game', () => {
  expectSameBattle({ count: LIMITS.entries, elves: true }, 'crowd');
});

test.each(['alone', 'in teams'])('harmless and unhurtable fighters %s end as in the played game', (mode) => {
  const ends = new Set();
  const entries = fc.array(fc.tuple(oddFighter, fc.nat(1)), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(entries, fc.string(), (roster, seed) => {
      const teams = mode === 'alone' ? undefined : roster.map(([, side]) => side);
      ends.add(expectSameBattle({ fighters: roster.map(([fighter]) => fighter) }, seed, teams).type);
    }),
    { numRuns: 1000 },
  );
  expect(ends).toEqual(new Set(['victory', 'draw']));
});

test('a battle at the cap on blows is a draw, as in the played game', () => {
  const tortoise = { name: 'A', class: 'paladin', hp: 1e6, attack: 0.01, protection: 0 };
  expect(expectSameBattle({ fighters: [tortoise, tortoise] }, '1')).toMatchObject({ cause: 'too-long' });
});

test.each([2, 3, 10, 65])('every pair of %i is equally likely', (count) => {
  const random = new Random('pairs', 'play');
  const [pairs, each] = [count * (count - 1), 200];
  const seen = new Map();
  for (let draw = 0; draw < pairs * each; draw++) {
    const { first, second } = random.pair(count);
    const key = first === second || Math.max(first, second) >= count ? 'wrong' : first * count + second;
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  expect(seen.has('wrong')).toBe(false);
  expect(seen.size).toBe(pairs);
  const chiSquare = [...seen.values()].reduce((total, times) => total + (times - each) ** 2 / each, 0);
  expect(chiSquare).toBeLessThan(pairs + 4 * Math.sqrt(2 * pairs));
});
