import { describe, expect, test } from 'vitest';
import { loadedDice, seeds } from '../../../test/support/games.ts';
import { Random } from '../../engine/random.ts';
import { Session } from '../../play/session.ts';
import { lifeboat } from './game.ts';
import { moveRefusal } from './refusals.ts';
import { lifeboatSetup } from './settings.ts';
import { afterMove, afterSea, endingOf, positionOf, stateOf, waveOutcomes } from './turn.ts';

const row = (seat) => ({ type: 'row', seat });
const heal = (seat) => ({ type: 'heal', seat });
const fight = (attacker, target) => ({ type: 'fight', attacker, target });

/** Three castaways, so that every wave is against seat 3. */
function sail(strengths, moves, settings = {}) {
  const crew = strengths.map((strength, index) => ({ name: 'ABC'[index], strength }));
  const match = lifeboat.start(lifeboatSetup({ rules: 'voyage', crew, waves: 1, ...settings }), loadedDice(0.5));
  const last = moves.map((move) => ({ announced: match.step(), ...match.play(move) })).at(-1);
  const boat = match.view().seats.map((one) => (one ? one.name + one.strength : '-'));
  return { ...last, match, boat: boat.join(' '), types: last.events?.map(({ type }) => type).join(' ') };
}

describe('waves', () => {
  test('seat k has weight k − 2', () => {
    const chances = waveOutcomes(6, 0.6).map(({ seat, chance }) => [seat, Number(chance.toFixed(12))]);
    expect(Object.fromEntries(chances)).toEqual({ 3: 0.06, 4: 0.12, 5: 0.18, 6: 0.24, null: 0.4 });
    expect(waveOutcomes(2, 1)).toEqual([{ seat: null, chance: 1 }]);
  });

  test.each([
    ['after a stroke', [5, 5, 3], [row(1)], 'row splash', 'A4 B5 C2'],
    ['after a lost fight', [5, 5, 3], [fight(3, 1)], 'fight splash', 'A5 B5 C2'],
    ['on whoever has swapped in', [5, 5, 1], [fight(1, 3)], 'fight splash', 'C1 B5 A4'],
    ['after the healing', [5, 5, 1], [heal(3)], 'heal splash', 'A5 B5 C1'],
    ['and drowns the weakest', [5, 5, 1], [row(1)], 'row overboard', 'A4 B5 -'],
    ['over the seat that a rower has just left', [5, 5, 1], [row(3)], 'overboard spray', 'A5 B5 -'],
    ['and may empty the boat', [1, 1, 2], [row(1), row(2)], 'overboard overboard empty', '- - -'],
  ])('a wave breaks %s', (_, strengths, moves, types, boat) => {
    expect(sail(strengths, moves)).toMatchObject({ types, boat, announced: [{ type: 'wave', seat: 3, name: 'C' }] });
  });

  test('a wave that has broken is gone, and whoever it drowned is counted as lost', () => {
    expect(sail([5, 5, 1], [row(1)]).match.view().voyage.wave).toBeNull();
    const { events } = sail([5, 5, 1], [row(1), row(1)], { shore: 2 });
    expect(events.at(-1)).toEqual({ type: 'ashore', saved: ['A', 'B'], lost: ['C'] });
  });

  test('a refused move leaves the wave hanging', () => {
    const { match, refusal, boat } = sail([5, 5, 3], [{ type: 'add', name: 'D', strength: 1 }]);
    expect([refusal.reason, boat, match.view().voyage.wave]).toEqual(['no-newcomers', 'A5 B5 C3', 3]);
  });
});

test('healing uses provisions until there are none', () => {
  const { refusal, boat } = sail([5], [heal(1), heal(1), heal(1)]);
  expect([refusal.reason, boat]).toEqual(['no-provisions', 'A7']);
});

test.each([
  ['before the wave breaks', [5, 5, 2], { type: 'ashore', saved: ['A', 'B', 'C'], lost: [] }, 'Land! You win'],
  ['without a rower who falls on it', [2, 5], { type: 'ashore', saved: ['B'], lost: ['A'] }, 'Land! Saved 1 of 2'],
  ['only if anyone is aboard', [2], { type: 'empty' }, 'The boat is empty'],
])('the last stroke lands the boat %s', (_, strengths, ending, words) => {
  const { match, events } = sail(strengths, [row(1), row(1)], { shore: 2 });
  expect([events.at(-1), match.status().outcome]).toEqual([ending, ending.type]);
  expect(Session.start(lifeboat).narrator('en')(ending)[0].text).toContain(words);
});

describe('skill decides the voyage', () => {
  const best = (values) => values.indexOf(Math.max(...values)) + 1;
  const strongestRows = (strengths) => row(best(strengths));

  /** Swaps whoever the wave would drown into the bow, or else heals them, and spares the stern at the oars. */
  function careful(strengths, { wave, provisions }) {
    const bow = best(strengths.slice(0, 2));
    if (strengths[wave - 1] === 1) {
      if (strengths[bow - 1] > 1) return fight(bow, wave);
      return provisions > 0 ? heal(wave) : fight(best(strengths), wave);
    }
    const afterWave = strengths.map((strength, at) => strength - Number(at + 1 === wave));
    if (Math.max(...afterWave) === 1) return heal(wave ?? 6);
    return row(best(afterWave.map((strength, at) => (strength > 1 ? strength - Math.max(0, at - 1) / 2 : -Infinity))));
  }

  const setup = lifeboatSetup({ rules: 'voyage' });

  function landsAll(policy, seed) {
    const match = lifeboat.start(setup, new Random(seed, 'play'));
    while (match.status().kind !== 'over') {
      match.step();
      const { seats, voyage } = match.view();
      const strengths = seats.map(({ strength }) => strength);
      if (!match.play(policy(strengths, voyage)).ok || match.view().seats.includes(null)) return false;
    }
    return true;
  }

  /** Sums over every run of waves, turn by turn, with no match and no dice. */
  function exactChance(policy, start) {
    const strengthsOf = ({ boat }) => [...boat.values()].map(({ strength }) => strength);
    let landed = 0;
    for (let afloat = [{ position: start, chance: 1 }]; afloat.length > 0; ) {
      const next = new Map();
      for (const from of afloat.filter(({ chance }) => chance > 1e-9)) {
        for (const sea of waveOutcomes(start.lastSeat, setup.waves)) {
          const announced = afterSea(from.position, sea.seat);
          const move = policy(strengthsOf(announced), announced.voyage);
          if (moveRefusal(stateOf(announced), move)) continue;
          const { position } = afterMove(announced, move);
          if (position.boat.size < start.boat.size) continue;
          const [key, chance] = [
            `${strengthsOf(position)} ${position.strokes} ${position.voyage.provisions}`,
            from.chance * sea.chance,
          ];
          if (endingOf(position)) landed += chance;
          else next.set(key, { position, chance: chance + (next.get(key)?.chance ?? 0) });
        }
      }
      afloat = [...next.values()];
    }
    return landed;
  }

  // The margins are three standard errors.
  test.each([
    ['when the strongest always rows', strongestRows, 0.0174, 0.009],
    ['for a careful player', careful, 0.744, 0.03],
  ])('the chance that all six land %s', (_, policy, exact, margin) => {
    const start = positionOf(lifeboat.start(setup, loadedDice(0)).view());
    expect(exactChance(policy, start)).toBeCloseTo(exact, 3);
    const share = seeds(2000).filter((seed) => landsAll(policy, seed)).length / 2000;
    expect(Math.abs(share - exact)).toBeLessThan(margin);
  });
});
