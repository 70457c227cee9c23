import { describe, expect, it } from 'vitest';
import { readScenario } from './read.ts';
import type { ListRole, ScenarioGame } from './types.ts';

function read(game: ScenarioGame, content: string | Uint8Array, set: string[] = [], role?: ListRole) {
  const { settings, warnings } = readScenario(game, content === '' ? [] : [{ name: 'f', content, role }], { set });
  return { settings, warnings: warnings.map(({ en }) => en).join('\n') };
}

const named = (...names: string[]) => ({ fighters: names.map((name) => ({ name })) });

describe('a duel', () => {
  it.each([
    'hero: {hp: 400}\ndragon: {hp: 900}',
    'Герой:\n\tЗдоровье: 400\nDRAGON:\n\thitpoints: "900"',
    'name: Мой бой\nhero: {hp: 400, shielded: false}\ndragon: {hp: 900}',
    "1) hero = {'hp': 400}\nА вот, кстати,\ndragon = {'hp': 900}",
    "hero = {'hp': 400}\ndragon = {'hp': 900}\nopponent = dragon",
    "Вот,\nhero=dict(\nhp=400,\n)\nи ещё,\ndragon={'hp': 900}",
    'hero.hp: 400\ndragon: {hp:900}',
    'hero: {hp: 400}\n---\nrules: voyage\nshore: 3\n---\ndragon: {hp: 900}',
    'base: &b {hp: 900}\nhero: {<<: *b, hp: 400}\ndragon: *b',
    'dragon:\n  hero: {hp: 400}\n  dragon: {hp: 900}',
    '// mine\n{\n\t"hero": {"hp": "400", /* low */},\n\t"dragon": {"hp": 900},\n}',
    ';hp;shield\nhero;400;\ndragon;900;-',
    'Дуэль: вариант 3\nКто,"Здоровье, ед."\nГерой,400\nДракон,900',
    'Параметр\tГерой\tДракон\nЗдоровье\t400\t900',
    'setting,value\nhero.hp,400\ndragon.hp,900',
    "hero = dict(hp=4_00)\ndragon: dict[str, int] = {'hp': +900}",
    "hero, dragon = {'hp': 400}, {'hp': 900}",
    "hero = {}\nhero['hp'] = 400\nmonster_stats = {'hp': 900}\nmoves = ['a']",
    "if __name__ == '__main__':\n    hero = {'hp': 400}\n    dragon = {'hp': 900}",
    "hero = {'hp': 400}\ndragon = {'hp': 900}\nplayer = hero\nstate = {'hero': hero}\nhero = Unit(hero)",
    '"""\nhero = {"hp": 1}\n"""\nhero = {"hp": 400}\ndragon = {"hp": 900}\ndef f():\n    dragon = {"hp": 1}',
    "Мои данные (it's fine):\n  hero = {\n'hp': 400# мало\n}\nа это дракон:\ndragon = {'hp': 900}\nСпасибо!",
    'hero = {‘hp’: 400}\ndragon = {“hp”: 900}',
    "{'hero': {'hp': 4_00,# low\n}, 'dragon': {'hp': 900}}",
    'hero_hp = 400\ndragon_hp = 900\nturn = 1',
    "hero = {'max_hp': 1000, 'hp': 400}\ndragon = {'max_hp': 900}",
    'hero:\n  hp:\u00a0400\ndragon: {stats: {hp: 900}}',
  ])('reads %j', (text) => expect(read('dragon', text).settings).toEqual({ hero: { hp: 400 }, dragon: { hp: 900 } }));

  it('keeps a decimal comma inside braces whole', () => {
    expect(read('dragon', 'hero: {accuracy: 0,75, hp: 1,5}').settings).toEqual({ hero: { accuracy: 0.75, hp: 1.5 } });
  });

  it('says what it left out of a program', () => {
    const { settings, warnings } = read('dragon', "hero = {'hp': 400, 'xp': roll()}\nhero['hp'] -= 1");
    expect(settings).toEqual({ hero: { hp: 400 } });
    expect(warnings).toMatch(/logic was not checked.*\n.*line 1: "xp" is skipped.*\n.*line 2: .* is not run/);
  });

  it("names a program's loose numbers", () => {
    expect(read('dragon', "hero = {'hp': 4}\nHIT = 0.6\npotions = 3").warnings).toMatch(/line 2: .*HIT and potions/);
  });

  it("lets a file's untouched defaults follow other rules, and nothing else", () => {
    const file = 'rules: classic\ndragon: {weapon: 0, sleep: 0.4}';
    expect(read('dragon', file, ['rules=tactics'])).toEqual({
      settings: { rules: 'tactics', dragon: { sleep: 0.4 } },
      warnings: expect.stringContaining('dragon.weapon=50'),
    });
    expect(read('dragon', file, ['dragon.weapon=0', 'rules=tactics']).settings).toHaveProperty('dragon.weapon', 0);
    expect(read('dragon', 'dragon: {weapon: 0}', ['rules=tactics']).settings).toHaveProperty('dragon.weapon', 0);
  });

  it('warns when only the top of a file from init was changed, and plays it as written', () => {
    const numbers = 'dragon: {hp: 2000, defence: 120, str: 150, weapon: 0, sleep: 50%, fireball: 50%}';
    const plain = read('dragon', `rules: classic\n${numbers}`);
    expect(plain.warnings).toBe('');
    expect(read('dragon', `rules: tactics\n${numbers}`).warnings).toContain('init dragon --rules tactics');
    expect(read('dragon', `rules: classic\nopponent: whelp\n${numbers}`)).toEqual({
      settings: { ...plain.settings, opponent: 'whelp' },
      warnings: expect.stringContaining('init dragon --opponent whelp'),
    });
    expect(read('dragon', `rules: tactics\n${numbers.replace('2000', '2500')}`).warnings).toBe('');
  });
});

