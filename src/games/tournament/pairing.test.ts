import blossom from 'edmonds-blossom-fixed';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { Session } from '../../play/session.ts';
import { tournament } from './game.ts';
import { standingsOf } from './standings.ts';

/** A tournament in which people come and go: the state at the opening of each round, and at the end. */
function playedOut(players: number, rounds: number, churn: number, seed: string) {
  const session = Session.start(tournament, { rounds, players: range(players).map((id) => `p${id}`) }, seed);
  const random = new Random(seed, 'computer');
  const openings = [];
  while (session.outcome === 'unfinished') {
    for (const _ of range(random.between(0, churn))) {
      const { players } = session.view();
      const newcomer = { type: 'join', player: players.length + 1, name: 'late' };
      session.play(random.pick([newcomer, { type: 'remove', player: random.pick(players).id }]));
    }
    session.play({ type: 'next' });
    if (session.view().stage === 'pick') openings.push(session.view());
  }
  return { openings, end: session.view() };
}

// The table again, from the rules' words and as slowly as it likes.
function scoresBy({ players, rounds }) {
  const bouts = rounds.flatMap((round) => round.bouts);
  const boutsOf = (id) => bouts.filter(({ hands }) => hands.some(({ player }) => player === id));
  const cornerOf = (bout, id) => bout.hands.findIndex(({ player }) => player === id);
  const basics = new Map(
    players.map(({ id }) => {
      const own = boutsOf(id).map((bout) => ({ bout, mine: cornerOf(bout, id) }));
      const byes = rounds.filter(({ bye }) => bye?.player === id).length;
      const points =
        byes + sum(own.map(({ bout, mine }) => (1 + Math.sign(bout.wins[mine] - bout.wins[1 - mine])) / 2));
      const met = own.map(({ bout, mine }) => bout.hands[1 - mine].player);
      return [id, { points, byes, met, duelsWon: sum(own.map(({ bout, mine }) => bout.wins[mine])) }];
    }),
  );
  return players
    .filter(({ isRemoved }) => !isRemoved)
    .map(({ id }) => {
      const { points, met, duelsWon, byes } = basics.get(id);
      const opponentsPoints = sum(met.map((other) => basics.get(other).points));
      return {
        player: id,
        points,
        opponentsPoints,
        duelsWon,
        byes,
        met,
        key: (points * 1000 + opponentsPoints) * 1000 + duelsWon,
      };
    });
}

const costOf = (one, other) =>
  1e6 * one.met.filter((id) => id === other.player).length ** 2 + (2 * (one.points - other.points)) ** 2;

function cheapestByTrial([first, ...rest]) {
  if (!first) return 0;
  return Math.min(...rest.map((other) => costOf(first, other) + cheapestByTrial(rest.filter((one) => one !== other))));
}

/** With every pair considered, which the rules do not do. */
function cheapestByMatching(table) {
  const edges = table.flatMap((one, from) => range(from).map((to) => [to, from, 1e12 - costOf(one, table[to])]));
  return sum(blossom(edges, true).map((mate, index) => costOf(table[index], table[mate]))) / 2;
}

function expectFairRound(state, cheapest) {
  const scores = scoresBy(state);
  const scoreOf = (id) => scores.find(({ player }) => player === id);
  const { pairs, bye } = state.pairing;
  const placed = [...pairs.flat(), ...(bye === null ? [] : [bye])];
  expect(placed.toSorted((a, b) => a - b)).toEqual(scores.map(({ player }) => player));
  if (bye !== null) {
    const fewest = scores.filter(({ byes }) => byes === Math.min(...scores.map((one) => one.byes)));
    expect(fewest).toContain(scoreOf(bye));
    expect(scoreOf(bye).key).toBe(Math.min(...fewest.map(({ key }) => key)));
  }
  const paired = scores.filter(({ player }) => player !== bye);
  expect(sum(pairs.map(([one, other]) => costOf(scoreOf(one), scoreOf(other))))).toBe(cheapest(paired));
  expect(scoreOf(pairs[0][0]).key).toBe(Math.max(...paired.map(({ key }) => key)));

  const playing = state.players.filter(({ isRemoved }) => !isRemoved);
  expect(new Set(playing.map(({ things }) => things.length))).toEqual(new Set([Math.min(4, state.rounds.length)]));
  const offerOf = (id) => playing.find((player) => player.id === id).offer;
  for (const [one, other] of pairs) expect([offerOf(one), new Set(offerOf(one)).size]).toEqual([offerOf(other), 3]);
}

function expectTrueTable(state) {
  const scores = scoresBy(state);
  const expected = scores
    .toSorted((a, b) => b.key - a.key)
    .map(({ met: _, key, ...score }) => ({ ...score, place: 1 + scores.filter((other) => other.key > key).length }));
  expect(standingsOf(state)).toEqual(expected);
}

const tournaments = (fewest, most) =>
  fc.tuple(fc.integer({ min: fewest, max: most }), fc.integer({ min: 1, max: 12 }), fc.nat(3), fc.string());

test.each([
  { fewest: 2, most: 9, numRuns: 80, examples: [[[2, 12, 0, '']], [[3, 12, 0, '']]] },
  { fewest: 10, most: 60, numRuns: 10, examples: [] },
  { fewest: 61, most: 200, numRuns: 2, examples: [[[200, 3, 3, '']], [[199, 3, 0, '']]] },
])('$fewest to $most players, coming and going, are paired and ranked by the rules', ({ fewest, most, ...runs }) => {
  fc.assert(
    fc.property(tournaments(fewest, most), (given) => {
      const { openings, end } = playedOut(...given);
      for (const state of openings) {
        expectFairRound(state, (table) => (table.length <= 8 ? cheapestByTrial(table) : cheapestByMatching(table)));
      }
      expectTrueTable(end);
    }),
    runs,
  );
});

test('nobody has a second bye before everyone has had one, and each is a point and nothing else', () => {
  for (const players of [3, 5, 7]) {
    const { end } = playedOut(players, players, 0, 'byes');
    expect(standingsOf(end).map(({ byes }) => byes)).toEqual(Array(players).fill(1));
    const first = { players: end.players, rounds: end.rounds.slice(0, 1) };
    expect(standingsOf(first).find(({ byes }) => byes)).toMatchObject({ points: 1, opponentsPoints: 0, duelsWon: 0 });
  }
});

test('the first bye and the first pairs are by chance, not by who joined when', () => {
  const firsts = range(40).map((seed) => playedOut(5, 1, 0, `${seed}`).openings[0].pairing);
  expect(new Set(firsts.map(({ bye }) => bye)).size).toBe(5);
  expect(new Set(firsts.flatMap(({ pairs }) => pairs.map((pair) => pair.toSorted().join()))).size).toBe(10);
});
