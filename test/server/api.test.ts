import { expect, test } from 'vitest';
import * as z from 'zod';
import { BUILD_STATS, OFFERS } from '../../src/games/arena/builds.ts';
import { openRecord } from '../../src/play/records.ts';
import { buildFor, Guest, startApp } from './site.ts';

test('every operation answers exactly as the OpenAPI document says', async () => {
  const { url } = await startApp();
  const [owner, heir] = [new Guest(url), new Guest(url)];
  const document = (await owner.request('/api/openapi.json')).body;
  const $defs = document.components.schemas;
  const unvisited = new Set(
    Object.entries(document.paths).flatMap(([path, item]) => Object.keys(item).map((method) => `${method} ${path}`)),
  );

  const call = async (guest: Guest, method: string, path: string, expected: number, data?: object) => {
    const address = path.replace('{id}', '1');
    const { status, body } = await (method === 'get' ? guest.request(address) : guest.post(address, data));
    expect(status).toBe(expected);
    const { schema } = document.paths[path][method].responses[status].content['application/json'];
    const closed = JSON.stringify({ ...schema, $defs })
      .replaceAll('#/components/schemas/', '#/$defs/')
      .replaceAll('"properties":{"', '"additionalProperties":false,"properties":{"');
    expect(z.fromJSONSchema(JSON.parse(closed)).safeParse(body).error).toBeUndefined();
    unvisited.delete(`${method} ${path}`);
    return body;
  };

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
