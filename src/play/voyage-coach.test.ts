import { describe, expect, test } from 'vitest';
import { seeds } from '../../test/support/games.ts';
import { sum } from '../engine/lists.ts';
import { Random } from '../engine/random.ts';
import { lifeboat } from '../games/lifeboat/game.ts';
import { boatAtStart } from '../lab/voyage/boat.ts';
import { estimator, HINT_WORK } from '../lab/voyage/estimate.ts';
import { voyageOdds } from '../lab/voyage/odds.ts';
import { reviewVoyage } from './review-voyage.ts';
import { Session } from './session.ts';
import { voyageCoach } from './voyage-coach.ts';
import { meanSavedText, voyageReviewLines } from './voyage-words.ts';

const crewOf = (strengths) => strengths.map((strength, at) => ({ name: `n${at}`, strength }));
const landed = (session) => session.view().seats.filter(Boolean).length;

function start(settings = {}, seed = '1') {
  const session = Session.start(lifeboat, { rules: 'voyage', ...settings }, seed);
  session.advance();
  return session;
}

function followHints(session) {
  const coach = voyageCoach(session.setup);
  for (; session.outcome === 'unfinished'; session.advance()) {
    if (!session.play(coach.best(session.view())).ok) throw new Error('The coach advised a refused move');
  }
  return session;
}

function hintAt(strengths, settings, wave) {
  const session = start({ crew: crewOf(strengths), provisions: 0, ...settings });
  const state = session.view();
  return voyageCoach(session.setup).hint({ ...state, voyage: { ...state.voyage, wave } });
}

describe('the usual voyage', () => {
  test('following the hints lands everybody as often as the odds say', () => {
    const odds = voyageOdds();
    expect([odds.exact, (odds.win * 100).toFixed(3)]).toEqual([true, '86.125']);
    const saved = seeds(500).map((seed) => landed(followHints(start({}, seed))));
    const share = saved.filter((count) => count === 6).length / 500;
    // The margins are two standard errors. The benchmark plays four times as many.
    expect(Math.abs(share - odds.win)).toBeLessThan(0.031);
    expect(Math.abs(sum(saved) / 500 - odds.saved)).toBeLessThan(0.036);
  });

  test('the rule of thumb is within six points of the search', () => {
    const { setup } = start();
    expect(estimator(setup, 3_000_000)(boatAtStart(setup)).win).toBeGreaterThan(0.8);
  });

  test('a review charges a move that the search does not consider, and none that it advised', () => {
    expect(reviewVoyage(followHints(start()))).toMatchObject({ exact: true, play: 0, mistakes: [] });
    const session = start();
    session.play({ type: 'fight', attacker: 1, target: 4 });
    session.advance();
    const review = reviewVoyage(followHints(session));
    expect(review.rounds.slice(1).every(({ cost }) => cost === 0)).toBe(true);
    expect(review.mistakes).toMatchObject([{ round: 1, move: { type: 'fight' } }]);
    expect(review.luck + review.play).toBeCloseTo(review.end - review.start, 12);
    expect(review.end).toBe(Number(landed(session) === 6));
    expect(
      voyageReviewLines(review, 'en')
        .map(({ text }) => text)
        .join('\n'),
    ).toContain('Move 1: "fight 1 4", where');
  });
});

test.each([
  [
    'rows when nothing is at stake',
    [9, 9, 1],
    { shore: 2, waves: 0, provisions: 2 },
    null,
    'all',
    { type: 'row', seat: 1 },
  ],
  ['lands before the wave', [2, 2, 1], { shore: 1 }, 3, 'all', { type: 'row', seat: 1 }],
  ['rescues', [9, 1, 1], { shore: 2 }, 3, 'all', { type: 'fight', attacker: 1, target: 3 }],
  ['has one who is lost anyway row', [2, 1, 1], { shore: 2 }, 3, 'most', { type: 'row', seat: 3 }],
])('the coach %s', (_, strengths, settings, wave, goal, best) => {
  expect(hintAt(strengths, settings, wave)).toMatchObject({ exact: true, goal, best });
});

test('once not all can land, a hint counts those who will', () => {
  const { goal, moves } = hintAt([3, 1], { shore: 3 }, null);
  expect([goal, moves.map(({ win, saved }) => [win, saved])]).toEqual([
    'most',
    [
      [0, 1],
      [0, 1],
    ],
  ]);
});