describe('a crew', () => {
  const crew = [
    { name: 'Аня', strength: 5 },
    { name: 'Мадам Вонг', strength: 3 },
  ];
  it.each([
    'crew: {Аня: 5, Мадам Вонг: 3}',
    'Экипаж:\n  - Аня: 5\n  - [Мадам Вонг, 3]',
    'Аня: 5\nМадам Вонг: 3',
    'Аня;5\nМадам Вонг;3',
    'Аня 5\nМадам Вонг 3',
    '1. Аня - 5\n2. Мадам Вонг — 3',
    'Место;Имя;Сила\n2;Мадам Вонг;3\n1;Аня;5',
    "boat = {2: {'name': 'Мадам Вонг', 'power': 3}, 1: ('Аня', 5)}",
    "people = {'Аня': 5, 'Мадам Вонг': 3}",
    'Аня, сила 5\nМадам Вонг — сила 3',
    'Аня, сила: 5\nМадам Вонг (сила: 3)',
    'Место Имя Сила\n1 Аня 5\n2 Мадам Вонг 3',
    '| Место | 1 | 2 |\n|---|---|---|\n| Имя | Аня | Мадам Вонг |\n| Сила | 5 | 3 |',
  ])('reads %j', (text) => expect(read('lifeboat', text).settings).toEqual({ crew }));

  it('does not seat a setting', () =>
    expect(read('lifeboat', 'shore;20\nwaves;5').settings).toEqual({ shore: 20, waves: 0.05 }));
});

