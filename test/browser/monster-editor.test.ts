import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/read.ts';
import { describeSite, expectAccessible, expectToFit, PHONE } from '../support/browser.ts';
import { button, click, drop, pathOf } from '../support/game-page.ts';

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const gistIs = (page: Page, text: string) => page.locator('.gist', { hasText: text }).waitFor();
const shares = (page: Page) => page.locator('.move-card .share').allInnerTexts();
const open = (page: Page, name: string) => page.locator('summary > span.name', { hasText: name }).click();
const enter = async (page: Page, name: string, text: string) => {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
};

describeSite("the lab page's monster", (site) => {
  test('is made of the usual dragon, and leaves as a file, a link and a game', async () => {
    const page = await site.visit('/lab?lang=en');
    await click(page, 'Give it its own moves');
    await page.keyboard.press('Enter');
    await gistIs(page, '88.40%');
    // On the way through 100%, the others keep their proportions.
    await click(page, 'Add a move');
    await page.keyboard.type('<b>Tail');
    await page.keyboard.press('Enter');
    await page.getByRole('slider', { name: '<b>Tail: chance' }).press('End');
    await enter(page, '<b>Tail: chance', '20');
    expect(await shares(page)).toEqual(['40%', '20%', '20%', '20%']);
    await page.getByLabel('Asleep: the next move').selectOption({ label: '<b>Tail' });
    await page.getByLabel('What to vary').selectOption({ label: '<b>Tail: damage' });
    await enter(page, '<b>Tail: name', 'Sting');
    await page.getByRole('img', { name: 'The odds curve. Sting: damage' }).waitFor();
    await click(page, 'Remove the move Sting');
    expect(await shares(page)).toEqual(['50%', '25%', '25%']);
    await click(page, 'Put it back');
    await page.getByLabel('look', { exact: true }).selectOption({ label: 'Koschei' });

    const [file] = await Promise.all([page.waitForEvent('download'), click(page, 'Download scenario')]);
    const { settings } = readScenario('dragon', [{ name: 'saved', content: await readFile(await pathOf(file)) }]);
    expect(settings.dragon.look).toBe('koschei');
    expect(settings.dragon.moves.map(Object.values)).toEqual([
      ['Asleep', 0.4, 'Sting'],
      ['Fireball', 0.2, 300, true],
      ['Claws', 0.2, 150],
      ['Sting', 0.2, 200],
    ]);

    await click(page, 'Send to a friend');
    const friend = await site.visit(await field(page, 'Link').inputValue());
    await friend.getByText('без урона, дальше «Sting»').waitFor();
    await click(friend, 'Сыграть с этими числами');
    await friend.waitForURL('**/dragon');
    await friend.locator('[data-look="koschei"]').first().waitFor();
    await click(friend, 'Изменить ходы в лаборатории');
    await friend.waitForURL('**/lab');
    await friend.locator('.verdict-bar').waitFor();
    expect(await friend.getByText('Прежние числа').count()).toBe(0);
  });

  test('keeps the chances as they are typed, and the moves that a tuned chance takes away', async () => {
    const page = await site.visit('/lab?lang=en');
    await click(page, 'Give it its own moves');
    await open(page, 'Asleep');
    await open(page, 'Fireball');
    await enter(page, 'Asleep: chance', '60');
    await enter(page, 'Fireball: chance', '30');
    expect(await shares(page)).toEqual(['60%', '30%', '10%']);

    await page.getByLabel('What to vary').selectOption({ label: 'Fireball: chance' });
    // Nothing but fire is still too little against this hero.
    await enter(page, 'Hero: hit points', '3000');
    await click(page, 'Tune');
    await click(page, 'Apply');
    expect(await shares(page)).toEqual(['100%']);
    await click(page, 'Undo');
    expect(await shares(page)).toEqual(['60%', '30%', '10%']);
  });

  test('holds back the odds while its parts disagree, and loses nothing over a reload', async () => {
    const page = await site.visit('/lab', PHONE);
    await drop(page, 'yaga.yaml', await readFile(new URL('../../examples/baba-yaga.yaml', import.meta.url), 'utf8'));
    await gistIs(page, '94,99%');
    await open(page, 'Колдует');
    await page.getByLabel('Колдует: следующий ход').selectOption({ label: 'по жребию' });
    await enter(page, 'Колдует: название', 'метла');
    await page.getByText('ход с таким названием уже есть').waitFor();
    await enter(page, 'Колдует: название', 'Щ'.repeat(60));
    await page.reload();

    await open(page, 'Проклятие');
    await page.getByText('этот ход никогда не случится').waitFor();
    expect(await page.locator('.verdict-bar').isVisible()).toBe(false);
    for (const name of ['Сыграть с этими числами', 'Отправить другу', 'Скачать сценарий'])
      expect(await button(page, name).isDisabled()).toBe(true);
    await expectToFit(page);
    await expectAccessible(page);

    await open(page, 'ЩЩЩ');
    await page.getByLabel('Щ: следующий ход').selectOption({ label: 'Проклятие' });
    await gistIs(page, '94,99%');
  });
});
