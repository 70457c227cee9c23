import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterEach, beforeAll, describe, expect, inject } from 'vitest';
import { chromiumPath, NO_CHROMIUM } from '../../scripts/site.js';
import { closeTabs, openTab, problems } from './tabs.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { viewport: { width: 360, height: 740 } };

export interface Site {
  url: string;
  /** A new visitor, with no cookies or saves, on this path or address. Motion is reduced unless asked for.
   * Every suite shares one server; give `baseURL` to visit another. */
  visit(path: string, options?: BrowserContextOptions): Promise<Page>;
  /** Exceptions and console errors, which include any request that the site's policy refuses. A test fails unless it ends with none. */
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
    const site: Site = {
      url: '',
      problems,
      async visit(path, options = {}) {
        const page = await openTab(options);
        await page.goto(path);
        if (options.javaScriptEnabled !== false) await drawn(page);
        return page;
      },
    };
    beforeAll(() => {
      if (!chromiumPath) throw new Error(NO_CHROMIUM);
      site.url = inject('shared').url;
    });
    afterEach(async () => {
      await closeTabs();
      expect(problems.splice(0)).toEqual([]);
    });
    tests(site);
  });
}

export async function expectToFit(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth)).toBeLessThanOrEqual(0);
}

/** The page passes axe, and does not scroll sideways. An audit takes seconds, so each view gets one. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  // Preloading would fetch stylesheets from inside the page, only for rules that are off by default.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ preload: false, resultTypes: ['violations'] })).violations,
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  await expectToFit(page);
}

export async function expectInSight(page: Page, selector: string) {
  await page.evaluate(() => document.fonts.ready);
  const { y, height } = await page.locator(selector).boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
}
