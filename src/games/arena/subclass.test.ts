import { expect, test } from 'vitest';
import { faultOf } from '../../../test/support/games.ts';
import { openRecord } from '../../play/records.ts';
import { Session } from '../../play/session.ts';
import * as builtIn from './classes.ts';
import { fight } from './fight.ts';
import { arena } from './game.ts';
import { Person } from './person.ts';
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
