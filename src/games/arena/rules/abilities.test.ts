import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyArena } from '../../../../test/support/arenas.ts';
import { faultOf } from '../../../../test/support/games.ts';
import { LANGUAGES } from '../../../engine/language.ts';
import { Random } from '../../../engine/random.ts';
import { openRecord } from '../../../play/records.ts';
import { Session } from '../../../play/session.ts';
import { CLASS_IDS, CLASSES } from '../classes.ts';
import { equip } from '../fighter.ts';
import { arena } from '../game.ts';
import { LiveBattle } from '../live-battle.ts';
import { Person } from '../person.ts';
import { standingsOf } from '../standings.ts';
import { sidesOf } from '../teams.ts';
import { Battle, endIn } from './battle.ts';
import { Sheet } from './dress.ts';

const PLAIN = { hp: 100, attack: 20, protection: 0 };

/**
 * A battle whose blows are dictated: `strike(0, 1, ...rolls)` has fighter 0 strike fighter 1, with just these rolls for
 * its chances, and tells the events briefly. While all stand, a fighter's slot is its index.
 */
function staged(fighters, { sides = undefined, fatigue = undefined } = {}) {
  const sheet = Sheet.of(fighters.map((fighter) => ({ ...PLAIN, ...fighter })));
  const battle = new Battle(sheet, { sides: sides && Int32Array.from(sides), fatigue }).enter();
  return (first, second, ...rolls) => {
    const picks = [first, second];
    const next = () => rolls.shift() ?? expect.fail('One die too many');
    const events = battle.step({ pair: () => ({ first, second }), below: () => picks.shift(), next } as never);
    expect(rolls).toEqual([]);
    return events.map(brief).join('; ');
  };
}

function brief(event) {
  const marks = ['rage', 'crit', 'pierce'].filter((mark) => event[mark]);
  if (event.type === 'blow') return [...marks, `${event.defender} takes ${event.damage}, has ${event.hp}`].join(' ');
  if ('amount' in event) return `${event.type} ${event.fighter} by ${event.by}: ${event.amount}, has ${event.hp}`;
  return [event.type, event.fighter, event.cause].filter((part) => part !== undefined).join(' ');
}

