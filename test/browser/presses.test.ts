import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeSite, PHONE } from '../support/browser.ts';
import { button, click, downloadRecord, press } from '../support/game-page.ts';

const movesOn = async (page: Page) => (await downloadRecord(page)).record.moves;

async function hold(page: Page, key: string) {
  for (let time = 0; time < 5; time++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

describeSite('presses that nobody meant', (site) => {
  test('a key that is held makes one move', async () => {
    const page = await site.visit('/dragon');
    await hold(page, '2');
    await button(page, 'пропустить').focus();
    await hold(page, 'Enter');
    expect(await movesOn(page)).toEqual(['defend', 'pass']);
  });

  test('Space scrolls after a duel that was ended by keyboard, and starts no other', async () => {
    const page = await site.visit('/dragon');
    await click(page, 'Горыныч');
    while (!(await page.locator('.ending').count())) await press(page, '4');
    // On a busy machine Chromium sometimes drops a scroll that starts just as the ending is drawn.
    const scrolled = () => page.keyboard.press('Space').then(() => page.evaluate(() => scrollY));
    await expect.poll(scrolled, { interval: 300, timeout: 20_000 }).toBeGreaterThan(0);
    expect(await page.locator('.review').count()).toBe(1);
  });

  test.each([
    ['tap', { ...PHONE, hasTouch: true }],
    ['click', PHONE],
  ])("a double %s on a dialog's button does not reach the move beneath", async (kind, device) => {
    const page = await site.visit('/dragon', device);
    await click(page, 'Поделиться');
    await page.getByLabel('Ссылка').waitFor();
    const { x, y, width } = await button(page, 'Закрыть').boundingBox();
    const move = await button(page, 'защита').boundingBox();
    await page.evaluate((by) => scrollBy(0, by), move.y - y);
    const spot = [x + width - 8, y + 15];
    const press = () => (kind === 'tap' ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));

    if (kind === 'click') await page.mouse.dblclick(...spot);
    else await Promise.all([press(), press()]);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await page.locator('.round strong').textContent()).toBe('1');

    // The same spot, pressed by itself, is a move.
    await page.waitForTimeout(500);
    await press();
    await page.getByRole('log').getByText('Раунд 2').waitFor();
  });
});
