import { describe, expect, it } from 'vitest';
import { toJsonIn } from '../engine/names.ts';
import { arena } from '../games/arena/game.ts';
import { HEROES } from '../games/arena/heroes.ts';
import { LOOKS } from '../games/arena/looks.ts';
import { ABILITIES } from '../games/arena/rules/abilities.ts';
import { abilities } from '../games/arena/subclass.ts';
import { Thing } from '../games/arena/thing.ts';
import type { ArenaSettings } from '../games/arena/types.ts';
import { Session } from '../play/session.ts';
import { readScenario } from './read.ts';
import { scenarioTemplate } from './template.ts';
import { scenarioJson, writeScenario } from './write.ts';

function read(texts: string | string[], ...set: string[]) {
  const sources = [texts].flat().map((content, index) => ({ name: 'fgh'[index], content }));
  const { settings, warnings } = readScenario('arena', sources, { set });
  return { settings, warnings: warnings.map(({ en }) => en).join('\n') };
}

const classes = { Упырь: { hp: 0.9, attack: 1.2, drain: 0.6 }, Берсерк: { rage: 1.5, look: 'warrior' } };
const fighters = [
  { name: 'Влад', class: 'Упырь', hp: 100, team: 'Ночь' },
  { name: 'Ульф', class: 'Берсерк', hp: 100, team: 'День', crit: 0.05 },
];
const things = [{ name: 'Пояс', protection: 0.02, thorns: 0.15 }];

const CLASS_TABLE = 'Класс;Здоровье;Атака;Вампиризм;Ярость;Облик\nУпырь;0,9;1,2;60%;;\nБерсерк;;;;1,5;воин';
const ROSTER = 'Имя;Класс;Здоровье;Команда;Крит, %\nВлад;Упырь;100;Ночь;\nУльф;Берсерк;100;День;5';
const ARMOURY = 'Вещь;Защита;Шипы\nПояс;2%;15%';

describe('classes, abilities and teams are read from', () => {
  it.each<[string, string | string[]]>([
    [
      'YAML',
      `classes:
  Упырь: { hp: 0.9, attack: 1.2, drain: 60% }
  Берсерк: { rage: 150%, look: warrior }
fighters:
  - { name: Влад, class: Упырь, hp: 100, team: Ночь }
  - { name: Ульф, class: Берсерк, hp: 100, team: День, crit: 5% }
things:
  - { name: Пояс, protection: 2%, thorns: 15% }`,
    ],
    [
      'Russian YAML, with a list of classes last and fighters in groups',
      `команды:
  Ночь: [{имя: Влад, класс: Упырь, здоровье: 100}]
  День: [{имя: Ульф, класс: Берсерк, здоровье: 100, способности: {шанс крита: 5}}]
вещи: {Пояс: {защита: 2%, шипы: 15}}
классы:
  - {название: Упырь, здоровье: 90%, атака: х1.2, вампиризм: 60}
  - Берсерк: {ярость: 1.5, облик: Воин}`,
    ],
    [
      'groups under fighters',
      [
        `fighters:
  - {name: Ночь, members: [{name: Влад, class: Упырь, hp: 100}]}
  - {team: День, members: [Ульф: {class: Берсерк, hp: 100, crit: 5%}]}`,
        JSON.stringify({ arena: { classes } }),
        ARMOURY,
      ],
    ],
    [
      'a program',
      `class Person:
    def __init__(self, name, hp, team=None, rage=0.5): pass
class Упырь(Person): pass
class Берсерк(Person): pass
CLASSES = {'Упырь': dict(hp=0.9, attack=1.2, lifesteal=0.6), 'Берсерк': {'rage': 1.5, 'look': 'warrior'}}
fighters = [Упырь('Влад', 100, 'Ночь'), Берсерк('Ульф', 100, team='День', crit=0.05)]
things = [Thing('Пояс', protection=0.02, thorns=0.15)]`,
    ],
    ['tables in one file', [ROSTER, CLASS_TABLE, ARMOURY].join('\n\n')],
    ['tables in three files', [ROSTER, ARMOURY, CLASS_TABLE]],
    [
      'titled tables',
      `${ROSTER}\nКлассы\nНазвание;Здоровье;Атака;Вампиризм;Ярость;Вид\nУпырь;0,9;1,2;0,6\nБерсерк;;;;150%;воин\n${ARMOURY}`,
    ],
    [
      'Markdown, and a table on its side',
      [
        '| name | hp × | attack | drain | rage | look |\n|---|---|---|---|---|---|\n| Упырь | ×0.9 | ×1.2 | 60% |\n| Берсерк | | | | 150% | warrior |',
        'Имя\tВлад\tУльф\nКласс\tУпырь\tБерсерк\nЗдоровье\t100\t100\nКоманда\tНочь\tДень\nКрит\t\t5%',
        ARMOURY,
      ],
    ],
    [
      'labelled lines',
      `Классы:
Упырь, здоровье: x0,9, атака: 1,2, вампиризм: 60%
Берсерк (ярость: 150%, облик: воин)
Бойцы:
Влад, класс: Упырь, здоровье: 100, команда: Ночь
Ульф, класс: Берсерк, команда: День, здоровье: 100, крит: 5%
Вещи:
Пояс, защита: 2%, шипы: 15%`,
    ],
  ])('%s', (_, texts) => expect(read(texts).settings).toEqual({ classes, fighters, things }));

  it('every Russian label of an ability or a look', () => {
    for (const [id, { label }] of Object.entries(ABILITIES))
      expect(read(`бойцы: [{имя: А, ${label.ru}: 0.5}]`).settings.fighters).toEqual([{ name: 'А', [id]: 0.5 }]);
    for (const [look, { ru }] of Object.entries(LOOKS))
      expect(read(`классы: {А: {облик: ${ru}}}`).settings.classes).toEqual({ А: { look } });
    expect(read('команды: 3\nусталость: 0\nнабор: герои').settings).toEqual({ teams: 3, fatigue: 0, pack: 'heroes' });
  });

  it('a table of classes with a row of units', () => {
    expect(read('Класс;Здоровье;Шипы\n;%;%\nЁж;120;1').settings).toEqual({
      classes: { Ёж: { hp: 1.2, thorns: 0.01 } },
    });
  });

  it('a file that is called classes', () => {
    const { settings } = readScenario('arena', [{ name: 'my/classes.csv', content: 'name,hp\nA,2\nB,0.5' }]);
    expect(settings).toEqual({ classes: { A: { hp: 2 }, B: { hp: 0.5 } } });
  });
});

