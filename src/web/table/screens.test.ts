import { readdirSync, readFileSync } from 'node:fs';
import { Window } from 'happy-dom';
import { h, render } from 'preact';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MODES, playOut } from '../../../test/support/games.ts';
import { storyOf } from '../../../test/support/stories.ts';
import { arena } from '../../games/arena/game.ts';
import { draft } from '../../games/draft/game.ts';
import { legalPicks } from '../../games/draft/rules.ts';
import { dragon } from '../../games/dragon/game.ts';
import { lifeboat } from '../../games/lifeboat/game.ts';
import { Session } from '../../play/session.ts';
import { ArenaScreen } from '../arena/screen.tsx';
import { DraftScreen } from '../draft/screen.tsx';
import { DuelScreen } from '../dragon/screen.tsx';
import { LifeboatScreen } from '../lifeboat/screen.tsx';
import { Driver } from './driver.ts';

const asJson = (data) => JSON.parse(JSON.stringify(data));
const textsOf = (lines) => lines.map(({ text }) => text);
const all = (selector) => [...document.querySelectorAll(selector)];
const shown = (selector) => all(selector).map((element) => element.textContent);
const logOf = () => shown('.log p').slice(1);

/** A screen whose game is elsewhere: all that passes is JSON, and nothing is answered until `answer` is called. */
function remote(Screen, session, isPaced = false) {
  const root = document.body.appendChild(document.createElement('div'));
  const [waiting, refusals] = [[], []];
  const send = (request) => (data) => waiting.push([request, asJson(data ?? null)]);
  const requests = Object.fromEntries(['onMove', 'onRefusal', 'onAdvance', 'onRewind'].map((key) => [key, send(key)]));
  const draw = () => render(h(Screen, { ...requests, sight: asJson(driver.sight) }), root);
  const driver = new Driver(session, {
    language: 'ru',
    isPaced,
    onChange: draw,
    onRefusal: (why) => refusals.push(why),
  });
  draw();
  onTestFinished(() => render(null, root));
  const answer = async () => {
    for (const [request, data] of waiting.splice(0)) driver.screen[request](data);
    await Promise.resolve();
  };
  return { driver, waiting, refusals, answer };
}

async function press(selector, text = '') {
  all(selector)
    .find((element) => element.textContent.includes(text))
    .click();
  await Promise.resolve();
}

