import { expect, test } from 'vitest';
import { arena, dragon, Session } from '../../src/index.ts';
import { describeSite, expectInSight, PHONE } from '../support/browser.ts';
import { click } from '../support/game-page.ts';
import { linkTo } from '../support/stories.ts';

const LAPTOP = { viewport: { width: 1280, height: 720 } };

describeSite('screens of every size', (site) => {
  test.each([
    ['/lifeboat', '.seats'],
    ['/lifeboat#voyage', '.seats'],
    ['/dragon', '.moves'],
    ['/arena', '.remote'],
  ])('%s is played on a laptop without scrolling', async (path, controls) => {
    const page = await site.visit(path, LAPTOP);
    await expectInSight(page, controls);
    await expectInSight(page, '.log');
  });

  test('a class of 28 is named in full, and the yard grows for a projector', async () => {
    const surnames = ['Рождественская', 'Преображенский', 'Белов', 'Михайлова-Ким'];
    const names = ['Александра', 'Константин', 'Ян', 'Екатерина', 'Владислав', 'Анастасия', 'Вениамин'];
    const fighters = surnames.flatMap((surname) => names.map((name) => ({ name: `${surname} ${name}` })));
    const page = await site.visit(linkTo(Session.start(arena, { fighters }, 'class')), LAPTOP);
    const lettering = async () => {
      await expectInSight(page, '.remote');
      const plates = await page.locator('.plate .name').evaluateAll((all) =>
        all.map((name) => ({
          isCut: name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight * 1.2,
          size: Number.parseFloat(getComputedStyle(name).fontSize),
        })),
      );
      expect(plates.map(({ isCut }) => isCut)).toEqual(Array(28).fill(false));
      return Math.min(...plates.map(({ size }) => size));
    };
    expect(await lettering()).toBeGreaterThan(11);
    await page.setViewportSize({ width: 1920, height: 1080 });
    expect(await lettering()).toBeGreaterThan(17);
  });

  test("a duel's ending fits a phone", async () => {
    const page = await site.visit(linkTo(Session.start(dragon, { hero: { hp: 1 }, dragon: { sleep: 0 } }, '1')), PHONE);
    await click(page, 'пропустить');
    expect(await page.locator('.ending').evaluate((banner) => banner.scrollWidth - banner.clientWidth)).toBe(0);
  });

  test('a battle starts on a phone without scrolling', async () => {
    const page = await site.visit('/arena', PHONE);
    await expectInSight(page, '.gong');
    await page.locator('.gong').click();
    await page.getByRole('button', { name: 'Пауза' }).waitFor();
  });

  test.each(['/lifeboat', '/dragon', '/arena'])('a new game on %s comes into sight on a phone', async (path) => {
    const page = await site.visit(path, PHONE);
    await page.locator('.colophon').scrollIntoViewIfNeeded();
    await click(page, 'Новая игра');
    await click(page, 'Начать');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await expectInSight(page, '.scene');
  });
});
