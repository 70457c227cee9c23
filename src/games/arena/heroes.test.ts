import { expect, test } from 'vitest';
import { matchingUp } from '../../lab/classes/match-ups.ts';
import { finish } from '../../lab/odds.ts';
import { Session } from '../../play/session.ts';
import { draft } from '../draft/game.ts';
import { arena } from './game.ts';
import { HEROES } from './heroes.ts';
import { ABILITY_IDS, abilitiesIn } from './rules/abilities.ts';

test('the classes are even in duels, each has a prey and a nemesis, and no match-up is hopeless', () => {
  const { classes, wins } = finish(matchingUp({ pack: 'heroes' }, { seed: '1', runs: 20_000 }));
  expect(classes.length).toBe(10);
  for (const [index, { id, win }] of classes.entries()) {
    const [best, worst] = [Math.max(...wins[index]), Math.min(...wins[index])];
    expect(Math.abs(win - 0.5), id).toBeLessThan(0.015);
    expect([best >= 0.6, worst <= 0.4, best <= 0.85], id).toEqual([true, true, true]);
  }
});

test('every ability has a class, and each of the thirty things has an ability and a line of text', () => {
  expect(new Set(Object.values(HEROES.classes).flatMap(abilitiesIn))).toEqual(new Set(ABILITY_IDS));
  expect(HEROES.things.filter((thing) => abilitiesIn(thing).length > 0 && thing.about.en).length).toBe(30);
});

test("the settings' own classes and things change the pack's, by either name, or join them", () => {
  const { fighters, things } = Session.start(arena, {
    pack: 'heroes',
    classes: { кощей: { hp: 2 }, Водяной: { drain: 0.1 } },
    things: [{ name: 'Water of Life', revive: 1 }, { name: 'Тина' }],
    fighters: [
      { name: 'A', class: 'Koschei', hp: 100, things: [] },
      { name: 'B', class: 'водяной', things: ['Тина', 'water of life'] },
    ],
  }).setup;
  expect(fighters).toMatchObject([
    { class: 'koschei', hp: 200, revive: 0.5, look: 'koschei' },
    { class: 'водяной', drain: 0.1, revive: 1 },
  ]);
  expect(things.length).toBe(31);
});

test("a draft offers one hero of each class, the settings' own things, and a different few of the pack's", () => {
  const [one, other] = ['1', '2'].map(
    (seed) => Session.start(draft, { pack: 'heroes', things: [{ name: 'Тина' }] }, seed).setup,
  );
  expect([new Set(one.fighters.map((fighter) => fighter.class)).size, one.things.length]).toEqual([10, 16]);
  expect(one.things).not.toEqual(other.things);
  for (const { things } of [one, other]) expect(things.map(({ name }) => name)).toContain('Тина');
});
