import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { pack } from '../../src/engine/packing.ts';
import { dragon as duel } from '../../src/games/dragon/game.ts';
import { OPPONENTS } from '../../src/games/dragon/opponents.ts';
import { duelSetup } from '../../src/games/dragon/settings.ts';
import { OPPONENT_IDS } from '../../src/games/dragon/types.ts';
import { Session } from '../../src/play/session.ts';
import { describeSite, expectAccessible, expectInSight, expectToFit, PHONE } from '../support/browser.ts';
import { jsonLines, sandbox, tiltyard } from '../support/command.ts';
import { button, downloadRecord, logOf, newGame, openRecordFile, press, shareLink } from '../support/game-page.ts';

async function lives(page: Page) {
  return (await page.locator('.life strong').allTextContents()).map(Number);
}

function terminalDuel(args: string[], input: string[] = []) {
  return jsonLines(tiltyard(['dragon', '--json', ...args], input).stdout).at(-1);
}

describeSite('the duel in the browser', (site) => {
  test('is played to its review by keyboard, with the dice of the terminal', async () => {
    const page = await site.visit('/dragon');
    await newGame(page, 'Классика', { 'Код игры': 'пещера' });
    const { state, outcome } = terminalDuel(['--seed', 'пещера', '--auto', '--policy', 'attack']);
    await button(page, /^атака/).focus();
    for (let round = 0; round < state.round; round++) await page.keyboard.press('Enter');

    await page.getByRole('heading', { name: outcome === 'hero' ? 'Победа!' : 'Поражение' }).waitFor();
    expect(await lives(page)).toEqual([state.hero.hp, state.dragon.hp]);
    await page.locator('.ending h2:focus').waitFor();
    expect(await page.locator('.review').textContent()).toContain('88,4% в начале');
    expect(await page.locator('.plot-dot').count()).toBe(state.round + 1);
    await expectAccessible(page);
    await button(page, 'Разбор').click();
    await expectInSight(page, '.review');

    await button(page, 'Ещё раз').press('Enter');
    await page.locator('main:focus').waitFor();
    expect(await lives(page)).toEqual([1000, 2000]);
  });

  test('hints at the exact chances, refuses a second potion, and undoes', async () => {
    const page = await site.visit('/dragon');
    await button(page, 'Подсказки').click();
    expect(await button(page, /^атака/).textContent()).toMatch(/урон 250, меткость\s75%лучший: 88,4%/);
    await press(page, '33');
    await page.getByRole('alert').getByText('Зелий больше нет').waitFor();
    await press(page, 'z');
    expect(await lives(page)).toEqual([1000, 2000]);
  });

  test('every tactics dragon announces its move, on a phone too', async () => {
    const page = await site.visit('/dragon', PHONE);
    await press(page, 'h');
    for (const mode of ['Тактика', 'Дымок', 'Златобрюх', 'Горыныч']) {
      await button(page, mode).click();
      await press(page, '5');
      expect(await button(page, mode).getAttribute('aria-pressed')).toBe('true');
      expect(await page.locator('.intent').textContent()).toMatch(/Будет спать|Ударит когтями: \d+|Дохнёт огнём: \d+/);
      expect((await downloadRecord(page)).record).toMatchObject({ setup: { rules: 'tactics' }, moves: ['heavy'] });
      await expectToFit(page);
    }
    await expectAccessible(page);
  });

  test('the bestiary has an address, and one press starts a fight with hints and a review', async () => {
    const page = await site.visit('/dragon#bestiary', PHONE);
    await page.locator('.bestiary:focus').waitFor();
    await page.locator('svg.monster-portrait[data-look="koschei"]').waitFor();
    expect(await page.locator('.beast-chance strong').allTextContents()).toEqual(
      OPPONENT_IDS.map((id) => `${Math.round(OPPONENTS[id].win * 100)}%`),
    );
    await button(page, 'Леший').press('Enter');
    await expectInSight(page, '.announced');
    expect(new URL(page.url()).hash).toBe('');
    expect((await downloadRecord(page)).record.setup).toEqual(duelSetup({ opponent: 'leshy' }));

    // The hints and the review of a monster with its own moves come from a worker.
    await press(page, 'h');
    await page.locator('.hint.best').waitFor();
    while (!(await page.locator('.ending').count())) await press(page, '4');
    await page.locator('.review').waitFor();
  });

  test('keeps the hints on a low screen, under a band of two lines', async () => {
    const record = Session.start(duel, { opponent: 'yaga' }, '1').record();
    const page = await site.visit(`/dragon#game=${await pack(record)}`, { viewport: { width: 1280, height: 720 } });
    await page.locator('.announced').waitFor();
    await press(page, 'h');
    await expectInSight(page, '.hint.best');
    const spilt = await page
      .locator('.move small')
      .evaluateAll((effects) => effects.filter((effect) => effect.scrollWidth > effect.clientWidth).length);
    expect(spilt).toBe(0);
  });

  test("tells a designer's moves and phase without moving the buttons, and keeps them through an edit", async () => {
    const curse = 'Щ'.repeat(60);
    const dragon = {
      name: 'Баба-яга',
      look: 'likho',
      hp: 1000,
      moves: [
        // biome-ignore lint/suspicious/noThenProperty: a key of the scenario format
        { name: 'Колдует', chance: 1, guard: -120, then: curse },
        { name: curse, damage: 400, fire: true, guard: 200 },
      ],
      phases: [{ below: 0.6, moves: [{ name: 'Нога', chance: 1, damage: 280 }] }],
    };
    const record = Session.start(duel, { rules: 'tactics', hero: { accuracy: 1 }, dragon }, 'ступа').record();
    const page = await site.visit(`/dragon#game=${await pack(record)}`, PHONE);
    const told = () => page.locator('.announced :is(strong, li)').allTextContents();
    const place = () => page.locator('.moves').boundingBox();
    await page.locator('.duel[data-dormant][data-guard="open"]').waitFor();
    expect(await told()).toEqual(['Колдует', 'без урона', expect.stringContaining('370'), `дальше «${curse}»`]);
    expect(await page.locator('.move-heavy').textContent()).toContain('урон 740');
    const first = await place();

    await press(page, '1');
    expect(await page.locator('.move-attack').textContent()).toContain('урон 50,');
    await press(page, '1');
    await page.locator('.duel[data-enraged]:not([data-dormant]) .new-phase').waitFor();
    expect(await told()).toEqual(['Нога', 'урон 180 (за щитом 30)']);
    expect(await place()).toEqual(first);
    await expectToFit(page);
    await expectAccessible(page);

    await newGame(page, 'Классика', { 'Противник/здоровье': '900' });
    expect((await downloadRecord(page)).record.setup.dragon).toEqual({ ...record.setup.dragon, hp: 900 });
    expect(await told()).toEqual([]);
    await press(page, '4');
    expect(await told()).toContain(curse);

    await button(page, 'Изменить ходы').click();
    await page.waitForURL(/\/lab/);
  });

  test('takes changed numbers, and names a bad one', async () => {
    const page = await site.visit('/dragon', PHONE);
    const name = '🐉'.repeat(60);
    await newGame(page, 'Классика', { 'Герой/здоровье': '400', 'Дракон/здоровье': 'много', 'Дракон/имя': name });
    await page.getByRole('dialog').getByText('Дракон, здоровье: значение «много» не подходит').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await newGame(page, 'Классика', { 'Герой/здоровье': '400', 'Дракон/здоровье': '9 000', 'Дракон/имя': name });
    expect(await lives(page)).toEqual([400, 9000]);
    await expectToFit(page);

    await newGame(page, 'Классика', { 'Герой/меткость': '0', 'Дракон/шанс сна': '100%' });
    await page.getByRole('heading', { name: 'Ничья' }).waitFor();
    expect(await lives(page)).toEqual([400, 9000]);
  });

  test('marks changed numbers, and gives a ready-made dragon its own', async () => {
    const page = await site.visit('/dragon');
    await newGame(page, 'Классика', { 'Герой/здоровье': '400', 'Дракон/здоровье': '900' });
    await button(page, 'Изменить числа').click();
    const marked = () => page.locator('.edited').allTextContents();
    expect(await marked()).toEqual(['здоровьеобычно 1000', 'здоровьеобычно 2000']);
    await page.getByRole('radio', { name: 'Горыныч' }).check();
    expect(await marked()).toEqual(['здоровьеобычно 1000']);
    await page.getByRole('radio', { name: 'Классика' }).check();
    expect(await marked()).toHaveLength(2);
    await page.getByRole('radio', { name: 'Горыныч' }).check();
    await page.getByRole('dialog').getByRole('button', { name: 'Начать' }).click();
    expect(await lives(page)).toEqual([400, 2250]);
  });

  test('plays itself as the terminal does, and stops when the player steps in', async () => {
    const page = await site.visit('/dragon');
    await page.clock.install();
    await newGame(page, 'Тактика', { 'Код игры': 'авто' });
    const auto = button(page, 'Авто: лучшие ходы');
    await auto.click();
    await page.getByRole('log').getByText('Раунд 2').waitFor();
    await press(page, 'z');
    expect(await auto.getAttribute('aria-pressed')).toBe('false');

    await auto.click();
    while (!(await page.locator('.ending').count())) await page.clock.runFor(1600);
    const { state } = terminalDuel(['--seed', 'авто', '--rules', 'tactics', '--auto']);
    expect(await lives(page)).toEqual([state.hero.hp, state.dragon.hp]);
  });

  test('passes a record to the terminal and back, through a reload and a link', async () => {
    const saved = join(sandbox, 'duel.json');
    terminalDuel(['--seed', 'пещера', '--rules', 'tactics', '--save', saved], ['attack', 'defend']);
    const page = await site.visit('/lifeboat');
    await openRecordFile(page, saved);
    await page.getByRole('log').getByText('Раунд 3').waitFor();
    expect((await downloadRecord(page)).record).toEqual(JSON.parse(readFileSync(saved, 'utf8')));

    await press(page, '5');
    const story = await logOf(page);
    await page.reload();
    expect(await logOf(page)).toEqual(story);
    const friend = await site.visit(await shareLink(page));
    await friend.getByText('Код игры: пещера').waitFor();
    expect(await logOf(friend)).toEqual(story);

    const { state } = jsonLines(tiltyard(['replay', (await downloadRecord(friend)).path, '--json']).stdout).at(-1);
    expect([state.round, state.hero.hp, state.dragon.hp]).toEqual([3, ...(await lives(page))]);
  });
});
