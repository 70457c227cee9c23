import { describe, expect, test } from 'vitest';
import { faultOf } from '../../test/support/games.ts';
import { arena } from '../games/arena/game.ts';
import { ArenaTunables } from '../games/arena/tunables.ts';
import { draft } from '../games/draft/game.ts';
import { duelTunables } from '../games/dragon/tunables.ts';
import { lifeboatTunables } from '../games/lifeboat/tunables.ts';
import { arenaOdds } from '../lab/arena/odds.ts';
import { sweep } from '../lab/balance/sweep.ts';
import { duelOdds } from '../lab/duel/odds.ts';
import { simulateArena } from '../lab/simulate.ts';
import { Session } from '../play/session.ts';
import { readScenario } from './read.ts';
import { writeScenario } from './write.ts';

const read = (game, content, ...set) => readScenario(game, content ? [{ name: 'f', content }] : [], { set });

/** Another value than the present one, far enough from it to move a chance. */
const otherValue = ({ field, value = 30 }) =>
  field.kind === 'number'
    ? Math.min(field.max, Math.round(value * 1.5) + 3)
    : field.kind === 'chance'
      ? 0.37
      : Math.min(field.max, 0.45);

/** The settings after `--set`, which must also survive being saved. */
function afterSet(game, content, path, value) {
  const { settings, warnings } = read(game, content, `${path}=${value}`);
  expect(warnings).toEqual([]);
  if (game !== 'lifeboat') expect(read(game, writeScenario(game, settings, 'ru'))).toEqual({ settings, warnings });
  return settings;
}

const stats = 'hp: 30, attack: 12, protection: 10%';
const ARENAS = {
  dealt: 'count: 4',
  'dealt, with elves': 'count: 4\nelves: true\nrolled: {warrior: {attack: 25}}',
  'of bare names': 'fighters: [Аня, Борис, {name: Вера, hp: 50}]',
  'listed and dealt': `count: 4\nfighters: [{name: Аня, class: warrior, ${stats}}, {name: Борис, class: warrior}]`,
  'with an armoury': 'count: 3\nthings: [{name: Меч, attack: 5}, {name: Меч, life: 9}, {name: Щит, protection: 3%}]',
  fixed: `things: [{name: Кольцо, life: 5}]
fighters:
  - {name: Сэр Дж. Смит, class: paladin, ${stats}, things: [Кольцо]}
  - {name: Лель, class: elf, ${stats}, things: [{name: Лук, attack: 4}]}`,
  'with own classes and teams': `count: 4
teams: 2
classes: {Упырь: {hp: 0.9, drain: 60%}, Дж. Смит: {rage: 150%}}
fighters: [{name: Влад, class: Упырь, ${stats}, crit: 5%, things: [{name: Пояс, thorns: 15%}]}]`,
  'of awkward names': `fighters:\n${['A', 'A', '2', 'a=1', 'b[1]', 'воин']
    .map((name) => `  - {name: "${name}", hp: 20, attack: 30, protection: 0%}`)
    .join('\n')}`,
};

