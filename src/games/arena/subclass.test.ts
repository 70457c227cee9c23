import { expect, test } from 'vitest';
import { faultOf } from '../../../test/support/games.ts';
import { openRecord } from '../../play/records.ts';
import { Session } from '../../play/session.ts';
import * as builtIn from './classes.ts';
import { fight } from './fight.ts';
import { arena } from './game.ts';
import { Person } from './person.ts';
import { abilities } from './subclass.ts';
import { Thing } from './thing.ts';

const stats = { hp: 100, attack: 10, protection: 0.1 };

function enter(Class, things = [new Thing('Ring', 0.05, 3, 10)]) {
  const fighters = [
    { name: 'Own', class: Class, ...stats, things },
    { name: 'Foe', class: 'warrior', ...stats },
  ];
  return Session.start(arena, { fighters }, '1');
}

class Giant extends Person {
  life = 'a name that the base class must not mind';
  constructor(name, hp, attack, protection, size = 4 / 3) {
    super(name, hp * size, attack * size, protection * size);
  }
}
class Thief extends Person {
  dodge = 0.5;
}
class Acrobat extends builtIn.Elf {
  constructor(...stats) {
    super(...stats);
    this.dodge += 0.25;
  }
}
class Paladin extends Person {}

test.each([
  [Giant, { class: 'giant', hp: 143.3333333, protection: 0.1833, dodge: 0 }],
  [Thief, { class: 'thief', hp: 110, dodge: 0.5 }],
  [Acrobat, { class: 'acrobat', attack: 18, dodge: 0.6 }],
  [Paladin, { class: 'custom paladin', hp: 110 }],
  [Person, { class: 'person', hp: 110 }],
])('a class that only changes numbers fights, and its record opens without it: %#', (Class, totals) => {
  const session = enter(Class);
  expect(session.view().fighters[0]).toMatchObject(totals);
  const events = session.advance();
  expect(events.some(({ type }) => type === 'dodge')).toBe(totals.dodge > 0);
  const opened = openRecord(JSON.stringify(session.record()));
  expect([...opened.history()].flatMap((turn) => turn.events)).toEqual(events);
});

class Golem extends Person {
  takeDamage(attack) {
    return super.takeDamage(Math.min(attack, 2));
  }
}
class Berserk extends Person {
  get attack() {
    return this.hp < 100 ? 77 : 0;
  }
}
class Ghost extends builtIn.Elf {
  get dodge() {
    return this.hp < 100 ? 1 : 0;
  }
}

test.each([
  [Golem, (blows) => blows.every(({ defender, damage }) => defender === 1 || damage === 1.7)],
  [Berserk, (blows) => blows.some(({ damage }) => damage === 69.3)],
  [Ghost, (blows) => blows.filter(({ defender }) => defender === 0).length === 1],
])('a class with rules of its own fights by them, and saving refuses it by name: %#', (Class, followed) => {
  const session = enter(Class);
  const blows = session.advance().filter(({ type }) => type === 'blow');
  expect([followed(blows), session.outcome]).toEqual([true, 'winner']);
  expect(faultOf(() => session.record())).toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining(Class.name),
  });
});

class Sleeper extends Person {
  awake = false;
  get attack() {
    return this.awake ? 10 : 0;
  }
  takeDamage(attack) {
    this.awake = true;
    return super.takeDamage(attack);
  }
}
class Brittle extends Person {
  takeDamage(attack) {
    this.cracked = true;
    return attack;
  }
  get hp() {
    return this.cracked ? 0 : 1;
  }
}
class Mist extends Person {
  dodge = 1;
}

test('a class with rules of its own brings no early draw, however harmless it looks', () => {
  const winner = (...people) => fight(people, { seed: '1' }).winner?.name;
  expect(winner(new Sleeper('A', 10, 0, 0), new Person('B', 10, 0, 0))).toBe('A');
  expect(winner(new Brittle('A', 10, 0, 1), new Person('B', 10, 1, 1))).toBe('B');
});

test('fighters who always dodge draw at once', () => {
  const { events } = fight([new Mist('A', 10, 1, 0), new Mist('B', 10, 1, 0)]);
  expect(events).toEqual([{ type: 'draw', survivors: [0, 1], blows: 0, cause: 'harmless' }]);
});

class Immortal extends Person {
  hp = 500;
}
class Slippery extends Person {
  dodge = 35;
}
class Silent extends Person {
  takeDamage(attack) {
    super.takeDamage(attack);
  }
}

test.each([
  [Immortal, 'Own: an hp field in a subclass'],
  [Slippery, 'Own: dodge cannot be 3500%'],
  [Silent, 'Own: takeDamage must return the damage'],
])('a slip in a subclass is named, in a session and in a fight: %#', (Class, message) => {
  expect(faultOf(() => enter(Class).advance()).message).toContain(message);
  const people = [new Class('Own', 100, 10, 0), new Person('Foe', 100, 10, 0)];
  expect(faultOf(() => fight(people, { seed: '1' })).message).toContain(message);
});

const foe = (hp = 100, attack = 10, protection = 0) => new Person('Foe', hp, attack, protection);
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

class Vampire extends Person {
  [abilities] = { drain: 0.5, dodge: 0.1 };
  dodge = 0.2;
}
class Spikes extends Thing {
  [abilities] = { thorns: 0.25, drain: -0.1 };
}