describe('a screen, given JSON and answered late', () => {
  const window = new Window();
  beforeAll(() => void vi.stubGlobal('document', window.document));
  afterAll(async () => {
    vi.unstubAllGlobals();
    await window.happyDOM.close();
  });

  test('the lifeboat keeps a half-given order through a refusal, and its command through a move', async () => {
    const session = Session.start(lifeboat, {}, 'far');
    const { driver, waiting, answer } = remote(LifeboatScreen, session);
    await press('.commands button:nth-of-type(2)');
    await press('.seat', '1');
    await press('.seat:nth-of-type(2)');
    expect(waiting.splice(0)).toEqual([['onMove', { type: 'fight', attacker: 1, target: 2 }]]);
    // Refused: all that comes back is the same game again.
    driver.options.onChange();
    expect([logOf(), shown('.seat[aria-pressed="true"] .seat-number')]).toEqual([[], ['1']]);

    await press('.seat:nth-of-type(3)');
    await answer();
    expect(session.moves).toEqual([{ type: 'fight', attacker: 1, target: 3 }]);
    expect(logOf()).toEqual(storyOf(session));
    expect(all('.seat[aria-pressed="false"]')).toHaveLength(session.view().seats.length);
  });

  test('the duel is played to its end, with no button for what is not offered', async () => {
    const session = Session.start(dragon, { hero: { potions: 0 } }, 'far');
    const { refusals, answer } = remote(DuelScreen, session);
    await press('.move-potion');
    await answer();
    expect([refusals.length, logOf()]).toEqual([1, storyOf(session)]);

    for (let round = 1; session.outcome === 'unfinished'; round++) {
      await press('.move-attack');
      expect(shown('.round strong')).toEqual([`${round}`]);
      await answer();
    }
    expect(logOf()).toEqual(storyOf(session));
    expect(shown('.ending h2')).toEqual([session.outcome === 'hero' ? 'Победа!' : 'Поражение']);
    expect(all('.helpers button, .ending button')).toEqual([]);
  });

  test('the arena steps, skips, and plays again from the start', async () => {
    const session = Session.start(arena, { count: 3 }, 'far');
    const { waiting, answer } = remote(ArenaScreen, session, true);
    await press('button', 'Один удар');
    expect(logOf()).toEqual([]);
    await answer();
    expect([shown('.badge')[1], all('[data-part="lunge"]').length]).toEqual(['Ударов: 1', 1]);

    await press('button', 'К итогу');
    await answer();
    expect([logOf(), all('.results tbody tr').length]).toEqual([storyOf(session), 3]);

    await press('button', '×8');
    await press('button', 'Смотреть сначала');
    await answer();
    expect(logOf()).toEqual([]);
    await vi.waitFor(() => expect(waiting).toEqual([['onAdvance', 1]]), 10_000);
  });

  /** Two who differ only as given, after one blow. The seed has Аня strike first. */
  async function afterOneBlow(first, second, more = {}) {
    const stats = { class: 'Боец', hp: 100, attack: 20, protection: 0, things: [] };
    const fighters = [
      { name: 'Аня', ...stats, ...first },
      { name: 'Боря', ...stats, ...second },
    ];
    const settings = { classes: { Боец: {} }, fighters, ...more };
    const seed = [...'abcdefgh'].find((one) =>
      Session.start(arena, settings, one)
        .step()
        .some((e) => e.attacker === 0),
    );
    const table = remote(ArenaScreen, Session.start(arena, settings, seed), true);
    await press('button', 'Один удар');
    await table.answer();
    return table;
  }
  const byActor = (selector, read) => all('.actor').map((actor) => [...actor.querySelectorAll(selector)].map(read));
  const lasting = () => byActor('[data-lasting]', (state) => state.dataset.lasting);

  test('a blow shows each ability on whom it works, and what lasts on the plates, until a rewind', async () => {
    const { driver } = await afterOneBlow(
      { crit: 1, pierce: 0.5, poison: 3, mend: 4 },
      { protection: 0.5, hp: 60, thorns: 0.5, rage: 1, revive: 0.5 },
    );
    expect(byActor('.cue', (cue) => `${cue.dataset.cue} ${cue.textContent.trim()}`)).toEqual([
      ['thorns −15', 'mend +4'],
      ['crit крит', 'pierce пробивание', 'poisoned яд'],
    ]);
    expect(lasting()).toEqual([[], ['poison', 'rage', 'revive']]);
    expect(all('.log .marked').map(({ dataset }) => dataset.ability)).toEqual([
      'crit',
      'pierce',
      'thorns',
      'poison',
      'mend',
    ]);
    expect(shown('.announcement')[0]).toContain(logOf().at(-1));
    driver.screen.onRewind();
    expect([lasting(), shown('.badge')[1]]).toEqual([[[], ['revive']], 'Ударов: 0']);
  });

  test('one who revives has not fallen, and a striker may fall by thorns', async () => {
    await afterOneBlow({ attack: 100 }, { thorns: 1, revive: 0.5 });
    expect(all('.actor').map(({ dataset }) => [dataset.drop, dataset.state])).toEqual([
      ['falls', 'fallen'],
      ['rises', 'crowned'],
    ]);
    expect(lasting()).toEqual([[], []]);
  });

  test('when the last two fall together, no fighter or team is first', async () => {
    await afterOneBlow({ attack: 100, team: 'Ночь' }, { thorns: 1 });
    expect(all('.actor').map(({ dataset }) => dataset.drop)).toEqual(['falls', 'falls']);
    expect([shown('.herald'), shown('.medal')]).toEqual([
      ['Ничья: на ногах не осталось никого.'],
      ['2', '2', '2', '2'],
    ]);
  });

  test('fatigue is shown once it sets in', async () => {
    await afterOneBlow({ mend: 1 }, {}, { fatigue: 0 });
    expect(shown('.tired')).toEqual(['Усталость']);
  });

  test.each([6, 10, 40])('two teams among %i stand on their own halves, and one is crowned', async (count) => {
    const session = Session.start(arena, { count, teams: 2 }, 'far');
    const { answer } = remote(ArenaScreen, session, true);
    const across = (sign) =>
      all('.actor')
        .filter((actor) => actor.querySelector('.pennant').textContent === sign)
        .map(({ style }) => Number.parseFloat(style.getPropertyValue('--x')));
    expect([across('1').length, across('2').length]).toEqual([count / 2, count / 2]);
    expect(Math.max(...across('1'))).toBeLessThan(Math.min(...across('2')));
    await press('button', 'К итогу');
    await answer();
    const { team } = session.view().fighters.find(({ hp }) => hp > 0);
    expect(shown('.banners [data-state="won"] .name')).toEqual([`Команда ${team}`]);
    expect(shown('.results tbody th')[0]).toContain(`Команда ${team}`);
    expect(new Set(shown('[data-state="crowned"] .pennant'))).toEqual(new Set([team]));
  });

  test('a thing in hand shows what it would make of each wearer', async () => {
    const fighters = [...'АБВГДЕ'].map((name) => ({ name, class: 'elf', hp: 100, attack: 10, protection: 0 }));
    const things = [...'абвгдежзиклм'].map((name) => ({ name, life: 5, dodge: -1, poison: 2 }));
    const session = Session.start(draft, { fighters, things }, 'far');
    while (session.view().phase === 'fighters' || session.status().by === 'computer')
      session.play(legalPicks(session.view())[0]);
    remote(DraftScreen, session, true);
    await press('.pool .offer[aria-disabled="false"]');
    expect(shown('.preview').map((text) => text.replace(/\s+/g, ' '))).toEqual(
      Array(3).fill('Станет: здоровье 105 уклонение 0% яд 2'),
    );
  });

  test("the draft takes the other side's picks as they come, and a pick sent twice is refused", async () => {
    const session = Session.start(draft, {}, 'far');
    const { driver, waiting, refusals, answer } = remote(DraftScreen, session, true);
    const open = '.offer[aria-disabled="false"]';
    await press(open);
    await press(open);
    await answer();
    expect([session.moves.length, refusals.length, all('.team .card').length]).toEqual([1, 1, 1]);

    while (session.status().kind === 'choose') {
      if (session.status().by === 'computer') {
        expect(all(open)).toEqual([]);
        driver.screen.onMove(legalPicks(session.view())[0]);
        continue;
      }
      await press(`.pool ${open}`);
      if (waiting.length === 0) await press(`.team ${open}`);
      await answer();
    }
    await press('button', 'Один удар');
    await answer();
    expect(shown('.badge')[1]).toBe('Ударов: 1');
    await press('button', 'К итогу');
    await answer();
    expect([logOf(), all('.results tbody tr').length]).toEqual([storyOf(session), 6]);
  });
});

