// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fold } from '../engine/language.ts';
import { cleanText, toJsonIn } from '../engine/names.ts';
import { firstMoves, withMonster } from '../games/dragon/monster-edits.ts';
import { duelNotes, duelSetup } from '../games/dragon/settings.ts';
import { duelTunables } from '../games/dragon/tunables.ts';
import { MONSTER_LOOKS, OPPONENT_IDS } from '../games/dragon/types.ts';
import { duelOdds } from '../lab/duel/odds.ts';
import { duelPath, partsOfPath } from './changes.ts';
import { readScenario } from './read.ts';
import { scenarioTemplate } from './template.ts';
import { scenarioJson, writeScenario } from './write.ts';

const YAGA = readFileSync(new URL('../../examples/baba-yaga.yaml', import.meta.url), 'utf8');

function read(content, ...set) {
  const sources = [content].flat().flatMap((text) => (text ? [{ name: 'f', content: text }] : []));
  const { settings, warnings } = readScenario('dragon', sources, { set });
  return { settings, dragon: duelSetup(settings).dragon, warnings: warnings.map(({ en }) => en) };
}

function faults(content, ...set): string[] {
  try {
    read(content, ...set);
  } catch (error) {
    return error.text.en.split('\n');
  }
  return [];
}

const inLanguage = (data, language) => JSON.parse(toJsonIn(data, language));

test('the example has the odds that a separate solver found', () => {
  expect(duelOdds(read(YAGA).settings).win).toBeCloseTo(0.9498630955, 9);
  expect(duelOdds(read(YAGA, 'rules=classic').settings).win).toBeCloseTo(0.9404068366, 9);
});

test.each([{}, { rules: 'tactics' }, { opponent: 'whelp' }])(
  'the usual moves of %j keep their odds as own',
  (given) => {
    const own = withMonster(given, { moves: firstMoves(duelSetup(given).dragon) });
    expect(duelOdds(read(writeScenario('dragon', own, 'ru')).settings).win).toBeCloseTo(duelOdds(given).win, 9);
  },
);

describe('one monster, however it is written', () => {
  const WANTED = {
    look: 'yaga',
    moves: [
      { name: 'Метла', chance: 0.875, damage: 220.5, text: 'Свистит, аж уши вянут' },
      { name: 'Колдует', chance: 0.125, guard: -120, then: 'Проклятие' },
      { name: 'Проклятие', damage: 400, fire: true },
    ],
    phases: [{ below: 0.5, moves: [{ name: 'Нога', chance: 1, damage: 280 }] }],
  };
  const literal = (yes) => `{'look': 'yaga', 'moves': [
  {'name': 'Метла', 'chance': 0.875, 'damage': 220.5, 'text': 'Свистит, аж уши вянут'},
  {'name': 'Колдует', 'chance': 0.125, 'guard': -120, 'then': 'Проклятие'},
  {'name': 'Проклятие', 'damage': 400, 'fire': ${yes}},
], 'phases': [{'below': 0.5, 'moves': [dict(name='Нога', chance=1, damage=280)]}]}`;

  test.each(
    Object.entries({
      JSON: JSON.stringify({ dragon: WANTED }, undefined, 2),
      Python: `dragon = ${literal('True')}`,
      JavaScript: `const dragon = ${literal('true')
        .replace(/dict\(.*\)/, "{name: 'Нога', chance: 1, damage: 280}")
        .replace(/'(\w+)':/g, '$1:')};`,
      'in Russian': `Дракон:
  Облик: Баба-яга
  Ходы:
    - {Название: Метла, Шанс: 87,5 %, Урон: 220,5, Текст: Свистит, аж уши вянут}
    - {Название: Колдует, Шанс: 1/8, Защита: −120, Затем: Проклятие}
    - {Название: Проклятие, Урон: 400, Огонь: да, Затем: }
  Фазы:
    - Порог: 50
      Ходы: [{Название: Нога, Шанс: 100, Урон: 280}]`,
      'as maps': `dragon:
  look: Baba Yaga
  moves:
    Метла: {chance: 87.5, damage: 220.5, text: "Свистит, аж уши вянут"}
    Колдует: {chance: 12.5, guard: -120, next: Проклятие}
    Проклятие: {damage: 400, fire: yes}
  phases:
    50%:
      - Нога: {chance: 100%, damage: 280}`,
      'as a table': [
        'dragon.look: яга',
        `Название;Шанс, %;Урон;Огонь;Защита;Затем;Текст;Порог
Метла;87,5;220,5;;;;Свистит, аж уши вянут;
Колдует;12,5;;;-120;Проклятие;;
Проклятие;;400;да;;;;
Нога;100;280;;;;;50%`,
      ],
    }),
  )('%s', (_, content) => {
    const { settings, warnings } = read(content);
    expect(settings).toEqual({ dragon: WANTED });
    expect(warnings.filter((text) => !text.includes('It was not run'))).toEqual([]);
  });

  test('beside 99, a bare 1 is 1%', () => {
    const { dragon } = read('dragon: {moves: [{name: A, chance: 99}, {name: B, chance: 1}]}');
    expect(dragon.moves.map(({ chance }) => chance)).toEqual([0.99, 0.01]);
  });

  test("phases may follow the usual moves, or an opponent's that only a flag names", () => {
    const phases = (then) => `dragon: {str: 90, phases: [{below: 30%, moves: [{name: A, chance: 1${then}}]}]}`;
    expect(read(phases('')).dragon).toMatchObject({ str: 90, phases: [{ below: 0.3 }] });
    const { name } = duelSetup({ opponent: 'yaga' }).dragon.moves[0];
    const following = phases(`, then: ${name.en}`).replace('str: 90, ', '');
    expect(faults(following)).toEqual([expect.stringContaining('there is no move')]);
    expect(faults(following, 'opponent=yaga').filter((text) => text.includes('moves.A'))).toEqual([]);
  });
});

