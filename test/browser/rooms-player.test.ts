import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeSite, drawn, expectAccessible, expectInSight } from '../support/browser.ts';
import { click } from '../support/game-page.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };

const told = (page: Page, words: string | RegExp) => page.locator('.player-prompt', { hasText: words }).waitFor();
const textOf = (page: Page) => page.locator('#app').innerText();

describeSite("a player's page", (site) => {
  /** Opens a room. Its host plays too, as Boris, through the API; Anna is seated first, in the browser. */
  async function seated(kind: object, options = {}) {
    let [cookie, path] = ['', ''];
    const host = async (call = '', body?: object) => {
      const headers = { 'Content-Type': 'application/json', cookie };
      const sent = body && { method: 'POST', body: JSON.stringify(body) };
      const response = await fetch(`${site.url}/api${path || '/rooms'}${call}`, { headers, ...sent });
      cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
      expect(response.ok).toBe(true);
      return response.json();
    };
    path = `/rooms/${(await host('', kind)).code}`;
    const page = await site.visit(`${path}?lang=en`, { ...SMALL_PHONE, ...options });
    await page.getByLabel('Your name').fill('Anna');
    await page.keyboard.press('Enter');
    await page.getByLabel('Your name').waitFor({ state: 'detached' });
    await host('/players', { name: 'Boris' });
    const move = async (type?: string) => {
      const { turn, legal } = await host();
      return host('/moves', { turn, move: type ? { type } : legal[0] });
    };
    return { page, host, move };
  }

  test('plays a round by keyboard alone, and tells the verdict only after the match', async () => {
    const { page, host, move } = await seated({ kind: 'tournament', seconds: 600 });
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await told(page, 'You are in');
    await move('start');
    await told(page, 'Pick your class');
    await press('Tab', 'Space', 'Enter');
    await told(page, 'Your pick is made');
    await move();

    await told(page, 'Pick one of the three things');
    await expectInSight(page, '.countdown');
    await expectInSight(page, '.picker-foot');
    await press('Tab', 'ArrowDown');
    await told(page, 'Confirm your pick');
    await expectAccessible(page);
    await press('Enter');
    await told(page, 'waiting for your opponent');
    const { own, you } = await move();
    expect(own.match.corners.find(({ player }) => player !== you.player).pick).toEqual({ type: 'thing', thing: 1 });

    await told(page, 'Watch your match');
    expect(await textOf(page)).not.toMatch(/You (won|lost|drew|have)|takes the match|≈/);
    expect(await page.locator('.score-points').allInnerTexts()).toEqual(['0', '0']);
    await press('Tab', 'Enter');
    const { winner } = own.match.result;
    await told(page, winner === null ? 'You drew' : winner === you.player ? 'You lost' : 'You won');
    expect(await page.locator('.lesson [aria-current]').innerText()).toContain(own.match.offer[1].name.en);
    expect(await page.locator('.lesson li strong').allInnerTexts()).toEqual(
      Array(3).fill(expect.stringMatching(/^≈\d+%$/)),
    );

    await page.reload();
    await told(page, /You (won|lost|drew)/);
    await host(`/players/${you.player}/rename`, { name: 'Bob' });
    await expect.poll(() => textOf(page)).not.toContain('Boris');
    await host('/finish', {});
    await told(page, 'The tournament is over');
    expect(await textOf(page)).toMatch(/On average, the same picks against the same opponents win [\d.]+\./);
  });

  test('keeps a missed round within reach, swaps a thing, and sends a marked pick before time is up', async () => {
    const { page, host, move } = await seated({ kind: 'tournament', seconds: 0 });
    await move('start');
    for (let stage = 0; stage < 9; stage++) await move('next');
    await page.reload();
    await told(page, 'Swap one of your things');
    await page
      .locator('details', { hasText: /Round 4\. You/ })
      .getByText('yours, by chance')
      .waitFor();

    await page.locator('.option').nth(2).dblclick();
    await told(page, 'Mark the thing to take off');
    await page.locator('.swaps .option').nth(3).click();
    await move();
    await page.clock.install();
    await host('/settings', { seconds: 600 });
    await page.locator('.countdown').waitFor();
    await page.clock.fastForward(600_000);
    await told(page, 'Watch your match');
    const { own, you } = await host();
    expect(own.match.corners.find(({ player }) => player !== you.player)).toMatchObject({
      pick: { type: 'thing', thing: 2, replaces: 3 },
      byChance: false,
    });
  });

  test('shows that a pick is on its way, and says why one that came too late was refused', async () => {
    const { page, move } = await seated({ kind: 'tournament', seconds: 0 });
    await move('start');
    await move('next');
    await told(page, 'Pick one of the three things');
    const held = new Promise((hold) => page.route('**/moves?*', hold));
    await page.locator('.option').first().click();
    await click(page, 'Confirm the pick');
    await told(page, 'Sending your pick');
    await move('next');
    await (await held).continue();
    expect(await page.locator('.player [role="alert"]').innerText()).toMatch(/^Your pick was not taken\. .*time is up/);
    expect(site.problems.splice(0)).toEqual([expect.stringContaining('409')]);
  });

  test('with no match of its own, keeps the results until the matches have played', async () => {
    const { page, host, move } = await seated({ kind: 'tournament', seconds: 0 });
    for (const type of ['start', 'next', 'next']) await move(type);
    const late = await site.visit(page.url(), SMALL_PHONE);
    await late.clock.install();
    await late.getByLabel('Your name').fill('Vera');
    await late.keyboard.press('Enter');
    await told(late, 'under way');
    const points = () => late.locator('.score-points').allInnerTexts();
    expect(await points()).toEqual(['0', '0', '0']);
    await late.clock.fastForward(20_000);
    await expect.poll(points).toEqual((await host()).players.map(({ points }) => String(points)));
  });

  test('says where a seat that was handed over has gone', async () => {
    const { page, host } = await seated({ kind: 'tournament' });
    const { code, players } = await host();
    await host(`/players/${players.find(({ name }) => name === 'Anna').id}/release`, {});
    const headers = { 'Content-Type': 'application/json' };
    await fetch(`${site.url}/api/rooms/${code}/players`, { method: 'POST', headers, body: '{"name":"Anna"}' });
    await page.getByText('The seat "Anna" has moved to another browser').waitFor();
  });

  test('plays a draft for two under their names, and a rematch with the sides swapped', async () => {
    const { page, host, move } = await seated({ kind: 'draft', heroes: true });
    const teams = () => page.locator('.team h2').allTextContents();
    const card = page.locator('.pool .offer[aria-disabled="false"]').first();
    await card.click();
    expect(await teams()).toEqual(['Anna', 'Boris']);
    await page.getByRole('heading', { name: 'Boris is picking' }).waitFor();
    await expect.poll(async () => (await host()).turn).not.toBeNull();
    await move();
    await move();

    // Anna has two turns running, and both presses land on open cards.
    await card.waitFor();
    await page.evaluate(async () => {
      for (const offer of [...document.querySelectorAll('.pool .offer[aria-disabled="false"]')].slice(0, 2)) {
        offer.click();
        await new Promise((resume) => setTimeout(resume));
      }
    });
    await card.waitFor();
    expect((await host()).draft.picks).toHaveLength(4);
    expect((await page.locator('.teams').boundingBox()).height).toBeLessThan(SMALL_PHONE.viewport.height / 3);

    await click(page, 'Leave the game');
    await page.getByRole('dialog').getByRole('button', { name: 'Leave the game' }).click();
    await page.getByText('You have left: chance picks').waitFor();
    let room = await host();
    while (room.phase !== 'over') room = await move();
    await click(page, 'Come back');
    await page.getByText('You have left').waitFor({ state: 'detached' });
    expect(await textOf(page)).not.toMatch(/wins!|Rematch|computer|Undo|Hints/i);
    await click(page, 'Skip');
    const winner = room.players.find(({ id }) => id === room.draft.winner);
    expect(await page.locator('.herald').innerText()).toContain(winner ? `${winner.name} wins!` : 'A draw');

    const watcher = await site.visit(`${page.url()}#watch`, SMALL_PHONE);
    await watcher.locator('.herald').waitFor();
    await page.reload();
    await drawn(page);
    await click(page, 'Rematch');
    await page.getByText('Waiting for Boris').waitFor();
    await host('/rematch', { game: 1 });
    await page.locator('.prompt:focus', { hasText: 'Boris is picking' }).waitFor();
    expect(await teams()).toEqual(['Boris', 'Anna']);

    // The watcher sees the first battle out.
    const onward = watcher.getByRole('button', { name: 'The rematch is on' });
    await onward.waitFor();
    await click(watcher, 'Skip');
    expect(await watcher.locator('.herald').innerText()).toContain(winner ? `${winner.name} wins!` : 'A draw');
    await onward.click();
    await watcher.getByRole('heading', { name: 'Boris is picking' }).waitFor();

    await host(`/players/${room.players.find(({ name }) => name === 'Anna').id}/remove`, {});
    await watcher.getByText('The host has removed a player').waitFor();
    expect(await textOf(watcher)).not.toContain('Anna');
  });
});
