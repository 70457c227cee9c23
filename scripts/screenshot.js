// Usage: node scripts/screenshot.js
// Remakes the README's picture: a real duel, stopped while the dragon breathes fire.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { build, root } from './checkout.js';
import { chromiumOptions, startSite } from './site.js';

const SEED = 'ruslan';
const MILLISECONDS_INTO_ROUND = 1100;

async function photograph(page) {
  await page.getByRole('button', { name: 'Новая игра' }).click();
  await page.getByLabel('Код игры').fill(SEED);
  await page.getByRole('button', { name: 'Начать' }).click();
  await page.keyboard.press('h');
  while (!(await page.locator('[data-cues~=hit][data-cues~=fireball]').count())) {
    if (await page.locator('.ending').count())
      throw new Error('This seed never answers a hit with fire: pick another.');
    await page.keyboard.press('1');
  }
  await page.evaluate(async (time) => {
    await document.fonts.ready;
    document.activeElement.blur();
    scrollTo(0, 0);
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = time;
    }
  }, MILLISECONDS_INTO_ROUND);
  await page.screenshot({ path: join(root, 'docs/images/duel.png') });
}

build(['cli', 'web']);
const browser = await chromium.launch(chromiumOptions());
const home = mkdtempSync(join(tmpdir(), 'tiltyard-'));
const site = await startSite(home);
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 762 }, deviceScaleFactor: 0.85 });
  await page.goto(`${site.url}/dragon`);
  await photograph(page);
} finally {
  await browser.close();
  await site.stop();
  rmSync(home, { recursive: true });
}
