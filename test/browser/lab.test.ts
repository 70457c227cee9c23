import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/read.ts';
import { describeSite, expectAccessible, expectToFit, PHONE } from '../support/browser.ts';
import { button, click, drop, pathOf } from '../support/game-page.ts';

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const gistIs = (page: Page, text: string | RegExp) => page.locator('.gist', { hasText: text }).waitFor();
const settled = (page: Page) => page.locator('[data-busy="true"]').first().waitFor({ state: 'detached' });
const roster = (page: Page) => page.locator('.entry:has(select) > legend').allInnerTexts();

const NAMES = ['Ann', 'Bob', 'Cid', 'Dee', 'Eve', 'Fay'];
const SIX = `name,class,hp,attack,protection\n${NAMES.map((name) => `${name},warrior,30,20,0`).join('\n')}`;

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

    await field(page, 'to').fill('4000');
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

  test('uses no number but the one that a field shows', async () => {
    const page = await site.visit('/lab?lang=en');
    await field(page, 'Dragon: hit points').fill('3');
    await gistIs(page, /100%|>99/);
    await field(page, 'Dragon: hit points').pressSequentially(',000');
    await page.getByText('One of the values does not fit').waitFor();
    expect(await page.locator('.verdict-bar').isVisible()).toBe(false);
    for (const name of ['Play these numbers', 'Download scenario'])
      expect(await button(page, name).isDisabled()).toBe(true);
    await page.reload();
    expect(await field(page, 'Dragon: hit points').inputValue()).toBe('2000');

    await page.getByLabel('What to vary').selectOption({ label: 'Dragon: hit points' });
    await field(page, 'to').fill('2500');
    await click(page, 'Tune');
    await page.getByText(/cannot reach the target.*from 1000 to 2500/).waitFor();
    await field(page, 'Target chance').fill('160%');
    await page.getByText('cannot reach the target').waitFor({ state: 'detached' });
    expect(await button(page, 'Tune').isDisabled()).toBe(true);
  });

  test('shows a bad file where it can be seen, in place of the odds, and Reset clears it all', async () => {
    const page = await site.visit('/lab?lang=en', { viewport: { width: 1280, height: 800 } });
    await page.getByLabel('Or paste the text').fill('hero: {hp: 500}');
    await page.getByText('Read: text').waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    await drop(page, 'bad.yaml', 'hero: {hp: -5}');
    const bottom = async () => {
      const { y, height } = await page.locator('.report .error').boundingBox();
      return y + height;
    };
    await expect.poll(bottom, { timeout: 20_000 }).toBeLessThan(800);
    expect(await page.locator('.verdict-bar').isVisible()).toBe(false);
    await expectToFit(page);
    await click(page, 'Reset');
    expect(await page.getByLabel('Or paste the text').inputValue()).toBe('');
    await click(page, 'Undo');
    expect(await field(page, 'Hero: hit points').inputValue()).toBe('500');
  });

  test('takes fighters and things one after the other, and keeps whatever it replaces', async () => {
    const page = await site.visit('/lab?lang=en');
    await drop(page, 'class.csv', SIX);
    await field(page, 'Fay: hp').waitFor();
    await drop(page, 'things.csv', 'thing,protection,attack,life\nRing,5%,3,10');
    await page.getByText('Armoury (1)').waitFor();
    expect(await roster(page)).toEqual(NAMES);

    await click(page, 'Roll them all');
    await page.reload();
    expect(await roster(page)).toEqual([]);
    await page.getByText('Earlier numbers').click();
    await page
      .getByRole('group', { name: /^Ann.*things: 1/ })
      .getByRole('button', { name: 'Open' })
      .click();
    await page.getByText('Armoury (1)').waitFor();
    expect(await roster(page)).toEqual(NAMES);
  });

  test('holds on to whose chance is meant, shows an added fighter, and shares edits between tabs', async () => {
    const page = await site.visit('/lab?lang=en');
    await drop(page, 'class.csv', SIX);
    const chosen = (label: string) => page.getByLabel(label).locator(':checked').innerText();
    await page.getByLabel('Whose chance').selectOption({ label: 'Cid' });
    await page.getByLabel('What to vary').selectOption({ label: 'Cid: attack' });
    const second = await page.context().newPage();
    await second.goto('/lab?lang=en');
    await field(second, 'Bob: hp').waitFor();

    await click(page, 'Add a fighter');
    await page.getByText('2 of 2').waitFor();
    const [added] = await roster(page);
    await click(second, 'Remove Ann');
    await expect.poll(() => roster(page)).toEqual([...NAMES.slice(1), added]);
    expect([await chosen('Whose chance'), await chosen('What to vary')]).toEqual(['Cid', 'Cid: attack']);
  });

  test('opens what the first release saved, and leaves a save that it cannot read', async () => {
    const page = await site.visit('/lab?lang=en');
    const stored = () => page.evaluate(() => localStorage.getItem('tiltyard:lab'));
    const reopenWith = async (text: string) => {
      await page.evaluate((text) => localStorage.setItem('tiltyard:lab', text), text);
      await page.reload();
    };
    const saved = await readFile(new URL('../fixtures/first-release/lab-save.json', import.meta.url), 'utf8');
    await reopenWith(saved);
    await page.getByRole('radio', { name: 'Dragon' }).check();
    expect(JSON.parse(await stored())).toEqual({ ...JSON.parse(saved), game: 'dragon' });

    const newer = JSON.stringify({ ...JSON.parse(saved), lifeboat: {} });
    await reopenWith(newer);
    await field(page, 'Hero: hit points').fill('400');
    await field(page, 'Hero: hit points').blur();
    await page.reload();
    await page.getByText('The saved numbers did not open').waitFor();
    expect([await stored(), await field(page, 'Hero: hit points').inputValue()]).toEqual([newer, '400']);
    await click(page, 'Delete them');
    expect(JSON.parse(await stored()).dragon).toEqual({ hero: { hp: 400 } });
  });
});
