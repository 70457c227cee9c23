import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { nameIn } from '../../src/engine/names.ts';
import { arena } from '../../src/games/arena/game.ts';
import { Session } from '../../src/play/session.ts';
import { describeSite, expectAccessible, expectToFit, PHONE } from '../support/browser.ts';
import { button, click, downloadRecord, myGames, pathOf } from '../support/game-page.ts';
import { linkTo } from '../support/stories.ts';

const blowsOn = async (page: Page) => Number((await page.getByText(/^Ударов:/).innerText()).replace(/\D/g, ''));
const logOn = async (page: Page) => (await page.getByRole('log').locator('p').allInnerTexts()).slice(1);

async function startBattle(page: Page, fields: Record<string, string>) {
  await click(page, 'Новая игра');
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
  await click(page, 'Начать');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

function foughtOut(session) {
  const tell = session.narrator('ru');
  const lines = session.advance().flatMap((event) => tell(event).map(({ text }) => text));
  const winner = session.view().fighters.find(({ hp }) => hp > 0);
  return { lines, winner: nameIn(winner.name, 'ru') };
}

describeSite('the arena page', (site) => {
  test('steps, survives a reload, and ends as the library does', async () => {
    const { lines, winner } = foughtOut(Session.start(arena, {}, 'yard'));
    const page = await site.visit('/arena');
    await startBattle(page, { 'Код игры': 'yard' });
    expect(await page.locator('.actor').count()).toBe(10);
    for (let blow = 0; blow < 3; blow++) await click(page, 'Один удар');
    expect(await page.locator('.announcement').textContent()).toBe(`${lines[2]}.`);
    await expectToFit(page);

    await page.reload();
    expect(await blowsOn(page)).toBe(3);
    await click(page, 'К итогу');
    expect(await logOn(page)).toEqual(lines);
    expect(await page.locator('[data-state="crowned"] .name').innerText()).toBe(winner);
    expect(await page.locator('.results tbody th').first().innerText()).toContain(winner);
    expect(await page.locator(':focus').innerText()).toContain('К итогу');
    await expectAccessible(page);
  });

  test('plays by itself without flooding a screen reader, and pauses', async () => {
    const page = await site.visit('/arena', { reducedMotion: 'no-preference' });
    await click(page, '×8');
    await page.keyboard.press('1');
    await expect.poll(() => blowsOn(page), { timeout: 20_000 }).toBeGreaterThan(5);
    expect(await page.getByRole('log').getAttribute('aria-live')).toBe('off');
    expect(await page.locator('.announcement').textContent()).not.toContain('наносит удар');
    await click(page, 'Пауза');
    const blows = await blowsOn(page);
    await page.waitForTimeout(400);
    expect(await blowsOn(page)).toBe(blows);
  });

  test('takes a class list on a phone, and keeps its names as text', async () => {
    const names = ['Ш'.repeat(60), '<img src=x> 🐉', 'Аня'];
    const page = await site.visit('/arena', PHONE);
    await startBattle(page, { 'Или вставьте текст': names.join('\n') });
    expect(await page.locator('.plate .name').allInnerTexts()).toEqual(names);
    await click(page, 'К итогу');
    await page.getByText('Оружейная').click();
    await page.locator('.armoury .card').first().waitFor();
    await expectToFit(page);
  });

  test('offers the same class and its elves a rematch, after a reload too', async () => {
    const page = await site.visit('/arena');
    await click(page, 'Новая игра');
    await page.getByLabel('Позвать эльфов').check();
    await page.getByLabel('Или вставьте текст').fill('Аня\nБорис\nВера');
    await click(page, 'Начать');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.reload();
    await click(page, 'Новая игра');
    expect(await page.getByLabel('Позвать эльфов').isChecked()).toBe(true);
    await click(page, 'Начать');
    expect(await page.locator('.plate .name').allInnerTexts()).toEqual(['Аня', 'Борис', 'Вера']);

    await click(page, 'Новая игра');
    await page.getByLabel('Те же бойцы: Аня, Борис и Вера').uncheck();
    await click(page, 'Начать');
    expect(await page.locator('.actor').count()).toBe(10);
  });

  test("offers a rematch to the fighters of a friend's link", async () => {
    const session = Session.start(arena, { fighters: [{ name: 'Аня' }, { name: 'Борис' }] }, 'friend');
    const page = await site.visit(linkTo(session));
    await startBattle(page, { 'Код игры': 'again' });
    const { record } = await downloadRecord(page);
    expect([record.seed, record.setup.fighters]).toEqual(['again', session.setup.fighters]);
  });

  test('fights heroes in teams on a phone, and offers the same to a friend with the link', async () => {
    const session = Session.start(arena, { pack: 'heroes', teams: 3 }, 'tale');
    const { lines } = foughtOut(session);
    const { fighters } = session.view();
    const page = await site.visit('/arena', PHONE);
    await click(page, 'Новая игра');
    await page.getByLabel('Герои сказок').check();
    await page.getByLabel('Число команд').fill('3');
    await page.getByLabel('Код игры').fill('tale');
    await click(page, 'Начать');
    const looks = await page.locator('.actor .figure').evaluateAll((all) => all.map(({ dataset }) => dataset.look));
    expect(looks.sort()).toEqual(fighters.map(({ look }) => look).sort());
    // Inside the page, since the first cue may be many blows away.
    await button(page, 'Один удар').evaluate(async (blow) => {
      while (!document.querySelector('.cue')) {
        blow.click();
        await new Promise((resume) => setTimeout(resume));
      }
    });
    await expectToFit(page);

    await page.reload();
    await click(page, 'К итогу');
    expect((await logOn(page)).slice(-50)).toEqual(lines.slice(-50));
    const { team } = fighters.find(({ hp }) => hp > 0);
    expect(await page.locator('.banners [data-state="won"] .name').innerText()).toBe(`Команда ${team}`);
    await expectAccessible(page);

    const friend = await site.visit(linkTo(session));
    await startBattle(friend, { 'Код игры': 'tale' });
    expect((await downloadRecord(friend)).record.setup).toEqual(session.record().setup);
  });

  test('explains a bad number and a bad file, and keeps the battle', async () => {
    const page = await site.visit('/arena?lang=en');
    const seed = await page.locator('.seed').innerText();
    await click(page, 'New game');
    await page.getByLabel('Number of fighters').fill('1');
    await click(page, 'Start');
    await page.getByText('a whole number from 2 to 10,000').waitFor();
    const buffer = Buffer.from('things:\n  - {name: Ring, protection: 50%}\n');
    await page.locator('dialog [type=file]').setInputFiles({ name: 'ring.yaml', mimeType: 'text/plain', buffer });
    await page.getByText(/ring\.yaml.*50%/).waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    expect(await page.locator('.seed').innerText()).toBe(seed);
  });

  test('draws a crowd, which thins to ranks and to a ring', async () => {
    const page = await site.visit('/arena', PHONE);
    await startBattle(page, { 'Число бойцов': '40' });
    expect(await page.locator('[data-formation="ranks"] .actor').count()).toBe(40);
    await startBattle(page, { 'Число бойцов': '1000', 'Код игры': 'crowd' });
    await page.locator('.crowd canvas').waitFor();
    await click(page, 'К итогу');
    const { winner } = foughtOut(Session.start(arena, { count: 1000 }, 'crowd'));
    expect(await page.locator('[data-formation="ring"] [data-state="crowned"] .name').innerText()).toBe(winner);
    await page.locator('.results').getByLabel('Найти по имени').fill('нет такого');
    await page.getByText('Не найдено').waitFor();
  });

  test('passes a record in, out and by link, and offers a finished one from the start', async () => {
    const session = Session.start(arena, { count: 3 }, 'record');
    const { lines } = foughtOut(session);
    const page = await site.visit('/arena');
    const buffer = Buffer.from(JSON.stringify(session.record()));
    await page.locator('.toolbar [type=file]').setInputFiles({ name: 'r.json', mimeType: 'text/plain', buffer });
    await page.locator('.results').waitFor();
    const [file] = await Promise.all([page.waitForEvent('download'), click(page, 'Скачать запись')]);
    expect(JSON.parse(await readFile(await pathOf(file), 'utf8'))).toEqual(session.record());

    await click(page, 'Поделиться');
    const friend = await site.visit(await page.getByLabel('Ссылка').inputValue());
    await friend.locator('.results').waitFor();
    expect(await logOn(friend)).toEqual(lines);
    await click(friend, 'Смотреть сначала');
    await click(friend, 'Пауза');
    const seen = await logOn(friend);
    expect(seen.length).toBeLessThan(lines.length);
    expect(seen).toEqual(lines.slice(0, seen.length));
  });

  test("plays one of the server's battles from its first blow, and keeps nothing of it", async () => {
    const id = (await fetch(`${site.url}/arena/random`)).url.split('/').at(-1);
    const { record } = await (await fetch(`${site.url}/api/battles/${id}`)).json();
    const page = await site.visit(`/arena?battle=${id}`);
    await click(page, 'Пауза');
    await click(page, 'К итогу');
    expect(await logOn(page)).toEqual(foughtOut(Session.resume(arena, record).restarted()).lines);

    expect(page.url()).toBe(`${site.url}/arena?battle=${id}`);
    expect(await page.getByRole('link', { name: 'К бою №' }).getAttribute('href')).toBe(`/battles/${id}`);
    await page.getByRole('link', { name: 'Моя арена' }).click();
    expect(await (await myGames(page)).count()).toBe(0);

    await page.goto('/arena?battle=999999');
    await page.getByText('Боя с номером «999999» нет.').waitFor();
    expect(site.problems.splice(0)).toEqual([expect.stringContaining('404')]);
  });
});
