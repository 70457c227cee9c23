import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyArena } from '../../../test/support/arenas.ts';
import { LIMITS } from '../../engine/limits.ts';
import { arena } from '../../games/arena/game.ts';
import { Person } from '../../games/arena/person.ts';
import { abilities } from '../../games/arena/subclass.ts';
import { Session } from '../../play/session.ts';
import { simulateArena } from '../simulate.ts';
import { arenaExperiment } from './experiment.ts';

const winners = (estimates = {}) => Object.keys(estimates).filter((key) => estimates[key].p === 1);

/** Holds the lab's run 0 to the played battle, and returns the played one's events. */
function expectSameBattle(settings, seed) {
  const session = Session.start(arena, settings, seed);
  const events = session.advance();
  const end = events.at(-1);
  const experiment = arenaExperiment(settings, seed);
  // An earlier run leaves no trace.
  experiment.play({ from: 7, to: 8 });
  const found = experiment.findings(experiment.play({ from: 0, to: 1 }));

  const { fighters } = session.setup;
  const won = ({ team }, index) =>
    end.type === 'victory' && (end.team ? team === end.team : index === end.survivors[0]);
  expect(found.blows).toBe(end.blows);
  expect(new Set(winners(found.classes))).toEqual(new Set(fighters.filter(won).map((fighter) => fighter.class)));
  expect(winners(found.teams)).toEqual(end.team ? [end.team] : []);
  const listed = fighters.slice(0, settings.fighters?.length ?? 0);
  expect(found.fighters?.map(({ win }) => win.p === 1) ?? []).toEqual(listed.map(won));
  return events;
}

test.each([2, 10, 64, 65, 300])('run 0 of %i random fighters is the played battle', (count) => {
  for (let seed = 0; seed < 12; seed++) {
    expectSameBattle({ count, ...[{}, { elves: true }, { pack: 'heroes' }, { teams: 2 }][seed % 4] }, `${seed}`);
  }
});

test('run 0 of 10,000 fighters is the played battle', () => {
  expectSameBattle({ count: LIMITS.entries, elves: true }, 'crowd');
});

test('run 0 is the played battle under random abilities and teams', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyArena, fc.string(), (settings, seed) => {
      for (const { type, cause, team } of expectSameBattle(settings, seed)) seen.add(cause ?? (team ? 'team' : type));
    }),
    { numRuns: 300 },
  );
  expect([...seen].sort().join(' ')).toBe(
    'all-fell blow dodge drain fall fatigue harmless mend poison poisoned revive team thorns victory',
  );
});

class Avenger extends Person {
  [abilities] = {
    crit: 0.2,
    onStruck: ({ striker, hurt, random }) => hurt(striker, random.between(1, 6)),
  };
}

test('run 0 is the played battle for a class with hooks, whose objects are made anew for each run', () => {
  const fighters = [{ name: 'A', class: Avenger, team: 'X' }];
  for (const seed of ['1', '2', '3']) {
    expect(expectSameBattle({ fighters, count: 4 }, seed).some(({ type }) => type === 'hurt')).toBe(true);
  }
});

test('a battle at the cap on blows is a draw', () => {
  const tortoise = { name: 'A', class: 'paladin', hp: 1e6, attack: 0.01, protection: 0 };
  expect(simulateArena({ fighters: [tortoise, tortoise] }, { runs: 1 })).toMatchObject({ draws: 1, blows: 1e6 });
});

test('the ghoul beats the berserker 42.7% of the time, in 11.15 blows, as a separate program found', () => {
  const base = { hp: 100, attack: 15, protection: 0.1 };
  const { teams, blows } = simulateArena(
    {
      classes: { Упырь: { hp: 0.9, attack: 1.2, drain: 0.6 }, Берсерк: { rage: 1.5 } },
      fighters: [
        { name: 'Влад', class: 'Упырь', ...base, team: 'Ночь' },
        { name: 'Ульф', class: 'Берсерк', ...base, team: 'День' },
      ],
    },
    { seed: '1', runs: 400_000 },
  );
  expect(Math.abs(teams.Ночь.p - 0.427)).toBeLessThan(0.003);
  expect(blows).toBeCloseTo(11.15, 1.4);
});
