import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { dailySeed } from '../../src/games/saga/daily.ts';
import { gloryOf } from '../../src/games/saga/rules.ts';
import { Session, saga } from '../../src/index.ts';
import { nextMove } from '../../src/play/saga-coach.ts';
import { PLAYED_BEFORE, readRuns, shareLine, withRun, writeRuns } from '../../src/play/saga-results.ts';
import { describeSite, drawn, expectAccessible, expectInSight, PHONE } from '../support/browser.ts';
import { sandboxFile, tiltyard } from '../support/command.ts';
import { button, click, downloadRecord, drop, myGames, press } from '../support/game-page.ts';
import { linkTo } from '../support/stories.ts';

const RESULTS = 'tiltyard:saga-results';

/** Two strokes to the shore, and a hero who fells each monster with two blows. */
const EASY = {
  voyage: { shore: 2, waves: 0 },
  level: 'easy',
  hero: { hp: 5000, str: 1000, weapon: 0, accuracy: 1 },
  monsters: ['Первый', 'Второй', 'Третий'].map((name) => ({ name, hp: 1800, defence: 0 })),
};

/** The first card that may be pressed in the draft, and otherwise the careless move. */
function plainMove(session) {
  const isFirstCard = session.view().stage !== 'crossing' && session.view().stage !== 'duel';
  return isFirstCard && session.status().by === 'player' ? session.legalMoves()[0] : nextMove(session, 'careless');
}

/** One saga, as it stands after each move and each step. */
const POINTS = [Session.start(saga, EASY, 'page')];
for (let last = POINTS[0]; last.outcome === 'unfinished'; POINTS.push(last)) {
  last = last.copy();
  if (last.status().kind === 'auto') last.step();
  else last.play(plainMove(last));
}
const [WHOLE, LAST_BLOW] = [POINTS.at(-1), POINTS.findLast((point) => point.status().kind === 'choose')];

function pointAt(stage: string, status: string, fits = (_state) => true) {
  const kindOf = (point) => (point.view().part?.status.kind === 'over' ? 'done' : (point.status().by ?? 'auto'));
  return POINTS.find((point) => point.view().stage === stage && kindOf(point) === status && fits(point.view()));
}

async function recordOf(page: Page) {
  return (await downloadRecord(page)).record;
}

function storedRuns(page: Page) {
  return page.evaluate((key) => localStorage.getItem(key), RESULTS);
}

function store(page: Page, text: string) {
  return page.evaluate(([key, value]) => localStorage.setItem(key, value), [RESULTS, text]);
}

async function finish(page: Page) {
  await press(page, '1');
  await click(page, 'Дальше');
  await page.locator('.epilogue').waitFor();
}

