import { readFileSync } from 'node:fs';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { chromiumPath } from '../../scripts/site.js';
import { BUILD_STATS, OFFERS } from '../../src/games/arena/builds.ts';
import { openRecord } from '../../src/play/records.ts';
import { describeSite, expectAccessible, PHONE } from '../support/browser.ts';
import { button, pathOf } from '../support/game-page.ts';

async function enlist(page: Page, name: string) {
  await page.locator('[name=name]').fill(name);
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/battles\/\d+$/);
}

async function follow(page: Page, click: Promise<void>, heading: string | RegExp) {
  await click;
  await page.getByRole('heading', { level: 1, name: heading }).waitFor();
  await page.waitForLoadState();
}

describeSite('the shared arena', (site) => {
  test('create, fight, replay and climb the ladder', async () => {
    const page = await site.visit('/ladder');
    await expectAccessible(page);
    await follow(page, page.getByRole('link', { name: 'Создать бойца' }).click(), 'Свой боец');
    await page.getByRole('radio', { name: /^эльф/i }).check();
    await expectAccessible(page);
    await enlist(page, 'Василиса <b>');
    await expectAccessible(page);
    expect(await page.locator('.notice').innerText()).toMatch(/Василиса <b> занимает \d+-е место из 10/);

    await follow(page, button(page, 'Ещё бой!').click(), 'Бой 2');
    await follow(page, page.locator('.notice a').click(), 'Василиса <b>');
    await expectAccessible(page);
    await follow(page, page.getByRole('link', { name: 'Бой 1' }).click(), 'Бой 1');
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Скачать запись').click()]);
    const { setup } = openRecord(readFileSync(await pathOf(download), 'utf8'));
    expect(setup.fighters[0]).toMatchObject({ name: 'Василиса <b>', class: 'elf' });
    await follow(page, page.getByRole('link', { name: 'Смотреть бой' }).click(), 'Арена');
    await page.getByText('Василиса <b>').first().waitFor();

    await follow(page, page.getByRole('link', { name: 'Рейтинг', exact: true }).click(), 'Рейтинг');
    expect(await page.locator('tbody tr').innerText()).toMatch(/^1\s+Василиса <b> эльф ваш\s+\d+\s+2\s/);
    await expectAccessible(page);
  });

  test('the budget meter follows the sliders and the keyboard', async () => {
    const page = await site.visit('/fighters/new?lang=en');
    const { budget, hp } = OFFERS.paladin;
    const meter = page.getByRole('status');
    await button(page, 'Reset').click();
    await meter.getByText(`${budget} points left.`).waitFor();
    await page.getByRole('slider', { name: 'hp' }).press('ArrowRight');
    await meter.getByText(`${budget - hp.price} point`).waitFor();
    expect(await page.getByRole('spinbutton', { name: 'hp' }).inputValue()).toBe(String(hp.min + hp.step));
    for (const name of BUILD_STATS) await page.getByRole('slider', { name }).press('End');
    await meter.getByText(`you have only ${budget}`).waitFor();
    await page.getByRole('spinbutton', { name: 'hp' }).fill('');
    await meter.getByText('does not fit').waitFor();
    await button(page, 'At random').click();
    await enlist(page, 'Gambler');
  });

  test('every page fits a phone, in English and with the longest name', async () => {
    const page = await site.visit('/fighters/new?lang=en', PHONE);
    await enlist(page, 'W'.repeat(60));
    expect(await page.locator('.notice').innerText()).toMatch(/finishes (1st|2nd|3rd|[4-9]th|10th) of 10/);
    expect(await page.locator('.lineup [data-own=true] .name').allInnerTexts()).toEqual(['W'.repeat(60)]);
    await page.locator('summary').click();
    await expectAccessible(page);
    const fighter = await page.locator('.notice a').getAttribute('href');
    for (const path of [fighter, '/fighters/new', '/ladder', '/arena/random', '/fighters/1/recover', '/fighters/999']) {
      await page.goto(path);
      await expectAccessible(page);
    }
    expect(site.problems.splice(0)).toEqual([expect.stringContaining('404')]);
  });

  test("the podium shows the ladder's first three", async () => {
    const page = await site.visit('/fighters/new', PHONE);
    for (const name of ['Аня', '龍'.repeat(60), '🐉']) {
      await page.goto('/fighters/new');
      await enlist(page, name);
    }
    await page.goto('/ladder');
    const names = await page.locator('.standings .name').allTextContents();
    expect(await page.locator('.podium .name').allTextContents()).toEqual(names.slice(0, 3));
    await expectAccessible(page);
  });

  test('without JavaScript a fighter is made, moved and retired', async () => {
    const page = await site.visit('/fighters/new', { javaScriptEnabled: false });
    await page.getByRole('radio', { name: /^воин/i }).check();
    expect(await page.getByRole('spinbutton').count()).toBe(3);
    await page.getByRole('spinbutton', { name: 'здоровье' }).fill(String(OFFERS.warrior.hp.min));
    await enlist(page, 'Старовер');
    await follow(page, page.locator('.notice a').click(), 'Старовер');
    expect(await page.locator('.stat-line').innerText()).toContain(String(OFFERS.warrior.hp.min));
    const link = await page.getByLabel('Ссылка для восстановления').inputValue();

    const other = await site.visit(link, { javaScriptEnabled: false });
    await other.getByLabel('Ссылка для восстановления').fill(link);
    await follow(other, button(other, 'Забрать себе').click(), 'Старовер');
    await other.getByText('Отправить на покой').click();
    await button(other, 'Да, на покой').click();
    await other.getByText(/Боец №\s\d+, на покое/).waitFor();
  });

  test("over plain HTTP, as on a classroom's network, ownership and copying links work", async () => {
    // Browsers treat loopback as secure, but not a name that merely leads there.
    const args = [
      '--host-resolver-rules=MAP classroom.test 127.0.0.1',
      '--no-proxy-server',
      '--disable-background-networking',
    ];
    const browser = await chromium.launch({ executablePath: chromiumPath, args });
    onTestFinished(() => browser.close());
    const [page, other] = [await browser.newPage(), await browser.newPage()];
    await page.goto(`${site.url.replace('127.0.0.1', 'classroom.test')}/fighters/new`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await enlist(page, 'Школяр');
    await follow(page, page.locator('.notice a').click(), 'Школяр');
    const link = await page.getByLabel('Ссылка для восстановления').inputValue();
    await button(page, 'Скопировать').last().click();
    await page.getByText('Ссылка скопирована.').waitFor();
    await follow(page, page.getByRole('link', { name: 'Свой боец' }).click(), 'Свой боец');
    await page.getByLabel('Имя').press('ControlOrMeta+V');
    expect(await page.getByLabel('Имя').inputValue()).toBe(link.slice(0, 60));

    const sent: string[] = [];
    other.on('request', (request) => sent.push(request.url().split('#')[0], request.headers().referer ?? ''));
    await other.goto(link);
    await follow(other, button(other, 'Забрать себе').click(), 'Школяр');
    await follow(other, button(other, 'В бой!').click(), /^Бой/);
    expect(sent.join()).not.toContain(link.split('#')[1]);
    await page.reload();
    expect(await page.getByText('Ваша дружина').count()).toBe(0);
  });
});
