import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, inject } from 'vitest';
import { chromiumPath, NO_CHROMIUM } from '../../scripts/site.js';

export const PHONE = { viewport: { width: 360, height: 740 } };

export interface Site {
  url: string;
  /** A new visitor, with no cookies or saves, on this path or address. Motion is reduced unless asked for.
   * Every suite shares one server; give `baseURL` to visit another. */
  visit(path: string, options?: BrowserContextOptions): Promise<Page>;
  /** Console errors, exceptions and requests to other hosts. A test fails unless it ends with none. */
  problems: string[];
}

/** A game's page draws itself a moment after it loads, once it has looked at the shelf. */
export function drawn(page: Page) {
  return page.locator('#app:empty').waitFor({ state: 'detached' });
}

/** A suite that drives the built site in Chromium. Without Chromium it is skipped, unless TILTYARD_REQUIRE_ALL=1. */
export function describeSite(name: string, tests: (site: Site) => void) {
  const skipped = !chromiumPath && process.env.TILTYARD_REQUIRE_ALL !== '1';
  if (skipped) process.stderr.write(`Skipped the browser tests of ${name}. ${NO_CHROMIUM}\n`);

  describe.skipIf(skipped)(name, () => {
    let browser: Browser;
    const site: Site = {
      url: '',
      problems: [],
      async visit(path, options = {}) {
        const { baseURL = site.url } = options;
        const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...options });
        context.on('console', (message) => message.type() === 'error' && site.problems.push(message.text()));
        context.on('weberror', (error) => site.problems.push(String(error.error())));
        context.on('request', (request) => {
          if (new URL(request.url()).origin !== baseURL) site.problems.push(`Requested ${request.url()}`);
        });
        const page = await context.newPage();
        await page.goto(path);
        if (options.javaScriptEnabled !== false) await drawn(page);
        return page;
      },
    };

    beforeAll(async () => {
      const shared = inject('shared');
      if (!shared) throw new Error(NO_CHROMIUM);
      browser = await chromium.connect(shared.browser);
      site.url = shared.url;
    });
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close();
      expect(site.problems.splice(0)).toEqual([]);
    });
    afterAll(() => browser?.close());
    tests(site);
  });
}

/** The page passes axe, and does not scroll sideways. */
export async function expectAccessible(page: Page) {
  // Preloading would fetch stylesheets from inside the page, only for rules that are off by default.
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth)).toBeLessThanOrEqual(0);
}

export async function expectInSight(page: Page, selector: string) {
  await page.evaluate(() => document.fonts.ready);
  const { y, height } = await page.locator(selector).boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
}
