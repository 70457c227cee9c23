import { describe, expect, test } from 'vitest';
import { faultOf, SHORT_SAGA, seeds } from '../../../test/support/games.ts';
import { sealRecord } from '../../engine/record.ts';
import { nextMove } from '../../play/saga-coach.ts';
import { sagaPart } from '../../play/saga-parts.ts';
import { Session } from '../../play/session.ts';
import { opponentOf } from '../dragon/looks.ts';
import { OPPONENTS } from '../dragon/opponents.ts';
import { duelSetup } from '../dragon/settings.ts';
import { dailySeed, dayOf } from './daily.ts';
import { crew, treasures } from './defaults.ts';
import { saga } from './game.ts';
import { afterRest, gloryOf, heroNow, withBoon } from './rules.ts';
import { roadOf } from './words.ts';

const { hero } = duelSetup();

/** Plays carelessly until the test holds at a choice, or to the end. */
function playUntil(session, isThere = (_state) => false) {
  for (session.advance(); session.outcome === 'unfinished' && !isThere(session.view()); session.advance()) {
    session.play(nextMove(session, 'careless'));
  }
  return session;
}
const atTreasure = (settings, seed) => playUntil(Session.start(saga, settings, seed), ({ offer }) => offer);

describe('the deal', () => {
  const setups = seeds(40).map((seed) => Session.start(saga, {}, seed).setup);

  test('has one monster of each strength, and in time every one of the bestiary', () => {
    const met = setups.map(({ lairs }) => lairs.map(({ dragon }) => opponentOf(dragon)));
    for (const ids of met) expect(ids.map((id) => OPPONENTS[id].difficulty)).toEqual(['easy', 'medium', 'hard']);
    expect(new Set(met.flat()).size).toBe(Object.keys(OPPONENTS).length);
  });

  test('offers nine different treasures, and in time every one', () => {
    const offered = setups.map(({ lairs }) => lairs.flatMap((lair) => lair.treasures.map(({ name }) => name.en)));
    for (const names of offered) expect(new Set(names).size).toBe(9);
    expect(new Set(offered.flat()).size).toBe(treasures.length);
  });

  test('seats the crew by lot, each with their own gift', () => {
    expect(new Set(setups.map(({ voyage }) => voyage.crew[0].name.en)).size).toBe(crew.length);
    for (const { voyage, gifts } of setups) {
      expect(voyage.crew.map((one, index) => ({ ...one, gift: gifts[index] }))).toEqual(expect.arrayContaining(crew));
    }
  });

  test.each([
    [{ treasures: treasures.slice(0, 8) }, 'treasures: the value [8] does not fit'],
    [{ treasures: [{ name: 'Hat', adds: { luck: 1 } }, ...treasures] }, 'treasures.0.adds.luck: there is no such'],
    [{ crew: [{ name: 'Kim', strength: 1 }] }, 'crew.0.gift: the value is missing'],
    [{ monsters: ['yaga', 'yeti', 'likho'] }, 'the value "yeti" does not fit'],
    [{ monsters: ['yaga', null, 'likho'] }, 'the value null does not fit'],
    [{ monsters: ['yaga', undefined, 'likho'] }, 'monsters.1: the value is missing'],
    [{ hero: { accuracy: 2 } }, 'hero.accuracy'],
  ])('refuses %j', (settings, cause) => {
    expect(faultOf(() => Session.start(saga, settings)).message).toContain(cause);
  });
});

test('those ashore give their gifts, and those lost do not', () => {
  const givers = ['Ann', 'Bob', 'Cy'].map((name, index) => ({
    name,
    strength: 1,
    gift: { name: 'Gift', adds: { str: 10 ** index } },
  }));
  for (const shore of [1, 2, 3]) {
    const session = atTreasure({ hero: { str: 0 }, crew: givers, voyage: { shore, waves: 0 } }, '1');
    const { saved, hero } = session.view();
    // The first in the boat row themselves overboard, and an empty boat does not end the saga.
    expect(saved).toEqual([0, 1, 2].slice(shore));
    expect(hero.str).toBe(saved.reduce((total, index) => total + session.setup.gifts[index].adds.str, 0));
  }
});