describe('an ability', () => {
  test('dodge avoids a blow on a roll below its chance', () => {
    const strike = staged([{}, { dodge: 0.25 }]);
    expect([strike(0, 1, 0.24), strike(0, 1, 0.25), strike(1, 0)]).toEqual([
      'dodge',
      '1 takes 20, has 80',
      '0 takes 20, has 80',
    ]);
  });

  test('crit doubles the attack, and is rolled only once the blow has landed', () => {
    const strike = staged([{ crit: 0.1 }, { protection: 0.25, dodge: 0.5 }]);
    expect([strike(0, 1, 0.9, 0.09), strike(0, 1, 0.9, 0.1), strike(0, 1, 0)]).toEqual([
      'crit 1 takes 30, has 70',
      '1 takes 15, has 55',
      'dodge',
    ]);
  });

  test('rage begins at exactly half of full life', () => {
    const strike = staged([{ rage: 1.5 }, { attack: 49.99 }, { attack: 0.01 }]);
    strike(1, 0);
    expect(strike(0, 1)).toBe('1 takes 20, has 80');
    strike(2, 0);
    expect(strike(0, 1)).toBe('rage 1 takes 50, has 30');
  });

  test('pierce ignores a share of the protection, which counts up to 100%', () => {
    const strike = staged([{ pierce: 0.25 }, { protection: 0.4 }, { protection: 3 }, {}]);
    expect([strike(0, 1), strike(0, 2), strike(0, 3)]).toEqual([
      'pierce 1 takes 14, has 86',
      'pierce 2 takes 5, has 95',
      '3 takes 20, has 80',
    ]);
  });

  test('drain regains a share of what the target really lost, up to full life', () => {
    const strike = staged([{ drain: 0.6 }, { hp: 50, attack: 5 }, { attack: 50 }]);
    expect(strike(0, 1)).toBe('1 takes 20, has 30');
    strike(1, 0);
    expect(strike(0, 1)).toBe('1 takes 20, has 10; drain 0 by 0: 5, has 100');
    strike(2, 0);
    expect(strike(0, 1)).toBe('1 takes 20, has 0; drain 0 by 0: 6, has 56; fall 1');
  });

  test('thorns ignore protection and dodge, even from a target at 0, and set off no thorns or drain', () => {
    const strike = staged([{ protection: 0.9, dodge: 0.9, thorns: 1 }, { hp: 30, thorns: 0.15, drain: 1 }, {}]);
    expect(strike(0, 1)).toBe('1 takes 20, has 10; thorns 0 by 1: 3, has 97');
    expect(strike(0, 1)).toBe('1 takes 20, has 0; thorns 0 by 1: 1.5, has 95.5; fall 1');
  });

  test('poison bites at each own blow, landed or not, and only the strongest counts', () => {
    const strike = staged([{ poison: 3, dodge: 0.5 }, {}, { poison: 5 }]);
    expect(strike(0, 1)).toBe('1 takes 20, has 80; poisoned 1 by 0: 3, has 80');
    expect(strike(1, 0, 0)).toBe('dodge; poison 1 by 0: 3, has 77');
    expect(strike(2, 1)).toBe('1 takes 20, has 57; poisoned 1 by 2: 5, has 57');
    expect(strike(0, 1)).toBe('1 takes 20, has 37');
    expect(strike(1, 2)).toBe('2 takes 20, has 80; poison 1 by 2: 5, has 32');
  });

  test('a blow that takes nothing does not poison', () => {
    expect(staged([{ poison: 3 }, { protection: 1 }])(0, 1)).toBe('1 takes 0, has 100');
  });

  test('mend heals whoever of its team lacks the most, and of equals the first in the roster', () => {
    const strike = staged([{ hp: 500 }, { mend: 8 }, { hp: 30 }, { dodge: 0.5 }], { sides: [0, 0, 0, 1] });
    expect(strike(1, 0, 0.9)).toBe('3 takes 20, has 80');
    for (const target of [2, 1, 0]) strike(3, target);
    expect([strike(1, 0, 0), strike(1, 0, 0), strike(1, 0, 0)]).toEqual([
      'dodge; mend 0 by 1: 8, has 488',
      'dodge; mend 1 by 1: 8, has 88',
      'dodge; mend 2 by 1: 8, has 18',
    ]);
  });

  test('in large teams too, mend always finds the one who lacks the most', () => {
    const session = Session.start(arena, { pack: 'heroes', count: 400, teams: 2 }, '1');
    const { fighters } = session.setup;
    const life = fighters.map(({ hp }) => hp);
    const lack = (index) => Math.round((fighters[index].hp - life[index]) * 1e7);
    const mends = session.advance().filter((event) => {
      if (event.type === 'mend') {
        const mates = [...life.keys()].filter((one) => life[one] > 0 && fighters[one].team === fighters[event.by].team);
        expect(event.fighter).toBe(mates.reduce((one, other) => (lack(other) > lack(one) ? other : one)));
      }
      if ('hp' in event) life[event.defender ?? event.fighter] = event.hp;
      return event.type === 'mend';
    });
    expect(mends.length).toBeGreaterThan(200);
  });

  test('with no team, mend heals only its owner', () => {
    const strike = staged([{ mend: 50 }, { attack: 5 }]);
    strike(1, 0);
    expect(strike(0, 1)).toBe('1 takes 20, has 80; mend 0 by 0: 5, has 100');
  });

  test('revive works once, and washes the poison out', () => {
    const strike = staged([
      { attack: 60, poison: 9 },
      { revive: 0.3, attack: 1 },
    ]);
    strike(0, 1);
    expect(strike(0, 1)).toBe('1 takes 60, has 0; revive 1 by 1: 30, has 30');
    expect(strike(1, 0)).toBe('0 takes 1, has 99');
    expect(strike(0, 1)).toBe('1 takes 60, has 0; fall 1; victory');
  });

  test('after the fatigue, which is said once, drain and mend stop and revive does not', () => {
    const strike = staged([{ drain: 0.1, mend: 1, revive: 0.5 }, { attack: 60 }], { fatigue: 1 });
    strike(1, 0);
    expect(strike(0, 1)).toBe('1 takes 20, has 80; drain 0 by 0: 2, has 42; mend 0 by 0: 1, has 43');
    expect(strike(0, 1)).toBe('fatigue; 1 takes 20, has 60');
    expect(strike(1, 0)).toBe('0 takes 60, has 0; revive 0 by 0: 50, has 50');
  });
});

