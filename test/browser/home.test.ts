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

  test.each([
    ['ru', 'Играть За бортом Дракон Арена Сага Вместе Турнир Рейтинг Создавать Лаборатория'],
    ['en', 'Play Lifeboat Dragon Arena Saga Together Tournament Ladder Design Lab'],
  ])('in %s has the groups of the menu, which a phone shows whole and without a script', async (language, names) => {
    const page = await site.visit(`/?lang=${language}`, { ...PHONE, javaScriptEnabled: false });
    const menu = await page.locator('nav :is(span, a)').allTextContents();
    const home = await page.locator('main :is(h2, h3, strong)').allTextContents();
    expect(menu.join(' ')).toBe(names);
    expect(home.filter((name) => menu.includes(name))).toEqual(menu);
    for (const link of await page.locator('nav a').all()) {
      const { x, width, height } = await link.boundingBox();
      expect([x >= 0, x + width <= PHONE.viewport.width, Math.min(width, height) >= 24]).toEqual([true, true, true]);
    }
    expect((await page.locator('.masthead').boundingBox()).height).toBeLessThan(180);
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

  test.each(['/', '/lifeboat', '/dragon', '/arena'])('%s loads under 100 kB of gzipped script', async (path) => {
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
