import { describe, expect, test } from 'vitest';
import { faultOf, SHORT_SAGA, seeds } from '../../test/support/games.ts';
import { saga } from '../games/saga/game.ts';
import { duelOdds } from '../lab/duel/odds.ts';
import { sagaHint, sagaMove } from '../library/functions.ts';
import { reviewSaga } from './review-saga.ts';
import { sagaReviewLines, stageCells } from './review-saga-words.ts';
import { nextMove } from './saga-coach.ts';
import { readRuns, resultsOf, shareLine, withRun, writeRuns } from './saga-results.ts';
import { Session } from './session.ts';

/** The tournament's hints are slow and have tests of their own, so it is always played carelessly here. */
function play(session, policy, isThere = (_state) => false) {
  for (session.advance(); session.outcome === 'unfinished' && !isThere(session.view()); session.advance()) {
    session.play(nextMove(session, session.view().stage === 'tournament' ? 'careless' : policy));
  }
  return session;
}

const started = (seed, settings = {}) => Session.start(saga, { voyage: { shore: 4 }, ...settings }, seed);

test('a hint that is asked for out of turn names its own call', () => {
  expect(faultOf(() => sagaHint(started('1'))).text.en).toMatch(/^sagaHint\(\) needs the status "choose"/);
});

test("a treasure's hint is the lab's chance for the duel that it leads to, wounds and all", () => {
  const session = play(started('1', { hero: { hp: 1500 } }), 'best', ({ offer, lair }) => offer && lair === 1);
  const { exact, best, moves } = sagaHint(session);
  const chances = moves.map(({ move }) => duelOdds(session.copy().play(move).events[0].duel).win);
  expect(session.view().wounds).toBeGreaterThan(0);
  expect(moves.map(({ win }) => win)).toEqual(chances);
  expect([exact, best.treasure, new Set(chances).size]).toEqual([true, chances.indexOf(Math.max(...chances)), 3]);
});

test("the library's hint and auto-play mark the saga, and the computer's own pick does not", () => {
  const session = play(started('1'), 'careless', ({ part }) => part.status.by === 'computer');
  const [hinted, driven] = [play(started('1'), 'careless', () => true), play(started('1'), 'careless', () => true)];
  expect(session.play(sagaMove(session)).ok).toBe(true);
  expect(hinted.play(sagaHint(hinted).best).ok).toBe(true);
  expect(driven.play(sagaMove(driven)).ok).toBe(true);
  expect([session, hinted, driven].map(({ setup }) => setup.help)).toEqual([undefined, ['hints'], ['auto']]);
  expect(driven.moves).toEqual(hinted.moves);
  expect(faultOf(() => sagaHint(started('1'))).code).toBe('out-of-turn');
});

