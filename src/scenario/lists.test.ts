import { describe, expect, it } from 'vitest';
import { readScenario } from './read.ts';
import type { ScenarioGame, ScenarioSource } from './types.ts';

function read(game: ScenarioGame, content: string | Uint8Array, more: Partial<ScenarioSource> = {}) {
  const { settings, warnings } = readScenario(game, [{ name: 'f', content, ...more }]);
  return { settings, warnings: warnings.map(({ en }) => en).join('\n') };
}

const named = (names: string) => ({ fighters: names.split('|').map((name) => ({ name })) });
const warning = (text: string) => expect.stringContaining(text);
const asRead = (text: string, encoding: string) =>
  new TextDecoder(encoding).decode(Buffer.from(text), { stream: true });

describe('a class list', () => {
  it.each([
    ['Surname, name\nLee Kim\nRoy Tam', 'Lee Kim|Roy Tam', '"Surname, name" is skipped'],
    ['№, Фамилия, имя\n1. Ким Ян\n2. Чиж Оля', 'Ким Ян|Чиж Оля', 'line 1'],
    ['Фамилия, имя, класс\nКим Ян\nЧиж Оля', 'Ким Ян|Чиж Оля', 'line 1'],
    ['Ф.И.О. обучающегося\nКим Ян\nЧиж Оля', 'Ким Ян|Чиж Оля', 'line 1'],
    ['Фамилия;Имя\nКим;\nЧиж;Оля', 'Ким|Чиж Оля', ''],
    ['№;ФИО;1;2\n1;Ким Ян;5;4\n2;Чиж Оля;3\n3', 'Ким Ян|Чиж Оля', 'line 4: the line "3" is skipped'],
    ['Grade 5 Blue\nKim\nGroup 2\nRoy\nTam', 'Kim|Roy|Tam', 'line 3: the line "Group 2" is skipped'],
    ['Class: 7B\nTeacher: Mr Fox\nKim\nRoy', 'Kim|Roy', '"Teacher: Mr Fox" is skipped'],
    ['1. Ян\n2. Оля\n3.\n# 4. Ким', 'Ян|Оля', '"# 4. Ким" is skipped'],
    ['Agent 47\nKim\nRoy', 'Agent 47|Kim|Roy', '"Agent 47" is read as a name'],
    ['April\nMay\nSummer Page', 'April|May|Summer Page', ''],
    ['ФИО\n1 Ким Ян\n2 Чиж Оля', 'Ким Ян|Чиж Оля', 'line 1'],
    ['Team 1\nTeam 2', 'Team 1|Team 2', ''],
    ['Names\nKim, Roy, Tam\nUna', 'Kim|Roy|Tam|Una', '4 in all'],
    ['Kim, Roy,\nTam, Una', 'Kim|Roy|Tam|Una', '4 in all'],
    ['Ян; Оля; Ким\nИгрок; Дракон и Зоя.', 'Ян|Оля|Ким|Игрок|Дракон|Зоя', '6 in all'],
    ['Ким;Ян;Ильич\nЧиж;Оля;Петровна', 'Ким Ян Ильич|Чиж Оля Петровна', 'as one name'],
    ['Lee,Kim,kim@example.org\nRoy,Tam,tam@example.org', 'Lee Kim|Roy Tam', 'details beside the names'],
    ['Ян\nРыцарь Дракон\nСила Героя\nОля', 'Ян|Рыцарь Дракон|Сила Героя|Оля', ''],
    ['Kim\nRoy\nHero Shield', 'Kim|Roy|Hero Shield', ''],
    [Buffer.from('\u008aárka\nChloé\n\u008eofia', 'latin1'), 'Šárka|Chloé|Žofia', ''],
    [Buffer.from('£ukasz\nMa³gorzata', 'latin1'), 'Łukasz|Małgorzata', ''],
    [Buffer.from(`\ufeff${asRead('Зоя\nЯн', 'ibm866')}`, 'utf16le'), 'Зоя|Ян', 'are restored'],
    [asRead('Зоя\nЯн', 'windows-1251'), 'Зоя|Ян', 'are restored'],
    [asRead('René\nKim', 'windows-1252'), 'René|Kim', 'are restored'],
    ['╨ù╨╛╤Å\nKim', '╨ù╨╛╤Å|Kim', 'look garbled'],
  ])('reads %j', (text, names, said) => {
    expect(read('arena', text)).toEqual({ settings: named(names), warnings: said && warning(said) });
  });
});

