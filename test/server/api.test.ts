import { expect, test } from 'vitest';
import * as z from 'zod';
import { range } from '../../src/engine/lists.ts';
import { BUILD_STATS, OFFERS } from '../../src/games/arena/builds.ts';
import { openRecord } from '../../src/play/records.ts';
import { Member } from './rooms.ts';
import { buildFor, Guest, startApp } from './site.ts';

/** Makes calls, and holds each reply to the OpenAPI document. `unvisited` has the rooms' operations, or the others. */
async function documented(url: string, ofRooms: boolean) {
  const document = (await new Guest(url).request('/api/openapi.json')).body;
  const $defs = document.components.schemas;
  const unvisited = new Set(
    Object.entries(document.paths)
      .filter(([path]) => path.startsWith('/api/rooms') === ofRooms)
      .flatMap(([path, item]) => Object.keys(item).map((method) => `${method} ${path}`)),
  );
  const checkers = new Map();

  const check = (method: string, path: string, { status, headers }, sent: unknown) => {
    const { schema } =
      document.paths[path][method].responses[status].content[headers.get('content-type').split(';')[0]];
    const closed = JSON.stringify({ ...schema, $defs })
      .replaceAll('#/components/schemas/', '#/$defs/')
      .replaceAll('"properties":{"', '"additionalProperties":false,"properties":{"');
    if (!checkers.has(closed)) checkers.set(closed, z.fromJSONSchema(JSON.parse(closed)));
    expect(checkers.get(closed).safeParse(sent).error).toBeUndefined();
    unvisited.delete(`${method} ${path}`);
  };

  const call = async (guest: Guest, method: string, path: string, expected: number, data?: object) => {
    const address = path.replace('{id}', '1').replace('{code}', guest.code);
    const reply = await (method === 'get' ? guest.request(address) : guest.post(address, data));
    expect(reply.status).toBe(expected);
    check(method, path, reply, reply.body ?? reply.text);
    if (expected >= 400)
      expect(document.paths[path][method].responses[expected].description).toContain(reply.body.error.code);
    return reply.body;
  };
  return { call, check, unvisited };
}

test("the ladder's operations answer exactly as the OpenAPI document says", async () => {
  const { url } = await startApp();
  const [owner, heir] = [new Guest(url), new Guest(url)];
  const { call, unvisited } = await documented(url, false);

  await call(owner, 'get', '/api/health', 200);
  expect(await call(owner, 'get', '/api/classes', 200)).toEqual(OFFERS);
  await call(owner, 'get', '/api/battles/{id}', 404);
  const { fighter } = await call(owner, 'post', '/api/fighters', 201, { name: 'Илья', ...buildFor('Илья') });
  await call(heir, 'post', '/api/fighters', 409, { name: 'илья', ...buildFor('Илья') });
  await call(owner, 'post', '/api/fighters/{id}/battles', 201);
  expect((await call(owner, 'get', '/api/me', 200)).fighters).toMatchObject([{ id: 1, battles: 2 }]);
  expect((await call(heir, 'get', '/api/fighters/{id}', 200)).recoveryKey).toBeNull();
  await call(heir, 'get', '/api/fighters/{id}/battles', 200);
  await call(heir, 'get', '/api/ladder', 200);
  expect(openRecord((await call(heir, 'get', '/api/battles/{id}', 200)).record).outcome).toBe('winner');
  expect((await call(heir, 'post', '/api/battles', 200)).participants).toEqual([]);
  await call(heir, 'post', '/api/fighters/{id}/recover', 200, { key: fighter.recoveryKey });
  await call(owner, 'post', '/api/fighters/{id}/retire', 403);
  expect(await call(heir, 'post', '/api/fighters/{id}/retire', 200)).toMatchObject({ retired: true, rank: null });
  await call(heir, 'post', '/api/fighters/{id}/battles', 409);
  expect([...unvisited]).toEqual([]);
});