describe('a class list', () => {
  it.each([
    ['Аня\n\nИгрок\nNull\n007\n"Бык" Джо\nЗоя', ['Аня', 'Игрок', 'Null', '007', '"Бык" Джо', 'Зоя']],
    ['Весенний турнир\n1. Иванов И. И.\n2) Петров', ['Иванов И. И.', 'Петров']],
    ['Список 7 «Б»\nФИО\nИванов, Иван\nПетров, Пётр', ['Иванов, Иван', 'Петров, Пётр']],
    ['Иванов, Иван\nПетров', ['Иванов, Иван', 'Петров']],
    ['Бойцы:\n• Аня\n• Борис', ['Аня', 'Борис']],
    ['7Б:\n- Аня\n- Борис', ['Аня', 'Борис']],
    ['fighters: !!omap [Аня: , Борис: ]', ['Аня', 'Борис']],
    ["NAMES = ['Аня', 'Борис']\ncount = len(NAMES)", ['Аня', 'Борис']],
    ['Девочки:\nАня\n\nМальчики:\nБорис\nВсего 2', ['Аня', 'Борис']],
    ['1. Аня\n2. Борис\nУчитель: Мария Ивановна', ['Аня', 'Борис']],
    ['Весенний турнир\nИмя\nАня\nБорис', ['Аня', 'Борис']],
    ['Иванов Иван;7Б\nКим Ян;7Б', ['Иванов Иван', 'Ким Ян']],
    ['Иванов;ученик\nКим;ученик', ['Иванов ученик', 'Ким ученик']],
    ["HERO_NAMES = ['Аня', 'Борис']\nTHING_TYPES = ['Меч', 'Щит']", ['Аня', 'Борис']],
    ['Игрок 1\nТёмная сила 2', ['Игрок 1', 'Тёмная сила 2']],
    ['Аня, Борис, Вера', ['Аня', 'Борис', 'Вера']],
    ['1\tПаладин 1\n2\tВоин 2', ['Паладин 1', 'Воин 2']],
    ['№;Фамилия;Имя;Класс;Оценка\n1;Иванов;Иван;7Б;5\n2;Ким;Ян;7Б;4', ['Иванов Иван', 'Ким Ян']],
    ["names = ('Аня', '\\u0411орис')", ['Аня', 'Борис']],
    ['А\u001b[31mня\n<b>x</b>; y', ['Аня', '<b>x</b>; y']],
  ])('reads %j', (text, names) => expect(read('arena', text).settings).toEqual(named(...names)));

  it.each([
    ['Список класса\nАня\nБорис', '"Список класса" is skipped'],
    ['Аня;эльф\nИмя;Класс\nБорис;воин', '"Аня эльф" is skipped'],
    ['things: [Меч, Щит]', 'only names'],
    ...['???', 'РђРЅСЏ', 'Ð‘Ð¾Ñ€', 'Àíÿ'].map((name) => [
      `Ян\n${name}`,
      `line 2: the letters of "${name}" look garbled`,
    ]),
  ])('warns of %j', (text, warning) => expect(read('arena', text).warnings).toContain(warning));

  it('keeps things under their own subheading out of the roster', () => {
    expect(read('arena', 'Бойцы:\nАня\nЯн\nВещи:\nМеч, атака 5').settings).toEqual({
      ...named('Аня', 'Ян'),
      things: [{ name: 'Меч', attack: 5 }],
    });
  });

  it('takes the names alone from a program that makes its own things, when asked', () => {
    const program = "NAMES = ['Аня', 'Борис']\nthings = [Thing() for _ in range(9)]";
    expect(() => read('arena', program)).toThrow(/line 2: .*not a literal.*\n.*fighters can be taken alone/);
    expect(read('arena', program, [], 'fighters').settings).toEqual(named('Аня', 'Борис'));
  });

  it('takes a lone dash for Windows-1251', () => {
    expect(read('arena', Uint8Array.from([0x41, 0x20, 0x97, 0x20, 0x42])).settings).toEqual(named('A — B'));
  });

  it.each([
    ['Windows-1251', [0xc0, 0xed, 0xff, 10, 0xdf, 0xcd]],
    ['CP866', [0x80, 0xad, 0xef, 10, 0x9f, 0x8d]],
    ['Mac Cyrillic', [0x80, 0xed, 0xdf, 10, 0x9f, 0x8d]],
    ['KOI8-R', [0xe1, 0xce, 0xd1, 10, 0xf1, 0xee]],
  ])('reads %s', (_, bytes) => expect(read('arena', Uint8Array.from(bytes)).settings).toEqual(named('Аня', 'ЯН')));
});