describe('faults', () => {
  test('come all at once, each with its line and without their echoes', () => {
    expect(
      faults(`dragon:
  weapon: 0
  moves:
    - {name: Метла, chance: 50%, damage: много}
    - {name: Колдует, chance: 40%, then: Проклятье}
    - {name: Проклятие, damage: 400, fier: true}
  phases:
    - below: 50%
      moves:
        - {name: метла, chanse: 100%}
        - Нога
    - moves: [{name: Сон, chance: 1, fire}]`),
    ).toEqual(
      [
        /line 2: dragon.weapon: the dragon has its own moves/,
        /line 3: dragon.moves: .* come to 90%/,
        /line 4: dragon.moves.Метла.damage: the value "много"/,
        /line 5: dragon.moves.Колдует.then: .* Did you mean Проклятие/,
        /line 6: .*"fier". Did you mean fire/,
        /line 10: .*"chanse". Did you mean chance/,
        /line 10: .*already a move "метла"/,
        /line 11: dragon.phases.1.moves.2: .* Expected a move/,
        /line 12: dragon.phases.2.below: the value is missing/,
        /line 12: dragon.moves.Сон.fire: the value is missing/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test.each([
    [YAGA.replace(', then: Проклятие', ''), [], /line 12: .*"Проклятие" can never happen/],
    [YAGA.replace('below: 50%', 'below: 100%'), [], /line 14: dragon.phases.1.below/],
    [YAGA, ['dragon.sleep=0'], /--set: dragon.sleep: the dragon has its own moves/],
    ['dragon:\n  str: 150', ['opponent=yaga'], /line 2: dragon.str: the dragon has its own moves/],
    ["dragon = {'moves': [{'name': 'A', 'chance': 1, 'then': 'B'}]}", [], /line 1: .*there is no move "B"/],
    [YAGA, ['dragon.moves.Метло.chance=10%', 'dragon.moves.Метла.damage=1'], /no move "Метло". Did you mean Метла/],
    [YAGA, ['dragon.moves.Топот.chance=10%'], /no move "Топот"/],
    [YAGA, ['dragon.moves.1.chance=70%', 'dragon.moves.2.chance=40%'], /come to 110%/],
    [YAGA, ['dragon.moves.5.chance=10%', 'dragon.moves.6.chance=40%'], /dragon.phases.1.moves: .* come to 50%/],
    [YAGA, ['dragon.moves.3.then=Сглаз'], /there is no move "Сглаз"/],
    [YAGA, ['dragon.moves.1.name=Колдует'], /already a move/],
    [YAGA, ['dragon.moves.1.damag=1'], /Did you mean damage/],
    [YAGA, ['dragon.moves=1'], /dragon.moves.1.damage/],
    [YAGA, ['dragon.phases.2.below=10%'], /no such phase/],
    [YAGA, ['dragon.look=cat'], /one of: dragon, whelp/],
  ])('%#', (content, set, pattern) => {
    expect(faults(content, ...set)).toEqual([expect.stringMatching(pattern)]);
  });
});

describe('what a file kept under these keys for itself is skipped, and said to be', () => {
  test.each([
    'dragon: {str: 90, moves: [claw, sleep]}',
    'dragon: {str: 90, moves: 3}',
    'dragon: {str: 90, moves: {claw: 0.5, sleep: 0.5}}',
    'dragon: {str: 90, moves: [{name: Bite, damage: 9, cooldown: 2}]}',
    'dragon: {str: 90, moves: [{name: Bite, damage: 9}]}',
    'dragon: {str: 90, phases: [{below: 50%, str: 300}]}',
    'dragon: {str: 90, moves: {claw: {damage: 5}}}',
    'dragon: {str: 90, look: scary}',
    'dragon: {str: 90, attacks: [{name: Bite, chance: 1}]}',
    'dragon: {str: 90}\nmoves: [{name: Bite, chance: 1}]',
    "dragon = {'str': 90, 'moves': [{'x': 1, 'y': 2}], 'phases': PHASES, 'look': 'green'}",
    "dragon = {'str': 90, 'moves': [{'name': 'bite', 'chance': 0.9, 'damage': 5}, {'name': 'tail', 'chance': 0.6}]}",
  ])('%s', (content) => {
    const { settings, warnings } = read(content);
    expect(settings).toEqual({ dragon: { str: 90 } });
    expect(warnings.join()).toMatch(/(moves|phases|look|attacks)"? (is|are) skipped/);
  });

  test("a duel's table with a column of chances is no table of moves", () => {
    expect(read('who,name,damage,chance\ndragon,Змей,90,50%').settings).toEqual({ dragon: { name: 'Змей', str: 90 } });
  });

  test("a run says which of them are in play, unless the monster is the bestiary's", () => {
    expect(duelNotes(read(YAGA).settings)[0].en).toBe("In play: the dragon's own moves, phases.");
    for (const opponent of OPPONENT_IDS) expect(duelNotes(duelSetup({ opponent }))).toEqual([]);
  });
});

describe('--set', () => {
  const chances = ({ dragon }) => Object.fromEntries(dragon.moves.map(({ name, chance }) => [name.ru ?? name, chance]));

  test.each([[YAGA], ['', 'opponent=koschei']])('is the game that a sweep measures (%#)', (content, ...flags) => {
    const { settings } = read(content, ...flags);
    for (const row of duelTunables(settings).all()) {
      if (row.path.split('.').length < 4) continue;
      for (const value of row.field.kind === 'chance' ? [0, 0.37, 1, row.value] : [0, 37]) {
        const played = read(content, `${row.path}=${value}`, ...flags).settings;
        expect(played).toEqual(row.turn(settings, () => value));
        expect(read(writeScenario('dragon', played, 'en')).settings).toEqual(inLanguage(played, 'en'));
      }
    }
  });

  test('holds the chances that it is given, and says what the others became', () => {
    const one = read(YAGA, 'dragon.moves.метла.шанс=60%');
    expect(chances(one)).toEqual({ Метла: 0.6, 'Прячется в ступе': 0.2, Колдует: 0.2 });
    expect(one.warnings).toEqual([expect.stringContaining('Прячется в ступе 20%; Колдует 20%')]);
    const two = read(YAGA, 'dragon.moves[3].chance=10', 'dragon.moves.1.chance=60%');
    expect(chances(two)).toEqual({ Метла: 0.6, 'Прячется в ступе': 0.3, Колдует: 0.1 });
  });

  test('leaves out what it makes impossible, and says so', () => {
    const { dragon, warnings } = read(YAGA, 'dragon.moves.Колдует.then=', 'dragon.phases.1.below=0');
    expect([dragon.moves.length, dragon.phases]).toEqual([3, undefined]);
    expect(warnings).toEqual([expect.stringContaining('left out: Проклятие, Костяная нога')]);
  });

  test('renames a move for those that lead to it, and knows it by both names in any order', () => {
    const set = [
      'dragon.moves.А. = Б.fire=нет',
      'dragon.moves.Проклятие.name=А. = Б',
      'dragon.moves.4.text=x.damage=1',
    ];
    for (const order of [set, set.toReversed()]) {
      expect(read(YAGA, ...order).dragon.moves.slice(2)).toEqual([
        { name: 'Колдует', chance: 0.25, guard: -120, then: 'А. = Б' },
        { name: 'А. = Б', damage: 400, fire: false, text: 'x.damage=1' },
      ]);
    }
  });

  test('adds a move that is described', () => {
    const added = read('', 'dragon.moves.Хвост.damage=300', 'dragon.moves.Хвост.chance=20%');
    expect(chances(added)).toEqual({ Сон: 0.4, Огонь: 0.2, Когти: 0.2, Хвост: 0.2 });
    const { moves } = read(YAGA, 'dragon.moves.Топот.damage=9', 'dragon.moves.1.then=Топот').dragon;
    expect(moves.at(-1)).toEqual({ name: 'Топот', damage: 9 });
  });

  test('and --vary spell a path alike', () => {
    expect(duelPath(partsOfPath('Дракон.ходы.Св. огонь.Урон'))).toBe('dragon.moves.Св. огонь.damage');
    expect(duelPath(partsOfPath('dragon.фазы[1].порог'))).toBe('dragon.phases.1.below');
  });
});

describe('what is written reads back', () => {
  const name = fc.oneof(
    fc
      .string({ unit: 'grapheme', minLength: 1, maxLength: 8 })
      .map(cleanText)
      .filter((one) => one && !one.includes('\ufffd')),
    fc.constantFrom('name', 'null', '1,5', 'x = [1]', 'class A(', 'Дракон', 'a: b', '# 1', '- a', 'yes', '50%', 'ru'),
  );
  const text = fc.oneof(name, fc.constantFrom(`hero = {${'очень '.repeat(25)}}`, `import os, ${'да, '.repeat(40)}нет`));
  const stat = (min) => fc.integer({ min, max: 1e8 }).map((value) => value / 100);
  const move = fc.record(
    {
      name,
      chance: fc.integer({ min: 1, max: 9 }),
      damage: stat(0),
      guard: stat(-1e8),
      fire: fc.boolean(),
      text,
      then: fc.nat(),
    },
    { requiredKeys: ['name', 'chance'], noNullPrototype: true },
  );
  const monster = fc
    .tuple(
      fc.uniqueArray(move, { minLength: 1, maxLength: 9, selector: (one) => fold(one.name) }),
      fc.constantFrom(...MONSTER_LOOKS),
      text,
    )
    .map(([all, look, line]) => {
      const [moves, ...later] = [all.slice(0, 4), all.slice(4, 7), all.slice(7)].map((list) =>
        list.map((one) => ({
          ...one,
          chance: one.chance / list.reduce((total, { chance }) => total + chance, 0),
          ...('then' in one && { then: all[one.then % all.length].name }),
        })),
      );
      const phases = later.flatMap((list, at) => (list[0] ? [{ below: 1 / (at + 2), text: line, moves: list }] : []));
      return { dragon: { look, moves, phases } };
    });

  test('any monster, as settings and as a set-up', () => {
    fc.assert(
      fc.property(monster, (settings) => {
        for (const written of [writeScenario('dragon', settings, 'ru'), scenarioJson(settings, 'ru')])
          expect(read(written).settings).toEqual(settings);
        const setup = duelSetup(settings);
        expect(duelSetup(read(writeScenario('dragon', setup, 'en')).settings)).toEqual(inLanguage(setup, 'en'));
      }),
      { seed: 14, numRuns: 40 },
    );
  });

  test('with a move on a line', () => {
    expect(writeScenario('dragon', read(YAGA).settings, 'ru')).toContain(
      '\n    - {name: Колдует, chance: 25%, guard: -120, then: Проклятие}\n',
    );
  });

  describe.each(['ru', 'en'])('init, in %s', (language) => {
    const template = (settings) => scenarioTemplate('dragon', settings, language);
    const game = (settings) => {
      const setup = inLanguage(duelSetup(settings), language);
      return { ...setup, dragon: { ...setup.dragon, look: undefined } };
    };

    test.each(OPPONENT_IDS)('writes %s out, and gives way to it', (opponent) => {
      expect(game(read(template({ opponent })).settings)).toEqual(game({ opponent }));
      for (const from of [{}, { rules: 'tactics' }, { opponent: 'yaga' }]) {
        const { settings } = read(template(from), 'rules=tactics', `opponent=${opponent}`);
        expect(game(settings)).toEqual(game({ opponent }));
      }
    });

    test('has a sample that works as its remarks say', () => {
      const [stats, sample] = template({}).split('  # moves:');
      const edited = `${stats.replace(/^ {2}(str|weapon|sleep|fireball):.*\n/gm, '')}  moves:${sample.replaceAll('# ', '')}`;
      expect(read(edited)).toMatchObject({ dragon: { moves: { length: 3 }, phases: { length: 1 } }, warnings: [] });
    });
  });
});