test("the rooms' operations answer exactly as the OpenAPI document says", async () => {
  const { url } = await startApp();
  const { call, check, unvisited } = await documented(url, true);
  const get = (who: Member, path: string, status = 200) => call(who, 'get', `/api/rooms/{code}${path}`, status);
  const post = (who: Member, path: string, status: number, data?: object) =>
    call(who, 'post', `/api/rooms/{code}${path}`, status, data);

  for (const kind of ['tournament', 'draft']) {
    const host = new Member(url);
    const opened = await call(host, 'post', '/api/rooms', 201, { kind, seconds: 600 });
    host.code = opened.code;
    const [first, second, watcher] = range(3).map(() => host.stranger());
    const settings = { computers: 1, isPaused: true, scenario: { things: [{ name: 'Лапоть' }] } };
    await post(host, '/settings', kind === 'draft' ? 400 : 200, settings);
    await post(first, '/players', 200, { name: 'Аня' });
    await post(second, '/players', 409, { name: 'аня' });
    await post(second, '/players', 200, { name: 'Боря' });
    await post(watcher, '/moves', 403, { turn: '', move: {} });
    await post(first, '/moves', 409, { turn: '', move: {} });
    await post(first, '/rematch', 409, { game: 1 });
    await post(host, '/finish', 409);
    await get(host, '/record', 409);

    const everyone = [first, second, watcher, host];
    const streams = await Promise.all(everyone.map((member) => member.listen()));
    while ((await get(watcher, '')).phase !== 'over') {
      for (const member of [first, second, host]) {
        const { turn, legal } = await get(member, '');
        if (turn) await post(member, '/moves', 200, { turn, move: legal.at(-1) });
      }
    }
    await get(watcher, '/results.csv');
    await get(watcher, '/record');
    await post(first, '/rematch', kind === 'draft' ? 200 : 409, { game: 1 });
    await post(host, '/finish', kind === 'draft' ? 409 : 200);
    await post(second, '/leave', 200);
    await post(host, '/players/{id}/rename', 200, { name: 'Вера' });
    await post(host, '/players/{id}/release', kind === 'draft' ? 200 : 400);
    await post(first, '/players/{id}/remove', 403);
    await post(host, '/players/{id}/remove', 200);
    await post(watcher, '/recover', 200, { key: opened.you.recoveryKey });
    await get(new Member(url, 'AAAAA'), '', 404);
    for (const stream of streams) {
      await stream.until(({ phase }) => phase === 'over');
      for (const room of stream.rooms) check('get', '/api/rooms/{code}/events', stream.response, room);
    }
  }
  expect([...unvisited]).toEqual([]);
});

test('the server checks the name, the bounds and the budget, and takes no seed or rating', async () => {
  const guest = new Guest((await startApp()).url);
  const legal = { name: 'Илья', ...buildFor('Илья') };
  const offer = OFFERS[legal.class];
  const greedy = Object.fromEntries(BUILD_STATS.map((stat) => [stat, offer[stat].max]));
  const faults: [object, string][] = [
    [greedy, `you have only ${offer.budget}`],
    [{ hp: offer.hp.max + offer.hp.step }, 'The hp of'],
    [{ attack: -1e308 }, 'The attack of'],
    [{ protection: offer.protection.min + offer.protection.step / 2 }, 'in steps of'],
    [{ hp: String(legal.hp) }, 'hp: the value'],
    [{ hp: undefined }, 'hp: the value is missing'],
    [{ class: 'constructor' }, 'one of: paladin, warrior, elf'],
    [{ name: ' \u3164\u200b ' }, 'a name of 1 to 60'],
    [{ name: 'x'.repeat(61) }, 'a name of 1 to 60'],
    [{ name: { ru: 'а', en: 'b' } }, 'name: the value'],
    [{ seed: 'lucky' }, 'seed'],
    [{ rating: 9000 }, 'rating'],
  ];
  for (const [change, message] of faults) {
    const { status, body } = await guest.post('/api/fighters?lang=en', { ...legal, ...change });
    expect([status, body.error]).toEqual([400, { code: 'bad-request', message: expect.stringContaining(message) }]);
  }
  for (const body of ['{', 'null', '[]', '']) {
    expect((await guest.request('/api/fighters', { method: 'POST', body })).status).toBe(400);
  }
  expect((await guest.request('/api/ladder')).body.total).toBe(0);

  await guest.enlist('Илья');
  const seeds = [];
  for (const id of [2, 3]) {
    await guest.post('/api/fighters/1/battles?seed=lucky', { seed: 'lucky' });
    seeds.push((await guest.request(`/api/battles/${id}`)).body.record.seed);
  }
  expect(new Set([...seeds, 'lucky']).size).toBe(3);
});

test('a bad id is 404 and a bad page is 400, in JSON under /api and as a page elsewhere', async () => {
  const guest = new Guest((await startApp()).url);
  for (const path of [
    '/fighters/0',
    '/fighters/7',
    '/fighters/%00',
    '/battles/1e3',
    '/battles/99999999999',
    '/no/such',
  ]) {
    expect(await guest.request(`/api${path}`)).toMatchObject({ status: 404, body: { error: { code: 'not-found' } } });
    expect(await guest.request(path)).toMatchObject({ status: 404, text: expect.stringContaining('Ошибка 404') });
  }
  for (const path of ['/ladder?page=0', '/api/ladder?page=x', '/api/fighters/1/battles?before=-1']) {
    expect((await guest.request(path)).status).toBe(400);
  }
});
