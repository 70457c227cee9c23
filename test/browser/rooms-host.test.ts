import { expect, test } from 'vitest';
import { SCHOOL_HOST } from '../../scripts/site.js';
import { pack } from '../../src/engine/packing.ts';
import { dragon } from '../../src/games/dragon/game.ts';
import { tournament } from '../../src/games/tournament/game.ts';
import { standingsOf } from '../../src/games/tournament/standings.ts';
import { Session } from '../../src/play/session.ts';
import { describeSite, expectAccessible, PHONE } from '../support/browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const namesInTable = (page) => page.locator('.scores tbody .name').allTextContents();

/** Calls the API with the page's own cookie. */
function api(page, path, body?) {
  return page.evaluate(
    async ([path, body]) => {
      const sent = body && {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      };
      return (await fetch(`/api/rooms${path}`, sent)).json();
    },
    [path, body],
  );
}

async function expectNoScrolling(page) {
  await page.evaluate(() => document.fonts.ready);
  const overflowing = () =>
    [document.documentElement, ...document.querySelectorAll('.fitted')].filter(
      (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth,
    ).length;
  await expect.poll(() => page.evaluate(overflowing)).toBe(0);
}

describeSite("a room's host and watchers", (site) => {
  async function host(settings, options = {}) {
    const page = await site.visit('/rooms', options);
    await button(page, 'Открыть турнир').dblclick();
    await page.locator('.hall').waitFor();
    const code = page.url().slice(-5);
    await api(page, `/${code}/settings`, settings);
    return { page, code };
  }

  test('forty fit a projector, a double click takes one step, and the table keeps the result until it is due', async () => {
    const baseURL = site.url.replace('127.0.0.1', SCHOOL_HOST);
    const viewport = { width: 1024, height: 768 };
    const { page, code } = await host({ computers: 39, rounds: 1, seconds: 0 }, { baseURL, viewport });
    await fetch(`${site.url}/api/rooms/${code}/players`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ name: '<b>Аня</b>' }),
    });
    await page.getByText('<b>Аня</b>').waitFor();
    await page.getByRole('img', { name: `${baseURL}/rooms/${code}` }).waitFor();
    await expectNoScrolling(page);

    await button(page, 'Начать турнир').click();
    await page.getByText('Ещё выбирают: 1').waitFor();
    await button(page, 'Не ждать: начать раунд 1').dblclick({ delay: 150 });
    await button(page, 'Не ждать: в бой').click({ trial: true });
    await expectNoScrolling(page);

    await page.keyboard.press('PageDown');
    await button(page, 'Показать таблицу').waitFor();
    expect(new Set(await page.locator('.score-points').allTextContents())).toEqual(new Set(['0']));
    await button(page, 'Показать таблицу').click();
    const { players } = await api(page, `/${code}`);
    await expect.poll(() => namesInTable(page)).toEqual(players.map(({ name }) => name));
    await expectNoScrolling(page);

    await button(page, 'Показать пьедестал').click();
    await button(page, 'Вся таблица').click();
    await expectNoScrolling(page);
  });

  test('a seat is handed over through a closed door, and the recovery link asks first', async () => {
    const { page, code } = await host({ computers: 1 });
    await page.getByText('npm start -- serve --host 0.0.0.0').waitFor();
    expect(await page.locator('.qr').count()).toBe(0);
    const { you } = await api(page, `/${code}`);
    expect(await page.content()).not.toContain(you.recoveryKey);

    const phone = await site.visit('/rooms', PHONE);
    await phone.getByLabel('Код комнаты').fill(` ${code.toLowerCase()} `);
    await button(phone, 'Войти').click();
    await phone.getByLabel('Ваше имя').fill('Аня');
    await button(phone, 'Играть').dblclick();
    await api(page, `/${code}/settings`, { isOpen: false });
    await button(page, 'Игроки').click();
    await button(page, 'Передать место Аня').click();
    await button(page, 'Передать место').click();

    await phone.context().clearCookies();
    await phone.reload();
    await phone.getByText('Ведущий закрыл вход.').waitFor();
    await button(phone, 'Играть').click();
    await phone.locator('.player').waitFor();
    expect((await api(page, `/${code}`)).players.map(({ name }) => name).sort()).toEqual(['Аня', 'Робот 1']);

    await phone.goto(`/rooms/${code}#host=${you.recoveryKey}`);
    await button(phone, 'Стать ведущим').waitFor();
    expect((await api(page, `/${code}`)).you.isHost).toBe(true);
    await button(phone, 'Стать ведущим').click();
    await button(phone, 'Начать турнир').waitFor();
    expect(phone.url()).toBe(`${site.url}/rooms/${code}`);
    await page.getByText('Этот браузер больше не ведёт игру').waitFor();
  });

  test('a browser that keeps no cookies is told so, and takes neither a room nor a seat', async () => {
    const { page, code } = await host({});
    const phone = await site.visit('/rooms', PHONE);
    await phone.addInitScript(() => Object.defineProperty(document, 'cookie', { get: () => '', set() {} }));
    await phone.reload();
    await button(phone, 'Открыть турнир').click();
    await phone.getByText('Браузер не сохраняет cookie').waitFor();
    await phone.goto(`/rooms/${code}`);
    await phone.getByLabel('Ваше имя').fill('Аня');
    await button(phone, 'Играть').click();
    await phone.getByText('Браузер не сохраняет cookie').waitFor();
    expect((await api(page, `/${code}`)).players).toEqual([]);
  });

  test("an English host's QR code opens in English, and a recovery link outlasts a change of language", async () => {
    const baseURL = site.url.replace('127.0.0.1', SCHOOL_HOST);
    const { page, code } = await host({}, { baseURL });
    await page.getByRole('link', { name: 'English' }).click();
    await page.getByRole('img', { name: `${baseURL}/rooms/${code}?lang=en` }).waitFor();
    const phone = await site.visit(`/rooms/${code}#host=key`, PHONE);
    await phone.locator('.translation[href$="#host=key"]').click();
    await button(phone, 'Become the host').waitFor();
  });

  test('a scenario that has been mended is no longer complained of', async () => {
    const { page } = await host({});
    await button(page, 'Свои классы').click();
    await button(page, 'Играть с ними').click();
    await page.getByText('Выберите файл или вставьте текст').waitFor();
    await page.getByLabel('Или вставьте текст').fill('классы: { Ёж: { шипы: 30% } }');
    await page.getByText('Выберите файл или вставьте текст').waitFor({ state: 'detached' });
  });

  test('one press seats a lone player, and the front door leads back to the room', async () => {
    const page = await site.visit('/tournament', PHONE);
    await button(page, 'Попробовать в одиночку').click();
    await page.getByRole('radio').first().waitFor();
    const url = page.url();
    await page.goto('/tournament');
    await page.getByRole('link', { name: `Турнир ${url.slice(-5)}` }).click();
    await button(page, 'Проектор').click();
    await page.reload();
    await page.getByText('Ещё выбирают: 1').waitFor();
  });

  test("a record's link replays with a table that moves, and another game's goes to its own page", async () => {
    const session = Session.start(tournament, { rounds: 1, players: ['А', 'Б', 'В', 'Г', 'Д', 'Е'] }, 'replay');
    while (session.outcome === 'unfinished') session.play({ type: 'next' });
    const ranked = standingsOf(session.view()).map(({ player }) => session.setup.players[player - 1].name);
    const page = await site.visit(`/tournament#game=${await pack(session.record())}`, {
      reducedMotion: 'no-preference',
    });
    await button(page, 'Показать таблицу').click();
    await page.waitForFunction(() => document.getAnimations().some(({ effect }) => effect.target.tagName === 'TR'));
    expect(await namesInTable(page)).toEqual(ranked);
    await button(page, 'Показать пьедестал').click();
    await page.getByRole('columnheader', { name: 'В среднем' }).waitFor();
    await expectAccessible(page);

    await page.goto(`/tournament#game=${await pack(Session.start(dragon).record())}`);
    await page.waitForURL(/\/dragon/);
  });
});
