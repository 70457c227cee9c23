import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { lifeboat, Session } from '../../src/index.ts';
import { MOST_TURNS } from '../../src/lab/voyage/search.ts';
import { describeSite, expectAccessible, expectInSight, expectToFit, PHONE } from '../support/browser.ts';
import { jsonLines, sandbox, sandboxFile, tiltyard } from '../support/command.ts';
import { button, downloadRecord, logOf, newGame, openRecordFile, press, shareLink } from '../support/game-page.ts';
import { linkTo } from '../support/stories.ts';

function seats(page: Page) {
  return page.locator('.seat').allTextContents();
}

async function add(page: Page, name: string, strength: string) {
  await button(page, 'добавить').click();
  await page.getByLabel('Введите имя персонажа:').fill(name);
  await page.getByLabel('Введите силу:').fill(strength);
  await page.keyboard.press('Enter');
}

describeSite('Lifeboat in the browser', (site) => {
  test("a voyage's hints follow an undo, and auto-play ends in a review", async () => {
    const session = Session.start(lifeboat, { rules: 'voyage', shore: 2 }, '1');
    const page = await site.visit(linkTo(session), PHONE);
    await button(page, 'Подсказки').click();
    await page.locator('.rated .button', { hasText: 'грести 6' }).click();
    await page.getByText('спасаем остальных').waitFor();
    await button(page, 'Ход назад').click();
    await page.getByText('Шанс довезти всех после хода').waitFor();
    await expectToFit(page);
    await expectAccessible(page);
    await button(page, 'Авто').click();
    await page.locator('#review').getByText('Ни одной заметной ошибки.').waitFor();
    expect(await page.locator('.ending h2').textContent()).toBe('Спасены все!');
  });

  test("the longest voyage that is searched fits a worker's stack", async () => {
    const crew = [MOST_TURNS - 2, 1, 1].map((strength, at) => ({ name: `Матрос ${at}`, strength }));
    const settings = { rules: 'voyage', crew, shore: MOST_TURNS - 10, provisions: 0 } as const;
    const page = await site.visit(linkTo(Session.start(lifeboat, settings, '1')));
    await button(page, 'Подсказки').click();
    expect(await page.locator('.advised').textContent()).not.toContain('≈');
  });

  test('plays the four classic commands with the mouse', async () => {
    const page = await site.visit('/lifeboat');
    await add(page, 'Мадам Вонг', '10');
    for (const name of ['драться', 'Капитан', 'Миледи', 'Шкет', 'Капитан', 'грести', 'Шкет', 'Сноб', 'полечиться']) {
      await button(page, name).click();
    }
    await page
      .locator('.place')
      .filter({ has: page.locator('[data-cues="row"]') })
      .click();
    expect(await logOf(page)).toEqual(
      expect.arrayContaining([
        'Мадам Вонг в лодке!',
        'Капитан победил Миледи!',
        'Шкет проиграл, маловато сил!',
        'Шкет за бортом, силы кончились',
        'Мы на один гребок ближе к берегу!',
        'Делу время потехе час!',
      ]),
    );
    expect(await seats(page)).toEqual([
      '1 Капитан сила 7',
      '2 Сноб сила 5',
      '3 Миледи сила 4',
      '4 Боцман сила 8',
      '5 Черпак сила 6',
      '6 пусто ',
      '7 Мадам Вонг сила 10',
    ]);
    await expectAccessible(page);
  });

  test('says why a move is refused, and keeps the focus on a seat that empties', async () => {
    const page = await site.visit('/lifeboat');
    await button(page, 'Шкет').press('Enter');
    expect(await page.locator(':focus').textContent()).toBe('6 пусто ');
    await page.keyboard.press('Enter');
    await page.getByRole('alert').getByText('Место 6 потеряно').waitFor();
    await button(page, 'Понятно').press('Enter');
    await page.locator('main:focus').waitFor();

    await add(page, 'сноб', '3');
    await page.getByRole('dialog').getByText('Имя «сноб» в лодке уже занято').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    expect(await page.locator(':focus').textContent()).toContain('добавить');
  });

  test('keeps odd names as text on a phone, and pages a long boat', async () => {
    const page = await site.visit('/lifeboat', PHONE);
    const names = ['Ш'.repeat(60), '<img src=x> 🐙', 'А', 'Б', 'В', 'Г'];
    for (const name of names) await add(page, name, '1000000');
    expect(await page.locator('.seat .name').allTextContents()).toEqual(expect.arrayContaining(names));
    await expectToFit(page);
    await add(page, 'Тринадцатый', '2');
    expect(await seats(page)).toEqual(['13 Тринадцатый сила 2']);
    await button(page, 'Ближе к носу').click();
    expect(await seats(page)).toHaveLength(12);
  });

  test('sails a voyage to the shore by keyboard, as the terminal does', async () => {
    const page = await site.visit('/lifeboat', { reducedMotion: 'no-preference' });
    await newGame(page, 'Плавание', { 'гребков до берега': '3', 'шанс волны': '100%', 'Код игры': 'море' });
    expect(await page.locator('.omen').count()).toBe(1);
    expect(await button(page, 'идёт волна').count()).toBe(1);
    await press(page, 'e6w41q112');
    await button(page, 'Ещё раз').waitFor();

    const saved = join(sandbox, 'voyage.json');
    const settings = ['--rules', 'voyage', '--set', 'shore=3', '--set', 'waves=1', '--seed', 'море'];
    tiltyard(['lifeboat', ...settings, '--save', saved], ['heal 6', 'fight 4 1', 'row 1', 'row 1', 'row 2']);
    const { path } = await downloadRecord(page);
    const [here, there] = [path, saved].map((file) => jsonLines(tiltyard(['replay', file, '--json']).stdout));
    expect(here).toEqual(there);
    expect(here.at(-1).outcome).toBe('ashore');
  });

  test('keeps the goal and the rescue in sight, and lets go of Heal with the last provision', async () => {
    const crew = ['Нос', 'Сухой', 'Кроха'].map((name, seat) => ({ name, strength: seat < 2 ? 9 : 1 }));
    const voyage = Session.start(lifeboat, { rules: 'voyage', crew, waves: 1, provisions: 1 }, 'море');
    const page = await site.visit(linkTo(voyage), PHONE);
    await page.getByText(/Кроха не выдержит волны.*драка/).waitFor();
    await press(page, 'w13');
    await page.getByText(/Цель — довезти всех.*драка/).waitFor();
    await expectInSight(page, '.lookout');

    await press(page, 'e11');
    await page.getByRole('alert').getByText('Припасы кончились').waitFor();
    expect(await page.locator('.commands [aria-pressed="true"]').count()).toBe(0);
    expect((await downloadRecord(page)).record.moves.map(({ type }) => type)).toEqual(['fight', 'heal']);

    await button(page, 'Классика').click();
    expect(await page.locator('.seat .name').allTextContents()).toEqual(['Нос', 'Сухой', 'Кроха']);
    await button(page, 'Новая игра').click();
    await page.getByLabel('Тот же экипаж').uncheck();
    await page.getByRole('dialog').getByRole('button', { name: 'Начать' }).click();
    expect(await seats(page)).toHaveLength(6);
  });

  test('survives a reload, a link and a change of language', async () => {
    const page = await site.visit('/lifeboat');
    await newGame(page, 'Плавание', { 'Код игры': 'море' });
    await press(page, '434z');
    const story = await logOf(page);
    expect(story.filter((line) => line.includes('ближе к берегу'))).toHaveLength(2);
    await page.reload();
    expect(await logOf(page)).toEqual(story);

    const friend = await site.visit(await shareLink(page));
    await friend.getByText('Код игры: море').waitFor();
    expect(await logOf(friend)).toEqual(story);
    await friend.getByRole('link', { name: 'In English' }).click();
    await friend.getByText('To the shore: 13').waitFor();
    await expectToFit(friend);
  });

  test('opens the record of a boat of 10,000', async () => {
    const crew = Array.from({ length: 10_000 }, (_, index) => ({ name: `Матрос ${index + 1}`, strength: 3 }));
    const page = await site.visit('/lifeboat');
    await openRecordFile(page, sandboxFile('ark.json', JSON.stringify(Session.start(lifeboat, { crew }).record())));
    await button(page, 'Ближе к корме').click();
    await button(page, 'Матрос 13').click();
    expect((await seats(page))[0]).toBe('13 Матрос 13 сила 2');
  });
});
