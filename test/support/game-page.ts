// What a player does on any game's page.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Download, Page } from 'playwright-core';
import { drawn } from './browser.ts';
import { sandbox } from './command.ts';

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name });
}

export function click(page: Page, name: string) {
  return button(page, name).click();
}

export async function logOf(page: Page) {
  await drawn(page);
  return page.getByRole('log').locator('p').allTextContents();
}

export async function press(page: Page, keys: string) {
  await drawn(page);
  for (const key of keys) await page.keyboard.press(key);
}

/** Fills in the "new game" dialog. `fields` is keyed by label, or by "legend/label". */
export async function newGame(page: Page, mode: string, fields: Record<string, string>) {
  await button(page, 'Новая игра').click();
  await page.getByRole('radio', { name: mode }).check();
  for (const [path, value] of Object.entries(fields)) {
    const [label, legend] = path.split('/').reverse();
    const within = legend ? page.getByRole('group', { name: legend, exact: true }) : page;
    await within.getByRole('textbox', { name: new RegExp(`^${label}`) }).fill(value);
  }
  await page.getByRole('dialog').getByRole('button', { name: 'Начать' }).click();
}

/** A shared browser keeps its downloads to itself, so a test reads a copy. */
export async function pathOf(download: Download) {
  const path = join(sandbox, randomUUID());
  await download.saveAs(path);
  return path;
}

export async function downloadRecord(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Скачать запись').click()]);
  const path = await pathOf(download);
  return { path, record: JSON.parse(readFileSync(path, 'utf8')) };
}

export async function openRecordFile(page: Page, path: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Открыть запись').click()]);
  await chooser.setFiles(path);
}

export async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      return data;
    },
    [name, text],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

export async function shareLink(page: Page) {
  await button(page, 'Поделиться').click();
  const link = await page.getByRole('textbox', { name: 'Ссылка' }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

/** Opens "My games", and returns its rows. */
export async function myGames(page: Page) {
  await click(page, 'Мои игры');
  await page.locator('.shelf').waitFor();
  return page.locator('.shelved');
}
