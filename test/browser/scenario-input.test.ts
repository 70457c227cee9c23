import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeSite, PHONE } from '../support/browser.ts';
import { click, downloadRecord, drop } from '../support/game-page.ts';

const picker = (page: Page) => page.locator('.scenario-input [type=file]');
const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const THINGS = file('вещи.csv', 'вещь;защита;атака;жизнь\nКольцо;5%;3;10\nШарф;1%;0;4');

describeSite('the scenario input', (site) => {
  test('uses the pasted names and the files that it lists, and nothing else', async () => {
    const page = await site.visit('/arena');
    await click(page, 'Новая игра');
    await page.getByLabel('Или вставьте текст').fill('Аня\nБоря');
    await picker(page).setInputFiles(file('плохие.csv', 'вещь;защита\nЩит;50%'));
    await page.getByText(/плохие\.csv.*50%/).waitFor();
    await picker(page).setInputFiles(THINGS);
    await page.getByText('Прочитано: текст, вещи.csv').waitFor();
    await picker(page).setInputFiles(file('гости.txt', 'Вера\nГена'));
    await page.getByText('Прочитано: текст, вещи.csv, гости.txt').waitFor();
    await picker(page).setInputFiles(file('гости.txt', 'Даша'));
    await page.locator('.given-file', { hasText: 'гости.txt вместо прежнего' }).waitFor();
    await click(page, 'Убрать гости.txt');
    await click(page, 'Начать');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const { fighters, things } = (await downloadRecord(page)).record.setup;
    expect([...fighters, ...things].map(({ name }) => name)).toEqual(['Аня', 'Боря', 'Шарф', 'Кольцо']);
  });

  test("keeps a class's tuned numbers for the next game, until they are unticked", async () => {
    const page = await site.visit('/arena');
    const warriorsHp = async (fill) => {
      await click(page, 'Новая игра');
      await page.getByLabel('Код игры').fill('1');
      await fill();
      await click(page, 'Начать');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      const { fighters } = (await downloadRecord(page)).record.setup;
      return new Set(fighters.filter((fighter) => fighter.class === 'warrior').map(({ base }) => base.hp));
    };
    const tick = page.getByLabel('Те же числа классов: воин');
    const tuned = file('воин.yaml', 'rolled: {warrior: {hp: 210}}');
    expect(await warriorsHp(() => picker(page).setInputFiles(tuned))).toEqual(new Set([210]));
    expect(await warriorsHp(() => tick.waitFor())).toEqual(new Set([210]));
    expect(await warriorsHp(() => tick.uncheck())).not.toContain(210);
  });

  test('takes a file to its game, offers that for a text, and names no flag', async () => {
    const page = await site.visit('/lab');
    const told = page.locator('.report .error');
    await page.getByLabel('Или вставьте текст').fill('fighters: [Аня]');
    await told.waitFor();
    expect(await told.innerText()).not.toMatch(/--|init/);
    await click(page, 'Прочитать как арену');
    await page.getByText('нужны хотя бы два бойца').waitFor();
    expect(await page.locator('main').innerText()).not.toContain('--');

    await drop(page, 'дуэль.yaml', 'hero: {hp: 321}');
    await page.getByText('Прочитано: дуэль.yaml').waitFor();
    expect(await page.getByRole('textbox', { name: 'Герой: здоровье' }).inputValue()).toBe('321');
  });

  test('opens a workbook on the sheet, and a program on the list, that the user picks', async () => {
    const page = await site.visit('/lab', PHONE);
    await picker(page).setInputFiles('test/fixtures/classes.xlsx');
    await click(page, '7Б');
    await page.getByText('Прочитано: classes.xlsx (7Б)').waitFor();
    await drop(page, 'game.py', "a = [dict(name='Меч', attack=1)]\nb = [dict(name='Лук', attack=2)]");
    await page.getByRole('group', { name: 'game.py: что прочитать?' }).getByRole('button', { name: 'b' }).click();
    await page.getByText('Прочитано: game.py (b)').waitFor();
    expect(await page.locator('.numbers .stack > .entry > .name').allTextContents()).toEqual([
      'Орлова Оля',
      'Чиж Егор',
      'Лук',
    ]);
  });

  test('reads a roster with the armoury that came before it', async () => {
    const page = await site.visit('/lab');
    await picker(page).setInputFiles(THINGS);
    await page.getByText('Оружейная (2)').waitFor();
    await picker(page).setInputFiles(file('бойцы.yaml', 'fighters:\n- {name: Аня, things: [Шарф]}\n- Боря'));
    await page.getByText('Вещи: Шарф').waitFor();
  });
});
