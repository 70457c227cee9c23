import type { Page } from 'playwright-core';

export async function enlist(page: Page, name: string) {
  await page.locator('[name=name]').fill(name);
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/battles\/\d+$/);
}

export async function follow(page: Page, click: Promise<void>, heading: string | RegExp) {
  await click;
  await page.getByRole('heading', { level: 1, name: heading }).waitFor();
  await page.waitForLoadState();
}
