import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { Buckets } from '../../src/server/http/buckets.ts';
import { ALLOWANCES } from '../../src/server/http/guards.ts';
import { networkOf } from '../../src/server/http/visitor.ts';
import { freshFile } from './databases.ts';
import { Guest, startServer } from './site.ts';

const start = async (...args: string[]) => (await startServer(['--database', await freshFile(), ...args])).url;
const PROXIED = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'games.example' };

/** The first answer to a repeated request that is a 429, if one comes. */
async function firstRefusal(most: number, send: (index: number) => ReturnType<Guest['request']>) {
  for (let sent = 0; sent < most; sent += 20) {
    const answers = await Promise.all(range(20).map((index) => send(sent + index)));
    const refused = answers.find(({ status }) => status === 429);
    if (refused) return refused;
  }
  return undefined;
}

test('pages, errors and the API all carry a strict content security policy', async () => {
  const guest = new Guest(await start());
  for (const path of ['/', '/ladder', '/missing', '/api/health']) {
    const { headers } = await guest.request(path);
    expect(headers.get('content-security-policy')).toBe(
      "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'",
    );
    expect([headers.get('referrer-policy'), headers.get('x-content-type-options')]).toEqual(['same-origin', 'nosniff']);
  }
});

test("a write from another site is refused, even with the owner's cookie", async () => {
  const guest = new Guest(await start());
  await guest.enlist('Илья');
  const foreign = [
    { origin: 'http://other.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
    { origin: 'https://games.example', ...PROXIED },
  ];
  for (const headers of foreign) {
    expect((await guest.post('/api/fighters/1/retire', {}, headers)).body.error.code).toBe('cross-site');
    expect((await guest.post('/fighters/1/retire', {}, headers)).status).toBe(403);
  }
  for (const headers of [{ origin: guest.url }, { 'sec-fetch-site': 'same-origin' }]) {
    expect((await guest.post('/api/fighters/1/battles', {}, headers)).status).toBe(201);
  }
});

test('behind a trusted HTTPS proxy the cookie is Secure and links name the public site', async () => {
  const cookieFrom = async (guest: Guest) => (await guest.request('/fighters/new')).headers.get('set-cookie');
  expect(await cookieFrom(new Guest(await start(), PROXIED))).toMatch(/; Path=\/; HttpOnly; SameSite=Lax$/);

  const guest = new Guest(await start('--trust-proxy'), { ...PROXIED, origin: 'https://games.example' });
  expect(await cookieFrom(guest)).toMatch(/; HttpOnly; Secure; SameSite=Lax$/);
  await guest.enlist('Илья');
  expect((await guest.request('/fighters/1')).text).toContain('https://games.example/fighters/1/recover#');
});

test('a large body is 413, whether or not it says its length', async () => {
  const guest = new Guest(await start());
  const name = 'x'.repeat(9000);
  expect((await guest.post('/api/fighters', { name })).body.error.code).toBe('too-large');
  expect((await guest.submit('/fighters/new', { name })).status).toBe(413);
  const streamed = { method: 'POST', body: new Blob([name]).stream(), duplex: 'half' };
  expect((await guest.request('/api/fighters', streamed)).status).toBe(413);
});

test("a class of 40 behind one address plays freely, while one pupil's script gets 429", async () => {
  const url = await start();
  const rogue = new Guest(url);
  await rogue.enlist('Script');
  const refused = await firstRefusal(2000, () => rogue.post('/api/fighters/1/retire'));
  expect([refused?.body.error.code, refused?.headers.get('retry-after')]).toEqual(['too-fast', '1']);

  const lesson = async (index: number) => {
    const pupil = new Guest(url);
    const { id } = (await pupil.enlist(`Pupil ${index}`)).fighter;
    const statuses = [];
    for (const _ of range(5)) statuses.push((await pupil.submit(`/fighters/${id}/fight`)).status);
    return [...statuses, (await pupil.request('/arena/random')).status, (await pupil.request('/ladder')).status];
  };
  expect(await Promise.all(range(40).map(lesson))).toEqual(Array(40).fill([303, 303, 303, 303, 303, 302, 200]));
});

test('an address is limited too, by the entry that the trusted proxy added', async () => {
  const guest = new Guest(await start('--trust-proxy'));
  const from = (addresses: string) => guest.post('/api/none', undefined, { 'x-forwarded-for': addresses });
  expect(await firstRefusal(20_000, (index) => from(`10.0.0.${index % 250}, 192.0.2.1`))).toBeDefined();
  expect((await from('192.0.2.2')).status).toBe(404);
});

test('40 pupils can each fight once a second for a whole lesson', () => {
  const buckets = new Buckets(ALLOWANCES.writesByAddress);
  const waits = range(45 * 60).flatMap((second) => range(40).map(() => buckets.take('school', second * 1000)));
  expect(new Set(waits)).toEqual(new Set([0]));
});

test('a bucket refills with time, and only the latest keys are remembered', () => {
  const buckets = new Buckets({ burst: 2, perSecond: 0.1 }, 2);
  expect([0, 0, 0, 4000, 10_000, 10_000].map((now) => buckets.take('a', now))).toEqual([0, 0, 10, 6, 0, 10]);
  expect(['b', 'a', 'c', 'a', 'd', 'e', 'a'].map((key) => buckets.take(key, 10_000))).toEqual([0, 10, 0, 10, 0, 0, 0]);
});

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8:0:1:a:b:c:d', '2001:db8:0:1'],
  ['2001:0DB8::1:a:b:c:d', '2001:db8:0:1'],
  ['::1', '0:0:0:0'],
])('%s counts as %s', (address, network) => expect(networkOf(address)).toBe(network));
