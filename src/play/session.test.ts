import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { faultOf } from '../../test/support/games.ts';
import { Random } from '../engine/random.ts';
import { arena } from '../games/arena/game.ts';
import { Person } from '../games/arena/person.ts';
import { draft } from '../games/draft/game.ts';
import { dragon } from '../games/dragon/game.ts';
import { DuelMatch } from '../games/dragon/match.ts';
import { lifeboat } from '../games/lifeboat/game.ts';
import { LifeboatMatch } from '../games/lifeboat/match.ts';
import { Session } from './session.ts';

test('a seed is made up when none is given, and a number is the same seed as its digits', () => {
  const session = Session.start(arena);
  expect(Session.start(arena, {}, session.seed).setup).toEqual(session.setup);
  expect(Session.start(arena, {}, 7).record()).toEqual(Session.start(arena, {}, '7').record());
});

test('a seed may come as an option, and no object stands for one', () => {
  const seeds = [{ seed: 'a' }, { seed: 7 }, 7n, ['a', 1], '[object Object]', { toString: () => 'b' }].map(
    (seed) => Session.start(dragon, {}, seed).seed,
  );
  expect(seeds).toEqual(['a', '7', '7', 'a,1', '[object Object]', 'b']);
  for (const none of [{}, { seed: undefined }, null]) expect(Session.start(dragon, {}, none).seed).toMatch(/^\w{8}$/);
  for (const odd of [{ seed: {} }, new Map(), Object.create(null), [{}]]) {
    expect(faultOf(() => Session.start(dragon, {}, odd)).message).toBe('seed: a seed must be text or a number.');
  }
  expect(faultOf(() => Session.start(dragon, {}, { sead: 'a' })).message).toBe('sead: there is no such setting.');
});

test('settings that were not awaited are refused, and do not play the defaults', () => {
  expect(faultOf(() => Session.start(dragon, Promise.resolve({}))).message).toContain('not a promise');
});

test('a game that only keeps the first contract is copied by a replay, and says that it lists no moves', () => {
  const bare = { fork: 'a field of its own', legalMoves: [] };
  const session = Session.start({ ...dragon, start: (setup, dice) => Object.assign(dragon.start(setup, dice), bare) });
  session.advance();
  session.play('attack');
  session.advance();
  const copy = session.copy();
  expect([copy.play('attack'), copy.record()]).toEqual([session.play('attack'), session.record()]);
  session.advance();
  expect(faultOf(() => session.legalMoves()).code).toBe('unsupported');
});

test("a game that wraps a built-in one keeps the wrapper's rules in a copy and after a long undo", () => {
  const dry = (setup, dice, refusal = { reason: 'dry' }) => {
    const match = dragon.start(setup, dice);
    const play = match.play.bind(match);
    return Object.assign(match, { play: (move) => (move === 'potion' ? { ok: false, refusal } : play(move)) });
  };
  const session = Session.start({ ...dragon, start: dry }, { hero: { hp: 1e6 } }, '1');
  while (session.moves.length < 40) {
    session.advance();
    session.play('pass');
  }
  session.undo();
  session.advance();
  for (const each of [session.copy(), session]) expect(each.play('potion').refusal).toEqual({ reason: 'dry' });
});

test('a battle of a class with rules of its own is copied with those rules', () => {
  class Stubborn extends Person {
    blows = 0;
    takeDamage(attack) {
      return ++this.blows % 2 === 0 ? super.takeDamage(attack) : 0;
    }
  }
  const session = Session.start(arena, { fighters: ['A', 'B'].map((name) => ({ name, class: Stubborn })) }, '1');
  for (let blow = 0; blow < 3; blow++) session.step();
  expect(session.copy().advance()).toEqual(session.advance());
});

test('a boat too crowded to list every fight says so', () => {
  const crew = Array.from({ length: 1001 }, (_, index) => ({ name: `N${index}`, strength: 1 }));
  expect(faultOf(() => Session.start(lifeboat, { crew }).legalMoves()).code).toBe('too-large');
});

test("settings stay the caller's own: they are neither frozen nor followed", () => {
  const crew = [{ name: { ru: 'Ким', en: 'Kim' }, strength: 3 }];
  const session = Session.start(lifeboat, { crew });
  crew[0].strength = 9;
  crew[0].name.en = 'Tim';
  expect(session.view().seats).toEqual([{ name: { ru: 'Ким', en: 'Kim' }, strength: 3 }]);
});

