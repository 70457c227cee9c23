// The library as a caller without a type checker gets it wrong.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import * as index from '../src/index.ts';
import * as node from '../src/node.ts';
import { sandbox } from './support/command.ts';

const library = { ...index, ...node };
const { Session, TiltyardError, Elf, arena, draft, dragon } = library;

const small = { hero: { hp: 300 }, dragon: { hp: 300 } };
const duel = Session.start(dragon, small, '1');
const picking = Session.start(draft, { level: 'easy' }, '1');
const coach = library.duelCoach(duel.setup);
const shortWay = { rules: 'voyage', shore: 2 };
const voyage = Session.start(library.lifeboat, shortWay, '1');
const pilot = library.voyageCoach(voyage.setup);
const pair = { fighters: ['A', 'B'].map((name) => ({ name, class: 'elf', hp: 10, attack: 20, protection: 0 })) };
const study = { game: 'dragon', settings: small };
const sources = [{ name: 'a', content: 'A\nB' }];
const builtIn = { ru: 'Шкет', en: 'Kid' };
const people = () => [new Elf('A', 10, 20, 0), new Elf('B', 10, 20, 0)];
const file = join(sandbox, 'misuse.json');
beforeAll(() => library.saveRecord(file, duel));

const WRONG = {
  nothing: undefined,
  null: null,
  text: 'x',
  number: -7,
  '{}': {},
  '[null]': [null],
  function: () => {},
  promise: Promise.resolve(small),
  settings: small,
  session: Session.start(arena, pair, '1'),
};

// Each place is an argument or a path into one, with those of the values above that are right for it after all.
const SEED = 'nothing null text number [null]';
const CALLBACK = 'nothing null function';
const OPTIONS = 'nothing {} settings session';
const STUDY = {
  '0.game': 'nothing',
  '0.settings': 'nothing null {} settings',
  '0.seed': SEED,
  '0.for': 'nothing text',
};
const SIMULATION = { 1: OPTIONS, '1.seed': SEED, '1.precision': 'nothing' };
const SAMPLING = { 1: OPTIONS, '1.seed': SEED, '1.runs': 'nothing', '1.onProgress': CALLBACK };
const THREADS = { ...SIMULATION, '1.workers': 'nothing', '1.signal': 'nothing null', '1.onProgress': CALLBACK };
const DUEL = 'nothing {} settings';
const SCENARIO = [
  () => ['arena', sources, {}],
  {
    0: '',
    1: '',
    '1.0': '',
    '1.0.name': 'text',
    '1.0.content': 'text',
    '1.0.role': 'nothing null',
    '1.0.list': 'nothing null text',
    2: OPTIONS,
    '2.set': 'nothing',
    '2.advice': CALLBACK,
  },
];
const quest = Session.start(library.saga, { voyage: { shore: 2 } }, '1');
quest.advance();
const contest = Session.start(library.tournament);
const outfit = { class: contest.setup.classes[0], things: [] };
const dilemma = { own: outfit, rival: outfit, offer: contest.setup.things.slice(0, 3), fatigue: 20 };
// A class multiplies its numbers before they are checked, which makes 0 of null.
const FIGHTER = [() => ['A', 100, 10, 0.1], { 1: '', 2: 'null [null]', 3: 'null [null]' }];
const ERROR = [() => ['bad-file', [builtIn], []], { 1: '', '1.0': '' }];
const VARYING = { 0: '{}', ...STUDY, 1: '', '1.vary': '', '1.onPoint': CALLBACK };

