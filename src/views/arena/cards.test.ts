import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { arena } from '../../games/arena/game.ts';
import { HEROES } from '../../games/arena/heroes.ts';
import { LOOK_IDS } from '../../games/arena/looks.ts';
import { Session } from '../../play/session.ts';
import { ABILITY_MARKS, AbilityLegend } from './abilities.tsx';
import { FighterFace, ThingFace } from './cards.tsx';
import { Figure } from './figure.tsx';
import { thingIcon } from './thing-icons.ts';

const drawn = (props) => render(h(Figure, { livery: '#123456', ...props }));
const textOf = (node) =>
  render(node)
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

test('every look has a drawing of its own, with a livery and a weapon', () => {
  const drawings = LOOK_IDS.map((look) => drawn({ classId: 'any', look }).replace(/data-look="\w+"/, ''));
  expect(new Set(drawings).size).toBe(LOOK_IDS.length);
  for (const drawing of drawings) expect(drawing).toMatch(/#123456.*class="weapon"/);
});

test.each([
  ['elf', 'bear', 'bear'],
  ['elf', undefined, 'elf'],
  ['elf', 'dragon', 'elf'],
  ['bear', undefined, 'warrior'],
  ['constructor', 'constructor', 'warrior'],
  ['__proto__', '__proto__', 'warrior'],
])('the class %s with the look %s is drawn as %s', (classId, look, expected) => {
  expect(drawn({ classId, look })).toContain(`data-look="${expected}"`);
});

test("each of the heroes' things has a picture of its own, from its name in either language", () => {
  const icons = HEROES.things.map(({ name }) => thingIcon(name));
  expect(icons).not.toContain(thingIcon('Нечто'));
  expect(new Set(icons).size).toBe(icons.length);
  expect(HEROES.things.map(({ name }) => thingIcon(name.ru))).toEqual(icons);
  expect(HEROES.things.map(({ name }) => thingIcon(name.en))).toEqual(icons);
});

test('no two abilities share an icon or a colour', () => {
  const marks = Object.values(ABILITY_MARKS).flatMap(Object.values);
  expect(new Set(marks).size).toBe(marks.length);
});

test("cards give a class's name, the total abilities, and what a thing adds, takes and says", () => {
  const belt = { name: 'Пояс', about: 'Жмёт.', life: 5, poison: 2, drain: -0.1 };
  const classes = { Упырь: { drain: 0.6 } };
  const fighters = [{ name: 'Влад', hp: 100, attack: 15, protection: 0, things: [belt] }];
  const [fighter] = Session.start(arena, { count: 2, classes, fighters }, 'cards').view().fighters;
  expect(textOf(h(FighterFace, { fighter }))).toMatch(/^Влад Упырь здоровье 105 .* вампиризм 50 ?% яд 2 Пояс/);
  expect(textOf(h(ThingFace, { thing: fighter.things[0] }))).toMatch(
    /^Пояс жизнь \+5 вампиризм [−-]10 ?% яд \+2 Жмёт\.$/,
  );
  expect(textOf(h(AbilityLegend, { of: [fighter] }))).toMatch(/^вампиризм Такую долю [^.]+\. яд Столько [^.]+\.$/);
});
