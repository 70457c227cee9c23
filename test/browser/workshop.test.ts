import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { SCHOOL_HOST } from '../../scripts/site.js';
import { describeSite, expectAccessible, PHONE } from '../support/browser.ts';
import { sandboxFile, tiltyard } from '../support/command.ts';
import { button, click } from '../support/game-page.ts';

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const stored = (page: Page) => page.evaluate(() => JSON.parse(localStorage.getItem('tiltyard:lab')));
/** The chosen class's share of its duels, in percent, once it is current. */
const wins = async (page: Page) => Number.parseInt(await page.locator('.dock-gist strong').innerText(), 10);
const soon = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 20_000 });

const NAME = '<i>Cat</i>';

describeSite('the workshop', (site) => {
  test('a class is invented, balanced, watched and sent to a friend, on a phone over plain HTTP', async () => {
    const baseURL = site.url.replace('127.0.0.1', SCHOOL_HOST);
    const page = await site.visit('/lab?lang=en#workshop', { ...PHONE, baseURL });
    await click(page, 'Invent a class');
    await field(page, 'Class name').fill('Elf');
    await page.getByText('there is such a class already').waitFor();
    await field(page, 'Class name').fill(NAME);
    await page.getByRole('radio', { name: 'bear' }).check();
    expect(await wins(page)).toBeLessThan(20);

    await page.getByText('Add an ability').click();
    await click(page, 'drain');
    await field(page, 'drain').fill('160%');
    await page.getByText('Expected a share from 0% to 100%').waitFor();
    expect(await button(page, 'Watch a battle').isDisabled()).toBe(true);
    await field(page, 'drain').fill('60%');
    await field(page, 'attack multiplier').fill('x2,5');
    await page.getByText('15 × 2.5 → 37.5').waitFor();
    await soon(() => wins(page)).toBeGreaterThan(70);

    await click(page, 'Even them');
    await click(page, 'Apply');
    await soon(async () => Math.abs((await wins(page)) - 50)).toBeLessThanOrEqual(3);
    await click(page, 'Got it');
    await expectAccessible(page);
    const { arena } = await stored(page);
    const [file] = await Promise.all([page.waitForEvent('download'), click(page, 'Download scenario')]);
    expect(file.suggestedFilename()).toBe('arena-i-Cat-i.yaml');

    await click(page, `duel: ${NAME} and elf`);
    await page.waitForURL('**/arena');
    await page.locator('.figure[data-look="bear"]').first().waitFor();
    await page.goBack();
    await button(page, 'Take it back').waitFor();
    expect(await field(page, 'Class name').inputValue()).toBe(NAME);

    await click(page, 'Send to a friend');
    const link = await field(page, 'Link').inputValue();
    const friend = await site.visit(link);
    await soon(() => field(friend, 'Имя класса').inputValue()).toBe(NAME);
    expect((await stored(friend)).arena).toEqual(arena);
    await click(friend, 'Смотреть бой');
    await friend.waitForURL('**/arena');
    await friend.getByText(NAME).first().waitFor();
  });

  test('a battle starts by itself, but not after a reload or with reduced motion', async () => {
    const page = await site.visit('/lab#workshop', { reducedMotion: 'no-preference' });
    await click(page, 'Смотреть бой');
    await button(page, 'Пауза').waitFor();
    await page.reload();
    await page.getByRole('button', { name: /К бою!|Продолжить/ }).waitFor();

    const calm = await site.visit('/lab#workshop');
    await click(calm, 'Смотреть бой');
    await button(calm, 'К бою!').waitFor();
  });

  test("the command's link opens in a tab that is open, and keeps the visitor's own work", async () => {
    const file = sandboxFile('night.yaml', 'classes:\n  Вурдалак: {hp: x0.9, drain: 60%}\n');
    const given = ['arena', file, '--heroes', '--teams', '2'];
    const { stdout, stderr } = tiltyard(['link', ...given, '--site', `${site.url}/ladder`, '--lang', 'en']);
    expect(stderr).toContain(`while the site is running at ${site.url}`);

    const page = await site.visit('/lab#workshop');
    await field(page, 'Имя класса').fill('Мой');
    await page.getByRole('radio', { name: 'Мой' }).waitFor();
    const own = await stored(page);
    await page.goto(stdout.slice(0, -12));
    await page.getByText('скопирована не целиком').waitFor();
    expect(await stored(page)).toEqual(own);

    await page.goto(stdout.trim());
    await page.getByRole('radio', { name: 'Вурдалак' }).waitFor();
    expect((await stored(page)).arena).toEqual(JSON.parse(tiltyard(['check', ...given, '--json']).stdout));
    await page.reload();
    await page.getByText('Прежние числа').click();
    await click(page, 'Открыть');
    expect(await stored(page)).toEqual(own);
  });
});
