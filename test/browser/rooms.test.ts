// Whole games on the real server with its default limits, over plain HTTP, through all that goes wrong in a lesson.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { freePort, SCHOOL_HOST } from '../../scripts/site.js';
import { openRecord } from '../../src/play/records.ts';
import { freshFile } from '../server/databases.ts';
import { startServer } from '../server/site.ts';
import { describeSite } from '../support/browser.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const LONG = 120_000;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const told = (page: Page, words: string | RegExp) => page.locator('.player-prompt', { hasText: words }).waitFor();
const cutOff = (page: Page) => page.locator('.link-state', { hasText: 'Подключаемся' });
const all = (pages: Page[], action: (page: Page) => Promise<unknown>) => Promise.all(pages.map(action));

async function downloaded(page: Page, name: RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
  const path = await freshFile();
  await download.saveAs(path);
  return readFileSync(path, 'utf8');
}

describeSite('playing together', (site) => {
  async function school() {
    const port = await freePort();
    const flags = ['--port', `${port}`, '--database', await freshFile()];
    let server = await startServer(flags);
    const baseURL = `http://${SCHOOL_HOST}:${port}`;
    return {
      visit: (path: string, options = {}) => site.visit(path, { baseURL, ...options }),
      /** Every page says that it is cut off, and then mends itself. */
      async restart(signal: NodeJS.Signals, pages: Page[]) {
        await server.stop(signal);
        await all(pages, (page) => cutOff(page).waitFor());
        server = await startServer(flags);
        await all(pages, (page) => cutOff(page).waitFor({ state: 'detached' }));
      },
      expectNoFaults() {
        expect(server.output.stderr).toBe('');
        expect(site.problems.splice(0).filter((problem) => !problem.includes('net::ERR_'))).toEqual([]);
      },
    };
  }

  async function enter(page: Page, name: string) {
    await page.getByLabel('Ваше имя').fill(name);
    await button(page, 'Играть').dblclick();
    await page.getByLabel('Ваше имя').waitFor({ state: 'detached' });
    return page;
  }

  async function choose(page: Page, prompt: RegExp) {
    await told(page, prompt);
    await page.locator('.option').nth(1).click();
    await button(page, 'Подтвердить').click();
  }

  const chooseClass = (page: Page) => choose(page, /ыберите класс/);
  const chooseThing = (page: Page) => choose(page, /ыберите (одну )?вещь/);

  test('a host and four phones finish a tournament', { timeout: LONG }, async () => {
    const { visit, restart, expectNoFaults } = await school();
    const host = await visit('/tournament', { viewport: { width: 1280, height: 720 } });
    await button(host, 'Открыть турнир').click();
    await button(host, 'Настройки').click();
    await host.getByLabel('Раундов').fill('3');
    await host.getByLabel('Секунд на выбор').fill('300');
    await button(host, 'Сохранить').click();
    const path = new URL(host.url()).pathname;
    const phones: Page[] = [];
    for (const name of ['Аня', 'Боря', 'Вера']) phones.push(await enter(await visit(path, PHONE), name));
    const [anna, boris, vera] = phones;
    const moveOn = async (next: string) => {
      await button(host, 'Показать таблицу').click();
      await button(host, next).click();
    };

    await button(host, 'Начать турнир').click();
    await all(phones, chooseClass);

    // Round 1: a reload on either side of a pick, and a latecomer.
    await anna.reload();
    await chooseThing(anna);
    await told(anna, 'Выбор сделан');
    await anna.reload();
    await told(anna, 'Выбор сделан');
    const late = await enter(await visit(path, PHONE), 'Гоша');
    await chooseClass(late);
    await told(late, 'со следующего раунда');
    await all([boris, vera], chooseThing);
    await moveOn('Начать раунд 2');

    // Round 2: one picks while offline, and another is offline until the next round has begun.
    await told(boris, /ыберите одну вещь/);
    await boris.context().setOffline(true);
    await cutOff(boris).waitFor();
    await chooseThing(boris);
    await told(boris, 'Отправляем');
    await chooseThing(vera);
    await told(vera, 'Выбор сделан');
    await vera.context().setOffline(true);
    await all([anna, late], chooseThing);
    await host.getByText('Ещё выбирают: 1').waitFor();
    await boris.context().setOffline(false);
    await moveOn('Начать раунд 3');
    await vera.context().setOffline(false);
    await vera.getByRole('heading', { name: 'Раунд 3 из 3' }).waitFor();

    // Round 3: the server is killed with half the picks made.
    await all([anna, vera], chooseThing);
    await host.getByText('Ещё выбирают: 2').waitFor();
    await restart('SIGKILL', [host, ...phones, late]);
    await all([boris, late], chooseThing);
    await moveOn('Показать пьедестал');

    const rows = (await downloaded(host, /Excel/)).trimEnd().split('\r\n').slice(1);
    const table = rows.map((row) => row.split(';'));
    expect(table.map(([, name]) => name).sort()).toEqual(['Аня', 'Боря', 'Вера', 'Гоша']);
    for (const [index, name] of ['Аня', 'Боря', 'Вера', 'Гоша'].entries()) {
      const [place] = table.find((row) => row[1] === name);
      await told([...phones, late][index], `${place}-е место из 4`);
    }
    const { rounds } = openRecord(await downloaded(host, /апись/)).view();
    const hands = rounds.map(({ bouts, bye }) => [...bouts.flatMap((bout) => bout.hands), ...(bye ? [bye] : [])]);
    expect(hands.map((round) => round.length)).toEqual([3, 4, 4]);
    for (const hand of hands.flat()) expect(hand).toMatchObject({ pick: { thing: 1 }, byChance: false });
    expectNoFaults();
  });

  test('two finish a draft, and a third who comes late watches', { timeout: LONG }, async () => {
    const { visit, restart, expectNoFaults } = await school();
    const anna = await visit('/tournament', PHONE);
    await button(anna, 'Открыть драфт').click();
    await enter(anna, 'Аня');
    const link = await anna.locator('input[readonly]').first().inputValue();
    const boris = await enter(await visit(link, PHONE), 'Боря');
    const pages = [anna, boris];

    const pick = async (side: string, number: number) => {
      const page = side === 'А' ? anna : boris;
      await page.locator('.pool .offer[aria-disabled="false"]').first().click();
      if (number >= 6) await page.locator('.team .offer').first().click();
    };
    for (const [number, side] of [...'АББААББААББААББААБ'].entries()) {
      if (number === 2) await boris.reload();
      if (number === 4) await boris.context().setOffline(true);
      if (number === 5) await boris.context().setOffline(false);
      if (number === 7) {
        const watcher = await visit(link, PHONE);
        await watcher.getByText('Оба места заняты').waitFor();
        await button(watcher, 'Только смотреть').click();
        pages.push(watcher);
      }
      if (number === 11) await restart('SIGTERM', pages);
      await pick(side, number);
      // The server has it, since the other side sees it.
      if (number === 10) await anna.locator('.pool .seal').nth(4).waitFor();
    }

    await all(pages, (page) => button(page, 'К итогу').click());
    const game = openRecord(await downloaded(boris, /апись/));
    expect([game.moves.length, game.setup.names]).toEqual([18, { player: 'Аня', computer: 'Боря' }]);
    const verdict = game.outcome === 'draw' ? 'Ничья' : game.setup.names[game.outcome];
    await all(pages, (page) => page.locator('.herald', { hasText: verdict }).waitFor());
    expectNoFaults();
  });
});
