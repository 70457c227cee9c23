// A test's tabs in the shared Chromium. A new tab's first page costs twice as much as a used one's, so one tab is
// wiped and handed on from test to test.
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { inject } from 'vitest';

// The least that gets the wide layout, since painting is much of a test's cost.
const SMALL_LAPTOP = { width: 1000, height: 600 };

export const problems: string[] = [];

let browser: Browser | undefined;
let spare: Page | undefined;
let reusable: Page | undefined;

async function newTab(options: BrowserContextOptions) {
  const { baseURL = inject('shared').url } = options;
  browser ??= await chromium.connect(inject('shared').browser);
  const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...options });
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  context.on('weberror', (error) => problems.push(String(error.error())));
  return context.newPage();
}

/** What a test does through these cannot be wiped. */
function retireIfChanged(page: Page) {
  for (const [owner, method] of [
    [page, 'addInitScript'],
    [page, 'route'],
    [page, 'emulateMedia'],
    [page.clock, 'install'],
    [page.context(), 'addInitScript'],
    [page.context(), 'route'],
    [page.context(), 'setOffline'],
  ]) {
    const original = owner[method].bind(owner);
    owner[method] = (...args) => {
      reusable = undefined;
      return original(...args);
    };
  }
  return page;
}

/** A tab that shares no cookie and no storage with any other. */
export async function openTab({ viewport = SMALL_LAPTOP, ...special }: BrowserContextOptions) {
  if (reusable || Object.keys(special).length > 0) return newTab({ viewport, ...special });
  reusable = spare ?? retireIfChanged(await newTab({}));
  spare = undefined;
  await reusable.setViewportSize(viewport);
  return reusable;
}

async function wiped(page: Page) {
  for (const other of page.context().pages()) if (other !== page) await other.close();
  // A page may save as it is left.
  await page.goto('/favicon.svg');
  await page.evaluate(() => sessionStorage.clear());
  const devtools = await page.context().newCDPSession(page);
  const storageTypes = 'cookies,indexeddb,local_storage';
  await devtools.send('Storage.clearDataForOrigin', { origin: inject('shared').url, storageTypes });
  await devtools.detach();
  return page;
}

export async function closeTabs() {
  const used = reusable;
  reusable = undefined;
  if (used && !used.isClosed()) spare = await wiped(used);
  for (const context of browser?.contexts() ?? []) if (context !== spare?.context()) await context.close();
}
