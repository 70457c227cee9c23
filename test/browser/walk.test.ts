// Uses each game's page in no sensible order, as people do.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { nameIn } from '../../src/engine/names.ts';
import { Random } from '../../src/engine/random.ts';
import { arena, draft, dragon, lifeboat, openRecord, Session } from '../../src/index.ts';
import { describeSite, drawn } from '../support/browser.ts';
import { drop, press } from '../support/game-page.ts';
import { linkTo, storyOf } from '../support/stories.ts';

// More walks, for a hunt: TILTYARD_WALKS=20 npm test -- test/browser/walk
const WALKS = Number(process.env.TILTYARD_WALKS ?? 1);

// Several times cheaper than finding it by its role.
const button = (page: Page, hasText: RegExp) => page.locator('button', { hasText });
const textsOf = (page: Page, selector: string) => page.locator(selector).allTextContents();

/** `move` makes any move, legal or not. `shown` and `truth` give the same facts, from the page and from the record. */
const GAMES = [
  {
    game: lifeboat,
    move: (page, random) => press(page, random.pick(['q', 'w', 'e', '']) + random.between(1, 7) + random.between(1, 6)),
    shown: (page) => textsOf(page, '.seat strong'),
    truth: ({ seats }) => seats.filter(Boolean).map(({ strength }) => `${strength}`),
  },
  {
    game: dragon,
    move: (page, random) => press(page, `${random.between(1, 5)}`.repeat(random.pick([1, 1, 6]))),
    shown: (page) => textsOf(page, '.life strong'),
    truth: (state) => [`${state.hero.hp}`, `${state.dragon.hp}`],
  },
  {
    game: arena,
    move: (page, random) => press(page, random.pick(['2', '222', '222', '3'])),
    shown: (page) => textsOf(page, '.actor:not([data-state="fallen"]) .name'),
    truth: ({ fighters }, language) => fighters.filter(({ hp }) => hp > 0).map(({ name }) => nameIn(name, language)),
  },
  {
    game: draft,
    async move(page, random) {
      for (const offers of ['.pool .offer[aria-disabled="false"]', '.team .offer']) {
        const open = await page.locator(offers).all();
        if (open.length > 0) await random.pick(open).click();
      }
    },
    shown: async (page) => (await textsOf(page, '.team[data-side="player"] strong')).sort(),
    truth: ({ fighters, phase }, language) =>
      fighters
        .flatMap(({ side, name }) => (side === 'player' && phase !== 'battle' ? nameIn(name, language) : []))
        .sort(),
  },
];

/** Runs in the page: seeds its dice, shortens its pauses, and hands a download to the test. */
function prepare() {
  const loads = Number(localStorage.getItem('loads')) + 1;
  localStorage.setItem('loads', `${loads}`);
  let dice = loads * 104_729;
  Math.random = () => {
    dice = (dice * 48_271) % 2_147_483_647;
    return dice / 2_147_483_647;
  };
  const wait = setTimeout;
  window.setTimeout = (action, pause) => wait(action, pause / 20);
  URL.createObjectURL = (blob) => {
    window.downloaded = blob;
    return '';
  };
  HTMLAnchorElement.prototype.click = () => {};
}

async function recordOn(page: Page) {
  await drawn(page);
  await page.locator('.turns > [data-side="computer"]:first-child').waitFor({ state: 'detached' });
  const text = await button(page, /Скачать запись|Download record/).evaluate((download) => {
    download.click();
    return window.downloaded.text();
  });
  return JSON.parse(text);
}

async function shelfOn(page: Page) {
  await button(page, /Мои игры|My games/).click();
  await page.locator('.shelf').waitFor();
  return page.locator('.shelved').evaluateAll(async (rows) => {
    const checksums = [];
    for (const row of rows) {
      window.downloaded = undefined;
      row.querySelector('.quiet').click();
      while (!window.downloaded) await new Promise((resume) => setTimeout(resume, 0));
      checksums.push(JSON.parse(await window.downloaded.text()).checksum);
    }
    return checksums;
  });
}