test.each([
  ['one castaway', [3], { shore: 4 }, true],
  ['two, and a shore out of reach', [3, 2], { shore: 1_000_000 }, true],
  ['no waves', [3, 1, 2, 4], { shore: 7, waves: 0 }, true],
  ['a wave at every turn', [3, 1, 2, 4], { shore: 4, waves: 1 }, true],
  ['huge strengths', [1_000_000, 1, 1, 999_999], { shore: 30, waves: 1 }, false],
  ['a hoard of provisions', [1, 1, 1, 2], { shore: 10, waves: 0.9, provisions: 1_000_000 }, false],
  ['a hoard that the waves would eat', [1, 1, 2, 1], { shore: 3, waves: 1, provisions: 1_000_000 }, false],
  ['a long boat that cannot land', Array(30).fill(2), { shore: 100 }, false],
  ['10,000 castaways', Array.from({ length: 10_000 }, (_, at) => 1 + (at % 2)), { shore: 3 }, false],
])('with %s, the hints end the voyage from wherever foolish moves have led', (_, strengths, settings, exact) => {
  const random = new Random('folly', 'computer');
  for (const seed of seeds(exact ? 20 : 1)) {
    const session = start({ crew: crewOf(strengths), ...settings }, seed);
    const seat = () => random.between(1, strengths.length);
    for (let move = 0; move < 3 && session.outcome === 'unfinished'; move++, session.advance()) {
      const hint = voyageCoach(session.setup).hint(session.view());
      expect([hint.exact, hint.best]).toEqual([exact, hint.moves[0].move]);
      expect(hint.moves.every(({ win }) => win >= 0 && win <= 1)).toBe(true);
      const fight = { type: 'fight', attacker: seat(), target: seat() };
      session.play(random.pick([fight, { type: 'row', seat: seat() }, { type: 'heal', seat: seat() }]));
    }
    expect(followHints(session).moves.length).toBeLessThan(1000);
  }
});

test('the rule of thumb gives up the wettest seat, where holding on to all would sink the boat', () => {
  const session = start({ crew: crewOf([800, 800, 20]), shore: 1400 });
  expect(voyageCoach(session.setup).hint(session.view())).toMatchObject({ exact: false, goal: 'most' });
  expect(landed(followHints(session))).toBe(2);
});

test("a crowded boat's estimate allows for the turns that rescues take, and a long one reports", () => {
  const { setup } = start({ crew: crewOf(Array.from({ length: 300 }, (_, at) => 1 + (at % 5))), shore: 360 });
  expect(estimator(setup, HINT_WORK)(boatAtStart(setup)).win).toBeLessThan(0.2);
  const reports = [];
  estimator(setup, 11 * HINT_WORK, (positions) => reports.push(positions))(boatAtStart(setup));
  expect(reports).toHaveLength(1);
});

test('a position with more strength than the voyage began with is refused', () => {
  const session = start({ crew: crewOf([4, 1, 1]), shore: 3 });
  const state = { ...session.view(), seats: crewOf([4, 4, 4]) };
  expect(() => voyageCoach(session.setup).hint(state)).toThrow(/cannot reach/);
});

test('a review blames the player for those drowned after a loss that was bad luck', () => {
  const said = (seats) => {
    const session = start({ crew: crewOf([3, 1, 1]), shore: 2, provisions: 0 }, '3');
    for (const seat of seats) {
      session.play({ type: 'row', seat });
      session.advance();
    }
    return voyageReviewLines(reviewVoyage(session), 'en')
      .map(({ text }) => text)
      .join(' ');
  };
  expect(said([3, 1])).toMatch(/No mistake.*Well played/);
  expect(said([3, 2])).toMatch(/play: 0 points. Once not .* saved by 1. Bad luck, but/);
});

test('a mean that is not sure never shows as a whole number', () => {
  expect([4.999, 5, 5.001, 4.85].map((saved) => meanSavedText(saved, true, 'en'))).toEqual([
    '4.99',
    '5',
    '5.01',
    '4.85',
  ]);
});

test('an estimate is marked, repeats itself, and is borne out by play', () => {
  const settings = { crew: crewOf([5, 6, 4, 5, 6, 4, 5, 6, 4, 1]), shore: 21 };
  const odds = voyageOdds(settings);
  const games = seeds(100).map((seed) => followHints(start(settings, seed)));
  expect(Math.abs(games.filter((game) => landed(game) === 10).length / 100 - odds.win)).toBeLessThan(0.1);
  expect(odds.exact).toBe(false);
  const session = start(settings);
  expect(reviewVoyage(session).exact).toBe(false);
  const coach = voyageCoach(session.setup);
  expect(coach.hint(session.view())).toEqual(coach.hint(session.view()));
});
