import { expect, test } from 'vitest';
import { SCHOOL_HOST } from '../../scripts/site.js';
import { range } from '../../src/engine/lists.ts';
import { ALLOWANCES, Buckets } from '../../src/server/http/rates.ts';
import { networkOf } from '../../src/server/http/visitor.ts';
import { newSecret } from '../../src/server/ladder/secrets.ts';
import { nginxBefore, testWith } from './hosting.ts';
import { Guest, startApp } from './site.ts';

/** An address's burst is spent at once, so that a test starts where a long loop would have brought it. */
const spent = (perSecond: number, burst = 1) => ({
  visitor: { burst: 20, perSecond: 1 },
  address: { burst, perSecond },
});

async function lesson(url: string, index: number) {
  const pupil = new Guest(url);
  const form = await pupil.request('/fighters/new');
  const enlisted = await pupil.submit('/fighters/new', { name: `Pupil ${index}`, class: 'elf' });
  return [form.status, enlisted.status, (await pupil.request('/api/me')).status];
}

const LOOPS: [string, (url: string, owner: Guest) => Promise<{ status: number }>][] = [
  ['reads with its cookie', (_, owner) => owner.request('/api/me')],
  ['writes with its cookie', (_, owner) => owner.post('/api/fighters/1/retire')],
  ['reads with no cookie', (url) => new Guest(url).request('/api/me')],
  ['writes with no cookie', (url) => new Guest(url).post('/api/fighters/1/retire')],
  ['invents cookies', (url) => new Guest(url, { cookie: `tiltyard_owner=${newSecret()}` }).post('/api/none')],
  [
    'takes new cookies',
    async (url) => {
      const guest = new Guest(url);
      await guest.request('/fighters/1/recover');
      return guest.post('/api/none');
    },
  ],
];

test.each(LOOPS)('while a loop %s, 40 new pupils behind the same address are all served', async (name, send) => {
  const { url } = await startApp({ allowances: { reads: spent(200), writes: spent(200) } });
  const owner = new Guest(url);
  await owner.enlist('Script');
  const statuses: number[] = [];
  let isOver = false;
  const loop = async () => {
    while (!isOver) statuses.push((await send(url, owner)).status);
  };
  const loops = range(6).map(loop);
  await expect.poll(() => statuses.length, { timeout: 60_000 }).toBeGreaterThan(30);
  const pupils = await Promise.all(range(40).map((index) => lesson(url, index))).finally(() => {
    isOver = true;
  });
  await Promise.all(loops);
  expect(pupils).toEqual(Array(40).fill([200, 303, 200]));
  expect(statuses.includes(429)).toBe(name.endsWith('its cookie'));
});

test('an address is bounded whatever its cookies, and its owners outlast a flood', async () => {
  const { url } = await startApp({ trustProxy: true, allowances: { reads: spent(1), writes: spent(0.001, 5) } });
  const from = (addresses: string, headers = {}) => new Guest(url, { 'x-forwarded-for': addresses, ...headers });
  const owner = from('192.0.2.1');
  await owner.enlist('Илья');
  // Only the entry that the trusted proxy added counts.
  const flood = await Promise.all(
    range(30).map((index) =>
      from(`10.0.0.${index}, 192.0.2.1`, { cookie: `tiltyard_owner=${newSecret()}` }).post('/api/none'),
    ),
  );
  const refused = flood.filter(({ body }) => body.error.code === 'too-fast');
  expect([refused.length, refused[0].status]).toEqual([25, 429]);
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(5);
  expect((await from('192.0.2.2').post('/api/none')).status).toBe(404);

  const fights = [];
  for (const _ of range(6)) fights.push((await owner.post('/api/fighters/1/battles')).status);
  expect(fights).toEqual([201, 201, 201, 201, 201, 429]);
});

testWith('nginx')('behind the documented nginx, a visitor cannot choose the address that it counts as', async () => {
  const { url } = await startApp({ trustProxy: true, allowances: { reads: spent(1), writes: spent(0.001) } });
  const guest = new Guest((await nginxBefore(url, 'http')).replace(SCHOOL_HOST, '127.0.0.1'));
  const from = async (address: string) => (await guest.post('/api/none', {}, { 'x-forwarded-for': address })).status;
  expect([await from('192.0.2.1'), await from('192.0.2.2')]).toEqual([404, 429]);
});

test('a flood without cookies does not keep a browser from enlisting', async () => {
  const { url } = await startApp({ allowances: { reads: spent(100), writes: spent(0.001) } });
  const flood = await Promise.all(range(10).map(() => new Guest(url).post('/api/none')));
  expect(flood.filter(({ status }) => status === 429)).toHaveLength(9);
  expect(await lesson(url, 1)).toEqual([200, 303, 200]);
});

test('a random battle counts as a write', async () => {
  const guest = new Guest((await startApp({ allowances: { reads: spent(100), writes: spent(0.001) } })).url);
  const statuses = [];
  for (const path of ['/arena/random', '/arena/random', '/ladder']) statuses.push((await guest.request(path)).status);
  expect(statuses).toEqual([302, 429, 200]);
});

test('40 pupils can each fight once a second for a whole lesson', () => {
  const buckets = new Buckets(ALLOWANCES.writes.address);
  const waits = range(45 * 60).flatMap((second) => range(40).map(() => buckets.take('school', 0, second * 1000)));
  expect(new Set(waits)).toEqual(new Set([0]));
});

test('a bucket refills with time, and only the latest keys are remembered', () => {
  const buckets = new Buckets({ burst: 2, perSecond: 0.125 }, 2);
  expect([0, 0, 0, 4000, 8000, 8000].map((now) => buckets.take('a', 0, now))).toEqual([0, 0, 8, 4, 0, 8]);
  expect(['b', 'a', 'c', 'a', 'd', 'e', 'a'].map((key) => buckets.take(key, 0, 8000))).toEqual([0, 8, 0, 8, 0, 0, 0]);
});

test('those who will wait are given turns at the rate of the bucket, and the rest take nothing', () => {
  const buckets = new Buckets({ burst: 1, perSecond: 1 });
  expect([0, 0, 0, 0, 0, 1000].map((now) => buckets.take('a', 2, now))).toEqual([0, 1, 2, 3, 3, 2]);
});

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['::ffff:c000:201', '192.0.2.1'],
  ['2001:db8:0:1:a:b:c:d', '2001:db8:0:1'],
  ['2001:0DB8::1:a:b:c:d', '2001:db8:0:1'],
  ['2001:db8:0:1::192.0.2.1', '2001:db8:0:1'],
  ['fe80::1%eth0', 'fe80:0:0:0'],
  ['::1', '0:0:0:0'],
])('%s counts as %s', (address, network) => expect(networkOf(address)).toBe(network));
