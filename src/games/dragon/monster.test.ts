import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultOf, loadedDice, playOut } from '../../../test/support/games.ts';
import { BABA_YAGA, move, smallMonsterDuels } from '../../../test/support/monsters.ts';
import { Session } from '../../play/session.ts';
import { dragon } from './game.ts';
import { lookOf, opponentOf } from './looks.ts';
import { duelSetup } from './settings.ts';
import { duelTunables } from './tunables.ts';
import { OPPONENT_IDS } from './types.ts';

/** A duel in which the monster always draws its first move, and the hero always hits. */
function duel(monster, moves, rules = 'tactics') {
  const setup = duelSetup({ rules, dragon: monster });
  const match = dragon.start(setup, loadedDice(0));
  const events = moves.flatMap((made) => [...match.step(), ...match.play(made).events]);
  const told = events.flatMap(dragon.narrator(setup, 'en', loadedDice(0))).map(({ text }) => text);
  const deeds = events.filter(({ type, name }) => name && type !== 'intent').map(({ name }) => name);
  return { events, told, deeds, state: match.view(), outcome: match.status().outcome };
}

const always = (rest) => ({ moves: [move('A', { chance: 1, ...rest })] });

test.each([
  [{ damage: 300 }, 'pass', [800, 2000, 2]],
  [{ damage: 300 }, 'defend', [950, 2000, 1]],
  [{ damage: 50 }, 'defend', [1000, 2000, 1]],
  [{ damage: 300, fire: true }, 'pass', [700, 2000, 2]],
  [{ damage: 9000, fire: true }, 'defend', [1000, 2000, 1]],
  [{ fire: true }, 'defend', [1000, 2000, 2]],
  [{ guard: 200 }, 'attack', [1000, 1950, 2]],
  [{ guard: -500 }, 'attack', [1000, 1630, 2]],
  [{ guard: -50 }, 'heavy', [1000, 1400, 2]],
])('the move %j against "%s" leaves the hp and the blocks at %j', (rest, made, left) => {
  const { state } = duel(always(rest), [made]);
  expect([state.hero.hp, state.dragon.hp, state.hero.blocks]).toEqual(left);
});

describe('phases and chains', () => {
  const phase = (below, name) => ({ below, moves: [move(name, { chance: 1 })] });

  test('a phase begins in the round after its threshold is reached, and the lowest one counts', () => {
    const monster = { ...always({}), hp: 1000, phases: [phase(0.3, 'C'), phase(0.75, 'B'), phase(0.4, 'Skipped')] };
    const { deeds, events, state } = duel(monster, ['attack', 'attack', 'attack', 'pass']);
    expect(deeds).toEqual(['A', 'B', 'B', 'C']);
    expect(events.filter(({ type }) => type === 'phase')).toEqual([
      { type: 'phase', phase: 2, below: 0.75 },
      { type: 'phase', phase: 1, below: 0.3 },
    ]);
    expect(state.dragon).toEqual({ hp: 250, phase: 1 });
  });

  test('a threshold that floats would miss is met', () => {
    const monster = { ...always({ guard: 179 }), hp: 100, phases: [phase(0.29, 'B')] };
    expect(duel(monster, ['attack', 'pass']).deeds).toEqual(['A', 'B']);
  });

  test.each(['classic', 'tactics'])('a due move outlasts its phase, and is announced under the %s rules', (rules) => {
    const monster = { moves: [move('A', { chance: 1 }, 'b'), move('B', { damage: 400 })], phases: [phase(0.9, 'C')] };
    const { deeds, events } = duel(monster, ['attack', 'pass', 'pass'], rules);
    expect(deeds).toEqual(['A', 'B', 'C']);
    const announced = events.filter(({ type }) => type === 'intent').map(({ name }) => name);
    expect(announced).toEqual(rules === 'tactics' ? ['A', 'B', 'C'] : ['B']);
    expect(duel(monster, ['attack'], rules).state.dragon).toEqual({ hp: 1750, due: 'B', phase: 1 });
  });

  test('the usual three moves may come before a phase', () => {
    const { events } = duel({ phases: [phase(0.9, 'B')] }, ['attack', 'pass']);
    expect(events.filter(({ type }) => type === 'sleep')).toEqual([{ type: 'sleep' }, { type: 'sleep', name: 'B' }]);
  });

  test('a duel is drawn as soon as nobody can ever be hurt again', () => {
    const monster = { moves: [move('A', { chance: 1, damage: 200 }, 'B'), move('B', { guard: 250 }, 'B')] };
    expect(duel(monster, ['pass']).events.at(-1)).toEqual({ type: 'draw', cause: 'harmless' });
  });

  test('an announcement tells the damage, the guard and what follows, and the log has the own lines', () => {
    const moves = [
      move('Spell', { chance: 1, damage: 300, guard: -120, text: 'Sparks fly' }, 'Hide'),
      move('Hide', { guard: 200 }),
    ];
    const monster = { name: 'Hag', moves, phases: [{ ...phase(0.9, 'C'), text: 'She is cross!' }] };
    expect(duel(monster, ['attack', 'pass']).told.filter((line) => !/^(Round|Hero)/.test(line))).toEqual([
      'Hag readies "Spell": 200 damage (50 behind the shield), open (an attack does 370), then "Hide".',
      'Sparks fly. 200 damage.',
      'She is cross! A new phase: down to 90% of full life, Hag changes tactics.',
      'Hag readies "Hide": no damage, guarded (an attack does 50).',
      'Hag uses "Hide".',
    ]);
  });
});

