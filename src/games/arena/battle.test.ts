import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultOf, seeds } from '../../../test/support/games.ts';
import { Random } from '../../engine/random.ts';
import { Session } from '../../play/session.ts';
import { Elf, Paladin, Warrior } from './classes.ts';
import { fight } from './fight.ts';
import { arena } from './game.ts';
import { LiveBattle } from './live-battle.ts';
import { Person } from './person.ts';
import { standingsOf } from './standings.ts';

function battleAmong(crowd, sides?) {
  const [battle, dice] = [new LiveBattle(crowd, { sides: sides && Int32Array.from(sides) }), new Random('1', 'play')];
  return { step: () => battle.step(dice) };
}

const people = (...rows) => rows.map((stats) => new Person('A', ...stats));

test('nobody strikes itself or the fallen, each blow follows the formula, and one is left', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 2, max: 12 }), fc.boolean(), (seed, count, elves) => {
      const session = Session.start(arena, { count, elves }, seed);
      const { fighters } = session.setup;
      const life = fighters.map(({ hp }) => hp);
      const events = session.advance();
      for (const [index, { type, attacker, defender, damage, hp }] of events.entries()) {
        if (type !== 'blow' && type !== 'dodge') continue;
        expect(attacker !== defender && life[attacker] > 0 && life[defender] > 0).toBe(true);
        if (type === 'dodge') {
          expect(fighters[defender].class).toBe('elf');
          continue;
        }
        const { attack } = fighters[attacker];
        expect(damage).toBeCloseTo(attack - attack * fighters[defender].protection, 9);
        expect(hp).toBeCloseTo(Math.max(0, life[defender] - damage), 9);
        expect(events[index + 1].type === 'fall').toBe(hp === 0);
        life[defender] = hp;
      }
      const blows = events.filter((event) => 'attacker' in event).length;
      expect(life.filter((hp) => hp > 0)).toHaveLength(1);
      expect(events.at(-1)).toEqual({ type: 'victory', survivors: [life.findIndex((hp) => hp > 0)], blows });
      expect([session.view().fighters.map(({ hp }) => hp), session.outcome]).toEqual([life, 'winner']);
    }),
    { numRuns: 40 },
  );
});

describe('chance', () => {
  function shares(battle, keyOf, blows = 30_000) {
    const shares = {};
    for (let blow = 0; blow < blows; blow++) {
      const key = keyOf(battle.step()[0]);
      shares[key] = (shares[key] ?? 0) + 1 / blows;
    }
    return shares;
  }
  const pair = ({ attacker, defender }) => `${attacker}>${defender}`;
  const about = (keys, share) => Object.fromEntries(keys.split(' ').map((key) => [key, expect.closeTo(share, 1.7)]));
  const tough = [1e6, 1, 0];

  test('every pair of the living is as likely as any other', () => {
    const crowd = people(tough, [1, 1, 0], tough, tough);
    const battle = battleAmong(crowd);
    while (crowd[1].hp > 0) battle.step();
    expect(shares(battle, pair)).toEqual(about('0>2 0>3 2>0 2>3 3>0 3>2', 1 / 6));
  });

  test('in teams the attacker is anyone, and the defender any enemy', () => {
    const battle = battleAmong(people(tough, tough, tough, tough), [0, 1, -1, 1]);
    expect(shares(battle, pair)).toEqual({ ...about('0>1 0>3', 1 / 6), ...about('1>0 3>0', 1 / 3) });
  });

  test('an elf dodges 35% of blows', () => {
    const battle = battleAmong([new Elf('A', ...tough), new Elf('B', ...tough)]);
    expect(shares(battle, ({ type }) => type)).toEqual({ ...about('dodge', 0.35), ...about('blow', 0.65) });
  });

  test.each([
    [
      [Paladin, Warrior],
      [0.61279296875, 0.38720703125],
    ],
    [
      [Paladin, Warrior, Elf],
      [0.4424864833, 0.1914405838, 0.3660729328],
    ],
  ])('played battles come near the exact chances: %#', (classes, exact) => {
    const entrants = () => classes.map((Class) => new Class('A', 100, 20, 0.1));
    const winners = seeds(5000).map((seed) => fight(entrants(), { seed }).winner.constructor);
    const won = classes.map((Class) => winners.filter((winner) => winner === Class).length / winners.length);
    for (const [index, share] of won.entries()) expect(Math.abs(share - exact[index])).toBeLessThan(0.025);
  });
});