test("declared abilities add to dodge and to the things', and are saved and measured as plain numbers", () => {
  const session = enter(Vampire, [new Spikes('Belt', 0, 0, 0)]);
  expect(session.view().fighters[0]).toMatchObject({ dodge: 0.3, drain: 0.4, thorns: 0.25 });
  const events = session.advance();
  expect([...openRecord(session.record()).history()].flatMap((turn) => turn.events)).toEqual(events);

  const people = [new Vampire('Own', 100, 10, 0.1), new builtIn.Warrior('Foe', 100, 10, 0.1)];
  people[0].setThings([new Spikes('Belt', 0, 0, 0)]);
  expect(fight(people, { seed: '1' }).events).toEqual(events);
  expect(people.map(({ hp }) => hp)).toEqual(session.view().fighters.map(({ hp }) => hp));
});

test('members that are named like abilities and hooks mean nothing, and Person has no new name', () => {
  class Old extends Person {
    rage = 5;
    poison = 'ivy';
    things = 3;
    abilities = { crit: 1 };
    heal = () => expect.fail();
    onStrike = () => expect.fail();
  }
  const events = (Class) => fight([new Class('A', 100, 10, 0), foe()], { seed: '1' }).events;
  expect(events(Old)).toEqual(events(Person));
  expect([...Object.getOwnPropertyNames(Person.prototype), ...Object.keys(foe())].sort().join(' ')).toBe(
    'attack constructor dodge finalProtection hp name protection setThings set_things takeDamage things toJSON',
  );
});

test('a hook is told who struck and what was taken, and heals up to full life', () => {
  const told = [];
  class Troll extends Person {
    [abilities] = {
      onStruck({ striker, target, damage, taken, heal }) {
        told.push([this === target, striker.name, damage, taken]);
        if (told.length < 3) heal(this, told.length === 1 ? 1000 : 4);
      },
    };
  }
  const { events } = fight([new Troll('Troll', 25, 0, 0.5), foe(100, 40)], { seed: '1' });
  expect(told).toEqual([20, 20, 9].map((taken) => [true, 'Foe', 20, taken]));
  expect(ofType(events, 'heal').map(({ amount, hp }) => [amount, hp])).toEqual([
    [20, 25],
    [4, 9],
  ]);
});

test('a hook may fell bystanders, sees the teams, and sets nothing off', () => {
  class Storm extends Person {
    [abilities] = {
      onStrike({ allies, enemies, hurt }) {
        expect(allies.map(({ name }) => name)).toEqual(['Storm', 'Friend']);
        for (const enemy of enemies) hurt(enemy, 1000);
      },
    };
  }
  class Hedgehog extends Person {
    [abilities] = { thorns: 1 };
  }
  const ours = [new Storm('Storm', 5, 0, 0), new Person('Friend', 5, 0, 0)];
  const theirs = [1, 2, 3].map(() => new Hedgehog('H', 50, 0, 1));
  const { team, winner, events } = fight([theirs, ours], { seed: '1' });
  expect([team, winner, winner.hp]).toEqual([ours, ours[0], 5]);
  expect(ofType(events, 'fall').map(({ place }) => place)).toEqual([5, 4, 3]);
});

test('a hook that always heals stops at the fatigue', () => {
  class Hydra extends Person {
    [abilities] = { onStruck: ({ target, heal }) => heal(target, 1000) };
  }
  const { events } = fight([new Hydra('A', 10, 10, 0), new Hydra('B', 10, 10, 0)], { seed: '1', fatigue: 3 });
  expect([ofType(events, 'fatigue').length, events.at(-1)]).toMatchObject([1, { type: 'victory', blows: 7 }]);
});

test("abilities work through a class's own takeDamage, which gets what is not pierced", () => {
  class Lancer extends Person {
    [abilities] = { pierce: 0.25, crit: 1, revive: 0.5 };
  }
  const { events } = fight([new Lancer('A', 10, 10, 0), new Golem('B', 1000, 6, 0.5)], { seed: '1' });
  // 5 of the doubled 20 go straight in, and the golem makes 2 of the rest, which its protection halves.
  expect(new Set(ofType(events, 'blow').map(({ damage }) => damage))).toEqual(new Set([6]));
  expect(ofType(events, 'blow').some(({ attacker }) => attacker === 0)).toBe(true);
  expect(ofType(events, 'revive')).toMatchObject([{ fighter: 0, hp: 5 }]);
});

test('in a second fight the wounded are short of their full life', () => {
  class Bear extends Person {
    [abilities] = { rage: 1 };
  }
  const bear = new Bear('Bear', 100, 10, 0);
  bear.takeDamage(50);
  const { events } = fight([bear, foe(20, 0)], { seed: '1' });
  expect(events.find(({ attacker }) => attacker === 0)).toMatchObject({ damage: 20, rage: true });
});

test('teammates alone are no battle', () => {
  expect(faultOf(() => fight([[foe(), foe()], []])).message).toContain('not of one team');
});

const declaring = (declared) =>
  class extends Person {
    [abilities] = declared;
  };
class Static extends Person {
  static [abilities] = { crit: 1 };
}

test.each([
  [declaring({ drain: 60 }), 'Own: drain cannot be 6000%'],
  [declaring({ drian: 0.6 }), 'no ability "drian". There is drain'],
  [declaring({ onStrike: 5 }), 'onStrike must be a function'],
  [declaring(['crit']), '[abilities] = { drain: 0.5 }'],
  [Static, 'not static'],
  [declaring({ onStrike: ({ heal }) => heal(5) }), 'first argument of heal must be a fighter'],
  [declaring({ onStrike: ({ hurt, target }) => hurt(target, -1) }), 'the life in heal or hurt cannot be -1'],
])('a slip in the abilities is named: %#', (Class, message) => {
  expect(faultOf(() => enter(Class).advance()).message.replace('−', '-')).toContain(message);
});
