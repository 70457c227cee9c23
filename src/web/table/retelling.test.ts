import { expect, test } from 'vitest';
import { seeds } from '../../../test/support/games.ts';
import { arena } from '../../games/arena/game.ts';
import { draft } from '../../games/draft/game.ts';
import { legalPicks } from '../../games/draft/rules.ts';
import { Session } from '../../play/session.ts';
import { Driver } from './driver.ts';
import { Retelling } from './retelling.ts';

const asJson = (data) => JSON.parse(JSON.stringify(data));
const partsOf = ({ beat, serial, canUndo, ...told }) => asJson(told);

/** The real driver, and a retelling of the same game that was given only JSON. */
function both(session) {
  const picks = [...session.history()].flatMap(({ events }) => events);
  const [ahead, steps] = [session.copy(), []];
  while (ahead.status().kind === 'auto') steps.push(ahead.step());
  const tale = asJson({ setup: session.setup, state: session.view(), picks, steps });
  return {
    steps,
    driver: new Driver(session, { language: 'ru', isPaced: true, onChange() {} }),
    retelling: new Retelling({ ...tale, narrator: () => session.narrator('ru') }),
  };
}

function drafted(seed, picks) {
  const session = Session.start(draft, { pack: 'heroes' }, seed);
  for (let pick = 0; pick < picks; pick++) session.play(legalPicks(session.view())[0]);
  return session;
}

test("gives the driver's sight at every step of battles with every ability", () => {
  const met = new Set();
  const sessions = [
    ...seeds(12).map((seed) => Session.start(arena, { pack: 'heroes', count: 3, fatigue: 4 }, seed)),
    ...seeds(2).map((seed) => drafted(seed, 18)),
    Session.start(arena, { fighters: ['a', 'b'].map((name) => ({ name, attack: 0, things: [] })) }, '1'),
  ];
  for (const session of sessions) {
    const { steps, driver, retelling } = both(session);
    for (const events of steps) {
      expect(partsOf(retelling.sight)).toEqual(partsOf(driver.sight));
      driver.screen.onAdvance(1);
      retelling.advance(1);
      for (const { type } of events) met.add(type);
    }
    expect(partsOf(retelling.sight)).toEqual(partsOf(driver.sight));
  }
  const kinds = ['dodge', 'drain', 'thorns', 'poisoned', 'poison', 'mend', 'revive', 'fatigue', 'victory', 'draw'];
  expect([...met]).toEqual(expect.arrayContaining(kinds));
});

test("gives the driver's sight between picks, after a skip and after a rewind", () => {
  for (const picks of [0, 2, 7, 18]) {
    const { driver, retelling } = both(drafted('skip', picks));
    driver.screen.onAdvance(Number.MAX_SAFE_INTEGER);
    retelling.advance(Number.MAX_SAFE_INTEGER);
    expect(partsOf(retelling.sight)).toEqual(partsOf(driver.sight));
    if (picks < 18) continue;
    driver.screen.onRewind();
    retelling.rewind();
    expect(partsOf(retelling.sight)).toEqual(partsOf(driver.sight));
  }
});
