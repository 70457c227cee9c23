import { describe, expect, test } from 'vitest';
import { Random } from '../../engine/random.ts';
import { fullBuilds } from '../../games/arena/builds.ts';
import { CLASS_IDS } from '../../games/arena/classes.ts';
import { rollThings } from '../../games/arena/deal.ts';
import { simulateArena } from '../simulate.ts';
import {
  bestAgainstHouse,
  bestReplies,
  chanceAgainstHouse,
  houseFighters,
  isFair,
  mixedFields,
  sharesOf,
} from './fairness.ts';
import { bestBuild, contenderOf, Trials } from './trials.ts';

const house = houseFighters('test');
const equals = CLASS_IDS.map((id) => contenderOf({ class: id, hp: 100, attack: 15, protection: 0.1 }));

describe.each([true, false])('with things: %s', (things) => {
  test('the best builds share the wins fairly in every mixed field', () => {
    const trials = new Trials('fair', { things });
    const best = bestAgainstHouse(trials, house, 5000);
    for (const champions of [best, bestReplies(trials, best, 'one fighter', 5000)]) {
      for (const [field, seats] of Object.entries(mixedFields(champions, house))) {
        const shares = sharesOf(trials, champions, seats, 10_000);
        expect(shares.filter(isFair), `${field}: ${shares}`).toHaveLength(3);
        // The site's own way of fighting is held tighter, so that one step of life too many shows.
        if (things) for (const share of shares) expect(Math.abs(share - 1 / 3), field).toBeLessThan(0.025);
      }
    }
  });
});

test('equal stats are found unfair', () => {
  const trials = new Trials('equal', { things: true });
  expect(sharesOf(trials, equals, mixedFields(equals, house)['3+3+3'], 5000).filter(isFair).length).toBeLessThan(2);
});

test('no fighter of the house is hopeless', () => {
  const trials = new Trials('hope', { things: true });
  for (const build of CLASS_IDS.flatMap(fullBuilds)) {
    expect(chanceAgainstHouse(trials, contenderOf(build), house, 400), JSON.stringify(build)).toBeGreaterThan(0.05);
  }
});

test('things dealt beforehand give the same shares as a deal for every battle', () => {
  const fighters = [...equals, ...equals, ...equals].map(({ build }, seat) => ({ name: `F${seat}`, ...build }));
  const things = rollThings(500, new Random('armoury', 'deal'));
  const { classes } = simulateArena({ fighters, things }, { seed: 'dealt', runs: 20_000 });
  const shares = sharesOf(new Trials('dealt', { things: true }), equals, mixedFields(equals, house)['3+3+3'], 20_000);
  for (const [index, id] of CLASS_IDS.entries()) expect(Math.abs(shares[index] - classes[id].p)).toBeLessThan(0.015);
});

test('the search finds the one build that wins', () => {
  const wanted = fullBuilds('warrior')[17];
  const harmless = (contender) => ({ ...contender, attack: 0 });
  const seatsAround = (candidate) => [[candidate.build === wanted ? candidate : harmless(candidate)], [equals[0]]];
  expect(bestBuild(new Trials('search', { things: false }), 'warrior', seatsAround, 1000).build).toBe(wanted);
});
