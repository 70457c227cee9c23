import { expect, test } from 'vitest';
import { SCHOOL_HOST } from '../../scripts/site.js';
import { nginxBefore, testWith } from '../server/hosting.ts';
import { startApp } from '../server/site.ts';
import { describeSite, expectAccessible } from '../support/browser.ts';
import { button, logOf, press, shareLink } from '../support/game-page.ts';
import { enlist, follow } from './ladder-page.ts';

const direct = async () => (await startApp()).url.replace('127.0.0.1', SCHOOL_HOST);
const proxied = async () => nginxBefore((await startApp({ trustProxy: true })).url, 'https');

// Browsers treat loopback as secure, but not a name that merely leads there.
const SET_UPS = [
  { name: "over plain HTTP, as on a classroom's network", needs: [], start: direct },
  { name: 'behind nginx with HTTPS, as documented', needs: ['nginx', 'openssl'], start: proxied },
];

describeSite('the site under a name that is not localhost', (site) => {
  for (const { name, needs, start } of SET_UPS) {
    testWith(...needs)(`${name}: the ladder, a shared game and the lab all work`, async () => {
      const baseURL = await start();
      const isSecure = baseURL.startsWith('https:');
      const visit = (path: string) => site.visit(path, { baseURL, ignoreHTTPSErrors: true });

      const page = await visit('/fighters/new/');
      expect([page.url(), await page.evaluate(() => isSecureContext)]).toEqual([`${baseURL}/fighters/new`, isSecure]);
      await enlist(page, 'Школяр');
      expect(await page.context().cookies()).toMatchObject([{ name: 'tiltyard_owner', secure: isSecure }]);
      await follow(page, button(page, 'Ещё бой!').click(), 'Бой 2');
      await follow(page, page.locator('.notice a').click(), 'Школяр');
      const link = await page.getByLabel('Ссылка для восстановления').inputValue();
      expect(link).toContain(`${baseURL}/fighters/1/recover#`);
      await button(page, 'Скопировать').last().click();
      await page.getByText('Ссылка скопирована.').waitFor();
      await follow(page, page.getByRole('link', { name: 'Рейтинг', exact: true }).click(), 'Рейтинг');
      await follow(page, page.getByRole('link', { name: 'Свой боец' }).click(), 'Свой боец');
      await page.getByLabel('Имя').press('ControlOrMeta+V');
      expect(await page.getByLabel('Имя').inputValue()).toBe(link.slice(0, 60));

      const friend = await visit('/ladder');
      const sent: string[] = [];
      friend.on('request', (request) => sent.push(request.url().split('#')[0], request.headers().referer ?? ''));
      await friend.goto(link);
      await follow(friend, button(friend, 'Забрать себе').click(), 'Школяр');
      await follow(friend, button(friend, 'В бой!').click(), 'Бой 3');
      expect(sent.join()).not.toContain(link.split('#')[1]);
      await page.reload();
      expect(await page.getByText('Ваша дружина').count()).toBe(0);

      await page.goto('/dragon');
      const opening = await logOf(page);
      await press(page, '11');
      await expect.poll(() => logOf(page)).not.toEqual(opening);
      const game = await shareLink(page);
      expect(game).toContain(`${baseURL}/dragon#`);
      await friend.goto(game);
      await expect.poll(() => logOf(friend), { timeout: 30_000 }).toEqual(await logOf(page));

      await Promise.all([page.waitForEvent('worker'), page.goto('/lab')]);
      await page.locator('.gist', { hasText: '88,40%' }).waitFor();
    });
  }
});

// The browser has one clipboard and files run side by side, so every test that copies is in this file.
describeSite('the clipboard', (site) => {
  test('a link is copied without the clipboard API, as over plain HTTP', async () => {
    const page = await site.visit('/dragon');
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await button(page, 'Поделиться').click();
    const link = await page.getByRole('textbox', { name: 'Ссылка' }).inputValue();
    await button(page, 'Скопировать').click();
    await page.getByText('Ссылка скопирована.').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await button(page, 'Новая игра').click();
    await page.getByLabel('Код игры').press('ControlOrMeta+V');
    expect(await page.getByLabel('Код игры').inputValue()).toBe(link);
  });
});
