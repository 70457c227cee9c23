import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../engine/lists.ts';
import { moveRefusal } from '../../games/lifeboat/refusals.ts';
import { lifeboatSetup } from '../../games/lifeboat/settings.ts';
import {
  afterMove,
  afterSea,
  endingOf,
  legalMoves,
  positionOf,
  stateOf,
  waveOutcomes,
} from '../../games/lifeboat/turn.ts';
import { afterTurn, boatOf, consideredMoves } from './boat.ts';
import { Memo, MemoFull } from './memo.ts';
import { oddsOfVoyage } from './odds.ts';
import { Pilot } from './pilot.ts';
import { Search } from './search.ts';

const setups = fc
  .record({
    strengths: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 5, size: 'max' }),
    shore: fc.integer({ min: 1, max: 5 }),
    provisions: fc.integer({ min: 0, max: 2 }),
    waves: fc.constantFrom(0, 0.3, 0.6, 1),
  })
  .map(({ strengths, ...rest }) =>
    lifeboatSetup({ rules: 'voyage', crew: strengths.map((strength, at) => ({ name: `n${at}`, strength })), ...rest }),
  );

const startOf = ({ crew, shore, provisions }) =>
  positionOf({ seats: crew, strokes: 0, voyage: { shore, provisions, wave: null } });
const boatAt = (position) => boatOf(stateOf(position));

/** The same search, said plainly over the game's own turn. */
function plainValue(setup, worthOfEnding, movesAt = consideredMoves) {
  const known = new Map();
  return function value(position) {
    if (endingOf(position)) return worthOfEnding(position.boat.size);
    const key = JSON.stringify(boatAt(position));
    const best = (wave) =>
      Math.max(
        ...movesAt(boatAt(position), wave).map((move) => value(afterMove(afterSea(position, wave), move).position)),
      );
    const sea = waveOutcomes(setup.crew.length, setup.waves);
    if (!known.has(key)) known.set(key, sum(sea.map(({ seat, chance }) => chance * best(seat))));
    return known.get(key);
  };
}

test("wherever any moves lead, the search and its turn agree with the game's own turn", () => {
  fc.assert(
    fc.property(setups, fc.infiniteStream(fc.nat()), (setup, picks) => {
      const pick = (list) => list[picks.next().value % list.length];
      const search = new Search(setup);
      const all = plainValue(setup, (landed) => Number(landed === setup.crew.length));
      const most = plainValue(setup, (landed) => landed);
      let position = startOf(setup);
      for (let turn = 0; turn < 12 && !endingOf(position); turn++) {
        const boat = boatAt(position);
        expect(search.value(boat, 'all')).toBeCloseTo(all(position), 11);
        expect(search.value(boat, 'most')).toBeCloseTo(most(position), 11);
        const { seat } = pick(waveOutcomes(setup.crew.length, setup.waves));
        const announced = afterSea(position, seat);
        expect(consideredMoves(boat, seat).filter((move) => moveRefusal(stateOf(announced), move))).toEqual([]);
        const moves = legalMoves(announced);
        const reached = moves.map((move) => afterMove(announced, move).position);
        expect(moves.map((move) => afterTurn(boat, move, seat))).toEqual(reached.map(boatAt));
        position = pick(reached);
      }
    }),
    { numRuns: 30 },
  );
});

test("the odds are those of following the hints through the game's own turn, and the first hints add up to them", () => {
  fc.assert(
    fc.property(setups, (setup) => {
      const { win, saved, crew, openings } = oddsOfVoyage(setup);
      const pilot = new Pilot(setup);
      const advised = (boat, wave) => [pilot.move(boat, wave)];
      const followed = (worthOfEnding) => plainValue(setup, worthOfEnding, advised)(startOf(setup));
      expect(followed((landed) => Number(landed === crew))).toBeCloseTo(win, 10);
      expect(followed((landed) => landed)).toBeCloseTo(saved, 10);
      expect(sum(openings.map(({ chance, moves }) => chance * moves[0].win))).toBeCloseTo(win, 11);
    }),
    { numRuns: 50 },
  );
});

test('a memo keeps keys of any size apart, and refuses more than it holds', () => {
  const memo = new Memo(3);
  const keys = [1, 2 ** 32 + 1, 2 ** 52 + 1];
  const slots = keys.map((key) => memo.slotOf(key));
  expect([new Set(slots).size, keys.map((key) => memo.slotOf(key))]).toEqual([3, slots]);
  expect(() => memo.slotOf(2)).toThrow(MemoFull);
});
