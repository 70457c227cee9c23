import { expect, test } from 'vitest';
import { openRecord } from '../../play/records.ts';
import { Session } from '../../play/session.ts';
import { draft } from '../draft/game.ts';
import { arena } from './game.ts';
import { settingsBehind } from './settings-behind.ts';

const dealt = (settings, game = arena) => Session.start(game, settings, 'behind').setup;

test('a plain battle leaves nothing to offer', () => {
  expect(settingsBehind(dealt({ elves: true }))).toEqual({});
});

test('the pack, the dealt teams and a changed hero are read back', () => {
  const settings = { pack: 'heroes', count: 60, teams: 4, classes: { Кощей: { hp: 1.37 } } };
  const behind = settingsBehind(dealt(settings));
  expect(behind).toMatchObject({ pack: 'heroes', count: 60, teams: 4, classes: settings.classes });
  expect(dealt(behind)).toEqual(dealt(settings));
  expect(settingsBehind(dealt({ pack: 'heroes' }, draft))).toEqual({ pack: 'heroes', fatigue: 100 });
});

test('listed fighters come back with their own classes, things and teams', () => {
  const classes = {
    Упырь: { hp: 0.9, attack: 1.25, protection: 1.5, drain: 0.6, look: 'ghoul' },
    constructor: { rage: 1.5 },
  };
  const stats = { hp: 100, attack: 15, protection: 0.1 };
  const fighters = [
    { name: 'Влад', class: 'Упырь', ...stats, team: 'Ночь', things: [{ name: 'Клык', drain: 0.9, dodge: -0.1 }] },
    { name: 'Носферату', class: 'Упырь', ...stats, protection: 0, team: 'Ночь', drain: 0.1, things: [] },
    { name: 'Ульф', class: 'constructor', ...stats, crit: 0.05, things: [{ name: 'Пояс', life: 7 }] },
    { name: 'Аня', class: 'paladin', ...stats, things: [] },
  ];
  const setup = dealt({ classes, fighters });
  const behind = settingsBehind(
    openRecord(JSON.stringify(Session.start(arena, { classes, fighters }, 'behind').record())).setup,
  );
  expect(dealt(behind)).toEqual(setup);
});