describeSite('the saga page', (site) => {
  test('plays a whole saga on a phone as the library does, with each next press in sight', async () => {
    const page = await site.visit(linkTo(POINTS[0]), PHONE);
    const goOn = async () => {
      await page.locator('.onward:focus').waitFor();
      await expectInSight(page, '.onward');
      await click(page, 'Дальше');
      await page.locator('.saga h2:focus').waitFor();
    };
    await expectInSight(page, '.starts');
    expect(await page.locator('main').textContent()).not.toContain('Первый');
    await click(page, 'Начать эту сагу');
    await expectInSight(page, '.seats');
    expect(await page.locator('.seat-gift').count()).toBe(WHOLE.setup.gifts.length);
    for (const { type, move } of WHOLE.moves) if (type === 'lifeboat') await press(page, String(move.seat));
    await goOn();

    for (let pick = 0; pick < 9; pick++) {
      if (pick >= 3) await page.getByRole('heading', { name: 'Выберите вещь' }).waitFor();
      await page.locator('.pool .offer:not([aria-disabled="true"])').first().press('Enter');
      if (pick >= 3) await page.locator('.team .offer:focus').press('Enter');
    }
    await click(page, 'К итогу');
    await goOn();

    await expectInSight(page, '.treasures');
    expect(await page.locator('main').textContent()).not.toContain('Второй');
    await expectAccessible(page);
    for (let lair = 0; lair < 3; lair++) {
      await press(page, '1');
      await expectInSight(page, '.moves');
      while ((await page.locator('.onward').count()) === 0) await press(page, '1');
      await goOn();
    }

    await expectInSight(page, '.boast');
    expect(await page.getByRole('textbox').inputValue()).toBe(shareLine(WHOLE, 'ru'));
    await click(page, 'Скопировать');
    await page.getByText('Строка скопирована').waitFor();
    await page.getByRole('rowheader', { name: 'Третий' }).waitFor();
    await expectAccessible(page);
    expect(await recordOf(page)).toEqual(WHOLE.record());
    expect(readRuns(await storedRuns(page))).toEqual([
      { seed: 'page', outcome: 'won', glory: gloryOf(WHOLE.view()), help: [] },
    ]);
    expect(await (await myGames(page)).first().textContent()).toContain('победа');
  });

  test('carries on from a record saved at any point', async () => {
    const page = await site.visit(linkTo(WHOLE));
    await page.locator('.epilogue').waitFor();
    const checksums = POINTS.map((point) => point.record().checksum);
    const isUnderWay = ({ part }) => part.moves > 0;
    const key = (name: string) => () => page.keyboard.press(name);
    const rowed = key(String(WHOLE.moves[1].move.seat));
    // A point, what to wait for, and the next press. From the last, so that none is the game already on the table.
    for (const [point, shown, act] of [
      [pointAt('crossing', 'auto', isUnderWay), '.seats', rowed],
      [pointAt('crossing', 'player', isUnderWay), '.seats', rowed],
      [pointAt('crossing', 'done'), '.onward', key('n')],
      [pointAt('tournament', 'computer', isUnderWay), '.pool .offer:not([aria-disabled="true"])'],
      [pointAt('tournament', 'auto', ({ part }) => part.steps === 3), '.yard', key('2')],
      [pointAt('tournament', 'done'), '.onward', key('n')],
      [pointAt('treasure', 'player'), '.treasures', key('1')],
      [pointAt('duel', 'auto', isUnderWay), '.moves', key('1')],
      [pointAt('duel', 'done'), '.onward', key('n')],
    ].reverse()) {
      const stale = await page.locator('.saga').elementHandle();
      await drop(page, 'saga.json', JSON.stringify(point.record()));
      await page.waitForFunction((element) => !element.isConnected, stale);
      await page.locator(shown).first().waitFor();
      await act?.();
      const { checksum } = await recordOf(page);
      expect(checksums.slice(POINTS.indexOf(point) + 1)).toContain(checksum);
    }
    expect(await storedRuns(page)).toBeNull();
  });

  test("the day's saga is the terminal's, goes there and back, and is found again on the shelf", async () => {
    const page = await site.visit('/saga#daily');
    await click(page, 'Сага дня');
    await press(page, '1');
    const { path, record } = await downloadRecord(page);
    expect(record.setup).toEqual(Session.start(saga, {}, dailySeed()).setup);

    const saved = sandboxFile('daily.json', '');
    tiltyard(['resume', path, '--save', saved], ['грести', '2']);
    const further = readFileSync(saved, 'utf8');
    expect(JSON.parse(further).moves).toHaveLength(2);
    const story = await page.getByRole('log').elementHandle();
    await drop(page, 'daily.json', further);
    await page.waitForFunction((element) => !element.isConnected, story);
    await click(page, 'Новая игра');
    await page.getByRole('textbox').press('Enter');
    await page.locator('.prologue').waitFor();

    await store(page, writeRuns([{ seed: record.seed, outcome: 'lost', glory: 5, help: [] }]));
    await page.goto('/saga#daily');
    await page.getByText(PLAYED_BEFORE.ru).waitFor();
    expect((await recordOf(page)).moves).toEqual(JSON.parse(further).moves);
  });

  test('a hint and an undo leave marks that outlive a reload, and a review leaves none', async () => {
    const page = await site.visit(linkTo(pointAt('crossing', 'done')));
    const marks = () => page.locator('.marks .badge').allTextContents();
    await press(page, 'h');
    await page.locator('#review').waitFor();
    expect(await marks()).toEqual([]);

    await page.goto(linkTo(pointAt('treasure', 'player')));
    await page.locator('.treasures').waitFor();
    expect(await button(page, 'Подсказки').getAttribute('aria-pressed')).toBe('false');
    await press(page, 'h');
    await page.locator('.treasure .best').waitFor();
    await page.reload();
    await drawn(page);
    expect(await marks()).toEqual(['с подсказками']);

    await press(page, 'h1');
    await page.locator('.move .best').waitFor();
    await press(page, 'zz');
    await page.locator('.pool').waitFor();
    await page.reload();
    await drawn(page);
    expect(await marks()).toEqual(['с подсказками', 'с отменой ходов']);
  });

  test("results are added to another tab's, and damaged ones are left as they are", async () => {
    const page = await site.visit(linkTo(LAST_BLOW));
    const earlier = [{ seed: 'other', outcome: 'lost', glory: 5, help: [] }];
    await store(page, writeRuns(earlier));
    await finish(page);
    expect(readRuns(await storedRuns(page))).toEqual(withRun(earlier, WHOLE));
    await page.locator('.score').getByText('1 из 2').waitFor();

    await store(page, '{"format":');
    await press(page, 'z');
    await finish(page);
    await page.getByRole('alert').getByText('Итоги саг повреждены').waitFor();
    expect(await storedRuns(page)).toBe('{"format":');
  });
});