describe('the order of a blow', () => {
  const everything = { crit: 0.5, rage: 0.5, pierce: 0.5, drain: 0.25, poison: 2, mend: 4 };
  const foe = { attack: 50, protection: 0.4, dodge: 0.1, thorns: 0.5, poison: 7 };

  test('dodge, damage, drain, thorns, poisoning, own poison, mend', () => {
    const strike = staged([everything, foe]);
    strike(1, 0);
    // 20 × 1.5 × 2 × (1 − 0.4 × 0.5) = 48.
    expect(strike(0, 1, 0.1, 0.4).split('; ')).toEqual([
      'rage crit pierce 1 takes 48, has 52',
      'drain 0 by 0: 12, has 62',
      'thorns 0 by 1: 24, has 38',
      'poisoned 1 by 0: 2, has 52',
      'poison 0 by 1: 7, has 31',
      'mend 0 by 0: 4, has 35',
    ]);
  });

  test('the drain comes in time to survive the thorns', () => {
    const strike = staged([
      { hp: 30, drain: 0.5 },
      { attack: 25, thorns: 0.5 },
    ]);
    strike(1, 0);
    expect(strike(0, 1)).toBe('1 takes 20, has 80; drain 0 by 0: 10, has 15; thorns 0 by 1: 10, has 5');
  });

  test('a striker at 0 does not mend; the target falls first; and if nobody stands it is a draw', () => {
    expect(
      staged([
        { hp: 10, mend: 50 },
        { hp: 20, thorns: 1 },
      ])(0, 1),
    ).toBe('1 takes 20, has 0; thorns 0 by 1: 10, has 0; fall 1; fall 0; draw all-fell');
    expect(
      staged([
        { hp: 10, revive: 0.5 },
        { hp: 20, thorns: 1 },
      ])(0, 1),
    ).toBe('1 takes 20, has 0; thorns 0 by 1: 10, has 0; fall 1; revive 0 by 0: 5, has 5; victory');
  });
});

const listed = (...fighters) => ({
  classes: { Никто: {} },
  fighters: fighters.map((fighter) => ({ name: 'A', class: 'никто', ...PLAIN, things: [], ...fighter })),
});
const played = (settings, seed = '1') => Session.start(arena, settings, seed).advance();

describe('an end', () => {
  test('two healers fight until they tire', () => {
    const events = played(listed({ mend: 1000 }, { mend: 1000, hp: 1000, attack: 1 }));
    const blowsBefore = events.slice(
      0,
      events.findIndex(({ type }) => type === 'fatigue'),
    );
    expect([blowsBefore.filter(({ type }) => type === 'blow').length, events.at(-1).type]).toEqual([200, 'victory']);
  });

  test('full protection is no stalemate against pierce, and full dodge is', () => {
    expect(played(listed({ protection: 1, pierce: 0.5 }, { protection: 1 })).at(-1).survivors).toEqual([0]);
    expect(played(listed({ dodge: 1, pierce: 1 }, { dodge: 1, thorns: 1, poison: 5 }))).toMatchObject([{ blows: 0 }]);
  });

  test('the poisoned fight on when nobody can strike home any more', () => {
    const strike = staged([{ hp: 22, attack: 1000 }, { attack: 0, dodge: 1 }, { poison: 1 }]);
    strike(2, 0);
    expect(strike(0, 2)).toBe('2 takes 1000, has 0; poison 0 by 2: 1, has 1; fall 2');
    expect(strike(0, 1, 0)).toBe('dodge; poison 0 by 2: 1, has 0; fall 0; victory');
  });

  test('thorns and poison count as damage and knockouts, and a revived fighter as none', () => {
    const events = played(listed({ hp: 15, revive: 1 }, { hp: 1000, attack: 0, thorns: 0.5 }));
    expect(standingsOf([0, 1], events)).toEqual([
      { fighter: 1, place: 1, damage: 30, knockouts: 1 },
      { fighter: 0, place: 2, damage: 80, knockouts: 0 },
    ]);
  });
});