/** Arguments that fit, and the places to spoil. */
const CALLS = {
  forkable: [() => [dragon.start], { 0: 'function' }],
  nameIn: [() => [builtIn, 'en'], { 0: 'text', 1: '' }],
  fight: [() => [people(), {}], { 0: '', '0.0': '', 1: OPTIONS, '1.seed': SEED }],
  arenaOdds: [() => [pair], { 0: '' }],
  duelOdds: [() => [small, {}], { 0: DUEL, 1: OPTIONS, '1.policy': 'nothing null' }],
  simulateArena: [() => [pair, { runs: 5 }], { 0: 'nothing {}', ...SIMULATION }],
  simulateDuel: [() => [small, { runs: 5 }], { 0: DUEL, ...SIMULATION, '1.policy': 'nothing' }],
  simulateArenaInParallel: [() => [pair, { runs: 5 }], { 0: 'nothing {}', ...THREADS }],
  simulateDuelInParallel: [() => [small, { runs: 5 }], { 0: DUEL, ...THREADS, '1.policy': 'nothing' }],
  sweep: [
    () => [study, { vary: 'hero.hp', from: 1, to: 2, steps: 1 }],
    { ...VARYING, '1.from': '', '1.step': 'nothing' },
  ],
  tune: [() => [study, { vary: 'hero.hp', target: 0.5 }], { ...VARYING, '1.target': '', '1.onProgress': CALLBACK }],
  worth: [() => [study, {}], { 0: '{}', ...STUDY, 1: OPTIONS, '1.onPoint': CALLBACK, '1.onProgress': CALLBACK }],
  balance: [
    () => [{}, { runs: 50 }],
    { 0: 'nothing {}', ...SAMPLING, '1.format': 'nothing null', '1.vary': 'nothing null' },
  ],
  matchUps: [() => [{}, { runs: 50 }], { 0: 'nothing {}', ...SAMPLING }],
  duelCoach: [() => [duel.setup], { 0: '', '0.hero': '', '0.dragon.sleep': '' }],
  hint: [() => [duel.view()], { 0: '', '0.hero.hp': 'number' }],
  best: [() => [duel.view()], { 0: '', '0.dragon': '' }],
  reviewDuel: [() => [duel], { 0: '' }],
  voyageOdds: [() => [shortWay], { '0.shore': 'nothing', '0.rules': 'nothing', '0.crew': 'nothing' }],
  voyageCoach: [() => [voyage.setup], { 0: '', '0.rules': '', '0.crew': '', '0.waves': '' }],
  voyageHint: [() => [voyage.view()], { 0: '', '0.seats.0': 'null', '0.strokes': '', '0.voyage.wave': 'null' }],
  voyageBest: [() => [voyage.view()], { 0: '', '0.voyage': '', '0.voyage.provisions': '' }],
  reviewVoyage: [() => [voyage], { 0: '' }],
  computerPick: [() => [picking], { 0: '', 1: 'nothing null' }],
  draftHint: [() => [picking], { 0: '' }],
  tournamentHint: [() => [contest, 1], { 0: '', 1: 'number' }],
  sagaHint: [() => [quest], { 0: '' }],
  sagaMove: [() => [quest, 'careless'], { 0: '', 1: 'nothing null' }],
  sagaPart: [() => [quest], { 0: '' }],
  sagaSummary: [() => [quest, 'en'], { 0: '', 1: '' }],
  reviewSaga: [() => [quest], { 0: '' }],
  dailySeed: [() => [new Date()], { 0: 'nothing null' }],
  tournamentTable: [() => [contest], { 0: '' }],
  pickChances: [
    () => [dilemma],
    { 0: '', '0.own': '', '0.rival.things': '', '0.offer': '', '0.rivalPick': 'nothing null' },
  ],
  readScenario: SCENARIO,
  loadScenario: SCENARIO,
  writeScenario: [
    () => ['dragon', { hero: { name: builtIn } }, 'en'],
    { 1: 'nothing null {} settings', '1.hero.name': 'nothing text', 2: '' },
  ],
  openRecord: [() => [duel.record()], { 0: '' }],
  loadRecord: [() => [file], { 0: '' }],
  saveRecord: [() => [file, duel], { 0: 'text', 1: 'session' }],
  Session: [() => [dragon, small], { 0: '' }],
  Person: [FIGHTER[0], { 1: '', 2: '', 3: '' }],
  Paladin: FIGHTER,
  Warrior: FIGHTER,
  Elf: FIGHTER,
  Thing: [() => ['Ring', 0.1, 1, 1], { 1: '', 2: 'number', 3: 'number' }],
  Random: [() => ['1', 'play'], { 0: SEED }],
  TiltyardError: ERROR,
  ScenarioError: ERROR,
};