describe('fighters and things', () => {
  const armed = {
    fighters: [
      { name: 'Илья', class: 'paladin', hp: 1000, things: ['Кольцо', 'Плащ'] },
      { name: 'Алёша', class: 'warrior', things: [] },
    ],
    things: [
      { name: 'Кольцо', protection: 0.01 },
      { name: 'Плащ', protection: 0.05 },
    ],
  };
  it.each([
    'sep=;\nИмя;Класс;Здоровье (ед.);Вещи;;\nИлья;Паладин;1\u00a0000;"Кольцо; Плащ";;\nАлёша;ВОИН;;;;\n;;;\nОружейная\nВещь;Защита, %\nКольцо;1\nПлащ;5\nИтого;6',
    'Имя;Вещь 1;Вещь 2;Класс;Max HP\nПаладины\nИлья;Кольцо;Плащ;паладин;1000\nАлёша;;-;воин\nВещь;Защита\nКольцо;1\nПлащ;5',
    `name,class,hp,things\nИлья,paladin,1000,"['Кольцо', 'Плащ']"\nАлёша,warrior,,[]\nitem,armor\nКольцо,1\nПлащ,5`,
    'things:\n- &r {name: Кольцо, armor: 1}\n- Плащ: {armor: 5}\npaladins:\n  Илья: {hp: 1000, things: [*r, Плащ]}\nwarriors:\n  Алёша: {things: }',
    "ring = {'name': 'Кольцо', 'defense': .01}\nITEMS = [ring, dict(name='Плащ', defense=0.05)]\nDATA = [{'name': 'Илья', 'cls': Paladin, 'hp': 1000, 'items': [ring, 'Плащ']}]\nDATA.append({'name': 'Алёша', 'cls': 'Warrior', 'items': None})\nNAMES = ['x', 'y']\nfighters = [Person(**p) for p in DATA]",
  ])('reads %j', (text) => expect(read('arena', text).settings).toEqual(armed));

  it.each([
    '| name | class | hp |\n|---|---|---|\n| Ян Ли | elf | 3 |',
    'Имя Класс Здоровье\nЯн Ли эльф 3',
    '1. Ян Ли — эльф (здоровье: 3,0)',
    '"name,class,hp"\n"""Ян Ли"",elf,3"',
    'Ваше имя;Класс персонажа;Кол-во жизней\nЯн Ли;эльф;3',
    '[{"pk": 1, "fields": {"name": "Ян Ли", "type": "elf", "hp": 3}}]',
    '```csv\nname,class,hp\n,,pts\nЯн Ли,elf,3\n```',
    'Имя;Ян Ли\nКласс;эльф\nЗдоровье;3',
    '{"a1": {"name": "Ян Ли", "type": "elf", "hp": "3"}}',
    "rows = [['name', 'class', 'hp'], ['Ян Ли', 'elf', 3]]",
  ])('reads %j', (text) =>
    expect(read('arena', text).settings).toEqual({ fighters: [{ name: 'Ян Ли', class: 'elf', hp: 3 }] }),
  );

  it('asks what a table in doubt holds, and takes the answer', () => {
    const table = 'name,hp\nA,5';
    expect(() => read('arena', table)).toThrow('whether these are fighters or things');
    expect(read('arena', table, [], 'fighters').settings).toEqual({ fighters: [{ name: 'A', hp: 5 }] });
    expect(read('arena', table, [], 'things').settings).toEqual({ things: [{ name: 'A', life: 5 }] });
  });

  it.each([
    ['1, 7', [0.01, 0.07]],
    ['0.01, 7%', [0.01, 0.07]],
    ['0.5, 7', [0.005, 0.07]],
    ['0, 0', [0, 0]],
    ['-5, 1', [-0.05, 0.01]],
  ])('gives the protections %s one scale', (written, values) => {
    const things = written.split(', ').map((value) => `{name: x, protection: ${value}}`);
    expect(read('arena', `things: [${things.join(', ')}]`).settings).toEqual({
      things: values.map((protection) => ({ name: 'x', protection })),
    });
  });
});

