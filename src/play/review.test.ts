import { describe, expect, test } from 'vitest';
import { sum } from '../engine/lists.ts';
import { dragon } from '../games/dragon/game.ts';
import { duelOdds } from '../lab/duel/odds.ts';
import { duelCoach } from './coach.ts';
import { reviewDuel, reviewLines } from './review.ts';
import { Session } from './session.ts';

function played(settings, seed, choose, rounds = Infinity) {
  const session = Session.start(dragon, settings, seed);
  const coach = duelCoach(session.setup);
  for (session.advance(); session.outcome === 'unfinished' && session.moves.length < rounds; session.advance()) {
    session.play(choose(session.view(), coach));
  }
  return session;
}

const best = (state, coach) => coach.best(state);
const careless = ({ round }) => (round % 3 === 1 ? 'pass' : 'attack');
const huge = { hero: { hp: 500_000 }, dragon: { hp: 1_000_000 } };

describe('the coach', () => {
  test.each([{ rules: 'tactics' }, { hero: { potions: 1e6 } }])('a hint changes nothing: %j', (settings) => {
    const hinted = (state, coach) => coach.hint(state)[0].move;
    expect(played(settings, '7', hinted).record()).toEqual(played(settings, '7', () => 'attack').record());
  });

  test('the best move has the best chance in every position met', () => {
    for (let seed = 0; seed < 30; seed++) {
      played({ rules: 'tactics', hero: { shield: 37.5 } }, `${seed}`, (state, coach) => {
        const hint = coach.hint(state);
        const top = Math.max(...hint.map(({ win }) => win));
        expect(hint.find(({ move }) => move === coach.best(state)).win).toBeCloseTo(top, 11);
        return hint[(state.round + seed) % hint.length].move;
      });
    }
  });

  test('a position that the duel cannot reach is refused', () => {
    const coach = duelCoach(Session.start(dragon).setup);
    const at = (hero, hp = 2000) => coach.hint({ round: 0, hero, dragon: { hp } });
    expect(at({ hp: 1500, potions: 0 })).toHaveLength(3);
    expect(() => at({ hp: 1500, potions: 1 })).toThrow(/cannot reach/);
    expect(() => at({ hp: 1000, potions: 1 }, 2001)).toThrow(/cannot reach/);
  });

  test('past the budget it estimates, and is near the exact chance', () => {
    const state = { round: 0, hero: { hp: 100_000, potions: 1 }, dragon: { hp: 215_000 } };
    const coach = duelCoach(Session.start(dragon, huge).setup);
    const exact = duelOdds({ hero: state.hero, dragon: state.dragon }).win;
    expect(coach.exact).toBe(false);
    expect(Math.abs(coach.hint(state)[0].win - exact)).toBeLessThan(0.03);
  });
});

describe('the review', () => {
  test.each([{}, { rules: 'tactics' }, { hero: { potions: 1e6 } }])(
    'luck and play add up to the result: %j',
    (settings) => {
      for (let seed = 0; seed < 5; seed++) {
        const session = played(settings, `${seed}`, careless);
        const { start, end, luck, play, rounds, mistakes } = reviewDuel(session);
        expect(end).toBe(session.outcome === 'hero' ? 1 : 0);
        expect(luck + play).toBeCloseTo(end - start, 12);
        expect(sum(rounds.map((round) => round.luck))).toBeCloseTo(luck, 12);
        expect(rounds.map(({ move }) => move)).toEqual(session.moves);
        expect(mistakes.length).toBeLessThanOrEqual(3);
      }
    },
  );

  test('best play costs nothing, and its luck averages out', () => {
    const reviews = Array.from({ length: 300 }, (_, seed) => reviewDuel(played({ rules: 'tactics' }, `${seed}`, best)));
    expect(reviews.every(({ play, mistakes }) => play === 0 && mistakes.length === 0)).toBe(true);
    expect(Math.abs(sum(reviews.map(({ luck }) => luck)) / 300)).toBeLessThan(0.07);
  });

  test('a wasted round is named, in an unfinished duel too', () => {
    const session = played({}, '1', () => 'pass', 1);
    const hint = duelCoach(session.setup).hint(session.restarted().view());
    const review = reviewDuel(session);
    const cost = review.start - hint.find(({ move }) => move === 'pass').win;
    expect(review.mistakes).toMatchObject([{ round: 1, move: 'pass', best: 'attack', cost: expect.closeTo(cost, 12) }]);
    expect(reviewLines(review, 'ru').map(({ text }) => text)).toContainEqual(
      expect.stringContaining('Раунд 1: «пропустить», а лучше было «атака»'),
    );
  });

  test("says that its chances come before the dragon's announcement, where there is one", () => {
    const words = (rules) => JSON.stringify(reviewLines(reviewDuel(played({ rules }, '1', best)), 'en'));
    expect(words('tactics')).toContain('before the dragon');
    expect(words('classic')).not.toContain('before the dragon');
  });

  test('a draw without a move', () => {
    const review = reviewDuel(played({ hero: { accuracy: 0 }, dragon: { sleep: 1 } }, '1', best));
    expect(review).toMatchObject({ start: 0, end: 0, rounds: [], play: 0, luck: 0 });
    expect(reviewLines(review, 'en')).toHaveLength(1);
  });

  test('a duel of thousands of rounds past the budget', () => {
    const review = reviewDuel(played(huge, '1', best));
    expect(review).toMatchObject({ exact: false, play: 0 });
    expect(review.rounds.length).toBeGreaterThan(4000);
    expect(reviewLines(review, 'en')[0].text).toContain('estimate');
  });
});
