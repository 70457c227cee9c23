import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/read.ts';
import { describeSite, expectAccessible, PHONE } from '../support/browser.ts';
import { click, drop, pathOf } from '../support/game-page.ts';

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const gistIs = (page: Page, text: string | RegExp) => page.locator('.gist', { hasText: text }).waitFor();
const settled = (page: Page) => page.locator('[data-busy="true"]').first().waitFor({ state: 'detached' });

describeSite('the lab page', (site) => {
  test("gives the duel's exact odds as its numbers change, and keeps them over a reload", async () => {
    const page = await site.visit('/lab');
    await gistIs(page, '88,40%');
    await page.getByRole('row', { name: /Герой: зелья 1 → 2 \+9,1/ }).waitFor();
    await settled(page);
    await expectAccessible(page);
    await page.getByLabel('Как играет герой').selectOption({ label: 'только атака' });
    await gistIs(page, '62,89%');
    await field(page, 'Герой: здоровье').fill('400');
    await field(page, 'Дракон: здоровье').fill('900');
    await gistIs(page, '59,27%');

    await field(page, 'Герой: меткость').fill('120%');
    await page.getByText('Ожидается вероятность от 0% до 100%').waitFor();
    await page.reload();
    await gistIs(page, '59,27%');
  });

  test('sweeps a setting, tunes it to a target, and plays the result', async () => {
    const page = await site.visit('/lab?lang=en');
    await page.getByLabel('What to vary').selectOption({ label: 'Dragon: hit points' });
    await page.getByText('The same as a table').click();
    await page.getByRole('row', { name: '3400 42.31%' }).waitFor();
    expect(await page.locator('.plot').getAttribute('aria-label')).toContain('2000 — 88.40%');

    await field(page, 'to').fill('1000');
    await expect.poll(() => page.locator('.points tbody tr').count(), { timeout: 20_000 }).toBe(1);

    await click(page, 'Tune');
    await page.getByText('from 3000.01 to 3250').waitFor();
    await click(page, 'Apply');
    await gistIs(page, '50.53%');
    const hp = await field(page, 'Dragon: hit points').inputValue();
    await click(page, 'Play these numbers');
    await page.waitForURL('**/dragon');
    await page.getByText(hp).first().waitFor();
  });

  test('drops a long calculation for a newer one', async () => {
    const page = await site.visit('/lab?lang=en');
    await page.getByLabel('Or paste the text').fill('hero: {hp: 1000000}\ndragon: {hp: 1000000, defence: 369}');
    await page.getByText('Read: text').waitFor();
    await page.locator('[data-busy="true"]').first().waitFor();
    await click(page, 'Reset');
    await gistIs(page, '88.40%');
    await settled(page);
  });

  test('solves a small arena, estimates a rolled one, and fits a phone', async () => {
    const page = await site.visit('/lab', PHONE);
    await page.getByRole('radio', { name: 'Арена' }).check();
    await gistIs(page, 'Добрыня: 44,25%');
    await click(page, 'Убрать Лель');
    await gistIs(page, 'Добрыня: 61,28%');
    await settled(page);
    await expectAccessible(page);
    await click(page, 'Все по жребию');
    await gistIs(page, /паладин: [\d,]+% ± 0,\d%/);
    await page.getByRole('row', { name: /паладин: здоровье 100 → 110/ }).waitFor();
  });

  test('reads a dropped file, tells its faults and warnings, and downloads the same settings', async () => {
    const page = await site.visit('/lab');
    await gistIs(page, '88,40%');
    await drop(page, 'bad.yaml', 'hero: {hp: -5}');
    await page.getByText(/bad\.yaml.*не подходит/).waitFor();
    await drop(page, 'duel.py', "hero = {'hp': 10000, 'nickname_colour': 3}\ndragon = {'hp': 20_000}");
    await gistIs(page, '79,71%');
    await page.locator('.notice', { hasText: 'nickname_colour' }).waitFor();

    const [file] = await Promise.all([page.waitForEvent('download'), click(page, 'Скачать сценарий')]);
    const { settings } = readScenario('dragon', [{ name: 'saved', content: await readFile(await pathOf(file)) }]);
    expect(settings).toEqual({ hero: { hp: 10_000 }, dragon: { hp: 20_000 } });
  });
});
