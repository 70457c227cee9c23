import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyBoatMove, playOut } from '../../../test/support/games.ts';
import { nameIn } from '../../engine/names.ts';
import { Session } from '../../play/session.ts';
import { crew } from './defaults.ts';
import { lifeboat } from './game.ts';

const add = (name, strength) => ({ type: 'add', name, strength });
const fight = (attacker, target) => ({ type: 'fight', attacker, target });
const row = (seat) => ({ type: 'row', seat });
const heal = (seat) => ({ type: 'heal', seat });

/** The first line said about the last move, or its refusal, and then the boat. */
function played(moves, settings = {}) {
  const session = Session.start(lifeboat, settings, '1');
  const last = moves.map((move) => session.play(move)).at(-1);
  const seats = session.view().seats.map((one) => (one ? `${nameIn(one.name, 'ru')} ${one.strength}` : '-'));
  const lines = last.ok ? last.events.flatMap(session.narrator('ru')).map(({ text }) => text) : [];
  return { session, lines, refusal: last.refusal, boat: seats.join(', ') };
}

const FRESH = 'Миледи 4, Сноб 5, Капитан 7, Боцман 8, Черпак 6, Шкет 1';

describe('the classic rules', () => {
  test.each([
    [[add('Мадам Вонг', 10)], 'Мадам Вонг в лодке!', `${FRESH}, Мадам Вонг 10`],
    [[fight(3, 1)], 'Капитан победил Миледи!', 'Капитан 7, Сноб 5, Миледи 4, Боцман 8, Черпак 6, Шкет 1'],
    [[fight(6, 1)], 'Шкет проиграл, маловато сил!', FRESH],
    [[row(6)], 'Шкет за бортом, силы кончились', FRESH.replace('Шкет 1', '-')],
    [[row(1)], 'Мы на один гребок ближе к берегу!', FRESH.replace('Миледи 4', 'Миледи 3')],
    [[heal(1)], 'Делу время потехе час!', FRESH.replace('Миледи 4', 'Миледи 5')],
    [[row(6), add('Ким', 2)], 'Ким в лодке!', FRESH.replace('Шкет 1', '-, Ким 2')],
    [[row(6), add(' Шкет\u0007', 3)], 'Шкет в лодке!', FRESH.replace('Шкет 1', '-, Шкет 3')],
    [[heal(1), fight(1, 2)], 'Миледи победила Сноба!', FRESH.replace('Миледи 4, Сноб 5', 'Сноб 5, Миледи 5')],
    [[fight(1, 2)], 'Миледи проиграла, маловато сил!', FRESH],
    [[add('Ким', 1), fight(7, 6)], 'Ким побеждает Шкета!', FRESH.replace('Шкет 1', 'Ким 1, Шкет 1')],
    [[add('Ким', 1), fight(6, 7)], 'Шкет побеждает, а Ким уступает место!', FRESH.replace('Шкет', 'Ким 1, Шкет')],
    [[add('Ким', 1), fight(7, 1)], 'Ким проигрывает, маловато сил!', `${FRESH}, Ким 1`],
    [[add('Ким', 1_000_000), heal(7)], 'Делу время потехе час!', `${FRESH}, Ким 1000001`],
  ])('%j says «%s»', (moves, message, boat) => {
    const result = played(moves);
    expect([result.lines[0], result.boat]).toEqual([message, boat]);
  });

  test.each([
    [1, 'Миледи'],
    [2, 'Сноба'],
    [3, 'Капитана'],
    [4, 'Боцмана'],
    [5, 'Черпака'],
    [6, 'Шкета'],
  ])('the loser in seat %d is «%s»', (seat, accusative) => {
    expect(played([add('Ким', 9), fight(7, seat)]).lines[0]).toBe(`Ким побеждает ${accusative}!`);
  });

  test('a lost fight always names both castaways', () => {
    for (const language of ['ru', 'en']) {
      const session = Session.start(lifeboat, {}, '1');
      const tell = session.narrator(language);
      for (let time = 0; time < 10; time++) {
        const [message, quip] = session.play(fight(6, 2)).events.flatMap(tell);
        expect(message.text + quip.text).toMatch(/Шкет.*Сноб|Kid.*Snob/);
      }
    }
  });

  test.each([
    [fight(2, 2), 'self-fight'],
    [fight(6, 1), 'lost-seat'],
    [fight(1, 6), 'lost-seat'],
    [heal(6), 'lost-seat'],
    [fight(1, 7), 'no-such-seat'],
    [row(0), 'no-such-seat'],
    [row(1.5), 'no-such-seat'],
    [heal(99), 'no-such-seat'],
    [add('МИЛЕДИ', 3), 'name-aboard'],
    [add('captain', 3), 'name-aboard'],
    [add('12', 3), 'name-is-number'],
    [add('-1,5', 3), 'name-is-number'],
    [add('Грести', 3), 'name-is-command'],
    [add('quit', 3), 'name-is-command'],
    [add(' ', 3), 'bad-name'],
    [add('я'.repeat(61), 3), 'bad-name'],
    [add('Ким', 0), 'bad-strength'],
    [add('Ким', 1.0000001), 'bad-strength'],
    [add('Ким', 1_000_001), 'bad-strength'],
  ])('%j is refused: %s', (move, reason) => {
    const { refusal, boat } = played([row(6), move]);
    expect([refusal.reason, boat]).toEqual([reason, FRESH.replace('Шкет 1', '-')]);
  });

  test('a boat takes 10,000 castaways and no more', () => {
    const crew = Array.from({ length: 9999 }, (_, index) => ({ name: `n${index}`, strength: 1 }));
    const { refusal, session } = played([add('Ким', 1), add('Kim', 1)], { crew });
    expect([refusal.reason, session.view().seats.length]).toEqual(['boat-full', 10_000]);
  });

  test('there is no shore and no ration: the game ends when the boat is empty', () => {
    const settings = { crew: [{ name: 'Ким', strength: 17 }] };
    const moves = [heal(1), heal(1), heal(1), ...Array(20).fill(row(1))];
    expect(played(moves.slice(0, -1), settings).session.outcome).toBe('unfinished');
    const { session } = played(moves, settings);
    expect([session.outcome, session.view()]).toEqual(['empty', { seats: [null], strokes: 20 }]);
  });
});