describe('--set', () => {
  it('reaches every kind of setting, in any spelling', () => {
    expect(
      read('dragon', 'hero: {hp: 1}', ['Герой.здоровье=1 000', 'hero.name=А=Б', 'dragon.sleep=75']).settings,
    ).toEqual({
      hero: { hp: 1000, name: 'А=Б' },
      dragon: { sleep: 0.75 },
    });
    expect(read('lifeboat', '', ['crew.шкет=3', 'crew.1.name=Я', 'экипаж.Snob.сила=9']).settings).toMatchObject({
      crew: [{ name: 'Я', strength: 4 }, { strength: 9 }, {}, {}, {}, { strength: 3 }],
    });
    const set = ['fighters.А. Ким.hp=120', 'fighters.2.things=Меч', 'things.меч.attack=4', 'fighters=5', 'elves=да'];
    expect(read('arena', 'fighters: [А. Ким, B]\nthings: [Меч]', set).settings).toEqual({
      count: 5,
      elves: true,
      fighters: [
        { name: 'А. Ким', hp: 120 },
        { name: 'B', things: ['Меч'] },
      ],
      things: [{ name: 'Меч', attack: 4 }],
    });
  });

  it.each([
    ['dragon', 'hero.hp', 'PATH=VALUE'],
    ['dragon', 'hp=3', 'hero.hp or dragon.hp'],
    ['dragon', 'hero.sheild=3', 'Did you mean shield?'],
    ['dragon', 'dragon.shield=3', 'no setting "shield"'],
    ['dragon', '__proto__.hp=3', 'no setting "__proto__"'],
    ['lifeboat', 'crew.Шкат=3', 'Did you mean Шкет?'],
    ['lifeboat', 'crew.7=3', 'from 1 to 6'],
    ['arena', 'fighters.1.hp=3', 'The list is empty'],
  ] as const)('refuses %s %s', (game, change, cause) => expect(() => read(game, '', [change])).toThrow(cause));
});

describe('a refusal names no flag, and carries its remedy', () => {
  it.each([
    ['arena', 'name,hp\nA,5', { kind: 'role', roles: ['fighters', 'things'] }],
    ['arena', "names = ['Ян']\nthings = make()", { kind: 'role', roles: ['fighters'] }],
    ['arena', 'hero: {hp: 3}', { kind: 'game', game: 'dragon' }],
    ['dragon', 'name,class,hp\nA,elf,5', { kind: 'game', game: 'arena' }],
    ['dragon', 'Аня\nЯн', { kind: 'game', game: 'arena' }],
    ['dragon', 'Имя;Сила\nЯн;4', { kind: 'game', game: 'lifeboat' }],
    ['lifeboat', 'name,class,hp\nA,elf,5', { kind: 'game', game: 'arena' }],
    ['dragon', '{"moves": [], "checksum": "x"}', { kind: 'record' }],
    ['dragon', 'colour: red\nsize: 3', { kind: 'sample' }],
  ] as const)('in %s %j', (game, content, remedy) => {
    const sources = [
      { name: 'f', content: game === 'arena' ? 'elves: yes' : 'rules: classic' },
      { name: 'f', content },
    ];
    expect(() => readScenario(game, sources)).toThrow(
      expect.objectContaining({
        message: expect.not.stringMatching(/--|init|replay/),
        remedies: [{ ...remedy, source: 1 }],
      }),
    );
  });
});