describe("of a program's lists", () => {
  it.each([
    ["hero_names = ['Ян', 'Оля']\nsword_names = ['Меч']\nspell_names = ['Сон']", '"sword_names" is skipped'],
    ["NICKS = ['Ян', 'Оля']\nTITLES = ['Старый']", '"TITLES" is skipped'],
    ["PLAYERS = [('Ян', 'м'), ('Оля', 'ж')]\nPLAYER_MOVES = [{'name': 'удар', 'damage': 3}]", '"PLAYER_MOVES" is'],
    ["names = ['Ян', 'Оля']\nfighters = [make(names[0]), make(names[1])]", 'its entries are computed'],
    ["male_names = ['Ян']\nfemale_names = ['Оля']", 'not run'],
    ["cast = ['Ян', 'Оля']", '"cast" is read as the fighters'],
    ["Fighters = list[Person]\nnames = ['Ян', 'О' 'ля']", 'line 2: a comma seems to be missing'],
    ["class Person:\n  NAMES = ['Ян', 'Оля']\nclass Thing:\n  NAMES = ['Меч']", '"Thing.NAMES" is skipped'],
  ])('the fighters are found in %j', (text, said) => {
    expect(read('arena', text)).toEqual({ settings: named('Ян|Оля'), warnings: warning(said) });
  });

  it('those named for classes combine', () => {
    expect(read('arena', "elf_names = ['Ян']\nwarriors = ['Оля']").settings).toEqual({
      fighters: [
        { name: 'Ян', class: 'elf' },
        { name: 'Оля', class: 'warrior' },
      ],
    });
  });

  it.each([
    ["red = ['Ян']\nblue = ['Оля']", ['red', 'blue']],
    ["heroes = ['Ян']\nplayers = ['Оля']", ['heroes', 'players']],
    ["hero_feats = [{'name': 'Ян', 'damage': 1}]\nnames = ['Оля']", ['hero_feats', 'names']],
    ["EPITHETS = ['Оля']", ['EPITHETS']],
  ])('the user names one in %j', (text, lists) => {
    const remedies = [{ kind: 'list', source: 0, lists }];
    expect(() => read('arena', text)).toThrow(expect.objectContaining({ remedies }));
    expect(read('arena', text, { list: lists.at(-1) }).settings).toEqual(named('Оля'));
    expect(() => read('arena', text, { list: 'green' })).toThrow(`no list or sheet "green". There are: "${lists[0]}"`);
  });

  it('a role takes its own, and looks at nothing else', () => {
    const text = "count = 5\nnames = ['Ян', 'Оля']\nthings = [{'name': 'Меч', 'armor': 90}]";
    expect(read('arena', text, { role: 'fighters' }).settings).toEqual(named('Ян|Оля'));
    expect(read('arena', "names = [1]\nitem_names = ['Меч']", { role: 'things' }).settings).toEqual({
      things: [{ name: 'Меч' }],
    });
    expect(read('arena', '{"Меч": {}, "Лук": null}', { role: 'things' }).settings).toEqual({
      things: [{ name: 'Меч' }, { name: 'Лук' }],
    });
  });

  it('a roster keeps the armoury that its fighters wear', () => {
    const settings = { fighters: [{ name: 'Ян', things: ['Меч'] }], things: [{ name: 'Меч', life: 2 }] };
    expect(read('arena', JSON.stringify(settings), { role: 'fighters' }).settings).toEqual(settings);
  });
});

it('a fraction under a % sign is a percent, with a warning', () => {
  expect(read('arena', 'Вещь;Защита, %\nМеч;0,1')).toEqual({
    settings: { things: [{ name: 'Меч', protection: 0.001 }] },
    warnings: warning('read as 0.1%'),
  });
});

