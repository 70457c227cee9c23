import { describe, expect, test } from 'vitest';
import { faultOf, seeds } from '../../../test/support/games.ts';
import { range } from '../../engine/lists.ts';
import { Session } from '../../play/session.ts';
import { blowsOf } from './duels.ts';
import { tournament } from './game.ts';
import { standingsOf } from './standings.ts';

const NEXT = { type: 'next' };

/** After so many stages, each ended with no picks made. */
function after(stages: number, settings = {}, seed = '1') {
  const session = Session.start(tournament, { players: ['A', 'B', 'C', 'D'], ...settings }, seed);
  for (const _ of range(stages)) session.play(NEXT);
  return session;
}

const playerOf = (session, id) => session.view().players.find((player) => player.id === id);
const handOf = (session, id) =>
  session
    .view()
    .rounds.at(-1)
    .bouts.flatMap(({ hands }) => hands)
    .find(({ player }) => player === id);
const ownPicks = (session, id) => session.legalMoves().filter(({ type, player }) => player === id && type !== 'remove');
const things = (count, more = {}) => range(count).map((index) => ({ name: `thing ${index}`, ...more }));

test('by default eight players fight five rounds with the heroes, all from the same base', () => {
  const { setup } = Session.start(tournament);
  expect([setup.players.length, setup.rounds, setup.classes.length, setup.things.length]).toEqual([8, 5, 10, 30]);
  for (const { base } of setup.classes) expect(base).toEqual({ hp: 100, attack: 15, protection: 0.1 });
});

test('a pick is kept as it was made, and a missing one is marked as chance', () => {
  const session = after(0);
  const offered = playerOf(session, 2).offer;
  session.play({ type: 'class', player: 2, class: 1 });
  expect(playerOf(session, 2).class).toBe(null);
  session.play(NEXT);
  const { class: kind, offer } = playerOf(session, 2);
  session.play({ type: 'thing', player: 2, thing: 2 });
  expect([kind, playerOf(session, 2).things]).toEqual([offered[1], []]);
  session.play(NEXT);
  expect(playerOf(session, 2).things).toEqual([offer[2]]);
  expect(range(4).map((index) => handOf(session, index + 1).byChance)).toEqual([true, false, true, true]);
});

test('with four worn, a pick replaces one or is declined', () => {
  const session = after(9);
  const [one, two] = [playerOf(session, 1), playerOf(session, 2)];
  expect(ownPicks(session, 1)).toHaveLength(13);
  expect(session.play({ type: 'thing', player: 1, thing: 0 }).refusal).toEqual({ reason: 'not-on-offer' });
  session.play({ type: 'thing', player: 1, thing: 0, replaces: 2 });
  session.play({ type: 'decline', player: 2 });
  session.play(NEXT);
  expect([playerOf(session, 1).things, playerOf(session, 2).things]).toEqual([
    one.things.with(2, one.offer[0]),
    two.things,
  ]);
});

test('the order in which the picks come changes nothing', () => {
  const [early, late] = [after(1), after(1)];
  const picks = range(4).map((index) => ({ type: 'thing', player: index + 1, thing: index % 3 }));
  for (const pick of [...picks, NEXT]) early.play(pick);
  for (const pick of [...picks.toReversed(), NEXT]) late.play(pick);
  expect(late.view()).toEqual(early.view());
});

test('the duels that are shown are the duels that counted', () => {
  for (const seed of seeds(20)) {
    const session = after(10, {}, seed);
    for (const bout of session.view().rounds.flatMap(({ bouts }) => bouts)) {
      const ends = blowsOf(session.setup, bout).map((duel) => duel.flat().at(-1));
      const wins = [0, 1].map((corner) => ends.filter((end) => end.type === 'victory' && end.survivors[0] === corner));
      expect([ends.length, wins.map(({ length }) => length)]).toEqual([3, bout.wins]);
    }
  }
});