test.each([
  [lifeboat, 'row', 'Expected keys with values'],
  [lifeboat, { type: 'swim' }, 'type: the value "swim" does not fit. Expected one of: add, fight, row, heal.'],
  [lifeboat, { type: 'row', seat: '1' }, 'seat: the value "1" does not fit. Expected a number.'],
  [lifeboat, { type: 'fight', attacker: 1 }, 'target: the value is missing.'],
  [dragon, 'flee', 'Expected one of: attack, defend, potion, pass, heavy.'],
  [draft, { type: 'hero' }, 'Expected one of: fighter, thing.'],
  [draft, { type: 'fighter', fighter: 'length' }, 'Expected a number.'],
])('what is not a move at all is an error that says why: %#', (game, move, message) => {
  const session = Session.start(game);
  session.advance();
  expect(faultOf(() => session.play(move)).message).toContain(message);
  expect(session.moves).toEqual([]);
});

test('a move or a step out of turn is an error that leaves the record whole', () => {
  const [battle, boat] = [Session.start(arena), Session.start(lifeboat)];
  expect([faultOf(() => battle.play('attack')).code, faultOf(() => boat.step()).code]).toEqual([
    'out-of-turn',
    'out-of-turn',
  ]);
  expect(boat.record()).toEqual(boat.restarted().record());
});

test("undo takes back the player's pick together with the computer's answers, and no more", () => {
  const session = Session.start(draft, {}, '1');
  for (const fighter of [0, 1, 2, 3, 4, 5]) session.play({ type: 'fighter', fighter });
  const undone = [1, 2, 3, 4].map(() => [session.undo(), session.moves.length, session.canUndo]);
  expect(undone).toEqual([
    [true, 4, true],
    [true, 3, true],
    [true, 0, false],
    [false, 0, false],
  ]);
});

test('a copy goes its own way', () => {
  const session = Session.start(dragon, {}, '1');
  session.advance();
  const [copy, before] = [session.copy(), session.record()];
  expect(copy.record()).toEqual(before);
  copy.play('potion');
  expect([session.record(), copy.moves]).toEqual([before, ['potion']]);
});

const STURDY = { hp: 1_000_000, potions: 20, blocks: 20 };
const CREW = ['A', 'B', 'C', 'D'].map((name, index) => ({ name, strength: index < 3 ? 10_000 : 15 }));
const SEAT_MOVES = [
  { type: 'row', seat: 1 },
  { type: 'row', seat: 4 },
  { type: 'heal', seat: 2 },
  { type: 'fight', attacker: 2, target: 3 },
];

describe.each([
  [
    'duel',
    dragon,
    DuelMatch,
    { rules: 'tactics', hero: STURDY, dragon: { hp: 1_000_000 } },
    ['pass', 'attack', 'potion', 'defend'],
  ],
  ['voyage', lifeboat, LifeboatMatch, { rules: 'voyage', crew: CREW, shore: 1000, provisions: 20 }, SEAT_MOVES],
])('undo in a long %s', (_, game, Match, settings, moves) => {
  test('costs the same for each move, however long the game', () => {
    const play = vi.spyOn(Match.prototype, 'play');
    onTestFinished(() => play.mockRestore());
    const [short, long] = [90, 900].map((length) => {
      const session = Session.start(game, settings, '1');
      play.mockClear();
      while (session.moves.length < length) {
        session.advance();
        session.play(moves[0]);
      }
      while (session.undo());
      return play.mock.calls.length;
    });
    expect(long / short).toBeLessThan(12);
  });

  test('stands where a replay from the start does', () => {
    const dice = new Random('walk', 'play');
    const unforked = { ...game, start: (...args) => game.start(...args) };
    const [quick, slow] = [game, unforked].map((rules) => Session.start(rules, settings, '1'));
    for (let turn = 0; turn < 600; turn++) {
      const move = dice.next() < 0.25 ? undefined : dice.pick(moves);
      const [got, wanted] = [quick, slow].map((session) => [
        session.advance(),
        move ? session.play(move) : session.undo(),
        session.view(),
      ]);
      expect(got).toEqual(wanted);
    }
    expect(quick.moves.length).toBeGreaterThan(64);
    const copy = quick.copy();
    for (let undone = 0; undone < 40; undone++) copy.undo();
    expect(copy.view()).toEqual(Session.resume(game, copy.record()).view());
    expect(quick.record()).toEqual(slow.record());
  });
});

test('a list of moves that was taken before an undo stays whole', () => {
  const session = Session.start(lifeboat);
  session.play({ type: 'row', seat: 1 });
  const { moves } = session;
  session.undo();
  expect([moves.length, session.moves.length]).toEqual([1, 0]);
});
