import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { chromiumPath, launchChromium, NO_CHROMIUM, startSite } from '../../scripts/site.js';
import { sandbox } from './command.ts';

export const PHONE = { viewport: { width: 360, height: 740 } };

export interface Site {
  url: string;
  /** A new visitor, with no cookies or saves, on this path or address. Motion is reduced unless asked for. */
  visit(path: string, options?: BrowserContextOptions): Promise<Page>;
  /** Console errors, exceptions and requests to other hosts. A test fails unless it ends with none. */
  problems: string[];
}

/** A suite that drives the built site in Chromium. Without Chromium it is skipped, unless TILTYARD_REQUIRE_ALL=1. */
export function describeSite(name: string, tests: (site: Site) => void) {
  const skipped = !chromiumPath && process.env.TILTYARD_REQUIRE_ALL !== '1';
  if (skipped) process.stderr.write(`Skipped the browser tests of ${name}. ${NO_CHROMIUM}\n`);

  describe.skipIf(skipped)(name, () => {
    let browser: Browser;
    let server: Awaited<ReturnType<typeof startSite>>;
    const site: Site = {
      url: '',
      problems: [],
      async visit(path, options = {}) {
        const context = await browser.newContext({ baseURL: site.url, reducedMotion: 'reduce', ...options });
        context.on('console', (message) => message.type() === 'error' && site.problems.push(message.text()));
        context.on('weberror', (error) => site.problems.push(String(error.error())));
        context.on('request', (request) => {
          if (new URL(request.url()).origin !== site.url) site.problems.push(`Requested ${request.url()}`);
        });
        const page = await context.newPage();
        await page.goto(path);
        return page;
      },
    };

    beforeAll(async () => {
      browser = await launchChromium();
      server = await startSite(sandbox);
      site.url = server.url;
    });
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close();
      expect(site.problems.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await browser?.close();
      await server?.stop();
    });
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