test('a lost seat is never refilled, nobody stays at 0, and a fight changes no strength', () => {
  const everyone = (seats) => seats.map((one) => JSON.stringify(one)).sort();
  fc.assert(
    fc.property(fc.string(), fc.constantFrom('classic', 'voyage'), (seed, rules) => {
      const { turns } = playOut({ game: lifeboat, settings: { rules }, anyMove: anyBoatMove }, seed);
      let before = crew;
      for (const { move, events, state } of turns) {
        expect(before.some((one, index) => one === null && state.seats[index] !== null)).toBe(false);
        expect(state.seats.some((one) => one?.strength < 1)).toBe(false);
        if (move?.type === 'fight' && events.length === 1) expect(everyone(state.seats)).toEqual(everyone(before));
        before = state.seats;
      }
    }),
    { numRuns: 30 },
  );
});

describe('settings', () => {
  const named = (...names) => ({ crew: names.map((name) => ({ name, strength: 1 })) });

  test.each([
    [{ crew: [] }, 'a list of 1 to 10,000'],
    [{ crew: [{ name: 'Kim', strength: 1.0000001 }] }, 'crew.0.strength'],
    [named('Ёж', 'еж'), '"еж" is already aboard'],
    [named('Kid', { ru: 'Шкет', en: 'Kid' }), '"Kid" is already aboard'],
    [named({ ru: 'Семь', en: '7' }), '"7" is a number'],
    [named('help'), '"help" is a command'],
    [{ shore: 0 }, 'shore: the value 0'],
    [{ rules: 'storm' }, 'one of: classic, voyage'],
  ])('%j is refused', (settings, message) => {
    expect(() => Session.start(lifeboat, settings)).toThrow(message);
  });

  test('what is undefined stays default', () => {
    const { setup } = Session.start(lifeboat, { rules: undefined, crew: undefined, shore: undefined });
    expect(setup).toEqual({ rules: 'classic', crew, shore: 15, provisions: 2, waves: 0.6 });
  });

  test('a setting that the classic rules ignore gets a note', () => {
    expect(lifeboat.notes({ shore: 20 })[0].en).toContain('shore');
    expect(lifeboat.notes({ shore: 20, rules: 'voyage' })).toEqual([]);
  });
});