describe('whatever the lab can vary, --set plays', () => {
  test.each(['', 'rules: tactics', 'opponent: miser\nhero: {name: Ян, hp: 700}'])('the duel %j', (content) => {
    const { settings } = read('dragon', content);
    for (const [index, number] of duelTunables(settings).all().entries()) {
      const value = otherValue(number);
      const played = afterSet('dragon', content, number.path, value);
      expect(duelTunables(played).all()[index].value).toBe(value);
      if (number.needsRules) continue;
      const { points } = sweep({ game: 'dragon', settings }, { vary: number.path, from: value, to: value });
      expect(duelOdds(played).win, number.path).toBe(points[0].win);
    }
  });

  test.each(Object.entries(ARENAS))('an arena %s', (_, content) => {
    const { settings } = read('arena', content);
    const sampling = { seed: '1', runs: 60 };
    const anyClass = settings.classes ? 'упырь' : 'paladin';
    for (const [index, number] of new ArenaTunables(settings).all().entries()) {
      const [value, holder] = [otherValue(number), number.holder()];
      const study = { game: 'arena', settings, ...sampling, for: holder ? undefined : anyClass };
      const { path, points } = sweep(study, { vary: number.path, from: value, to: value });
      const played = afterSet('arena', content, path, value);
      const changed = new ArenaTunables(played);
      expect(changed.at(path).value, path).toBe(value);
      if (path !== 'count') expect(changed.all()[index].value, path).toBe(value);

      const { index: place, class: id } = holder ?? { class: anyClass };
      const { classes, fighters } = simulateArena(played, sampling);
      const chance = points[0].exact
        ? arenaOdds(played).fighters.find((fighter, at) => at === place || fighter.class === id).win
        : (classes[id] ?? fighters[place].win).p;
      expect(chance, path).toBe(points[0].win);
    }
  });

  test.each(['', 'crew: {Аня: 3, Дж. Смит: 5}'])('the lifeboat %j', (content) => {
    const before = lifeboatTunables(read('lifeboat', content).settings).all();
    for (const number of before) {
      const value = otherValue(number);
      const after = lifeboatTunables(afterSet('lifeboat', content, number.path, value)).all();
      expect(after.map((one) => one.value)).toEqual(before.map((one) => (one === number ? value : one.value)));
    }
  });
});

describe("a class's number", () => {
  test.each([arena, draft])('reaches all who roll the class in the $id, and leaves the rest of the deal', (game) => {
    const bases = (settings) => Session.start(game, settings, '7').setup.fighters.map((one) => [one.class, one.base]);
    const expected = bases({}).map(([id, base]) => [id, id === 'warrior' ? { ...base, hp: 210 } : base]);
    expect(expected).not.toEqual(bases({}));
    expect(bases(read('arena', '', 'warrior.hp=210').settings)).toEqual(expected);
  });

  test('goes to the listed members if there are any, and `rolled` reaches the others', () => {
    const set = ['Воины.здоровье=210', 'жребий.воин.защита=20', 'Боря.атака=7'];
    expect(read('arena', 'fighters: [{name: Аня, class: warrior}, Боря]', ...set).settings).toEqual({
      rolled: { warrior: { protection: 0.2 } },
      fighters: [
        { name: 'Аня', class: 'warrior', hp: 210 },
        { name: 'Боря', attack: 7 },
      ],
    });
  });

  test('is noted when nobody can roll the class', () => {
    const { settings } = read('arena', '', 'elf.hp=50');
    expect(arena.notes(settings)).toEqual([expect.objectContaining({ en: expect.stringContaining('rolled.elf') })]);
    expect([arena.notes({ ...settings, elves: true }), draft.notes(settings)]).toEqual([[], []]);
  });

  test.each([
    ['', 'warior.hp=5', /Did you mean warrior\?/],
    ['', 'warrior.hpp=5', /Did you mean hp\?/],
    ['', 'warrior.hp=0', /warrior.hp: the value "0"/],
    ['', 'fighers.1.hp=5', /Did you mean fighters\?/],
    ['rolled:\n  warior: {hp: 5}', 'count=2', /line 2: .*Did you mean warrior\?/],
    ['rolled:\n  warrior:\n\thp: 5', 'count=2', /line 3: .*A tab counts as two spaces/],
    ['rolled:\n  warrior: 5\n  elf: {hp: 5}', 'count=2', /line 2: rolled.warrior: .*a map/],
    ['rolled:\n  warrior: {hp: -5}', 'count=2', /line 2: rolled.warrior.hp/],
  ])('%j with %s is refused', (content, change, cause) => expect(() => read('arena', content, change)).toThrow(cause));

  test.each(['жребий: {воин: 3, паладин: 2}', 'rolled: {warrior: [Аня]}', 'rolled: {warrior: {times: 3}}'])(
    '%s is still skipped with a warning',
    (line) => {
      const { settings, warnings } = read('arena', `fighters: [Аня, Ян]\n${line}`);
      expect([Object.keys(settings), warnings[0].en]).toEqual([['fighters'], expect.stringContaining('is skipped')]);
    },
  );

  test("a file of rolled stats alone is known for the arena's", () => {
    expect(faultOf(() => read('dragon', 'rolled: {warrior: {hp: 210}}')).remedies).toEqual([
      { kind: 'game', game: 'arena', source: 0 },
    ]);
  });

  test('a list of names may still be called rolled', () => {
    expect(read('arena', 'rolled: [Аня, Ян]').settings).toEqual({ fighters: [{ name: 'Аня' }, { name: 'Ян' }] });
  });
});

