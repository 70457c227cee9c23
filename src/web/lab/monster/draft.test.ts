// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allMoves, monsterFaults } from '../../../games/dragon/monster.ts';
import { withMonster } from '../../../games/dragon/monster-edits.ts';
import {
  draftSetup,
  listIn,
  withChance,
  withMove,
  withMoveAdded,
  withoutMove,
  withoutPhase,
  withPhaseAdded,
} from './draft.ts';

test('no run of edits unbalances a list, breaks a link or makes a save that will not open', () => {
  const chance = fc.constantFrom(0, 1, 0.9997, 0.9999999, 1 / 3, 0.37, 0.00001);
  const steps = fc.array(fc.tuple(fc.nat(6), fc.nat(), fc.nat(), chance), { minLength: 10, maxLength: 25 });
  fc.assert(
    fc.property(steps, (edits) => {
      let settings = { opponent: 'yaga' };
      for (const [step, [kind, where, which, share]] of edits.entries()) {
        const { dragon } = draftSetup(settings);
        const list = [undefined, ...(dragon.phases ?? []).keys()][where % ((dragon.phases?.length ?? 0) + 1)];
        const [moves, all] = [listIn(dragon, list), allMoves(dragon)];
        const index = which % moves.length;
        const weights = moves.map((move) => move.chance ?? 0);
        const monster = [
          () => withChance(dragon, list, index, moves.length > 1 ? share : 1, weights, [where % moves.length]),
          () => withMove(dragon, list, index, { name: `Имя ${step}` }),
          () => withMove(dragon, list, index, { then: all[where % all.length].name }),
          () => withMoveAdded(dragon, list),
          () => withoutMove(dragon, list, index),
          () => withPhaseAdded(dragon),
          () => (list === undefined ? dragon : withoutPhase(dragon, list)),
        ][kind]();
        settings = JSON.parse(JSON.stringify(withMonster(settings, monster)));
        const faults = monsterFaults(monster).map(({ text }) => text.en);
        expect(faults.filter((text) => !text.includes('no possible move leads to it'))).toEqual([]);
      }
    }),
    { seed: 14, numRuns: 15 },
  );
});

test('chances that are typed down a list end as they were typed, whatever it held before', () => {
  const lists = [
    [40, 30, 20, 10],
    [10, 20, 30, 40],
    [70, 10, 10, 10],
    [50, 30, 20, 0],
    [0, 0, 1, 99],
    [50, 50, 0, 0],
    [0, 100, 0, 0],
    [25, 25, 25, 25],
  ].map((list) => list.map((percent) => percent / 100));
  const chancesIn = ({ moves }) => moves.map(({ chance = 0 }) => chance);
  for (const first of lists) {
    for (const wanted of lists) {
      for (let order of [[], [3, 2, 1, 0], [0, 2]]) {
        let monster = { moves: first.map((chance, index) => ({ name: `M${index}`, chance })) };
        for (const [index, chance] of wanted.entries()) {
          if (chancesIn(monster)[index] === chance) continue;
          order = [...new Set([index, ...order])];
          monster = withChance(monster, undefined, index, chance, chancesIn(monster), order);
        }
        expect(chancesIn(monster)).toEqual(wanted);
      }
    }
  }
});

test('a save whose `then` names nothing does not open', () => {
  expect(() => draftSetup({ dragon: { moves: [{ name: 'A', chance: 1, then: 'B' }] } })).toThrow('B');
});
