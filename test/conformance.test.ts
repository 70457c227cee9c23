import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { forkable, isForkable } from '../src/engine/game.ts';
import * as GAMES from '../src/games/registry.ts';
import { openRecord } from '../src/play/records.ts';
import { Session } from '../src/play/session.ts';
import { faultOf, MODES, playOut, seeds } from './support/games.ts';

// What every game and mode must do. A registered game joins by itself, playing its legal moves at random; rows in
// MODES and EXPECTED add its other modes, its refusals and its rare events.

const BOAT = ['fight', 'row', 'heal', 'overboard'];
const SEATS = ['no-such-seat', 'lost-seat', 'self-fight'];
const DUEL = ['round', 'hit', 'miss', 'defend', 'potion', 'pass', 'sleep', 'claw', 'fireball', 'victory'];
const BATTLE = ['blow', 'fall', 'victory'];

/** Every event and refusal that random play meets with default settings. `rare` ones need other settings. */
const ABILITIES = ['dodge', 'drain', 'thorns', 'poisoned', 'poison', 'mend', 'revive'];

const EXPECTED = {
  lifeboat: {
    events: [...BOAT, 'join', 'empty'],
    refusals: [...SEATS, 'name-aboard', 'name-is-number', 'name-is-command', 'bad-name', 'bad-strength'],
    rareRefusals: [{ reason: 'boat-full' }],
  },
  voyage: {
    events: [...BOAT, 'calm', 'wave', 'splash', 'spray', 'ashore'],
    refusals: [...SEATS, 'no-newcomers', 'no-provisions'],
    rareEvents: [{ type: 'ashore', saved: [{ ru: 'Шкет', en: 'Kid' }], lost: [] }],
  },
  dragon: {
    events: DUEL,
    refusals: ['no-potions', 'tactics-only'],
    rareEvents: [
      { type: 'draw', cause: 'harmless' },
      { type: 'draw', cause: 'too-long' },
      { type: 'hit', move: 'attack', damage: 0, hp: 1 },
      { type: 'claw', damage: 0, shielded: false, hp: 1 },
    ],
  },
  tactics: { events: [...DUEL, 'intent', 'shield-broken'], refusals: ['no-potions', 'shield-broken'] },
  monster: { events: [...DUEL, 'intent', 'shield-broken', 'phase'], refusals: ['no-potions', 'shield-broken'] },
  arena: {
    events: BATTLE,
    refusals: [],
    rareEvents: ['harmless', 'too-long'].map((cause) => ({ type: 'draw', survivors: [0, 1], blows: 0, cause })),
  },
  elves: { events: [...BATTLE, 'dodge'], refusals: [] },
  heroes: {
    events: [...BATTLE, ...ABILITIES, 'fatigue'],
    refusals: [],
    rareEvents: [
      { type: 'draw', survivors: [], blows: 1, cause: 'all-fell' },
      ...['heal', 'hurt'].flatMap((type) => [0, 1].map((by) => ({ type, fighter: 0, by, amount: 1, hp: 1 }))),
    ],
  },
  'heroes-draft': {
    events: [...BATTLE, ...ABILITIES, 'pick', 'equip', 'battle'],
    refusals: ['pick-a-fighter', 'pick-a-thing', 'fighter-gone', 'thing-gone', 'not-your-fighter'],
  },
  draft: {
    events: [...BATTLE, 'dodge', 'pick', 'equip', 'battle'],
    refusals: ['pick-a-fighter', 'pick-a-thing', 'fighter-gone', 'thing-gone', 'not-your-fighter'],
    rareRefusals: [{ reason: 'hands-full' }],
    rareEvents: [{ type: 'draw', survivors: [0, 1], blows: 0, cause: 'harmless' }],
  },
  saga: {
    events: 'crossing lifeboat gifts tournament draft verdict lair take dragon rest epilogue'.split(' '),
    refusals: ['part', 'other-stage', 'no-such-treasure'],
    rareEvents: [
      { type: 'gifts', saved: [] },
      { type: 'rest', healed: 0, brewed: 0 },
      ...[0, 1, 2, 3].map((slain) => ({ type: 'epilogue', slain })),
    ],
  },
  tournament: {
    events: ['class', 'round', 'take', 'match', 'bye', 'join', 'remove', 'end'],
    refusals: ['no-such-player', 'not-on-offer', 'already-picked', 'id-taken', 'too-late', 'round-open'],
    rareRefusals: [{ reason: 'full' }],
    rareEvents: [{ type: 'end', winners: [], points: 0 }],
  },
};