describe('abilities and multipliers', () => {
  const dealt = (game, settings) => Session.start(game, settings, '7').setup.fighters;
  const at = (settings, path) => new ArenaTunables(settings).at(path).value;

  test.each([{}, { elves: true }])('a built-in multiplier changes nothing else, in %j', (base) => {
    const { settings } = read('arena', base.elves ? 'elves: true' : '', 'classes.paladin.hp=x1.5');
    const expected = dealt(arena, base).map((one) =>
      one.class === 'paladin' ? { ...one, hp: one.hp - one.base.hp / 2 } : one,
    );
    expect(dealt(arena, settings)).toEqual(expected);
  });

  test("a class's base stat and its multiplier are two numbers, and its ability is one", () => {
    const set = ['упырь.hp=70', 'классы.УПЫРЬ.здоровье=150%', 'Упырь.вампиризм=30', 'classes.Упырь.rage=1.5'];
    const { settings } = read('arena', 'classes: {Упырь: {attack: 1.2}}', ...set);
    expect(settings.classes).toEqual({ Упырь: { hp: 1.5, attack: 1.2, drain: 0.3, rage: 1.5 } });
    expect(dealt(arena, settings)[0].base.hp).toBe(70);
    expect(read('arena', writeScenario('arena', settings, 'en')).settings).toEqual(settings);
  });

  test("a pack's classes and things answer to either language, and keep their other numbers", () => {
    const set = [
      'classes.Баба-яга.hp=2',
      'classes.Baba Yaga.яд=3',
      'things.Water of Life.dodge=-5%',
      'вещи.Живая вода.жизнь=4',
    ];
    const changed = read('arena', 'pack: heroes', ...set).settings;
    for (const settings of [changed, read('arena', writeScenario('arena', changed, 'en')).settings]) {
      const paths = [
        'classes.yaga.hp',
        'classes.yaga.poison',
        'things.Water of Life.dodge',
        'things.Water of Life.life',
      ];
      expect(paths.map((path) => at(settings, path))).toEqual([2, 3, -0.05, 4]);
      for (const path of ['classes.yaga.attack', 'things.Water of Life.revive']) {
        expect(at(settings, path)).toBe(at({ pack: 'heroes' }, path));
      }
      expect([Object.keys(settings.classes).length, settings.things.length]).toEqual([1, 1]);
    }
  });

  test("a team's number goes to each of its fighters", () => {
    const file = 'fighters: [{name: A, team: Ночь}, {name: B, team: ночь}, {name: C}]';
    const { fighters } = read('arena', file, 'команды.Ночь.крит=5%', 'fighters.C.poison=2').settings;
    expect(fighters.map(({ crit, poison }) => [crit, poison])).toEqual([
      [0.05, undefined],
      [0.05, undefined],
      [undefined, 2],
    ]);
  });

  test('the list leaves out the abilities that are 0', () => {
    const rows = new ArenaTunables({ pack: 'heroes', fighters: [{ name: 'A', crit: 0.1 }], count: 3 }).all();
    expect(rows.filter(({ value }) => value === 0)).toEqual([]);
    expect(rows.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['fatigue', 'fighters.A.crit', 'classes.yaga.poison']),
    );
  });

  test.each([
    ['', 'classes.warior.hp=2', /no class "warior". Did you mean warrior\?/],
    ['', 'classes.warrior.hp=120', /multiplier from 0 to 20/],
    ['', 'classes.warrior.drein=5%', /Did you mean drain\?/],
    ['', 'teams.Ночь.hp=5', /no team "Ночь"/],
    ['teams: 2', 'teams.1.hp=5', /dealt anew/],
    ['count: 3\nfighters: [{name: A, class: elf}]', 'classes.elf.hp=2', /the others would roll it too/],
  ])('%j with %s is refused', (content, change, cause) => expect(() => read('arena', content, change)).toThrow(cause));
});
