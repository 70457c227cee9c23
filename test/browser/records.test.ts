import { expect, test } from 'vitest';
import { dragon, Session } from '../../src/index.ts';
import { describeSite, expectToFit } from '../support/browser.ts';
import { sandboxFile } from '../support/command.ts';
import { button, downloadRecord, drop, logOf, openRecordFile, press, shareLink } from '../support/game-page.ts';

const record = Session.start(dragon, {}, 'seed').record();
const UNREADABLE = [
  ['cut short', JSON.stringify(record).slice(0, 80), 'не целый файл JSON'],
  ['altered', JSON.stringify({ ...record, seed: 'lucky' }), 'контрольная сумма не сходится'],
  ['from a newer version', JSON.stringify({ ...record, format: 99 }), 'более новой версией'],
];

describeSite('records and links', (site) => {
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
    await expectToFit(page);
  });

  test.each(['/lifeboat', '/dragon', '/arena', '/draft', '/saga'])(
    'a record dropped on %s opens in its own game',
    async (path) => {
      const page = await site.visit(path);
      await page.locator('.seed').waitFor();
      await drop(page, 'duel.json', JSON.stringify(record));
      await page.locator('.seed').getByText('seed').waitFor();
      expect(new URL(page.url()).pathname).toBe('/dragon');
    },
  );

  test('a link made during auto-play holds the duel as it stands', async () => {
    const page = await site.visit('/dragon');
    await page.clock.install();
    await button(page, 'Авто: лучшие ходы').click();
    await page.getByRole('log').getByText('Раунд 2').waitFor();
    await button(page, 'Поделиться').click();
    await page.clock.runFor(10_000);
    const friend = await site.visit(await page.getByRole('textbox', { name: 'Ссылка' }).inputValue());
    expect(await logOf(friend)).toEqual(await logOf(page));
  });

  test("a download's address outlives the click, as Safari needs", async () => {
    const page = await site.visit('/dragon');
    const revoked = await page.evaluateHandle(() => {
      const addresses = [];
      URL.revokeObjectURL = (address) => addresses.push(address);
      return addresses;
    });
    await downloadRecord(page);
    expect(await revoked.jsonValue()).toEqual([]);
  });
});
