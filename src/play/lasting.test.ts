import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod/mini';
import { faultOf } from '../../test/support/games.ts';
import { forkable } from '../engine/game.ts';
import { PROMPT_WORDS } from '../engine/vocabulary.ts';
import { CLASS_IDS, CLASSES, Elf } from '../games/arena/classes.ts';
import { Person } from '../games/arena/person.ts';
import { LIFEBOAT_COMMANDS } from '../games/lifeboat/commands.ts';
import { arena } from '../games/registry.ts';
import { openRecord } from './records.ts';
import { Session } from './session.ts';

// Records must outlive changes to the game that made them.

/** A race to 100. A stride was 1 under the first rules, and is 10 under the second. */
function race(latest, canFork) {
  const matchAt = (distance, stride) => ({
    status: () => (distance >= 100 ? { kind: 'over', outcome: 'home' } : { kind: 'choose', by: 'player' }),
    play() {
      distance += stride;
      return { ok: true, events: [{ type: 'stride', distance }] };
    },
    step: () => [],
    view: () => ({ distance }),
    fork: () => matchAt(distance, stride),
  });
  const start = (_setup, _random, revision) => matchAt(0, revision === 1 ? 1 : 10);
  return {
    id: 'race',
    revision: latest,
    setupSchema: z.object({}),
    moveSchema: z.literal('go'),
    deal: () => ({}),
    start: canFork ? forkable(start) : start,
  };
}

describe.each([true, false])('a game with two revisions (can fork: %s)', (canFork) => {
  const [old, revised] = [race(1, canFork), race(2, canFork)];
  const played = (game, moves) => {
    const session = Session.start(game, {}, '1');
    for (let move = 0; move < moves; move++) session.play('go');
    return session;
  };

  test('plays a new game by the new rules, which the old version asks an upgrade for', () => {
    const session = played(revised, 3);
    expect([session.view(), session.revision, session.record().revision]).toEqual([{ distance: 30 }, 2, 2]);
    expect(faultOf(() => Session.resume(old, session.record())).code).toBe('too-new');
  });

  test('carries an old record on by the old rules, and saves it as the old version would', () => {
    const session = Session.resume(revised, played(old, 40).record());
    session.play('go');
    expect([session.view(), session.record()]).toEqual([{ distance: 41 }, played(old, 41).record()]);
  });

  test('keeps to the old rules in a copy, a restart, a replay and an undo', () => {
    const session = Session.resume(revised, played(old, 40).record());
    const [copy, restarted] = [session.copy(), session.restarted()];
    for (const each of [copy, restarted]) each.play('go');
    const replayed = [...session.history()].at(-1).session;
    session.undo();
    expect([copy, restarted, replayed, session].map((each) => [each.view().distance, each.record().revision])).toEqual([
      [41, 1],
      [1, 1],
      [40, 1],
      [39, 1],
    ]);
  });
});

test('a third parameter that a game gave its own start keeps its default', () => {
  const game = race(1, false);
  const start = (setup, random, log = []) => log.push('started') && game.start(setup, random, 1);
  expect(Session.start({ ...game, start }).view()).toEqual({ distance: 0 });
});

describe('when the classes change', () => {
  class Giant extends Person {
    constructor(name, hp, attack, protection) {
      super(name, hp * 9, attack * 3, protection / 2);
    }
  }
  const golden = (file) => readFileSync(new URL(`../../test/golden/${file}`, import.meta.url), 'utf8');
  const story = (session) => [...session.history()].map((turn) => [turn.events, turn.session.view()]);

  function change(target, key, value) {
    const was = Object.getOwnPropertyDescriptor(target, key);
    onTestFinished(() => void (was ? Object.defineProperty(target, key, was) : delete target[key]));
    target[key] = value;
  }

  test.each(['arena', 'elves', 'draft', 'own-class'])('the record %s plays and is saved as it was', (name) => {
    const record = JSON.parse(golden(`${name}.json`));
    const [before, dealt] = [story(openRecord(record)), Session.start(arena, { elves: true }, '1').setup];

    change(Elf.prototype, 'dodge', 0.9);
    change(CLASSES.paladin, 'make', Giant);
    onTestFinished(() => void CLASS_IDS.splice(3));
    for (const own of new Set(record.setup.fighters.map((fighter) => fighter.class))) {
      if (own in CLASSES) continue;
      change(CLASSES, own, { make: Giant, label: { ru: own, en: own } });
      CLASS_IDS.push(own);
    }

    expect(Session.start(arena, { elves: true }, '1').setup).not.toEqual(dealt);
    const session = openRecord(record);
    expect([story(session), session.record()]).toEqual([before, record]);
  });
});

test('the words that no castaway may be named are those of revision 1: an old record may hold any other', () => {
  const words = Object.values({ ...LIFEBOAT_COMMANDS, ...PROMPT_WORDS }).flatMap(({ ru, en }) => [...ru, ...en]);
  expect(words.join(' ')).toBe(
    'добавить add драться fight грести row полечиться лечиться heal ' +
      'помощь справка help ? назад undo отмена cancel подсказка hint выход выйти quit exit',
  );
});
