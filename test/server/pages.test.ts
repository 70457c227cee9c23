import { expect, test } from 'vitest';
import { BUILD_STATS, OFFERS, stepsTo, valueAt } from '../../src/games/arena/builds.ts';
import { CLASS_IDS } from '../../src/games/arena/classes.ts';
import { openRecord } from '../../src/play/records.ts';
import { remove } from '../../src/server/ladder/actions.ts';
import { buildFrom, byStat, toField } from '../../src/views/ladder/build-sheet.tsx';
import { freshFile } from './databases.ts';
import { Guest, startApp, startServer } from './site.ts';

const linksIn = (html: string) => Array.from(html.matchAll(/<a [^>]*href="(\/[^"#]*)/g), ([, path]) => path);
const mainOf = (html: string) => /<main.*<\/main>/s.exec(html)[0];

/** Each address that the menu has ever had, and the entry that it marks now. */
const ADDRESSES = {
  '/lifeboat': '/lifeboat',
  '/dragon': '/dragon',
  '/arena': '/arena',
  '/saga': '/saga',
  '/draft': '/arena',
  '/tournament': '/tournament',
  '/arena/random': '/arena',
  '/fighters/new': '/ladder',
  '/ladder': '/ladder',
  '/lab': '/lab',
};

test('every address answers, marks its entry of the menu, and is linked from there and from the home page', async () => {
  const guest = new Guest((await startApp()).url);
  const linksOn = async (path: string) => linksIn(mainOf((await guest.request(path)).text));
  expect(new Set(await linksOn('/'))).toEqual(new Set(Object.keys(ADDRESSES)));
  for (const [path, entry] of Object.entries(ADDRESSES)) {
    const response = await fetch(guest.url + path);
    const marked = (await response.text()).match(/href="[^"]*" aria-current="\w+"/g);
    const mark = `href="${entry}" aria-current="${entry === path ? 'page' : 'true'}"`;
    expect([path, response.status, marked]).toEqual([path, 200, [mark]]);
    if (entry !== path) expect(await linksOn(entry)).toContain(path);
  }
});

test('/arena/random leads to a page with the roster, every blow and the winner, which outlives the server', async () => {
  const args = ['--database', await freshFile()];
  const server = await startServer(args);
  const guest = new Guest(server.url);
  const { status, headers } = await guest.request('/arena/random');
  expect([status, headers.get('location'), headers.get('cache-control')]).toEqual([302, '/battles/1', 'no-store']);
  const { text } = await guest.request('/battles/1');

  const session = openRecord((await guest.request('/battles/1/record')).text).restarted();
  const narrate = session.narrator('ru');
  const lines = session.advance().flatMap((event) => narrate(event).map((line) => line.text));
  expect(Array.from(text.matchAll(/<li class="tone-\w+"><span>(.*?)<\/span>/g), ([, line]) => line)).toEqual(lines);
  for (const { name } of session.setup.fighters) expect(text).toContain(`<span class="name">${name.ru}</span>`);
  expect(text).toContain(`Побеждает <span class="name">${session.view().fighters.find(({ hp }) => hp > 0).name.ru}<`);

  await server.stop('SIGTERM');
  guest.url = (await startServer(args)).url;
  expect((await guest.request('/battles/1')).text).toBe(text.replace(server.url, guest.url));
  expect((await guest.request('/arena/random?lang=en')).headers.get('location')).toBe('/battles/2?lang=en');
});

test('HEAD stores no battle, and crawlers are asked to stay away', async () => {
  const guest = new Guest((await startApp()).url);
  expect((await guest.request('/arena/random', { method: 'HEAD' })).status).toBe(200);
  await guest.request('/arena/random');
  expect((await guest.request('/arena/random', { method: 'HEAD' })).headers.get('location')).toBe('/battles/1');
  expect((await guest.request('/battles/2')).status).toBe(404);
  expect((await guest.request('/robots.txt')).text).toMatch(/Disallow: \/arena\/random\n.*Disallow: \/rooms\//s);
});

test('a refused form comes back with its reason and all that was typed', async () => {
  const guest = new Guest((await startApp()).url);
  const form = { name: 'Жадина', class: 'elf', 'elf-hp': '99999', 'elf-attack': 'много' };
  const { status, text } = await guest.submit('/fighters/new', form);
  expect(status).toBe(400);
  expect(text).toMatch(/role="alert">Значение «здоровье» \(99999\) не подходит/);
  expect(text).toMatch(/value="Жадина".*value="elf" checked.*value="99999"/s);
  expect((await guest.submit('/fighters/new', { name: 'Без класса' })).status).toBe(400);
  const broken = { method: 'POST', body: 'x', headers: { 'content-type': 'multipart/form-data; boundary=y' } };
  expect((await guest.request('/fighters/new', broken)).status).toBe(400);
});

test("every value on offer passes through the form's fields unchanged", () => {
  for (const id of CLASS_IDS) {
    for (const stat of BUILD_STATS) {
      const offer = OFFERS[id][stat];
      for (let steps = 0; steps <= stepsTo(offer, offer.max); steps++) {
        const value = valueAt(offer, steps);
        expect(
          buildFrom(
            id,
            byStat(() => toField(stat, value)),
          )[stat],
        ).toBe(value);
      }
    }
  }
});

test('a name stays text on every page', async () => {
  const guest = new Guest((await startApp()).url);
  await guest.enlist('"></title><img src=x>\u001b[31m\u202e');
  for (const path of ['/battles/1', '/fighters/1', '/fighters/1/recover', '/fighters/new', '/ladder']) {
    const { text } = await guest.request(path);
    expect(text).toContain('&lt;img src=x><');
    for (const raw of ['<img', '\u001b', '\u202e']) expect(text).not.toContain(raw);
  }
});

test('only the owner sees the recovery link; opening it changes nothing, and no log holds a secret', async () => {
  const server = await startServer(['--database', await freshFile()]);
  const [owner, heir] = [new Guest(server.url), new Guest(server.url)];
  const { recoveryKey } = (await owner.enlist('Илья')).fighter;
  const link = `${server.url}/fighters/1/recover#${recoveryKey}`;
  expect((await owner.request('/fighters/1')).text).toContain(link);
  expect((await heir.request('/fighters/1')).text).not.toMatch(/recover|<form/);

  await heir.request(`/fighters/1/recover?key=${recoveryKey}`);
  expect((await heir.submit('/fighters/1/recover', { key: 'wrong' })).status).toBe(403);
  for (const action of ['fight', 'retire']) expect((await heir.submit(`/fighters/1/${action}`)).status).toBe(403);
  expect((await owner.submit('/fighters/1/fight')).status).toBe(303);

  expect((await heir.submit('/fighters/1/recover', { key: link })).headers.get('location')).toBe('/fighters/1');
  expect((await owner.submit('/fighters/1/fight')).status).toBe(403);
  await server.stop('SIGTERM');
  for (const secret of [recoveryKey, owner.cookie.split('=')[1], heir.cookie.split('=')[1]]) {
    expect(server.output.stdout + server.output.stderr).not.toContain(secret);
  }
});

const ticketOn = async (guest: Guest, path: string) =>
  /name="ticket" value="(\w+)"/.exec((await guest.request(path)).text)[1];

test('a form that is posted twice leads to one battle, and a new form to another', async () => {
  const { url } = await startApp();
  const [guest, other] = [new Guest(url), new Guest(url)];
  const twice = async (who: Guest, path: string, form: Record<string, string>) => {
    const answers = await Promise.all([who.submit(path, form), who.submit(path, form)]);
    return answers.map(({ headers }) => headers.get('location')).join(' ');
  };
  const form = { name: 'Илья', class: 'elf', ticket: await ticketOn(guest, '/fighters/new') };
  expect(await twice(guest, '/fighters/new', form)).toBe('/battles/1 /battles/1');
  for (const [index, page] of ['/battles/1', '/fighters/1', '/ladder', '/ladder'].entries()) {
    const ticket = await ticketOn(guest, page);
    expect(await twice(guest, '/fighters/1/fight', { ticket })).toBe(`/battles/${index + 2} /battles/${index + 2}`);
  }
  expect(await twice(guest, '/fighters/new', { ...form, name: 'Алёша' })).toBe('/battles/6 /battles/6');
  await other.request('/fighters/new');
  expect((await other.submit('/fighters/new', form)).status).toBe(409);
});

test('a browser that keeps no cookie is told so, and neither makes a fighter nor spends a recovery link', async () => {
  const { url } = await startApp();
  const { recoveryKey: key } = (await new Guest(url).enlist('Илья')).fighter;
  for (const [path, form] of [
    ['/fighters/new', { name: 'Ничей', class: 'elf' }],
    ['/fighters/1/recover', { key }],
  ]) {
    const browser = new Guest(url, { origin: url });
    expect(await browser.submit(path, form)).toMatchObject({ status: 400, text: expect.stringContaining('cookie') });
    // Cookies are allowed, and the button is pressed again.
    expect((await browser.submit(path, form)).status).toBe(303);
    expect((await browser.request('/api/me')).body.fighters).toHaveLength(1);
  }
});

test("a retired fighter's recovery link is dead, and its page says so", async () => {
  const { url } = await startApp();
  const [owner, finder] = [new Guest(url), new Guest(url)];
  const { recoveryKey: key } = (await owner.enlist('Илья')).fighter;
  expect((await owner.post('/api/fighters/1/retire')).body.recoveryKey).toBeNull();
  expect((await finder.request('/fighters/1/recover')).text).toContain('ссылка больше не действует');
  expect((await finder.post('/api/fighters/1/recover', { key })).body.error.code).toBe('retired');
  expect((await owner.request('/api/me')).body.fighters).toHaveLength(1);
});

test('a slash at the end leads to the page, and never to another site', async () => {
  const guest = new Guest((await startApp()).url);
  const target = async (path: string) => (await guest.request(path)).headers.get('location');
  const paths = ['/ladder/?page=2', '/dragon//', '/api/health/', '//other.example/', '/'];
  expect(await Promise.all(paths.map(target))).toEqual(['/ladder?page=2', '/dragon', '/api/health', null, null]);
});

test('a removed name is in no answer, and no answer that held it may be cached', async () => {
  const { url, queries } = await startApp();
  const [rude, polite] = [new Guest(url), new Guest(url)];
  await rude.enlist('Грубиян');
  await polite.enlist('Вежа');
  const paths = [
    ...['/ladder', '/fighters/1', '/battles/1', '/battles/2'].flatMap((path) => [path, `/api${path}`]),
    ...['/fighters/new', '/fighters/1/recover', '/battles/1/record', '/battles/2/record', '/api/me'],
  ];
  for (const path of paths) {
    const { text, headers } = await rude.request(path);
    expect([path, text.includes('Грубиян'), headers.get('cache-control')]).toEqual([path, true, 'no-store']);
  }
  await remove(queries, 1);
  for (const path of paths) expect((await rude.request(path)).text).not.toMatch(/грубиян/i);
  expect(openRecord((await polite.request('/battles/2/record')).text).outcome).toBe('winner');
});

test('a battle calls its seed by a word that a pupil knows', async () => {
  const guest = new Guest((await startApp()).url);
  await guest.enlist('Илья');
  expect((await guest.request('/battles/1')).text).toContain('код игры <code>');
});