describe.each(MODES.filter(({ anyMove }) => anyMove))('the driver of $mode', (mode) => {
  test('after any undo, tells the story that a reload would', () => {
    const { session: whole } = playOut(mode, 'undo');
    const driver = new Driver(whole.restarted(), { language: 'ru', onChange() {} });
    const expectStory = () => expect(textsOf(driver.sight.lines)).toEqual(storyOf(driver.session));
    for (const [index, move] of whole.moves.entries()) {
      driver.screen.onMove(move);
      driver.screen.onUndo();
      driver.screen.onUndo();
      expectStory();
      for (const again of whole.moves.slice(driver.session.moves.length, index + 1)) driver.screen.onMove(again);
      expectStory();
    }
    whole.noteHelp('undo');
    expect(driver.session.record()).toEqual(whole.record());
  });

  test('takes a move back without telling anything again', () => {
    const { session } = playOut(mode, 'undo');
    const driver = new Driver(session, { language: 'ru', onChange() {} });
    const retellings = [vi.spyOn(session, 'history'), vi.spyOn(session, 'narrator')];
    const { length } = driver.sight.lines;
    driver.screen.onUndo();
    expect(driver.sight.lines.length).toBeLessThan(length);
    for (const retelling of retellings) expect(retelling).not.toHaveBeenCalled();
  });
});

test('no two animations share a name, since one page may hold several screens', () => {
  const web = new URL('..', import.meta.url);
  const sheets = readdirSync(web, { recursive: true }).filter((name) => name.endsWith('.css'));
  const names = sheets.flatMap((name) => readFileSync(new URL(name, web), 'utf8').match(/@keyframes \S+/g) ?? []);
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
