import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { nameIn } from '../../src/engine/names.ts';
import { draft } from '../../src/games/draft/game.ts';
import { legalPicks } from '../../src/games/draft/rules.ts';
import { computerPick, draftHint } from '../../src/play/draft-computer.ts';
import { Session } from '../../src/play/session.ts';
import { describeSite, expectAccessible, expectToFit, PHONE } from '../support/browser.ts';
import { click, logOf } from '../support/game-page.ts';
import { storyOf } from '../support/stories.ts';

const openCard = (page: Page) => page.locator('.pool .offer[aria-disabled="false"]').first();
const teamOn = (page: Page, side: string) => page.locator(`.team[data-side="${side}"] strong`).allInnerTexts();

async function startDraft(page: Page, level: string, seed: string) {
  await click(page, 'Новая игра');
  await page.getByRole('radio', { name: level }).check();
  await page.getByLabel('Код игры').fill(seed);
  await click(page, 'Начать');
}

/** The story of a draft in which the player always takes the first thing on offer. */
function firstPicksStory(level, seed) {
  const session = Session.start(draft, { level }, seed);
  for (let status = session.status(); status.kind === 'choose'; status = session.status()) {
    session.play(status.by === 'player' ? legalPicks(session.view())[0] : computerPick(session));
  }
  session.advance();
  return storyOf(session);
}

describeSite('the draft page', (site) => {
  test('plays a whole draft on a phone as the library does, and never drops the focus', async () => {
    const page = await site.visit('/draft', PHONE);
    await startDraft(page, 'Легко', 'teams');
    for (let pick = 0; pick < 9; pick++) {
      if (pick >= 3) await page.getByRole('heading', { name: 'Выберите вещь' }).waitFor();
      await openCard(page).press('Enter');
      if (pick === 5) await expectAccessible(page);
      if (pick >= 3) await page.locator('.team .offer:focus').press('Enter');
      expect(await page.locator(':focus').count()).toBe(1);
    }
    await page.locator('.remote .primary:focus').waitFor();
    expect(await page.locator('.actor').count()).toBe(6);
    await click(page, 'К итогу');
    const log = await page.getByRole('log').locator('p').allInnerTexts();
    expect(log.slice(1)).toEqual(firstPicksStory('easy', 'teams'));
    await expectAccessible(page);

    await click(page, 'Ход назад');
    await page.getByRole('heading', { name: 'Выберите вещь' }).waitFor();
    await openCard(page).press('Enter');
    await page.locator('.team .offer:focus').press('Escape');
    await page.locator('.pool .offer[aria-pressed="false"]:focus').waitFor();
  });

  test("hints at the best pick, keeps picks over a reload, and takes back the computer's with the player's", async () => {
    const session = Session.start(draft, {}, 'hint');
    const best = nameIn(session.view().fighters[draftHint(session)[0].move.fighter].name, 'ru');
    const page = await site.visit('/draft');
    await startDraft(page, 'Трудно', 'hint');
    await click(page, 'Подсказки');
    await page.getByText(`Лучший выбор: ${best}.`).waitFor();
    expect(await page.locator('.pool .seal').count()).toBe(10);
    await expectAccessible(page);

    await page.locator('.offer:has(.best)').click();
    await page.reload();
    await openCard(page).waitFor();
    expect(await teamOn(page, 'player')).toEqual([best]);
    session.play(draftHint(session)[0].move);
    for (let pick = 0; pick < 2; pick++) session.play(computerPick(session));
    expect((await logOf(page)).slice(1)).toEqual(storyOf(session));
    await openCard(page).click();
    await page.keyboard.press('z');
    expect(await teamOn(page, 'player')).toEqual([best]);
    await click(page, 'Ход назад');
    expect([await teamOn(page, 'player'), await teamOn(page, 'computer')]).toEqual([[], []]);
  });

  test('drafts from a list of names, in English, and keeps them at another level', async () => {
    const name = 'W'.repeat(60);
    const page = await site.visit('/draft?lang=en', PHONE);
    await click(page, 'New game');
    await page.getByLabel('Or paste the text').fill(`${name}\nAnna`);
    await page.getByText('random ones join the 2 given').waitFor();
    await click(page, 'Start');
    await click(page, name);
    await openCard(page).waitFor();
    expect(await teamOn(page, 'player')).toEqual([name]);
    expect(await page.locator('#app').innerText()).not.toMatch(/[а-я]/i);
    await expectToFit(page);

    await click(page, 'Easy');
    await page.locator('.offer[aria-disabled="false"]').getByText(name).waitFor();
    await page.locator('.offer[aria-disabled="false"]').getByText('Anna').waitFor();
  });
});