test("the tournament's champion, and nobody else, is offered charmed treasures", () => {
  const sessions = seeds(8).map((seed) => atTreasure({ ...SHORT_SAGA, level: 'easy' }, seed));
  expect(new Set(sessions.map((session) => session.view().isChampion))).toEqual(new Set([true, false]));
  for (const session of sessions) {
    const { offer, isChampion } = session.view();
    const events = [...session.history()].flatMap((turn) => turn.events);
    expect(isChampion).toBe(events.some(({ event }) => event?.type === 'victory' && event.side === 'player'));
    expect(offer.map(({ adds }) => adds)).toEqual(
      session.setup.lairs[0].treasures.map(({ adds, charmed }) => (isChampion ? charmed : adds)),
    );
  }
});

test('a charmed treasure is better than the plain one in something, and worse in nothing', () => {
  for (const { adds, charmed } of treasures) {
    const gains = Object.keys({ ...adds, ...charmed }).map((key) => (charmed[key] ?? 0) - (adds[key] ?? 0));
    expect([Math.min(...gains) >= 0, Math.max(...gains) > 0]).toEqual([true, true]);
  }
});

test('a boon stops at the edge of a number, adds decimals exactly, and cannot kill', () => {
  const changed = withBoon({ ...hero, heavy: 0.1 }, { name: '', adds: { accuracy: 0.5, blocks: -9, heavy: 0.2 } });
  expect(changed).toEqual({ ...hero, accuracy: 1, blocks: 0, heavy: 0.3 });
  expect(heroNow({ hero: { ...hero, hp: 300 }, wounds: 400, drunk: 2 })).toMatchObject({ hp: 10, potions: 0 });
});

test.each([
  [
    { hp: 400, potions: 0 },
    { wounds: 300, healed: 300, drunk: 2, brewed: 1 },
  ],
  [
    { hp: 850, potions: 2 },
    { wounds: 70, healed: 80, drunk: 0, brewed: 1 },
  ],
  [
    { hp: 1400, potions: 3 },
    { wounds: 0, healed: 0, drunk: 0, brewed: 0 },
  ],
])('a night after %j gives %j', (left, rested) => {
  expect(afterRest({ heals: 0.5, brews: 1 }, { ...hero, potions: 3 }, left)).toEqual(rested);
});

test('wounds, spent potions and treasures go on into the next duel', () => {
  const sword = { name: 'Sword', adds: { weapon: 1 } };
  const session = atTreasure(
    {
      hero: { hp: 1000, potions: 3, heal: 0, accuracy: 1, weapon: 500 },
      crew: [{ name: 'Kim', strength: 9, gift: { name: 'Nothing', adds: {} } }],
      treasures: Array(9).fill(sword),
      monsters: Array(3).fill({ hp: 1, str: 100, sleep: 0, fireball: 1 }),
    },
    '1',
  );
  const take = () => session.play({ type: 'treasure', treasure: 0 }).events[0].duel.hero;
  expect(take()).toMatchObject({ hp: 1000, potions: 3, weapon: 501 });
  for (const move of ['potion', 'potion', 'defend', 'attack']) {
    session.advance();
    session.play({ type: 'dragon', move });
  }
  expect(session.advance()[0]).toEqual({ type: 'rest', healed: 200, brewed: 1 });
  expect(take()).toMatchObject({ hp: 800, potions: 2, weapon: 502, blocks: session.setup.hero.blocks });
});

test.each([
  ['won', [1, 1, 1], 3, ['won', 'won', 'won']],
  ['lost', [1, 99_000, 1], 1, ['won', 'lost', 'ahead']],
])('a saga is %s against monsters of %j hp', (outcome, lives, slain, stops) => {
  const session = playUntil(Session.start(saga, { ...SHORT_SAGA, monsters: lives.map((hp) => ({ hp })) }, '1'));
  const state = session.view();
  expect([session.outcome, state.slain]).toEqual([outcome, slain]);
  expect(
    roadOf(session.setup, state)
      .slice(2)
      .map(({ progress }) => progress),
  ).toEqual(stops);
  const duels = outcome === 'won' ? 60 + Math.floor(state.part.state.hero.hp / 50) : 10;
  expect(gloryOf(state)).toBe(5 * state.saved.length + 10 * Number(state.isChampion) + duels);
});

