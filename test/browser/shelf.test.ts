import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { arena, dragon, openRecord, Session } from '../../src/index.ts';
import saves from '../fixtures/first-release/browser-saves.json';
import { describeSite, expectAccessible, PHONE } from '../support/browser.ts';
import { sandboxFile } from '../support/command.ts';
import {
  button,
  click,
  downloadRecord,
  logOf,
  myGames,
  newGame,
  openRecordFile,
  pathOf,
  press,
} from '../support/game-page.ts';
import { linkTo, storyOf } from '../support/stories.ts';

async function downloadFrom(page: Page, row) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(row, 'Скачать').click()]);
  return readFileSync(await pathOf(file), 'utf8').trimEnd();
}

function fillStorage(page: Page, storages) {
  return page.evaluate((given) => {
    for (const [name, items] of Object.entries(given)) Object.assign(window[name], items);
  }, storages);
}

function forbidShelf(page: Page) {
  return page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
}

async function reopen(page: Page, words: string) {
  await button((await myGames(page)).filter({ hasText: words }), 'Открыть').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

describeSite('the shelf of games', (site) => {
  test("a friend's link leaves the own duel whole, through a move, a reload and another language", async () => {
    const page = await site.visit('/dragon', PHONE);
    await newGame(page, 'Классика', { 'Код игры': 'своя' });
    await press(page, '112');
    const story = await logOf(page);
    await page.goto(linkTo(Session.start(dragon, { opponent: 'whelp' }, 'чужая')));
    await page.getByText('Прежняя игра ждёт вас').waitFor();
    await press(page, '1');
    await page.reload();
    await page.getByRole('link', { name: 'In English' }).click();
    await page.getByRole('link', { name: 'По-русски' }).click();
    await page.getByText('Код игры: чужая').waitFor();

    expect(await (await myGames(page)).allInnerTexts()).toEqual([
      expect.stringMatching(/Дракон: тактика, Герой \(1000\) и Дымок \(1750\)\s+не окончена · 1 ход · код чужая/),
      expect.stringContaining('3 хода · код своя'),
    ]);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await reopen(page, 'своя');
    expect(await logOf(page)).toEqual(story);
  });

  test('mode buttons, pressed in turn or twice, keep the way back and leave no litter', async () => {
    const page = await site.visit('/dragon');
    await press(page, '11');
    const story = await logOf(page);
    await click(page, 'Тактика');
    await button(page, 'Горыныч').dblclick();
    await click(page, 'Вернуться к ней');
    await expect.poll(() => logOf(page)).toEqual(story);
    expect(await (await myGames(page)).count()).toBe(1);
  });

  test('opens a game on its own page, downloads it, and deletes it only when told twice', async () => {
    const page = await site.visit('/lifeboat');
    await press(page, '43');
    const { record } = await downloadRecord(page);
    await click(page, 'Плавание');
    await press(page, '4');
    await page.goto('/dragon');
    await reopen(page, 'классика');
    await page.getByText('Гребков: 2').waitFor();

    const row = (await myGames(page)).filter({ hasText: 'классика' });
    expect(JSON.parse(await downloadFrom(page, row))).toEqual(record);
    await button(row, 'Удалить').dblclick();
    await button(row, 'Удалить').click();
    await button(row, 'Удалить насовсем').click();
    await row.waitFor({ state: 'detached' });
    await page.reload();
    await page.getByText('Гребков: 0').waitFor();
    expect(await (await myGames(page)).allInnerTexts()).toEqual([expect.stringContaining('плавание')]);
  });

  test('two tabs that go on from one game end with two', async () => {
    const first = await site.visit('/dragon');
    await press(first, '1');
    const second = await first.context().newPage();
    await second.goto('/dragon');
    await press(second, '22');
    await press(first, '4');
    for (const [tab, moves] of [
      [first, ['attack', 'pass']],
      [second, ['attack', 'defend', 'defend']],
    ]) {
      await tab.reload();
      expect((await downloadRecord(tab)).record.moves).toEqual(moves);
    }
    expect(await (await myGames(first)).count()).toBe(2);
  });

  test('holds a battle too large for localStorage, and how far it got', async () => {
    const text = JSON.stringify(Session.start(arena, { count: 6000 }, 'толпа').record());
    expect(text.length).toBeGreaterThan(5 * 2 ** 20);
    const page = await site.visit('/arena');
    await openRecordFile(page, sandboxFile('crowd.json', text));
    await page.locator('.crowd').waitFor();
    await press(page, '2');
    expect(await (await myGames(page)).count()).toBe(1);
    await page.reload();
    await page.getByText('Ударов: 1').waitFor();
    await page.getByText('из 6000').waitFor();
  });

  test("the first release's saves move onto it, every one and once", async () => {
    const page = await site.visit('/');
    await fillStorage(page, saves);
    for (const [slot, text] of Object.entries(saves.sessionStorage)) {
      await page.goto(`/${slot.split(':')[1]}`);
      expect((await logOf(page)).slice(1)).toEqual(storyOf(openRecord(text)));
      expect((await downloadRecord(page)).record).toEqual(JSON.parse(text));
    }
    const texts = new Set([saves.localStorage, saves.sessionStorage].flatMap(Object.values));
    const shelved = [];
    for (const row of await (await myGames(page)).all()) shelved.push(await downloadFrom(page, row));
    expect(shelved.sort()).toEqual([...texts].sort());
    expect(shelved).toHaveLength(5);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  const record = Session.start(dragon, {}, 'seed').record();
  test.each([
    ['cut short', JSON.stringify(record).slice(0, 80), 'не целый файл JSON'],
    ['altered', JSON.stringify({ ...record, seed: 'lucky' }), 'контрольная сумма не сходится'],
    ['from a newer version', JSON.stringify({ ...record, format: 99 }), 'более новой версией'],
  ])('a save that is %s is reported, and kept as it is', async (_kind, text, cause) => {
    const page = await site.visit('/');
    await fillStorage(page, { localStorage: { 'tiltyard:dragon': text } });
    await page.goto('/dragon');
    await page.getByRole('alert').getByText(cause).waitFor();
    await press(page, '11');
    await page.reload();
    expect(await logOf(page)).toContain('Раунд 3');
    expect(await downloadFrom(page, (await myGames(page)).filter({ hasText: 'не открывается' }))).toBe(text);
  });

  test('a browser that forbids the shelf says so, keeps games while it is open, and leaves old saves alone', async () => {
    const page = await site.visit('/');
    const old = { 'tiltyard:dragon': saves.localStorage['tiltyard:dragon'] };
    await fillStorage(page, { localStorage: old });
    await forbidShelf(page);
    await page.goto('/dragon');
    await press(page, '1');
    await page.getByRole('alert').getByText('Браузер не даёт сохранить игру').waitFor();
    const story = await logOf(page);
    await click(page, 'Классика');
    await press(page, '1');
    await reopen(page, 'Горыныч');
    expect(await logOf(page)).toEqual(story);
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(old);
  });

  test('a write that fails loses nothing of what was saved before it', async () => {
    const page = await site.visit('/dragon');
    await press(page, '1');
    await page.evaluate(() => {
      const { commit } = IDBTransaction.prototype;
      IDBTransaction.prototype.commit = function () {
        IDBTransaction.prototype.commit = commit;
        this.abort();
      };
    });
    await press(page, '2');
    await page.getByRole('alert').getByText('Браузер не даёт сохранить игру').waitFor();
    await click(page, 'Тактика');
    await press(page, '55');
    await page.reload();
    await reopen(page, 'классика');
    expect((await downloadRecord(page)).record.moves).toEqual(['attack']);
  });
});
