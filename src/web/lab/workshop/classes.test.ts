import { describe, expect, test } from 'vitest';
import { nameIn } from '../../../engine/names.ts';
import { arena } from '../../../games/arena/game.ts';
import { HEROES } from '../../../games/arena/heroes.ts';
import { checkArenaSettings } from '../../../games/arena/settings.ts';
import { Session } from '../../../play/session.ts';
import { readScenario } from '../../../scenario/read.ts';
import { writeScenario } from '../../../scenario/write.ts';
import { duelOf, meleeOf, teamBattleOf } from './battles.ts';
import { changed, invented, nameFault, piecesOf, renamed, withPieces } from './classes.ts';

const edit = (settings, job) => checkArenaSettings(withPieces(settings, job(piecesOf(settings))));
const invent = (settings, name: string) => edit(settings, (all) => [...all, invented(name, settings, all)]);
const rename = (settings, index: number, name: string) =>
  edit(settings, (all) => all.with(index, renamed(all[index], name, settings, all.toSpliced(index, 1))));
const names = (settings) => piecesOf(settings).map(({ name }) => nameIn(name, 'en'));
const dealt = (settings) => Session.start(arena, settings, 'seed').setup.fighters;

const NIGHT = {
  classes: { Ghoul: { drain: 0.6 }, Berserk: { rage: 1.5 } },
  rolled: { ghoul: { hp: 90 } },
  fighters: [
    { name: 'Vlad', class: 'GHOUL', team: 'Night' },
    { name: 'Ulf', class: 'Berserk', team: 'Day' },
  ],
};

describe('the classes', () => {
  test("writing the exercise's classes out changes no fighter", () => {
    expect(dealt(edit({ elves: true }, (all) => all))).toEqual(dealt({ elves: true }));
  });

  test('fighters and rolled stats follow a rename, and let go of a deleted class', () => {
    const settings = rename(NIGHT, 0, ' Vampire ');
    expect(settings.classes).toEqual({ Vampire: { look: 'warrior', drain: 0.6 }, Berserk: { rage: 1.5 } });
    expect([settings.fighters[0].class, settings.rolled]).toEqual(['Vampire', { Vampire: { hp: 90 } }]);
    expect(edit(settings, (all) => all.slice(1))).toEqual({
      classes: { Berserk: { rage: 1.5 } },
      fighters: [{ name: 'Vlad', team: 'Night' }, NIGHT.fighters[1]],
    });
  });

  test('a renamed elf keeps its look and its dodge, and no second elf comes', () => {
    const settings = rename({ elves: true }, 2, 'Archer');
    expect(names(settings)).toEqual(['paladin', 'warrior', 'Archer']);
    expect(settings.classes.Archer).toMatchObject({ look: 'elf', dodge: piecesOf({ elves: true })[2].settings.dodge });
  });

  test('the heroes stay one word until one of them is deleted', () => {
    const mortal = edit({ pack: 'heroes' }, (all) => all.with(1, changed(all[1], { revive: 0 })));
    expect(rename(mortal, 1, 'Bones')).toEqual({ pack: 'heroes', classes: { koschei: { name: 'Bones', revive: 0 } } });
    const fewer = edit(mortal, (all) => all.slice(1));
    expect([fewer.pack, fewer.things, names(fewer)]).toEqual([undefined, HEROES.things, names(mortal).slice(1)]);
  });

  test.each(['constructor', '__proto__', 'toString', '1', 'паладин', 'yaga', 'a.b: #c', `<b>${'Ж'.repeat(53)}</b>`])(
    'a class called %s keeps its name and place, in a battle and in a file',
    (name) => {
      const settings = invent(invent({ pack: 'heroes' }, name), 'Last');
      const file = readScenario('arena', [{ name: 'a.yaml', content: writeScenario('arena', settings, 'en') }]);
      for (const one of [settings, file.settings]) expect(names(one).slice(10)).toEqual([name, 'Last']);
      const pieces = piecesOf(settings);
      expect(dealt(duelOf(settings, pieces.slice(10)))[0]).toMatchObject({ className: name, hp: 100, attack: 15 });
    },
  );

  test('no two classes share a name, in either language', () => {
    const pieces = piecesOf({ pack: 'heroes' });
    expect(['кощей ', 'KOSCHEI', ' ', 'x'.repeat(61), 'Кот'].map((name) => Boolean(nameFault(name, pieces)))).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
    expect(names(invent(invent(NIGHT, 'Ghoul'), 'Ghoul 2')).slice(2)).toEqual(['Ghoul 2', 'Ghoul 3']);
  });
});

describe('the battles', () => {
  const cast = (make, settings) => {
    const pieces = piecesOf(settings);
    return dealt(make(settings, pieces, pieces.at(-1)));
  };

  test('every class fights in a melee, and teams are of one size', () => {
    const settings = invent({ pack: 'heroes' }, 'Cat');
    expect(cast(meleeOf, settings).map((one) => one.class)).toEqual([...Object.keys(HEROES.classes), 'cat']);
    expect(
      cast(teamBattleOf, settings)
        .map(({ team }) => team)
        .sort()
        .join(''),
    ).toBe('111111222222');
  });

  test('a new class joins listed fighters, who keep their teams only in a team battle', () => {
    const settings = invent(NIGHT, 'Cat');
    const told = (make) => cast(make, settings).map(({ name, team }) => `${name} ${team ?? 'alone'}`);
    expect(told(meleeOf)).toEqual(['Vlad alone', 'Ulf alone', 'Cat alone']);
    expect(told(teamBattleOf)).toEqual(['Vlad Night', 'Ulf Day', 'Cat alone']);
  });

  test('a single class fights itself', () => {
    expect(cast(meleeOf, { classes: { Cat: {} } }).map((one) => one.class)).toEqual(['cat', 'cat']);
  });
});