describe('a program', () => {
  it("gives a subclass its base's parameters, and its own name as the class", () => {
    const classes = 'class Person:\n  def __init__(self, name, hp=100, *rest): pass\nclass Elf(Person): pass\n';
    expect(read('arena', `${classes}fighters = [Elf('Ян', 50), Elf('Оля')]`).settings.fighters).toEqual([
      { name: 'Ян', class: 'elf', hp: 50 },
      { name: 'Оля', class: 'elf', hp: 100 },
    ]);
  });

  it('gathers its loose things into an armoury', () => {
    const text = "axe = Thing(name='Топор', attack=5)\nhat = Thing(name='Шляпа', life=1)\nnames = ['Ян', 'Оля']";
    expect(read('arena', text).settings).toEqual({
      ...named('Ян|Оля'),
      things: [
        { name: 'Топор', attack: 5 },
        { name: 'Шляпа', life: 1 },
      ],
    });
  });

  it('prefers names with classes to bare names', () => {
    const { settings } = read('arena', "cast = [('Ян', 'elf')]\nnames = ['Ким']");
    expect(settings).toEqual({ fighters: [{ name: 'Ян', class: 'elf' }] });
  });

  it.each([
    "loot = [Item(title='Меч', damage=7, hp=2)]",
    "class Thing:\n  def __init__(self, name, hp, attack=7): pass\nall_things = [Thing('Меч', 2)]",
    "@dataclass\nclass Thing:\n  name: str\n  attack: int\n  life: int = 2\nx = [Thing('Меч', 7)]",
    "Item = namedtuple('Item', 'name attack life')\nITEMS = [Item('Меч', 7., 2)]",
    "things = [{'item_name': 'Меч', 'attack_boost': 7, 'item_hit_points': 2, 'crit_damage': 9}]",
  ])('gives its thing in %j', (text) => {
    expect(read('arena', text)).toEqual({
      settings: { things: [{ name: 'Меч', attack: 7, life: 2 }] },
      warnings: expect.stringMatching(/ read as /),
    });
  });

  it.each([
    ["hero = {'hp': 50., 'healing_potions': 3}", '"healing_potions" is read as potions'],
    ["hero = {'hp': 50, 'potions': 3, 'elixir': 9}", '"elixir" is skipped'],
    ["class Game:\n  def __init__(self):\n    self.hero = {'hp': 50, 'potions': 3}", 'written in classes'],
    ["class Game:\n  hero = {'hp': 1}\nhero = {'hp': 50, 'potions': 3}", 'not run'],
    ['class Hero:\n  def __init__(self, hp):\n    self.hp = hp\n    self.potions = 3\nhero = Hero(50)', 'in classes'],
    ['class Knight:\n  def __init__(self, hp, potions=3): pass\nhero = Knight(50)', 'not run'],
  ])('gives its hero in %j', (text, said) => {
    expect(read('dragon', text)).toEqual({ settings: { hero: { hp: 50, potions: 3 } }, warnings: warning(said) });
  });

  it.each([
    "order = {2: 'Ян', 1: 'Оля'}\nstrength = {'Ян': 2, 'Оля': 3}\nhealth = {'Ян': 9, 'Оля': 9}",
    "boat = ['Оля', 'Ян']\npower = {'Ян': 2, 'Оля': 3}",
    "seats = {'Ян': 2, 'Оля': 1}\npower = {'Ян': 2, 'Оля': 3}",
    "crew = {'Оля': 3, 'Ян': 2}\nwounded = ['Ян']",
  ])('seats its crew in %j', (text) => {
    expect(read('lifeboat', text).settings).toEqual({
      crew: [
        { name: 'Оля', strength: 3 },
        { name: 'Ян', strength: 2 },
      ],
    });
  });

  it.each([
    ['arena', "\nplayer_names = [RED + 'Ян']", /line 2: .*it is computed/],
    ['arena', "fighters = [Paladin('Ян', 1, 2)]", /unclear which value is which. Add its class/],
    ['arena', 'Things = Dict[str, Thing]', /nothing here/],
    ['arena', "x = ['Ржавый', 'Мокрый']", /nothing here/],
    ['dragon', "hero = {'heal_potion': 500}", /number of potions or what one heals/],
    ['lifeboat', "places = ['Ян']\npower = {'Ян': 2, 'Оля': 3}", /unclear who sits where/],
    ['lifeboat', "a = {'Ян': 2}\nb = {'Ян': 3}", /candidates are "a" and "b"/],
  ] as const)('for %s is refused in %j', (game, text, cause) => expect(() => read(game, text)).toThrow(cause));
});

it('a castaway may be called after a month', () => {
  expect(read('lifeboat', 'Марта 2\nMay 5\nЯн 1\nОля 4').settings).toHaveProperty('crew.length', 4);
});

describe('a setting that does not exist is called that', () => {
  it.each(['team:\n- {name: Red, fighters: [A, B]}', 'team: {name: Red, fighters: [A, B]}', 'team: 2'])(
    'in %j',
    (text) => {
      expect(() => read('arena', text)).toThrow(/^[^\n]*no setting "team"\.$/);
    },
  );

  it.each(['team: [A, B]', 'team: {fighters: [A, B]}'])('and read around in %j', (text) => {
    expect(read('arena', text)).toEqual({ settings: named('A|B'), warnings: warning('no setting "team"') });
  });

  it('with no advice that leads to a key given twice', () => {
    expect(read('arena', 'fighters: [{name: A, fighters: 2}, B]').warnings).toContain('"fighters" is skipped');
    expect(() => read('arena', '- {name: Red, fighters: [A, B]}')).toThrow('give each fighter a team');
  });
});