describeSite('a random walk', (site) => {
  const walks = GAMES.flatMap((entry) => range(WALKS).map((walk) => ({ ...entry, seed: `${entry.game.id} ${walk}` })));

  test.each(walks)('$seed loses no game, and the page agrees with its record', async ({ game, seed, ...own }) => {
    const random = new Random(seed, 'computer');
    const page = await site.visit('/');
    await page.addInitScript(prepare);
    await page.goto(`/${game.id}`);
    const push = (target) => (random.next() < 0.4 ? target.dblclick() : target.click());
    const closed = () => page.locator('dialog').waitFor({ state: 'detached' });
    const arrive = async (send) => {
      const friend = Session.start(game, game === draft ? { level: 'easy' } : {}, `friend ${random.between(0, 1e9)}`);
      await send(friend);
      await page.locator('.seed').getByText(friend.seed).waitFor();
    };
    const openDialog = (name) => button(page, name).click();

    /** A step `plays` the game in hand, `keeps` it as it is, `makes` another that must last, or `deals` one that need not. */
    const actions = {
      move: ['plays', () => own.move(page, random)],
      undo: ['plays', () => press(page, 'z')],
      reload: ['keeps', () => page.reload()],
      language: ['keeps', () => Promise.all([page.waitForEvent('load'), page.locator('.translation').click()])],
      'away and back': ['keeps', () => page.goto('/').then(() => page.goto(`/${game.id}`))],
      'cancelled dialog': [
        'keeps',
        async () => {
          await openDialog(random.pick([/Новая игра|New game/, /Поделиться|Share/]));
          await push(button(page, /Закрыть|Close/));
          await closed();
        },
      ],
      'new game': [
        'makes',
        async () => {
          await openDialog(/Новая игра|New game/);
          await push(page.locator('dialog [type="submit"]'));
          await closed();
        },
      ],
      link: ['makes', () => arrive((friend) => page.goto(linkTo(friend)))],
      file: ['makes', () => arrive((friend) => drop(page, 'friend.json', JSON.stringify(friend.record())))],
      ...(game !== arena && {
        mode: ['deals', async () => push(random.pick(await page.locator('.modes button').all()))],
      }),
    };
    const steps = random.sample([...Object.keys(actions), 'shelf', 'shelf', 'reload', ...Array(8).fill('move')]);

    const made = new Set<string>();
    const trail = [];
    const visitShelf = async () => {
      const shelved = await shelfOn(page);
      expect(shelved.toSorted(), trail.join(', ')).toEqual([...made].sort());
      const row = random.between(0, Math.max(0, shelved.length - 1));
      await push(
        shelved.length > 0
          ? page.locator('.shelved').nth(row).locator('button').first()
          : button(page, /Закрыть|Close/),
      );
      await closed();
      if (shelved.length > 0) expect((await recordOn(page)).checksum).toBe(shelved[row]);
    };
    actions.shelf = ['deals', visitShelf];

    let last = await recordOn(page);
    for (const step of [...steps, 'shelf']) {
      trail.push(step);
      const [effect, act] = actions[step];
      // A toast may lie over the header.
      for (const notice of await button(page, /Понятно|Got it/).all()) await notice.click();
      await act();
      const record = await recordOn(page);
      if (effect === 'keeps') expect(record, trail.join(', ')).toEqual(last);
      if (effect === 'makes') expect(record.moves, trail.join(', ')).toEqual([]);
      const isPlayed = effect === 'plays' && record.checksum !== last.checksum;
      if (isPlayed) made.delete(last.checksum);
      if (isPlayed || effect === 'makes') made.add(record.checksum);
      last = record;

      const session = openRecord(record);
      const language = await page.locator('html').getAttribute('lang');
      expect((await textsOf(page, '.log p')).slice(1), trail.join(', ')).toEqual(storyOf(session, language));
      expect(await own.shown(page), trail.join(', ')).toEqual(own.truth(session.view(), language));
    }
    expect(made.size).toBeGreaterThan(2);
  });
});