const FOREIGN = { ru: /[a-z]/i, en: /\p{Script=Cyrillic}/u };

function expectWords(text, language) {
  // What the player typed, and flags, are the same in any language.
  const ours = text.replace(/Ким|Kim|«row»|--rules \w+/g, '');
  expect(ours).toMatch(language === 'ru' ? /[а-яА-Я]/ : /[a-zA-Z]/);
  expect(ours).not.toMatch(FOREIGN[language]);
  expect(ours).not.toMatch(/undefined|NaN|\bnull\b|\[object|\n/);
}

/** Spoils whatever can be spoilt. */
function scribbleOn(data) {
  if (typeof data !== 'object' || data === null) return;
  for (const key of Object.keys(data)) {
    scribbleOn(data[key]);
    Reflect.set(data, key, 'spoilt');
  }
}

const distinct = (values) => [...new Set(values)].sort();

test('the registry has each game under its id', () => {
  expect(Object.values(GAMES).map(({ id }) => id)).toEqual(Object.keys(GAMES));
});

const UNLISTED = Object.values(GAMES)
  .filter((game) => !MODES.some((mode) => mode.game === game))
  .map((game) => ({ mode: game.id, game, settings: {} }));

describe.each([...MODES, ...UNLISTED])('$mode', (mode) => {
  const { events, refusals = [], rareEvents = [], rareRefusals = [] } = EXPECTED[mode.mode] ?? {};
  const games = seeds(20).map((seed) => ({ seed, ...playOut(mode, seed) }));
  const first = games.find(({ turns }) => turns.some(({ refusal }) => refusal)) ?? games[0];

  test('the same seed gives the same game, narrated or not, and another seed another', () => {
    for (const { seed, turns, session } of games.slice(0, 2)) {
      const again = playOut(mode, seed, (live, turn) => void turn.events.map(live.narrator('en')));
      expect([again.turns, again.session.record()]).toEqual([turns, session.record()]);
    }
    expect(distinct(games.map(({ events }) => JSON.stringify(events)))).toHaveLength(games.length);
  });

  test('the same game is told in the same words', () => {
    const told = (session) => first.events.flatMap(session.narrator('ru'));
    expect(told(first.session.copy())).toEqual(told(first.session));
  });

  test('no joke is told twice in a game', () => {
    for (const { session, events } of games) {
      const quips = events.flatMap(session.narrator('en')).filter(({ tone }) => tone === 'quip');
      const jokes = quips.map(({ text }) => text).filter((text) => !text.endsWith('keeps the seat.'));
      expect(distinct(jokes)).toHaveLength(jokes.length);
    }
  });

  test('a game that plays itself ends, and then takes no more turns', () => {
    for (const { session } of games) {
      expect(session.status()).toEqual({ kind: 'over', outcome: session.record().outcome });
      expect(faultOf(() => session.step()).code).toBe('out-of-turn');
      expect(faultOf(() => session.play(session.moves[0])).code).toBe('out-of-turn');
    }
  });

  test('a record replays the game, turn by turn', () => {
    for (const { session, turns } of games.slice(0, 2)) {
      const opened = openRecord(JSON.stringify(session.record()));
      const replayed = Array.from(opened.history(), ({ move, events, session }) => [move, events, session.view()]);
      expect(replayed).toEqual(
        turns.flatMap(({ move, events, state, refusal }) => (refusal ? [] : [[move, events, state]])),
      );
      expect(opened.record()).toEqual(session.record());
    }
  });

  test('saving and resuming after every turn changes nothing', () => {
    const broken = playOut(mode, first.seed, (session) => Session.resume(mode.game, JSON.stringify(session.record())));
    expect([broken.turns, broken.session.record()]).toEqual([first.turns, first.session.record()]);
  });

  test('the legal moves are those that play accepts, and there are none between choices', () => {
    let listed = first.session.restarted().legalMoves();
    playOut(mode, first.seed, (session, { move, refusal }) => {
      const isListed = listed.some((legal) => isDeepStrictEqual(legal, move));
      expect(isListed).toBe(move !== undefined && !refusal && !['add', 'join'].includes(move.type));
      listed = session.legalMoves();
      expect(listed.length > 0).toBe(session.status().kind === 'choose');
      expect(listed.filter((legal) => !session.copy().play(legal).ok)).toEqual([]);
    });
  });

  test('a copy at any turn goes on as the game does, apart from it, and without playing it again', () => {
    let starts = 0;
    const start = forkable((...args) => {
      starts += 1;
      return mode.game.start(...args);
    });
    expect(isForkable(mode.game)).toBe(true);
    const left = [];
    const copied = playOut({ ...mode, game: { ...mode.game, start } }, first.seed, (session) => {
      left.push(session);
      return session.copy();
    });
    expect([copied.turns, copied.session.record(), starts]).toEqual([first.turns, first.session.record(), 1]);
    expect(left.map((session) => session.view())).toEqual(first.turns.map(({ state }) => state));
    const stays = playOut(mode, first.seed, (session) => void session.copy().advance());
    expect(stays.turns).toEqual(first.turns);
  });

  if (mode.anyMove) {
    test('a refused move changes nothing, not even the dice', () => {
      const snapshot = (session) => [session.record(), session.view(), session.status()];
      let before = snapshot(first.session.restarted());
      playOut(mode, first.seed, (session, { refusal }) => {
        if (refusal) expect(snapshot(session)).toEqual(before);
        before = snapshot(session);
      });
      const unrefused = [...first.session.history()].flatMap((turn) => turn.events);
      expect([first.turns.some(({ refusal }) => refusal), unrefused]).toEqual([true, first.events]);
    });

    test('undo rolls nothing again', () => {
      let asked = first.session.restarted().view();
      const undone = playOut(mode, first.seed, (session, { by, move, events, refusal }) => {
        if (by === 'player' && !refusal) {
          expect(session.undo()).toBe(true);
          session.advance();
          expect(session.view()).toEqual(asked);
          expect(session.play(move).events).toEqual(events);
        }
        asked = session.view();
      });
      expect(undone.turns).toEqual(first.turns);
    });
  }

  test('a view is a snapshot in plain JSON, which later turns leave alone', () => {
    const views = [];
    playOut(mode, first.seed, (session) => void views.push(session.view()));
    expect(JSON.parse(JSON.stringify(views))).toEqual(first.turns.map(({ state }) => state));
  });

  test('nothing that a session hands out can spoil it, or the next game', () => {
    const record = JSON.stringify(first.session.record());
    scribbleOn(Session.start(mode.game, mode.settings, first.seed).view());
    const spoilt = playOut(mode, first.seed, (session, turn) => {
      scribbleOn([turn, session.status(), session.setup, session.record(), ...session.moves]);
    });
    expect([spoilt.turns, JSON.stringify(spoilt.session.record())]).toEqual([first.turns, record]);
  });

  test.each(['ru', 'en'])('every event and refusal has words in %s', (language) => {
    const refused = games.flatMap(({ turns }) => turns.flatMap(({ refusal }) => refusal ?? []));
    const met = distinct(games.flatMap((game) => game.events.map(({ type }) => type)));
    if (events) expect(met).toEqual(distinct(events));
    expect(distinct(refused.map(({ reason }) => reason))).toEqual(distinct(refusals));

    const told = games.flatMap((game) => [...game.events, ...rareEvents].map(game.session.narrator(language)));
    expect(told.every((lines) => lines.length > 0)).toBe(true);
    const explained = [...refused, ...rareRefusals].map((refusal) => mode.game.explain(refusal, language));
    for (const text of distinct([...told.flat().map(({ text }) => text), ...explained])) expectWords(text, language);
  });
});