test.each([
  ['too-long', { hp: 10, attack: 0.1 }, 200],
  ['harmless', { attack: 0 }, 0],
])('a duel that is %s is drawn, and a drawn match is half a point each', (cause, stats, blows) => {
  const session = after(2, { classes: { a: stats, b: stats, c: stats }, things: things(3) });
  const [bout] = session.view().rounds[0].bouts;
  expect(blowsOf(session.setup, bout).map((duel) => duel.flat().at(-1))).toEqual(
    Array(3).fill({ type: 'draw', survivors: [0, 1], blows, cause }),
  );
  expect(standingsOf(session.view()).map(({ points, place }) => [points, place])).toEqual(Array(4).fill([0.5, 1]));
  session.play({ type: 'finish' });
  expect(session.outcome).toBe('draw');
});

test('a latecomer picks a class meanwhile, and enters the next round with no points and as many things', () => {
  const session = after(5);
  session.play({ type: 'join', player: 9, name: 'Late' });
  const { offer } = playerOf(session, 9);
  session.play({ type: 'class', player: 9, class: 2 });
  session.play(NEXT);
  expect(standingsOf(session.view()).find(({ player }) => player === 9).points).toBe(0);
  session.play(NEXT);
  expect([playerOf(session, 9).class, playerOf(session, 9).things.length]).toEqual([offer[2], 3]);
  expect(ownPicks(session, 9)).toHaveLength(3);
});

test('removing a player in mid-round gives the opponent no point for nothing', () => {
  const [plain, cut] = [after(1), after(1)];
  cut.play({ type: 'remove', player: 3 });
  for (const session of [plain, cut]) session.play(NEXT);
  expect(cut.view().rounds).toEqual(plain.view().rounds);
  expect(standingsOf(cut.view()).map(({ player }) => player)).not.toContain(3);
});

test('it ends when fewer than two are left, and nobody can join a last round or a full field', () => {
  const session = after(2, { players: ['A', 'B'] });
  session.play({ type: 'remove', player: 1 });
  expect(session.play(NEXT).events).toMatchObject([{ type: 'end', winners: [{ name: 'B' }] }]);
  const join = { type: 'join', player: 999, name: 'Late' };
  expect([8, 9].map((stages) => after(stages).play(join).refusal?.reason)).toEqual([undefined, 'too-late']);
  expect(after(0, { players: range(200).map(String) }).play(join).refusal).toEqual({ reason: 'full' });
});

describe("a scenario's classes and things", () => {
  test.each([
    [{ classes: { a: {}, b: {}, c: {} }, things: things(3) }, 3, 3, []],
    [{ classes: { Кощей: { hp: 2 } }, things: things(2) }, 3, 12, ['3 classes', '3 things']],
    [{ things: [...things(5), ...things(2)] }, 10, 5, ['3 classes']],
    [{ pack: 'heroes', classes: { a: {} }, things: things(1) }, 11, 31, []],
    [{ fighters: [{ name: 'A', things: things(4) }], teams: 2 }, 10, 4, ['3 classes', 'not used']],
  ])('are topped up only where there are under three: %#', (scenario, classes, stock, notes) => {
    for (const seed of seeds(10)) {
      const session = after(11, scenario, seed);
      const names = new Set(session.setup.classes.map(({ name }) => name.ru ?? name));
      expect([names.size, session.setup.things.length]).toEqual([classes, stock]);
      expect(Session.resume(tournament, session.record()).view()).toEqual(session.view());
    }
    const said = tournament.notes(scenario).filter(({ en }) => !en.startsWith('In play'));
    expect(said.map(({ en }) => en)).toEqual(notes.map((note) => expect.stringContaining(note)));
  });

  test.each([
    [{ rounds: 13 }, 'rounds: the value 13 does not fit'],
    [{ players: ['A'] }, 'a list of 2 to 200 entries'],
    [{ players: ['A', { id: 1, name: 'B' }] }, 'different ids'],
    [{ players: ['A', ''] }, 'players.1.name'],
    [{ ruonds: 3 }, 'ruonds: there is no such setting'],
  ])('%j is refused', (settings, message) => {
    expect(faultOf(() => Session.start(tournament, settings)).message).toContain(message);
  });
});
