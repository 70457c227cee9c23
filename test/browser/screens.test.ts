import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeSite, PHONE } from '../support/browser.ts';
import { click } from '../support/game-page.ts';

const LAPTOP = { viewport: { width: 1280, height: 720 } };

async function expectInSight(page: Page, selector: string) {
  await page.evaluate(() => document.fonts.ready);
  const { y, height } = await page.locator(selector).boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
}

describeSite('small screens', (site) => {
  test.each([
    ['/lifeboat', '.seats'],
    ['/dragon', '.moves'],
    ['/arena', '.remote'],
  ])('%s is played on a laptop without scrolling', async (path, controls) => {
    const page = await site.visit(path, LAPTOP);
    await expectInSight(page, controls);
    await expectInSight(page, '.log');
  });

  test('a battle starts on a phone without scrolling', async () => {
    const page = await site.visit('/arena', PHONE);
    await expectInSight(page, '.gong');
    await page.locator('.gong').click();
    await page.getByRole('button', { name: 'Пауза' }).waitFor();
  });

  test.each(['/lifeboat', '/dragon', '/arena'])('a new game on %s comes into sight on a phone', async (path) => {
    const page = await site.visit(path, PHONE);
    await page.locator('.colophon').scrollIntoViewIfNeeded();
    await click(page, 'Новая игра');
    await click(page, 'Начать');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await expectInSight(page, '.scene');
  });
});