test('a drawn duel, even one that is over before its first round, loses the saga', () => {
  const monsters = Array(3).fill({ defence: 9000, sleep: 1 });
  const session = playUntil(Session.start(saga, { ...SHORT_SAGA, monsters }, '1'));
  expect([session.outcome, session.view().part.status.outcome]).toEqual(['lost', 'draw']);
});

test('the map names no monster before the hero reaches it', () => {
  const session = Session.start(saga, {}, '1');
  const names = session.setup.lairs.map(({ dragon }) => dragon.name.en);
  const named = () => names.filter((name) => JSON.stringify(roadOf(session.setup, session.view())).includes(name));
  expect(named()).toEqual([]);
  playUntil(session, ({ offer }) => offer);
  expect(named()).toEqual([names[0]]);
});

test('each part is, event for event, the game that stands alone, at every turn', () => {
  const session = playUntil(Session.start(saga, SHORT_SAGA, '2'));
  const games = new Set();
  let told = [];
  for (const { events, session: replay } of session.history()) {
    const [part, alone] = [replay.view().part, sagaPart(replay)];
    told = events.some((one) => one.event) ? [...told, ...events.flatMap((one) => one.event ?? [])] : [];
    expect([alone?.view(), alone?.status()]).toEqual([part?.state, part?.status]);
    if (part?.status.kind !== 'over') continue;
    games.add(alone.id);
    expect([...Session.resume(alone.game, alone.record()).history()].flatMap((turn) => turn.events)).toEqual(told);
  }
  expect([...games]).toEqual(['lifeboat', 'draft', 'dragon']);
});

test("a duel's dice do not depend on how the earlier stages went", () => {
  const [hasty, dawdling] = [0, 1].map(() => Session.start(saga, SHORT_SAGA, '1'));
  dawdling.advance();
  dawdling.play({ type: 'lifeboat', move: { type: 'heal', seat: 1 } });
  const [one, other] = [hasty, dawdling].map((session) => playUntil(session, ({ stage }) => stage === 'duel'));
  expect([other.moves.length - one.moves.length, other.view().part.seed]).toEqual([1, one.view().part.seed]);
});

test('help is marked for good: through an undo, a copy, a restart and a record', () => {
  const session = atTreasure(SHORT_SAGA, '1');
  const before = session.copy();
  session.noteHelp('hints');
  session.undo();
  session.undo();
  const others = [session.copy(), session.restarted(), Session.resume(saga, JSON.stringify(session.record()))];
  for (const { setup } of [session, ...others]) expect(setup.help).toEqual(['hints', 'undo']);
  expect(before.setup.help).toBeUndefined();
  const fresh = Session.start(saga);
  expect([fresh.undo(), fresh.setup.help]).toEqual([false, undefined]);
});

test.each([
  ['a classic boat', (setup) => ({ voyage: { ...setup.voyage, rules: 'classic' } })],
  ['a missing gift', (setup) => ({ gifts: setup.gifts.slice(1) })],
  ['two lairs', (setup) => ({ lairs: setup.lairs.slice(1) })],
  ["a game's unknown rules", (setup) => ({ revisions: { ...setup.revisions, dragon: 99 } })],
])('a record with %s is refused', (_, change) => {
  const { setup, ...rest } = Session.start(saga, {}, '1').record();
  const { revision, seed, moves, steps, outcome } = rest;
  const forged = sealRecord(saga, { revision, seed, moves, steps, outcome, setup: { ...setup, ...change(setup) } });
  expect(faultOf(() => Session.resume(saga, forged)).code).toBe('bad-record');
});

test("the day's seed is the local date's, from its first minute to its last", () => {
  const seedsOfDay = [new Date(2027, 0, 5, 0, 0), new Date(2027, 0, 5, 23, 59)].map((date) => dailySeed(date));
  expect(seedsOfDay).toEqual(['daily-2027-01-05', 'daily-2027-01-05']);
  expect([dayOf('daily-2027-01-05'), dayOf('daily')]).toEqual(['2027-01-05', undefined]);
});