const OTHERS = { ...coach, voyageHint: pilot.hint, voyageBest: pilot.best, Session: Session.start };

async function call(name: string, args: unknown[]) {
  if (name in OTHERS) return OTHERS[name](...args);
  return /^[A-Z]/.test(name) ? new library[name](...args) : library[name](...args);
}

const withValue = (data, [key, ...rest]: string[], value: unknown) =>
  Object.assign(Array.isArray(data) ? [...data] : { ...data }, {
    [key]: rest.length > 0 ? withValue(data[key], rest, value) : value,
  });

test('every exported function and class is in the table', () => {
  const callable = Object.keys(library).filter((name) => typeof library[name] === 'function');
  expect(Object.keys(CALLS).sort()).toEqual([...callable, 'hint', 'best', 'voyageHint', 'voyageBest'].sort());
});

describe.each(Object.entries(CALLS))('%s', (name, [fitting, places]) => {
  test('takes the arguments that fit', async () => {
    await call(name, fitting());
  });

  test.each(Object.entries(places))('refuses a wrong value at %s', async (place, right) => {
    for (const [label, value] of Object.entries(WRONG)) {
      if (right.split(' ').includes(label)) continue;
      const error = await call(name, withValue(fitting(), place.split('.'), value)).then(
        () => 'accepted',
        (thrown) => thrown,
      );
      expect(error, label).toBeInstanceOf(TiltyardError);
      expect(error.text.ru, label).toMatch(/[а-я]/);
      expect(error.message, label).not.toMatch(/[а-я]|\[object/);
    }
  });
});

test.each([
  [
    'readScenario',
    ['draft', sources],
    'game: the value "draft" does not fit. Expected one of: lifeboat, dragon, arena.',
  ],
  ['readScenario', ['arena', sources[0]], 'sources: the value {…} does not fit. Expected a list.'],
  ['readScenario', ['arena', [{ name: 'a' }]], 'sources.0.content: the value is missing.'],
  ['loadScenario', ['arena', [{ name: 'a', content: new ArrayBuffer(1) }]], 'Expected text or a Uint8Array.'],
  [
    'readScenario',
    ['dragon', [], { set: 'hero.hp=5' }],
    'options.set: the value "hero.hp=5" does not fit. Expected a list',
  ],
  ['writeScenario', ['draft', {}, 'en'], 'game: the value "draft"'],
  ['writeScenario', ['dragon', { settings: small, warnings: [] }, 'en'], 'Expected a plain object of settings.'],
  ['nameIn', [builtIn, 'de'], 'language: the value "de" does not fit. Expected one of: ru, en.'],
  [
    'duelCoach',
    [{}],
    'setup: the value {…} does not fit. Expected a duel with all its numbers, such as session.setup.',
  ],
  ['duelCoach', [duel], 'such as session.setup'],
  ['hint', [duel], 'such as session.view()'],
  ['reviewDuel', [picking], 'Expected a Session of the game dragon.'],
  ['reviewVoyage', [duel], 'Expected a Session of the game lifeboat.'],
  ['voyageCoach', [Session.start(library.lifeboat).setup], 'rules: voyage'],
  ['voyageOdds', [voyage], 'Expected a plain object of settings.'],
  ['voyageHint', [{ ...voyage.view(), strokes: 2 }], 'The voyage is over'],
  ['voyageHint', [Session.start(library.lifeboat, { rules: 'voyage' }).view()], 'cannot reach that position'],
  ['draftHint', [duel], 'Expected a Session of the game draft.'],
  ['computerPick', [picking, 'medium'], 'level: the value "medium" does not fit. Expected one of: easy, hard.'],
  ['worth', [{ game: 'lifeboat' }], 'study.game: the value "lifeboat" does not fit. Expected one of: dragon, arena.'],
  ['worth', [arena], 'Expected an object such as { game, settings }.'],
  ['worth', [{ game: 'dragon', ...small }], 'Expected an object such as { game, settings }.'],
  ['simulateDuelInParallel', [{}, { signal: new AbortController() }], 'Expected an AbortSignal.'],
  ['saveRecord', [duel, file], 'path: the value {…} does not fit. Expected text.'],
  ['Thing', [{ name: 'Ring', protection: 0.1 }], '{…}: protection cannot be undefined.'],
])('%s names the cause (%#)', async (name, args, cause) => {
  await expect(call(name, args)).rejects.toThrow(cause);
});

test('a function that returns a promise rejects it, and does not throw', async () => {
  const { loadScenario, loadRecord, saveRecord, simulateArenaInParallel, simulateDuelInParallel } = library;
  for (const job of [loadScenario, loadRecord, saveRecord, simulateArenaInParallel, simulateDuelInParallel]) {
    await expect(job(null)).rejects.toBeInstanceOf(TiltyardError);
  }
});

test('loose calls that the first release answered well still get that answer', async () => {
  const { duelCoach, duelOdds, loadRecord, nameIn, readScenario, simulateDuel, worth, writeScenario } = library;
  expect([small].map(duelOdds)).toEqual([duelOdds(small)]);
  const imported = Object.defineProperty({ ...small }, Symbol.toStringTag, { value: 'Module' });
  expect(duelOdds(imported)).toEqual(duelOdds(small));
  expect(simulateDuel(small, { seed: 7, runs: 9, workers: 2 })).toEqual(simulateDuel(small, { seed: '7', runs: 9 }));
  for (const game of [undefined, 'duel', dragon])
    expect(worth({ game, settings: small, label: 'A' })).toEqual(worth(study));
  expect(worth(Object.create(study))).toEqual(worth(study));
  expect([nameIn('Bob'), nameIn('Bob', 'de')]).toEqual(['Bob', 'Bob']);
  expect(writeScenario('draft', { count: 12 })).toBe('count: 12\n');
  expect(readScenario('dragon', [], { set: new Set(['hero.hp=5']) }).settings).toEqual({ hero: { hp: 5 } });
  expect((await loadRecord(pathToFileURL(file))).seed).toBe('1');

  const { name, blocks, heavy, ...hero } = duel.setup.hero;
  const byHand = { hero: { ...hero, heal: 1000 / 3 }, dragon: duel.setup.dragon };
  expect(duelCoach(byHand).best(byHand)).toBe('potion');
  const mine = Session.start({ ...dragon, id: 'mine' }, small, '1');
  expect(library.reviewDuel(mine)).toEqual(library.reviewDuel(duel));
});

test("a program's own keys in a set-up or a state are passed over, as in the first release", () => {
  const { setup } = duel;
  const hint = library.duelCoach(setup).hint(setup);
  const play = (given) => library.dragon.start(given, new library.Random('1', 'play')).step();
  for (const own of [
    { moves: ['bite'] },
    { moves: [{ name: 'bite' }] },
    { moves: 3, phases: 2, move: 'a', due: 'b' },
  ]) {
    const byHand = { ...setup, dragon: { ...setup.dragon, ...own } };
    expect(library.duelCoach(byHand).hint(byHand)).toEqual(hint);
    expect(play(byHand)).toEqual(play(setup));
  }
});

test('a set-up that a program changes between coaches is judged as changed', () => {
  const setup = dragon.deal({ dragon: { moves: [{ name: 'A', chance: 1, damage: 200 }] } });
  const hintFor = (given) => library.duelCoach(given).hint(given);
  for (const change of [() => (setup.dragon.moves[0].damage += 20), () => (setup.hero.defence += 50)]) {
    const before = hintFor(setup);
    change();
    expect(hintFor(setup)).not.toEqual(before);
    expect(hintFor(setup)).toEqual(hintFor(structuredClone(setup)));
  }
});