it('a key is read below a long comment', () => {
  expect(read(`count: 3\n\n${'# a remark\n'.repeat(100)}teams: 2`).settings).toEqual({ count: 3, teams: 2 });
});

describe('a number', () => {
  it.each([
    ...['1.5', '"1,5"', 'x1.5', '×1.5', 'х1.5', 'X 1.5', '1.5x', '150%', '1.500'].map((text) => ['hp', text, 1.5]),
    ['hp', '0', 0],
    ['attack', 'x15', 15],
    ['protection', '150%', 1.5],
    ['rage', '1.5', 1.5],
    ['rage', '50%', 0.5],
    ['dodge', '1', 1],
    ['drain', '60', 0.6],
    ['poison', '60', 60],
  ])('%s: %s in a class is %d', (key, text, value) => {
    expect(read(`classes: {A: {${key}: ${text}}}`)).toEqual({
      settings: { classes: { A: { [key]: value } } },
      warnings: '',
    });
  });

  it.each([
    ['classes: {A: {attack: 15}}', '"15" is read as the multiplier x15'],
    ['classes: {A: {protection: 10%}}', '"10%" is read as the multiplier x0.1'],
    ['class;protection, %\nA;10', '"10" is read as the multiplier x0.1'],
    ['name,crit\nA,1\nB,5', 'line 2: A, crit: with no % sign this is read as a fraction, so it is 100%'],
  ])('in %j is in doubt', (text, warning) => expect(read(text).warnings).toContain(warning));

  it("is a constructor's default only where some call gives it", () => {
    const program = "class Person:\n  def __init__(self, name, crit=0.1, rage=0): pass\nfighters = [Person('A'), ";
    expect(read(`${program}Person('B')]`).settings.fighters).toEqual([{ name: 'A' }, { name: 'B' }]);
    expect(read(`${program}Person('B', 0.5)]`).settings.fighters).toEqual([
      { name: 'A', crit: 0.1 },
      { name: 'B', crit: 0.5 },
    ]);
  });
});

