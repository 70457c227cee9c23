import { expect, test } from 'vitest';
import { describeSite, expectAccessible, PHONE } from '../support/browser.ts';

describeSite('the home page', (site) => {
  test('is Russian whatever the locale, and remembers a switch to English', async () => {
    const page = await site.visit('/', { locale: 'en-US' });
    expect(await page.title()).toBe('Ристалище');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'In English' }).click();
    await page.getByRole('navigation').getByRole('link', { name: 'Dragon' }).click();
    await expect.poll(() => page.title()).toBe('Dragon · Tiltyard');
  });

  test('fits a phone', async () => {
    await expectAccessible(await site.visit('/', PHONE));
  });
});
