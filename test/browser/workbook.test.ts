import { expect, it } from 'vitest';
import { describeSite } from '../support/browser.ts';

describeSite('a workbook', (site) => {
  it("opens under the site's security policy, and its library is fetched only then", async () => {
    const page = await site.visit('/lab?game=arena&lang=en');
    const fetched = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      );
    expect(await fetched()).not.toContain('workbook');
    await page.locator('input[type=file]').setInputFiles('test/fixtures/classes.xlsx');
    await page.getByRole('button', { name: '7Б' }).click();
    await page.getByText('Орлова Оля').first().waitFor();
    expect(await fetched()).toContain('workbook');
  });
});
