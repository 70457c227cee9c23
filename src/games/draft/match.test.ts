import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultOf, MODES, playOut, seeds } from '../../../test/support/games.ts';
import { Session } from '../../play/session.ts';
import { Person } from '../arena/person.ts';
import { draft } from './game.ts';
import { legalPicks, teamOf } from './rules.ts';

const mode = MODES.find(({ mode }) => mode === 'draft');
const named = (count, more = {}) => Array.from({ length: count }, (_, index) => ({ name: `n${index}`, ...more }));

/** After so many picks, each the first that is legal. */
function picked(picks, settings = {}) {
  const session = Session.start(draft, settings, '1');
  for (let pick = 0; pick < picks; pick++) session.play(legalPicks(session.view())[0]);
  return session;
}

test('the pool is 10 undressed fighters of all three classes and 16 things, sorted', () => {
  for (const seed of seeds(200)) {
    const { fighters, things, level } = Session.start(draft, {}, seed).setup;
    const classes = new Set(fighters.map((fighter) => fighter.class));
    expect([fighters.length, classes.size, things.length, level]).toEqual([10, 3, 16, 'hard']);
    expect(fighters.flatMap((fighter) => fighter.things)).toEqual([]);
    expect(things).toEqual(things.toSorted((a, b) => a.protection - b.protection));
  }
});

test('picks go in snake order: fighters from the player, things from the computer', () => {
  const { events } = playOut(mode, '1');
  const order = (type) => events.flatMap((event) => (event.type === type ? event.side[0] : [])).join('');
  expect([order('pick'), order('equip')]).toEqual(['pccppc', 'cppccppccppc']);
});

test('each side has 3 fighters and 6 things, strikes only enemies, and wins with a survivor', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const { session, events } = playOut(mode, seed);
      const state = session.view();
      const team = (side) => teamOf(state, side).map((index) => state.fighters[index]);
      for (const side of ['player', 'computer']) {
        expect([team(side).length, team(side).flatMap(({ things }) => things).length]).toEqual([3, 6]);
        expect(team(side).some(({ hp }) => hp > 0)).toBe(session.outcome === side);
      }
      expect(new Set(state.fighters.flatMap(({ things }) => things)).size).toBe(12);
      for (const [index, { things, maxHp }] of state.fighters.entries()) {
        expect(things.length).toBeLessThanOrEqual(4);
        expect(maxHp).toBe(things.reduce((hp, { life }) => hp + life, session.setup.fighters[index].hp));
      }
      for (const { attacker, defender } of events.filter((event) => 'attacker' in event)) {
        expect([state.fighters[attacker].side, state.fighters[defender].side].sort()).toEqual(['computer', 'player']);
      }
    }),
    { numRuns: 40 },
  );
});

// The first legal picks give fighters 0, 3 and 4 to the player, and 1, 2 and 5 to the computer.
test.each([
  [0, { type: 'thing', thing: 0, wearer: 0 }, 'pick-a-fighter'],
  [1, { type: 'fighter', fighter: 0 }, 'fighter-gone'],
  [0, { type: 'fighter', fighter: 10 }, 'fighter-gone'],
  [0, { type: 'fighter', fighter: 0.5 }, 'fighter-gone'],
  [6, { type: 'fighter', fighter: 9 }, 'pick-a-thing'],
  [7, { type: 'thing', thing: 0, wearer: 0 }, 'thing-gone'],
  [7, { type: 'thing', thing: -1, wearer: 0 }, 'thing-gone'],
  [7, { type: 'thing', thing: 1, wearer: 1 }, 'not-your-fighter'],
  [7, { type: 'thing', thing: 1, wearer: 9 }, 'not-your-fighter'],
  [15, { type: 'thing', thing: 15, wearer: 0 }, 'hands-full'],
])('after %d picks, %j is refused: %s', (picks, move, reason) => {
  expect(picked(picks).play(move)).toEqual({ ok: false, refusal: { reason } });
});

test('teams that cannot hurt each other draw', () => {
  const session = picked(18, { fighters: named(6, { attack: 0 }), things: named(12) });
  expect([session.advance().at(-1).cause, session.outcome]).toEqual(['harmless', 'draw']);
});

describe('a pool from the settings', () => {
  test.each([
    [{ fighters: named(6), things: named(12) }, 6, 12, undefined],
    [{ fighters: named(5) }, 10, 16, 'at least 6 fighters'],
    [{ things: named(11) }, 10, 16, 'at least 12 things'],
    [{ fighters: named(7, { things: named(2) }) }, 7, 14, 'undressed'],
  ])('is filled up only where it is too small: %#', (settings, fighters, things, note) => {
    const { setup } = picked(18, settings);
    expect([setup.fighters.length, setup.things.length]).toEqual([fighters, things]);
    const notes = draft.notes(settings).filter(({ en }) => !/rolled/.test(en));
    expect(notes.map(({ en }) => en)).toEqual(note ? [expect.stringContaining(note)] : []);
  });

  test.each([
    [{ count: 5 }, 'at least 6 fighters, not 5'],
    [{ level: 'brutal' }, 'one of: easy, hard'],
    [{ levle: 'easy' }, 'levle: there is no such setting'],
    [{ fighters: [{ name: 'A', class: class extends Person {} }] }, 'a class is given by its name'],
  ])('%j is refused', (settings, message) => {
    expect(faultOf(() => Session.start(draft, settings)).message).toContain(message);
  });
});
