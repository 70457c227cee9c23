import { describe, expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { BUILD_STATS, buildFaults, costOf, fullBuilds, OFFERS, randomBuild, stepsTo, valueAt } from './builds.ts';
import { CLASS_IDS } from './classes.ts';

const paladin = { class: 'paladin', hp: 100, attack: 22, protection: 0.08 } as const;

test('the minimum is free, and every step above it has its price', () => {
  expect(costOf({ class: 'paladin', hp: 90, attack: 10, protection: 0.03 })).toBe(0);
  expect(costOf(paladin)).toBe(2 * 4 + 12 * 1 + 5 * 2);
});

test('a build may spend its whole budget or less, but no more', () => {
  expect(buildFaults(paladin)).toEqual([]);
  expect(buildFaults({ ...paladin, attack: 10 })).toEqual([]);
  expect(buildFaults({ ...paladin, attack: 23 })).toEqual([
    { ru: 'Такой боец стоит 31 очко, а у вас только 30.', en: 'This fighter costs 31 points, and you have only 30.' },
  ]);
});

test.each([85, 125, 101, 100.001, -100, Number.NaN, Number.POSITIVE_INFINITY])('an hp of %s is refused', (hp) => {
  expect(buildFaults({ ...paladin, hp }).map(({ en }) => en)).toEqual([
    expect.stringMatching(/^The hp of .+ it goes from 90 to 120 in steps of 5\.$/),
  ]);
});

test('a stat below its minimum does not pay for another', () => {
  expect(buildFaults({ ...paladin, hp: 105, protection: 0.01 })).toHaveLength(1);
});

describe.each(CLASS_IDS)('%s', (classId) => {
  const offer = OFFERS[classId];
  const builds = fullBuilds(classId);

  test.each(BUILD_STATS)('the budget reaches the most %s on offer', (stat) => {
    expect(Math.max(...builds.map((build) => build[stat]))).toBe(offer[stat].max);
  });

  test('a full build is allowed, and one step more is not', () => {
    for (const build of builds) {
      expect(buildFaults(build)).toEqual([]);
      for (const stat of BUILD_STATS) {
        const raised = valueAt(offer[stat], stepsTo(offer[stat], build[stat]) + 1);
        expect(buildFaults({ ...build, [stat]: raised })).toHaveLength(1);
      }
    }
  });
});

test('the house draws every full build of every class', () => {
  const random = new Random('house', 'computer');
  expect(new Set(range(3000).map(() => randomBuild(random)))).toEqual(new Set(CLASS_IDS.flatMap(fullBuilds)));
});
