import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { BUILD_STATS, OFFERS } from '../../src/games/arena/builds.ts';
import { openRecord } from '../../src/play/records.ts';
import { dump } from '../server/databases.ts';
import { Guest, startApp } from '../server/site.ts';
import { describeSite, expectAccessible, expectToFit, PHONE } from '../support/browser.ts';
import { button, pathOf } from '../support/game-page.ts';
import { enlist, follow } from './ladder-page.ts';

describeSite('the shared arena', (site) => {
  test('create, fight, replay and climb the ladder', async () => {
    const page = await site.visit('/ladder', { baseURL: (await startApp()).url });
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
    await expectToFit(page);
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
      await (path.endsWith('recover') ? expectAccessible : expectToFit)(page);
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

  test('what was typed outlasts Back and a change of language, and the budget is that of the numbers shown', async () => {
    const page = await site.visit('/fighters/new');
    const { budget, hp, attack, protection } = OFFERS.warrior;
    await page.getByRole('radio', { name: /^воин/i }).check();
    await button(page, 'Сбросить').click();
    await page.getByRole('spinbutton', { name: 'здоровье' }).fill(String(hp.min + hp.step));
    await page.getByLabel('Имя').fill('Возвращенец');
    const expectKept = async () => {
      await page
        .getByRole('status')
        .getByText(new RegExp(`(^| )${budget - hp.price} `))
        .waitFor();
      const numbers = await page
        .getByRole('spinbutton')
        .evaluateAll((fields) => fields.map(({ value }) => Number(value)));
      expect(numbers).toEqual([hp.min + hp.step, attack.min, protection.min * 100]);
      expect(await page.locator('.sheet-warrior .stat-line').innerText()).toContain(String(hp.min + hp.step));
      expect(await page.locator('[name=name]').inputValue()).toBe('Возвращенец');
    };
    await page.goto('/ladder');
    await page.goBack();
    await expectKept();
    await follow(page, page.getByRole('link', { name: 'In English' }).click(), /fighter/i);
    await expectKept();

    await enlist(page, 'Возвращенец');
    await page.goBack();
    await page.getByRole('slider').first().waitFor();
    expect(await page.locator('[name=name]').inputValue()).toBe('');
  });

  test("a stored name's tower of accents stays in its own row", async () => {
    const { url } = await startApp();
    for (const name of ['Anz', 'Boz', 'Vez']) await new Guest(url).enlist(name);
    const page = await site.visit('/ladder', { baseURL: url });
    const topRow = async () => PNG.sync.read(await page.locator('.standings tbody tr').first().screenshot()).data;
    const lastName = page.locator('.standings .name').last();
    const pileUp = (count: number) => lastName.evaluate((name, marks) => name.append(marks), '\u0302'.repeat(count));
    // The first accents change the letter's font, and so move the columns.
    await pileUp(2);
    await page.evaluate(() => document.fonts.ready);
    const before = await topRow();
    await pileUp(54);
    const inked = (await topRow()).filter((shade, at) => Math.abs(shade - before[at]) > 80);
    expect(inked.length).toBe(0);
  });

  test('a double click on a slow link, without JavaScript, is one battle and no error', async () => {
    const { url, queries } = await startApp();
    const page = await site.visit('/fighters/new', { baseURL: url, javaScriptEnabled: false });
    const doubleClick = async (name: string, battle: number) => {
      const target = button(page, name);
      await target.scrollIntoViewIfNeeded();
      const { x, y } = await target.boundingBox();
      // The server has the first post, but its answer never reaches the browser.
      const served = new Promise((resolve) =>
        page.route('**/fighters/**', (route) => route.fetch({ maxRedirects: 0 }).then(resolve), { times: 1 }),
      );
      await page.mouse.click(x + 20, y + 10);
      await served;
      await follow(page, page.mouse.click(x + 20, y + 10), `Бой ${battle}`);
      expect((await dump(queries)).battles).toHaveLength(battle);
    };
    await page.getByLabel('Имя').fill('Торопыга');
    await doubleClick('Выйти на арену', 1);
    await doubleClick('Ещё бой!', 2);
  });
});