test.each([
  ['classic', 0.5, 150],
  ['tactics', 0.3, 200],
])('the usual moves, written out, play the same %s game for a seed', (rules, sleep, claw) => {
  const awake = (1 - sleep) / 2;
  const moves = [
    move('A', { chance: sleep }),
    move('B', { chance: awake, damage: 300, fire: true }),
    move('C', { chance: awake, damage: claw }),
  ];
  for (const seed of ['1', '2', '3']) {
    const [usual, own] = [{}, { moves }].map((monster) =>
      playOut({ game: dragon, settings: { rules, dragon: monster } }, seed),
    );
    expect(own.events.map(({ name, guard, ...event }) => event)).toEqual(usual.events);
  }
});

test('a set-up that a program changes between matches is played as changed', () => {
  const setup = duelSetup({ dragon: { sleep: 0, fireball: 1 } });
  const wound = () => {
    const match = dragon.start(setup, loadedDice(0));
    return match.step() && match.play('pass').events[1].damage;
  };
  expect([wound(), Object.assign(setup.dragon, { str: 10 }) && wound()]).toEqual([300, 20]);
});

describe('settings', () => {
  const [a, b] = [move('A', { chance: 1 }), move('B', { chance: 1 })];

  test.each([
    [
      { moves: [move('Alpha', { chance: 1 }, 'Bata'), move('Beta')] },
      'dragon.moves.0.then: there is no move "Bata". Did you mean Beta?',
    ],
    [{ moves: [a, move('B', {}, 'C'), move('C', {}, 'B')] }, 'dragon.moves.1: the move "B" can never happen'],
    [{ moves: [a, move('B', { chance: 0.1 })] }, "dragon.moves: the chances of this list's moves come to 110%"],
    [{ moves: [a], phases: [{ below: 0.5, moves: [move('a', { chance: 1 })] }] }, 'already a move "a"'],
    [{ moves: [a], phases: [{ below: 1, moves: [b] }] }, 'dragon.phases.0.below: a phase below 100%'],
    [{ phases: [a, b].map((one) => ({ below: 0.5, moves: [one] })) }, 'dragon.phases.1.below: another phase'],
    [{ moves: [a], sleep: 0.1 }, 'dragon.sleep: the dragon has its own moves'],
    [{ moves: [] }, 'a list of 1 to 50'],
    [{ moves: [{ ...a, fire: 'yes' }] }, 'dragon.moves.0.fire'],
    [{ look: 'ogre' }, 'dragon.look'],
  ])('%j is refused', (monster, message) => {
    expect(faultOf(() => duelSetup({ dragon: monster })).message).toContain(message);
  });

  test("own moves replace an opponent's moves and phases, and a set-up deals itself again", () => {
    const setup = duelSetup({ opponent: 'koschei', dragon: { moves: [{ ...a, guard: undefined }] } });
    expect(setup.dragon).toMatchObject({ look: 'koschei', str: 0, sleep: 0 });
    expect([setup.dragon.moves, setup.dragon.phases]).toStrictEqual([[a], undefined]);
    for (const opponent of OPPONENT_IDS) expect(duelSetup(duelSetup({ opponent }))).toEqual(duelSetup({ opponent }));
  });

  test('a record whose moves disagree is refused', () => {
    const { setup } = Session.start(dragon, { dragon: BABA_YAGA }, '1');
    const broken = { ...setup, dragon: { ...setup.dragon, moves: setup.dragon.moves.slice(0, 3) } };
    expect([setup, broken].map((given) => dragon.setupSchema.safeParse(given).success)).toEqual([true, false]);
  });

  test('a namesake of a monster in the bestiary gets its picture, but not its advice', () => {
    const [namesake, real] = [{ dragon: BABA_YAGA }, { opponent: 'yaga' }].map((given) => duelSetup(given).dragon);
    expect([lookOf(namesake), opponentOf(namesake), opponentOf(real)]).toEqual(['yaga', undefined, 'yaga']);
  });
});

describe('a number that is turned', () => {
  const turned = (path, value, settings = { dragon: BABA_YAGA }) =>
    duelSetup(
      duelTunables(settings)
        .at(path)
        .turn(settings, () => value),
    ).dragon;

  test("leaves the list's other chances in proportion", () => {
    expect(turned('dragon.moves.Метла.chance', 0.8).moves.map(({ chance }) => chance)).toEqual([
      0.8,
      0.1,
      0.1,
      undefined,
    ]);
  });

  test('drops what can no longer happen, and keeps what still may', () => {
    const names = ({ moves, phases = [] }) =>
      [moves, ...phases.map((one) => one.moves)].map((list) => list.map(({ name }) => name));
    expect(names(turned('dragon.moves.3.chance', 0))[0]).toEqual(['Метла', 'Прячется в ступе']);
    expect(names(turned('dragon.phases.1.below', 1))).toEqual([['Костяная нога', 'Переводит дух']]);
    const yaga = turned('dragon.phases.1.below', 1, { opponent: 'yaga' });
    expect(yaga.moves.at(-1)).toMatchObject({ name: { en: 'Curse' }, damage: 500 });
  });

  test('gives valid settings at either end, for any monster', () => {
    const holds = (settings) => {
      for (const { path, field } of duelTunables(settings)
        .all()
        .filter(({ field }) => field.kind === 'chance'))
        for (const value of [field.min, 0.5, field.max]) expect(() => turned(path, value, settings)).not.toThrow();
    };
    fc.assert(fc.property(smallMonsterDuels, holds), { numRuns: 15 });
  });

  test('is refused by its cause if the moves have replaced it', () => {
    expect(() => turned('dragon.str', 1)).toThrow('dragon.str: the dragon has its own moves');
  });
});