describe('endings', () => {
  const [plain, unarmed, proof, statue] = [
    [10, 5, 0],
    [10, 0, 0],
    [10, 5, 1],
    [10, 0, 1],
  ];

  test.each([
    ['nobody has an attack', [unarmed, unarmed], 'draw', [0, 1]],
    ['nobody can be hurt', [proof, proof], 'draw', [0, 1]],
    ['the only one armed is the only one who can be hurt', [plain, statue], 'draw', [0, 1]],
    ['the last who could be hurt has fallen', [proof, plain, proof], 'draw', [0, 2]],
    ['the last who had an attack cannot hurt the rest', [plain, unarmed, statue], 'draw', [0, 2]],
    ['one has no attack', [unarmed, plain], 'victory', [1]],
    ['one cannot be hurt', [proof, plain], 'victory', [0]],
    ['one can only strike and the other only be struck', [proof, unarmed], 'victory', [0]],
  ])('%s', (_, rows, type, survivors) => {
    const { events, winner } = fight(people(...rows), { seed: '1' });
    expect(events.at(-1)).toMatchObject({ type, survivors, ...(type === 'draw' && { cause: 'harmless' }) });
    expect(winner === null).toBe(type === 'draw');
  });

  test('a battle undecided after a million blows is a draw', () => {
    const tortoise = { name: 'A', class: 'paladin', hp: 1e6, attack: 0.01, protection: 0 };
    const session = Session.start(arena, { fighters: [tortoise, tortoise] }, '1');
    for (let blow = 1; blow < 1e6; blow++) session.step();
    expect(session.step().at(-1)).toEqual({ type: 'draw', survivors: [0, 1], blows: 1e6, cause: 'too-long' });
  });

  test('the standings follow the order of falling', () => {
    const session = Session.start(arena, {}, '1');
    const events = session.advance();
    const rows = standingsOf([...session.setup.fighters.keys()], events);
    const fallen = events.filter(({ type }) => type === 'fall').map(({ fighter }) => fighter);
    expect(rows.map(({ fighter }) => fighter)).toEqual([...events.at(-1).survivors, ...fallen.reverse()]);
    expect(rows.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(rows.reduce((total, { knockouts }) => total + knockouts, 0)).toBe(9);
  });
});

test.each([
  [18, 'ru', 'Ян наносит удар по Анна на 18 урона'],
  [12.345, 'ru', 'Ян наносит удар по Анна на 12,35 урона'],
  [0.000001, 'ru', 'Ян наносит удар по Анна на 0,000001 урона'],
  [5.4, 'en', 'Ян strikes Анна for 5.4 damage'],
])('a blow of %d is exactly one line in %s', (damage, language, text) => {
  const tell = Session.start(arena, { fighters: [{ name: 'Ян' }, { name: 'Анна' }] }, '1').narrator(language);
  expect(tell({ type: 'blow', attacker: 0, defender: 1, damage, hp: 0 })).toMatchObject([{ text }]);
});

test('fight refuses what is not two living people, each entered once', () => {
  const [one, other, fallen] = people([10, 1, 0], [10, 1, 0], [10, 1, 0]);
  fallen.takeDamage(10);
  for (const list of [[], [one], [one, fallen], [one, other, one]]) {
    expect(faultOf(() => fight(list)).message).toContain('two living fighters');
  }
  for (const list of [undefined, one, [one, null], [one, { hp: 10, attack: 1 }]]) {
    expect(faultOf(() => fight(list)).message).toContain('a list of fighters');
  }
  expect(fight([one, fallen, other], { seed: 7 }).seed).toBe('7');
});
