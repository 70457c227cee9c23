import { expect, test } from 'vitest';
import { dragon, Session } from '../../src/index.ts';
import { describeSite, expectAccessible } from '../support/browser.ts';
import { sandboxFile } from '../support/command.ts';
import { button, drop, logOf, openRecordFile, press, shareLink } from '../support/game-page.ts';

const record = Session.start(dragon, {}, 'seed').record();
const UNREADABLE = [
  ['cut short', JSON.stringify(record).slice(0, 80), 'не целый файл JSON'],
  ['altered', JSON.stringify({ ...record, seed: 'lucky' }), 'контрольная сумма не сходится'],
  ['from a newer version', JSON.stringify({ ...record, format: 99 }), 'более новой версией'],
];

describeSite('saves and links', (site) => {
  test.each(UNREADABLE)('a save that is %s is reported and kept until it is deleted', async (_kind, text, cause) => {
    const page = await site.visit('/');
    const stored = () => page.evaluate(() => localStorage.getItem('tiltyard:dragon'));
    await page.evaluate((save) => localStorage.setItem('tiltyard:dragon', save), text);
    await page.goto('/dragon');
    await page.getByRole('alert').getByText(cause).waitFor();
    await press(page, '11');
    const story = await logOf(page);
    await page.reload();
    expect(await logOf(page)).toEqual(story);
    expect(await stored()).toBe(text);

    await button(page, 'Удалить её').click();
    expect(JSON.parse(await stored()).moves).toEqual(['attack', 'attack']);
  });

  test('a bad file or link is refused, and the game goes on', async () => {
    const page = await site.visit('/dragon');
    await press(page, '1');
    const story = await logOf(page);
    for (const [, text, cause] of UNREADABLE) {
      await openRecordFile(page, sandboxFile('bad.json', text));
      await page.getByRole('alert').getByText(cause).waitFor();
    }
    await page.goto((await shareLink(page)).slice(0, -20));
    await page.getByRole('alert').getByText('ссылка скопирована не целиком').waitFor();
    expect(await logOf(page)).toEqual(story);
    await expectAccessible(page);
  });

  test.each(['/lifeboat', '/dragon', '/arena', '/draft'])(
    'a record dropped on %s opens in its own game',
    async (path) => {
      const page = await site.visit(path);
      await page.locator('.seed').waitFor();
      await drop(page, 'duel.json', JSON.stringify(record));
      await page.locator('.seed').getByText('seed').waitFor();
      expect(new URL(page.url()).pathname).toBe('/dragon');
    },
  );

  test('a game that is pushed aside can be taken back', async () => {
    const page = await site.visit('/dragon');
    await press(page, '11');
    const story = await logOf(page);
    await button(page, 'Горыныч').click();
    expect(await logOf(page)).not.toEqual(story);
    await button(page, 'Вернуться к ней').click();
    expect(await logOf(page)).toEqual(story);
  });

  test('two tabs keep their own games through a reload', async () => {
    const first = await site.visit('/dragon');
    await press(first, '11');
    const story = await logOf(first);
    const second = await first.context().newPage();
    await second.goto('/dragon');
    expect(await logOf(second)).toEqual(story);
    await button(second, 'Тактика').click();
    await press(second, '5');
    await first.reload();
    expect(await logOf(first)).toEqual(story);
  });

  test('a browser that forbids storage still plays, and says so', async () => {
    const page = await site.visit('/');
    await page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    });
    await page.goto('/dragon');
    await press(page, '1');
    await page.getByRole('alert').getByText('Браузер не даёт сохранить игру').waitFor();
    expect(await logOf(page)).toContain('Раунд 2');
  });

  test('a link is copied without the clipboard API, as over plain HTTP', async () => {
    const page = await site.visit('/dragon');
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await button(page, 'Поделиться').click();
    const link = await page.getByRole('textbox', { name: 'Ссылка' }).inputValue();
    await button(page, 'Скопировать').click();
    await page.getByText('Ссылка скопирована.').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await button(page, 'Новая игра').click();
    await page.getByLabel('Зерно').press('ControlOrMeta+V');
    expect(await page.getByLabel('Зерно').inputValue()).toBe(link);
  });
});
