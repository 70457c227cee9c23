import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { describeSite, expectAccessible, expectToFit, PHONE } from '../support/browser.ts';

describeSite('the home page', (site) => {
  test('is Russian whatever the locale, and remembers a switch to English', async () => {
    const page = await site.visit('/', { locale: 'en-US' });
    expect(await page.title()).toBe('Ристалище');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'In English' }).click();
    await page.getByRole('link', { name: 'Enter the cave' }).click();
    await page.getByRole('log', { name: 'Chronicle' }).waitFor();
    expect(await page.title()).toBe('Dragon · Tiltyard');
  });

  test('fits a phone, with its title on one line', async () => {
    const page = await site.visit('/', PHONE);
    await expectToFit(page);
    expect((await page.locator('h1').boundingBox())?.height).toBeLessThan(50);
  });

  test('leads only to pages that exist', async () => {
    const page = await site.visit('/');
    const paths = await page.locator('a[href^="/"]').evaluateAll((links) => links.map((link) => link.pathname));
    expect(new Set(paths).size).toBe(11);
    for (const path of new Set(paths)) expect((await fetch(site.url + path)).status, path).toBe(200);
  });

  test('opens the classic boat and the voyage, each by its own name', async () => {
    const page = await site.visit('/');
    await page.getByRole('link', { name: 'Сесть на вёсла' }).click();
    await page.getByRole('button', { name: 'Классика', pressed: true }).waitFor();
    await page.goBack();
    await page.getByRole('link', { name: 'В плавание' }).click();
    await page.getByRole('button', { name: 'Плавание', pressed: true }).waitFor();
  });

  test("ships its fonts' licences", async () => {
    const text = await (await fetch(`${site.url}/font-licences.txt`)).text();
    expect(text.match(/@fontsource\/.*|SIL OPEN FONT LICENSE Version 1.1/g)).toHaveLength(4);
  });

  test('keeps still for those who ask', async () => {
    const count = async (reducedMotion) =>
      (await site.visit('/', { reducedMotion })).evaluate(() => document.getAnimations().length);
    expect(await count('no-preference')).toBeGreaterThan(0);
    expect(await count('reduce')).toBe(0);
  });

  test.each(['/', '/lifeboat', '/dragon'])('%s loads under 100 kB of gzipped script', async (path) => {
    const page = await site.visit(path);
    const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    let bytes = 0;
    for (const url of loaded.filter((name) => name.endsWith('.js'))) {
      const response = await fetch(url);
      expect(response.headers.get('content-encoding')).toBe('gzip');
      expect(response.headers.get('cache-control')).toContain('immutable');
      bytes += gzipSync(await response.arrayBuffer()).length;
    }
    expect(bytes > 0).toBe(path !== '/');
    expect(bytes).toBeLessThan(100_000);
  });

  test('a game page without JavaScript points to a battle that needs none', async () => {
    const page = await site.visit('/dragon', { javaScriptEnabled: false });
    expect(await page.locator('main a').getAttribute('href')).toBe('/arena/random');
  });
});