describe('a fault', () => {
  it.each([
    [
      'dragon',
      'hero:\n  sheild: 1\n  hp: много\n  hp: 2',
      /line 2: .*shield\?\n.*line 3: .*"много".*\n.*line 4: .*twice/,
    ],
    ['dragon', '{"hero": {"hp": 1,\n"health": 2}}', /line 2: .*twice/],
    ['dragon', 'hero:\nhp: 5', /line 2: .*hero.hp or dragon.hp/],
    ['dragon', 'hero: {hp: 5\ndragon: 3', /line 2: a YAML or JSON syntax error/],
    ['dragon', "HP = 4\nhero = {'hp': HP,\n'str': 2*60}", /line 2: .*"HP" is not a literal.*\n.*line 3: .*"2\*60"/],
    ['dragon', "hero = {'hp': None}", /the value is missing/],
    ['dragon', "hero = {'hp': 1}\nhero = {'hp': 2}", /line 2: .*twice/],
    ['dragon', "hero = {\n'hp': 400\n'str': 3}\ndragon = {'hp': 1}", /line 3: .*Python syntax error/],
    ['dragon', "hero = {'hp': 1}\ndragn = {'hp': 2}", /Did you mean dragon\?/],
    ['dragon', 'name,hp\nhero,4\nwolf,3', /line 3: .*whose row/],
    ['dragon', 'crew: {Аня: 3}', /nothing here for the game dragon.*lifeboat/],
    [
      'arena',
      'things: [{name: Ring, life: 1}]\nfighters: [A, {name: B, things: [Rnig]}]',
      /line 2: .*Did you mean "Ring"\?/,
    ],
    ['dragon', '\n', /the file is empty/],
    ['arena', 'name,class', /The list has no entries/],
    ['arena', 'name,class\n,elf', /line 2: .*name: the value is missing/],
    ['dragon', '# empty', /nothing here/],
    ['dragon', 'who,hp,sheild\nhero,4,5', /Did you mean shield\?/],
    ['lifeboat', 'Dave: 5\nБорис: много', /line 2: Борис/],
    ['dragon', "def main():\n  hero = {'hp': 1}", /line 2: .*out of its function/],
    ['dragon', 'hero: {hр: 1}', /mixes Cyrillic and Latin letters. Did you mean hp\?/],
    ['arena', "COLORS = ['red', 'green']", /nothing here/],
    ['arena', "things = [Thing('Меч', 5)]", /not a literal.*an entry with the keys name, protection/],
    ['arena', 'Гость;Класс;Атака\nАня;эльф;1\nЯн;эльф;2', /^f, line 1: .*Гость.* holds the names[^\n]*$/],
    ['arena', 'name;class;attack\nA;elf;12,345', /Write 12345 or 12.35/],
    ['arena', Buffer.from('Ann\nB\ufffdb'), /line 2: .*damaged/],
    ['lifeboat', 'crew:\n  Аня 4\n  Ян 5\nshore: 20', /Expected a list/],
    ['arena', 'import os\ncount = 0', /nothing here/],
    ['lifeboat', 'crew:\n- помощь: 3\n- Аня', /line 2: .*a command.*\n.*line 3: .*strength/],
    ['lifeboat', 'shor: 20\nАня: 3', /Did you mean shore\?/],
    ['arena', 'fighers: [A, B]', /Did you mean fighters\?/],
    ['arena', 'name,clas,hp\nA,elf,1', /Did you mean class\?/],
    ['arena', 'name,class,protection\nA,elf,0,1', /line 2: the cell "1" has no column heading/],
    ['arena', 'name,class\n"A,elf\nB,elf', /line 2: a quote/],
    ['arena', 'Илья;паладин;100;20', /which value is which/],
    ['arena', "THINGS = [('Меч', 0.05, 3, 10)]", /which value is which/],
    ['arena', 'things: [{name: a, armor: 1}, {name: b, armor: 0}]', /Add a % sign/],
    ['arena', 'things: [{name: a, armor: 0.05}, {name: b, armor: 10}]', /0.05% or 5%/],
    ['arena', 'things:\n- {name: Щит, armor: 60}', /line 2: Щит.*60%.*to 10%/],
    ['arena', 'things: [R]\nfighters:\n- {name: a, things: R}\n- {name: b, things: R}', /line 4: .*already worn/],
    ['arena', 'hero: {hp: 3}\ndragon: {hp: 4}', /nothing here for the game arena/],
    ['arena', '{"moves": [], "checksum": "x", "setup": {"fighters": ["a"]}}', /saved game/],
    ['arena', `A\n${'я'.repeat(61)}`, /line 2: .*1 to 60 characters/],
    ['arena', Uint8Array.from([0x50, 0x4b, 3, 4, 0]), /workbook.*CSV/],
    ['arena', Buffer.concat([Buffer.from('Борис\n'), Buffer.from([0xc0, 0xed])]), /line 2: .*mixes encodings/],
  ] as const)('in %s %j is named', (game, text, cause) => expect(() => read(game, text)).toThrow(cause));

  it('is never a polluted prototype', () => {
    const { settings, warnings } = read('dragon', '{"__proto__": {"x": 1}, "hero": {"constructor": 1, "hp": 2}}');
    expect([settings, 'x' in {}]).toEqual([{ hero: { hp: 2 } }, false]);
    expect(warnings).toMatch(/__proto__.*\n.*constructor/);
  });
});