describe('a deal', () => {
  const dealt = (settings) => Session.start(arena, settings, '1').setup.fighters;

  test('class, fighter and things add up, between 0 and the cap', () => {
    const things = [
      { name: 'T', dodge: 0.1, crit: -0.5, rage: 9, poison: 0.2 },
      { name: 'U', life: 5, poison: 0.1 },
    ];
    const [fighter] = dealt({
      ...listed({ hp: 100, protection: 0.1, dodge: 0.2, crit: 0.1, things }, {}),
      classes: { Никто: { hp: 0.9, attack: 1.2, protection: 3, dodge: 0.7, rage: 2 } },
    });
    expect(fighter).toMatchObject({ class: 'никто', className: 'Никто', hp: 95, attack: 24, protection: 0.3 });
    expect([fighter.dodge, fighter.crit, fighter.rage, fighter.poison]).toEqual([1, undefined, 10, 0.3]);
  });

  test('chance chooses among the given classes, and a built-in one may be redefined by either name', () => {
    const fighters = dealt({ count: 40, things: [], classes: { Паладин: { attack: 3 }, Упырь: {} } });
    expect(new Set(fighters.map((fighter) => fighter.class))).toEqual(new Set(['paladin', 'упырь']));
    const paladin = fighters.find((fighter) => fighter.class === 'paladin');
    expect([paladin.hp, paladin.attack]).toEqual([paladin.base.hp, 3 * paladin.base.attack]);
  });

  test.each(CLASS_IDS)('the dealer gives a %s what its constructor does', (id) => {
    for (const fighter of dealt({ count: 60, elves: true }).filter((one) => one.class === id)) {
      expect(fighter).toEqual(equip(fighter.name, CLASSES[id].make, fighter.base, fighter.things));
    }
  });

  test('teams are dealt as evenly as can be, from the fighters that the seed gives without them', () => {
    const fighters = dealt({ teams: 3 });
    expect(['1', '2', '3'].map((name) => fighters.filter(({ team }) => team === name).length)).toEqual([4, 3, 3]);
    expect(fighters.map(({ team: _, ...fighter }) => fighter)).toEqual(dealt({}));
  });

  test.each([
    [{ teams: 11 }, 'more teams (11) than fighters (10)'],
    [listed({ team: 'Ночь' }, { team: 'ночь' }), 'Every fighter is in the team "Ночь"'],
    [
      listed({ class: 'Упырь' }, {}),
      'fighters.0.class: the value "Упырь" does not fit. Expected one of никто, paladin',
    ],
    [listed({ crit: 1.5 }, {}), 'fighters.0.crit'],
    [{ classes: { A: { hp: 120 } } }, 'classes.A.hp'],
    [{ classes: { A: {}, a: {} } }, 'described twice'],
    [{ pack: 'villains' }, 'one of: heroes'],
  ])('bad settings are named: %#', (settings, message) => {
    expect(faultOf(() => dealt(settings)).message).toContain(message);
  });
});

test('any battle ends, spares teammates, is told, replays, and goes the same among real objects', () => {
  fc.assert(
    fc.property(anyArena, fc.string(), (settings, seed) => {
      const session = Session.start(arena, settings, seed);
      const { fighters, fatigue } = session.setup;
      const first = session.step();
      const copy = session.copy();
      const events = [...first, ...session.advance()];
      expect([...first, ...copy.advance()]).toEqual(events);
      expect(events.at(-1).cause).not.toBe('too-long');
      const isFriendly = ({ attacker, defender }) =>
        fighters[attacker]?.team && fighters[attacker].team === fighters[defender].team;
      expect(events.filter(isFriendly)).toEqual([]);
      for (const language of LANGUAGES) {
        const lines = events.flatMap(session.narrator(language));
        expect(lines.map(({ text }) => text).join()).not.toMatch(/undefined|NaN/);
      }
      expect(openRecord(JSON.stringify(session.record())).view()).toEqual(session.view());

      const people = fighters.map(({ hp, attack, protection }) => new Person('P', hp, attack, protection));
      const [live, dice] = [
        new LiveBattle(people, { sides: sidesOf(fighters), fatigue }, fighters),
        new Random(seed, 'play'),
      ];
      const again = [];
      while (!endIn(again)) again.push(...live.step(dice));
      expect(again).toEqual(events.map(({ team: _, ...event }) => event));
      expect(people.map(({ hp }) => hp)).toEqual(session.view().fighters.map(({ hp }) => hp));
    }),
    { numRuns: 120 },
  );
});