describe('a fault has its line', () => {
  it.each([
    ['classes:\n  A: {hp: 120}', /^f, line 2: A, hp: .*a multiplier from 0 to 20: a class multiplies/],
    ['classes:\n  A: {hp: -1}', /^f, line 2: A, hp/],
    ['classes:\n  A: {crit: often}', /^f, line 2: A, crit: .*a chance/],
    ['classes:\n  A: {rage: 50}', /^f, line 2: A, rage: the value 50 \(5,?000%\)/],
    ['classes:\n  A: {drian: 5%}', /^f, line 2: .*Did you mean drain\?/],
    ['classes:\n  A: {look: лешый}', /^f, line 2: .*did you mean леший\?/],
    ['classes:\n  A: {hp: 2}\n  B: 5', /^f, line 3: classes.B: .*a map such as/],
    ['classes:\n  Воин: {hp: 2}\n  warrior: {hp: 3}', /^f, line 3: .*given twice/],
    ['classes:\n  __proto__: {hp: 2}', /^f, line 2: .*another name/],
    ['\nclases:\n  A: {hp: 2}', /^f, line 2: .*Did you mean classes\?/],
    ['classes: {Упырь: {hp: 2}}\nfighters:\n- {name: A, class: Упыр}', /^f, line 3: .*did you mean Упырь\?/],
    ['fighters:\n- {name: A, class: Кощей}', /^f, line 2: .*pack: heroes/],
    ['classes: {Упырь: {hp: 2}}\nrolled:\n  Упыр: {hp: 5}', /^f, line 3: .*did you mean Упырь\?/],
    ['fighters:\n- {name: A, dodge: 150%}', /^f, line 2: A, dodge: .*from 0% to 100%/],
    ['classes: {X: {hp: 2}}\nfighters:\n- {name: A, rage: 50}', /^f, line 3: A, rage: the value 50/],
    ['pack: heroes\nthings:\n- {name: A, poison: 5%}', /^f, line 3: A, poison/],
    ['classes: {A: {speed: 2}}', /Found: "classes"\. This setting is written as classes: \{/],
    ['name,poison\nA,3\nB,-3', /^f, line 3: B, poison/],
    ['count: 3\nteams: 1', /^f, line 2: teams/],
    ['count: 3\nteams: 4', /^f, line 2: there are more teams/],
    ['\nfatigue: 1.5', /^f, line 2: fatigue/],
    ["\nclasses = {'A': {'hp': 120}}", /^f, line 2: A, hp/],
    ["\nclasses = {'A': {'hp': 120}}\nfighters = [{'name': 'B', 'class': 'A'}]", /^f, line 2: A, hp[^\n]*$/],
    [`classes: {${Array.from({ length: 101 }, (_, n) => `c${n}: {hp: 2}`)}}`, /^f, line 1: there are 101 classes/],
  ])('in %j', (text, cause) => expect(() => read(text)).toThrow(cause));
});

describe('what the first release skipped is still skipped', () => {
  const pair = [{ name: 'A' }, { name: 'B' }];

  it.each([
    'classes: [paladin, warrior]',
    'classes: {paladin: 0.5, warrior: 0.5}',
    'classes: {7A: [Ann], 7B: [Bob]}',
    'classes: {mage: {spell: fire, hp: [80, 120]}}',
    'classes: [{name: 7A, teacher: Smith}]',
    'teams: [a, b]',
    'teams: {red: [A], blue: [B]}',
    'fatigue: true',
    'pack: leather',
  ])('%s', (line) => {
    const { settings, warnings } = read(`fighters: [A, B]\n${line}`);
    expect(settings).toEqual({ fighters: pair });
    expect(warnings).toMatch(/^f, line 2: .* is skipped/);
  });

  it.each([
    ['fighters: [{name: A, poison: true}, B]', '"poison" is skipped. Expected a number'],
    ['fighters: [{name: A, crit: sometimes}, B]', '"crit" is skipped. Expected a chance'],
    ['fighters: [{name: A, team: [B]}, B]', '"team" is skipped'],
    ['fighters: [{name: A, team: false}, B]', '"team" is skipped'],
    ['fighters: [{name: A, dodje: 5%}, B]', 'Did you mean dodge?'],
    ['fighters: [A, B]\nfatige: 5', 'Did you mean fatigue?'],
    ['fighters: [A, B]\npack: heros', 'Did you mean pack: heroes?'],
    ['Имя;Команда\nA;7Б\nB;7б', 'every fighter is in the team "7Б"'],
    ['A (класс: маг)\nB (класс: маг)', 'маг'],
    ["names = ['A', 'B']\nclasses = {'Paladin': {'hp': 120}}", 'these classes are skipped'],
    ['Имя;Ярость\nA;10\nB;25', 'line 3: B, rage: the number does not fit, so "Ярость" is skipped in the whole list'],
    ["fighters = [{'name': 'A', 'crit': 150}, {'name': 'B', 'crit': 50}]", '"crit" is skipped in the whole list'],
    ['fighters: [{name: A, heal: 10%}, {name: B, heal: 5}]', '"heal" is skipped in the whole list'],
    ["names = ['A', 'B']\nTEAMS = 4", 'more teams (4) than fighters (2), so this number is skipped'],
    ['fighters: [A, B]\npack: leather', 'this setting is written as pack: heroes'],
    ["fighters = [{'name': 'A', 'crit': random()}, {'name': 'B'}]", '"crit" is skipped'],
  ])('%j', (text, warning) => {
    expect(read(text)).toEqual({ settings: { fighters: pair }, warnings: expect.stringContaining(warning) });
  });

  it('a table of people who are called like abilities, or that is titled for school classes', () => {
    expect(read('name,mood\nPoison,x\nRage,y').settings).toEqual({ fighters: [{ name: 'Poison' }, { name: 'Rage' }] });
    expect(read('Классы\nФИО;Лечение\nA;да\nB;нет').settings).toEqual({ fighters: pair });
  });

  it.each([
    ['count: 3', { count: 3 }],
    ['pack: heroes', { pack: 'heroes' }],
    ['rolled: {elf: {hp: 5}}', { rolled: { elf: { hp: 5 } } }],
  ])('a list of classes beside nothing but %s', (line, settings) => {
    expect(read(`classes: [маг, вор]\n${line}`)).toEqual({ settings, warnings: expect.stringContaining('is skipped') });
  });

  it("a duellist's abilities", () => {
    const sources = [{ name: 'f', content: 'hero: {hp: 100, abilities: {heal: 20}}' }];
    expect(readScenario('dragon', sources).settings).toEqual({ hero: { hp: 100 } });
  });

  it('a column of another game, with no guess', () => {
    expect(read('name,age,скорость\nA,12,3\nB,13,4').warnings).toMatch(/^(.* no such setting here\.\n?){2}$/);
  });

  it('a description that is too long', () => {
    expect(read(`things: [{name: A, life: 1, description: ${'a'.repeat(201)}}]`)).toEqual({
      settings: { things: [{ name: 'A', life: 1 }] },
      warnings: expect.stringContaining('at most 200 characters'),
    });
  });

  it('and a run says what has gained a meaning', () => {
    const notes = (settings: object) => arena.notes(settings).filter(({ en }) => en.startsWith('In play'));
    expect(notes({ classes, fighters, things })[0].en).toBe(
      'In play: own classes (Упырь and Берсерк), abilities (crit, rage, drain and thorns), teams (Ночь and День).',
    );
    expect([notes({ fighters: pair }), notes({ pack: 'heroes', teams: 2 })]).toEqual([[], []]);
  });
});

it('a change to a class without its key is told the path', () => {
  expect(() => read('classes: {A: {hp: 2}}', 'classes.A=2')).toThrow('A path looks like this: classes.warrior.hp');
});

it("a Thing's declared abilities are written", () => {
  class Belt extends Thing {
    [abilities] = { thorns: 0.2 };
  }
  const belt = new Belt('Belt', 0, 0, 0);
  const text = writeScenario('arena', { things: [belt], fighters: [{ name: 'A', things: [belt] }] }, 'en');
  expect(read(text).settings).toMatchObject({ things: [{ thorns: 0.2 }], fighters: [{ things: [{ thorns: 0.2 }] }] });
});

describe('a name', () => {
  const worn = HEROES.things.slice(0, 6).findLast(({ name }) => name.ru.includes(',')) ?? HEROES.things[1];

  it("may be a hero's or a hero's thing's, in either language", () => {
    const roster = `Имя;Класс;Вещи\nА;Кощей;${HEROES.things[0].name.en}, ${worn.name.ru}\nБ;yaga;`;
    expect(read([roster, 'rolled: {Баба-яга: {hp: 50}}'], 'pack=heroes').settings).toEqual({
      pack: 'heroes',
      rolled: { yaga: { hp: 50 } },
      fighters: [
        { name: 'А', class: 'Кощей', things: [HEROES.things[0].name.en, worn.name.ru] },
        { name: 'Б', class: 'yaga', things: [] },
      ],
    });
  });

  it('of an own class comes before a school class, and may redefine a built-in one', () => {
    const { settings } = read(
      'classes: {7А: {crit: 5%}, Паладин: {hp: 3}}\nfighters: {А: 7а, Б: паладин}\nrolled: {7А: {hp: 5}}',
    );
    expect(settings.fighters?.map((fighter) => fighter.class)).toEqual(['7а', 'paladin']);
    expect(settings.rolled).toEqual({ '7А': { hp: 5 } });
  });

  it('may be given in both languages', () => {
    expect(read(JSON.stringify(HEROES)).settings).toEqual(HEROES);
  });

  it('is changed by --set, as a team and a look are', () => {
    const set = ['fighters.Влад.команда=День', 'fighters.2.team=', 'fighters.2.class=упырь', 'things.1.about=Колется'];
    const { settings } = read(JSON.stringify({ classes, fighters, things }), ...set, 'классы.упырь.облик=вампир');
    expect(settings).toEqual({
      classes: { ...classes, Упырь: { ...classes.Упырь, look: 'ghoul' } },
      fighters: [
        { ...fighters[0], team: 'День' },
        { ...fighters[1], class: 'упырь', team: undefined },
      ],
      things: [{ ...things[0], about: 'Колется' }],
    });
  });
});

describe.each(['ru', 'en'] as const)('written in %s', (language) => {
  const dealt = (settings: ArenaSettings) =>
    toJsonIn({ ...Session.start(arena, settings, { seed: 'a' }).setup, design: undefined }, language);

  it('init --heroes is the same game as --heroes', () => {
    const { settings, warnings } = read(scenarioTemplate('arena', { pack: 'heroes', teams: 3 }, language));
    expect([settings.pack, warnings]).toEqual([undefined, '']);
    expect(dealt(settings)).toBe(dealt({ pack: 'heroes', teams: 3 }));
  });

  it('fighters still find the classes and things that they named in the other language', () => {
    const [cap, boots] = HEROES.things;
    const named = [
      { name: 'А', class: 'Баба-яга', things: [cap.name.ru] },
      { name: 'Б', class: 'Baba Yaga', things: [boots.name.en] },
    ];
    const settings = { ...HEROES, fighters: named };
    for (const text of [writeScenario('arena', settings, language), scenarioJson(settings, language)])
      expect(dealt(read(text).settings)).toBe(dealt(settings));
  });

  it("the template's every commented setting works", () => {
    const text = scenarioTemplate('arena', {}, language).replace(/^# (?= |[a-z]+:)/gm, '');
    const { settings, warnings } = read(text);
    expect([Object.keys(settings).length, warnings]).toEqual([9, '']);
    expect(dealt(settings)).toContain('"team":"2"');
  });
});

it("reads several pupils' files together, unless two of their own classes clash", () => {
  const file = (own: string, shared = 2) => `classes:\n  paladin: {hp: ${shared}}\n  ${own}: {crit: 5%}`;
  const { settings } = read([file('A'), file('B')]);
  expect(settings).toEqual({ classes: { paladin: { hp: 2 }, A: { crit: 0.05 }, B: { crit: 0.05 } } });
  expect(arena.notes(settings)[0].ru).toContain('свои классы (паладин, A и B)');
  const balanced = read([file('A'), file('B', 3)]);
  expect(balanced.settings).toEqual(settings);
  expect(balanced.warnings).toMatch(/^g, line 2: .*"paladin".* f, line 2/);
  expect(() => read([file('A'), file('A').replace('5%', '9%')])).toThrow(/^g, line 3: .*given twice/);
  expect(() => read('classes:\n  Воин: {hp: 2}\n  warrior: {hp: 2}')).toThrow('given twice');
});
