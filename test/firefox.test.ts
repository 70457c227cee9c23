// Each page, played once with animation on. Playwright needs its own build of Firefox, so Puppeteer drives the stock
// one, through WebDriver BiDi.
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { programPath, startSite } from '../scripts/site.js';
import { arena, dragon, lifeboat, Session } from '../src/index.ts';
import { sandbox } from './support/command.ts';
import { linkTo, storyOf } from './support/stories.ts';

const NO_FIREFOX = 'Firefox was not found: install it (apt install firefox-esr), or set FIREFOX to its path.';
const executablePath = programPath(['firefox-esr', 'firefox', 'firefox.exe'], process.env.FIREFOX);
const skipped = !executablePath && process.env.TILTYARD_REQUIRE_ALL !== '1';
if (skipped) process.stderr.write(`Skipped the tests in Firefox. ${NO_FIREFOX}\n`);

function played(game, settings, moves) {
  const session = Session.start(game, settings, 'лиса');
  const link = linkTo(session);
  for (const move of moves) {
    session.advance();
    session.play(move);
  }
  session.advance();
  return { link, story: storyOf(session) };
}

describe.skipIf(skipped)('the pages in Firefox', () => {
  let browser: Browser;
  let page: Page;
  let site: Awaited<ReturnType<typeof startSite>>;
  const problems: string[] = [];

  async function textsOf(selector: string) {
    await page.waitForSelector(selector);
    return page.$$eval(selector, (all) => all.map((element) => element.textContent));
  }
  const shows = (text: string) => page.waitForFunction((part) => document.body?.textContent.includes(part), {}, text);
  const click = (words: string) => page.locator(`button::-p-text(${words})`).click();

  beforeAll(async () => {
    if (!executablePath) throw new Error(NO_FIREFOX);
    site = await startSite(sandbox);
    browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      // Without a graphics card, frames are most of the cost.
      extraPrefsFirefox: { 'layout.frame_rate': 15 },
      env: { ...process.env, HOME: sandbox },
    });
    [page] = await browser.pages();
    page.on('pageerror', (error) => problems.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  });
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    await site?.stop();
  });

  test('the three games play as in the library, and stay on the shelf', async () => {
    const row = { type: 'row', seat: 4 };
    for (const [{ link, story }, keys] of [
      [played(lifeboat, { rules: 'voyage', shore: 2 }, [row, row]), '44'],
      [played(dragon, { hero: { accuracy: 1 }, dragon: { hp: 400 } }, ['attack', 'attack']), '11'],
      [played(arena, { count: 4 }, []), '23'],
    ]) {
      await page.goto(site.url + link);
      await page.waitForSelector('.scene');
      await page.keyboard.type(keys);
      await page.waitForSelector('.ending, .verdict');
      await page.reload();
      expect((await textsOf('.log p')).slice(1)).toEqual(story);
    }
    await click('Мои игры');
    expect(await textsOf('.shelved')).toHaveLength(3);
  });

  test("the draft's computer answers a pick, and a link holds both", async () => {
    await page.goto(`${site.url}/draft`);
    await page.locator('.pool .offer').click();
    await page.waitForSelector('.log p:nth-child(4)');
    const story = await textsOf('.log p');
    await click('Поделиться');
    const link = await page
      .locator('dialog input')
      .map((field) => field.value)
      .wait();
    await page.keyboard.press('Escape');
    await click('Легко');
    await page.goto(`${site.url}/`);
    await page.goto(link);
    expect(await textsOf('.log p')).toEqual(story);
  });

  test('the lab reads a pasted scenario and solves it', async () => {
    await page.goto(`${site.url}/lab`);
    await shows('88,4');
    await page.locator('textarea').fill("hero = {'hp': 400}; dragon = {'hp': 900}");
    await shows('86,75');
    expect(await textsOf('.scenario-input [role="status"]')).toEqual([expect.stringContaining('Прочитано')]);
  });

  test('a fighter enters the shared arena, fights, and is on the ladder', async () => {
    await page.goto(`${site.url}/fighters/new`);
    await page.locator('[name=name]').fill('Patrikeevna');
    await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    expect(page.url()).toMatch(/\/battles\/\d+$/);
    await page.goto(`${site.url}/ladder`);
    expect((await textsOf('main')).join()).toContain('Patrikeevna');
  });
});