describe('the review', () => {
  const [followed, careless] = ['best', 'careless'].map((policy) => reviewSaga(play(started('4'), policy)));

  test('adds up in every stage', () => {
    expect(followed.stages.map(({ stage }) => stage)).toEqual(['crossing', 'tournament', 'duel', 'duel', 'duel']);
    for (const { start, play, luck, end } of [...followed.stages, ...careless.stages]) {
      expect(start + play + luck).toBeCloseTo(end, 9);
      expect([0, 1]).toContain(end);
    }
  });

  test('blames nothing on the hints, and much on random picks and blind attacks', () => {
    const plays = followed.stages.map(({ stage, play }) => stage === 'tournament' || Math.abs(play) < 1e-9);
    expect([plays.every(Boolean), followed.mistakes.map(({ type }) => type)]).toEqual([true, ['draft']]);
    expect(careless.stages[1].play).toBeLessThan(-0.1);
    expect(careless.stages.at(-1).play).toBeLessThan(-0.3);
    expect(careless.mistakes.map(({ cost }) => cost)).toEqual(
      careless.mistakes
        .map(({ cost }) => cost)
        .sort()
        .reverse(),
    );
  });

  test("counts the draft's picks as one choice", () => {
    expect(followed.mistakes).toEqual([{ type: 'draft', stage: 1, cost: -followed.stages[1].play }]);
    expect(sagaReviewLines(followed, 'en').at(-2).text).toMatch(/^The tournament: a stronger band .*≈−\d+ points/);
  });

  test('prices a worse treasure', () => {
    const session = play(started('4'), 'best', ({ offer }) => offer);
    const { moves } = sagaHint(session);
    const [worst, , best] = moves.toSorted((a, b) => a.win - b.win);
    session.play(worst.move);
    const review = reviewSaga(play(session, 'best', ({ offer }) => offer));
    expect(review).toMatchObject({
      outcome: 'unfinished',
      mistakes: [{ type: 'draft' }, { type: 'treasure', stage: 2 }],
    });
    expect([review.stages[2].start, review.mistakes[1].cost]).toEqual([expect.closeTo(best.win), best.win - worst.win]);
    expect(sagaReviewLines(review, 'en').at(-1).text).toMatch(/, the treasure: ".+", where ".+" was better \(−/);
  });

  test.each([
    ['ru', /[a-z]/i],
    ['en', /[а-я]/i],
  ])('is worded in %s', (language, foreign) => {
    const cells = careless.stages.flatMap((stage) => stageCells(stage, language));
    expect([...cells, ...sagaReviewLines(careless, language).map(({ text }) => text)].join()).not.toMatch(foreign);
  });
});

describe('the results', () => {
  const run = (seed, outcome, glory, help = []) => ({ seed, outcome, glory, help });
  const said = (runs) => resultsOf(runs).map(({ value }) => value.en);

  test('tell wins, streak and best, with their marks', () => {
    const runs = [run('a', 'won', 100), run('b', 'won', 120, ['hints']), run('c', 'lost', 30), run('d', 'won', 90)];
    expect(said(runs)).toEqual(['3 of 4 (2 unaided)', '1 (longest 2)', '120 (with hints)']);
    expect([said(runs.slice(0, 1)), said([])]).toEqual([['1 of 1', '1', '100'], []]);
  });

  test('count a seed once, and neither auto-play nor an unfinished saga', () => {
    const session = play(Session.start(saga, SHORT_SAGA, 'a'), 'careless');
    const runs = withRun([], session);
    expect(runs).toMatchObject([{ seed: 'a', outcome: session.outcome, help: [] }]);
    expect(withRun(runs, session)).toBe(runs);
    session.noteHelp('auto');
    expect([withRun([], session), withRun([], started('b'))]).toEqual([[], []]);
  });

  test('are stored in format 1, which must open for ever', () => {
    const text = '{"format":1,"runs":[{"seed":"daily-2026-12-31","outcome":"won","glory":104,"help":["undo"]}]}\n';
    expect(readRuns(text)).toEqual([run('daily-2026-12-31', 'won', 104, ['undo'])]);
    expect([writeRuns(readRuns(`\ufeff${text}`)), readRuns('')]).toEqual([text, []]);
    const codes = ['{"format":2}', '{"format":1,"runs":[{}]}', '{"for', 'null'].map(
      (bad) => faultOf(() => readRuns(bad)).code,
    );
    expect(codes).toEqual(['too-new', 'bad-file', 'bad-file', 'bad-file']);
  });
});

test('the line to share tells the day, the road, the glory and the help, and nothing that would spoil', () => {
  for (const seed of ['daily-2026-12-31', ...seeds(2)]) {
    const session = play(started(seed), 'careless');
    session.noteHelp('undo');
    const title = seed.startsWith('daily') ? 'the saga of 2026-12-31' : `saga ${seed}`;
    expect(shareLine(session, 'en')).toMatch(
      new RegExp(`^Tiltyard, ${title} [🟩🟨]{2}🟩*🟥⬜* glory \\d+ \\(with undo\\)$`, 'u'),
    );
  }
});
