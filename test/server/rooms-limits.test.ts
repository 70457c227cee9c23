import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { ALLOWANCES } from '../../src/server/http/rates.ts';
import { ROOM_LIMITS } from '../../src/server/rooms/limits.ts';
import { describeDatabases, freshFile } from './databases.ts';
import { Member, openRoom, openTournament, refusalIn, stopTheClock } from './rooms.ts';
import { startApp } from './site.ts';

const DAY = 24 * 60 * 60;
const from = (last: number) => ({ 'x-forwarded-for': `192.0.2.${last}` });

/** For the running test. */
function lower(limits: object, lowered: object) {
  const usual = { ...limits };
  Object.assign(limits, lowered);
  onTestFinished(() => void Object.assign(limits, usual));
}

const statusOfStream = async (member: Member) => (await member.listen()).response.status;

describeDatabases('old rooms', (fresh) => {
  test('expire after seven days, end their streams, and make way for new ones', async () => {
    const pass = stopTheClock();
    lower(ROOM_LIMITS, { rooms: 1 });
    const { url, queries } = await startApp({ location: await fresh() });
    const { host } = await openTournament(url);
    const stream = await host.listen();
    pass(7 * DAY - 1);
    await host.room();
    expect(refusalIn(await host.post('/api/rooms', { kind: 'draft' }))).toMatch(/^429 too-crowded/);
    pass(1);
    await stream.ended;
    expect(refusalIn(await host.get())).toMatch(/^404 not-found: .*7 days/);
    await openRoom(url, { kind: 'draft' });
    expect(await queries.selectFrom('room_changes').selectAll().execute()).toEqual([]);
  });
});

test('one cookie can open only so many rooms, and its classmates still can', async () => {
  const { url } = await startApp();
  const eager = new Member(url);
  await eager.request('/tournament');
  const statuses = [];
  for (const _ of range(31)) statuses.push((await eager.post('/api/rooms', { kind: 'draft' })).status);
  expect(statuses).toEqual([...Array(30).fill(201), 429]);
  await openRoom(url, { kind: 'draft' });
});

test('large scenarios have a rate limit of their own, and small ones do not', async () => {
  const { host } = await openTournament((await startApp()).url);
  const upload = async (count: number) => {
    const things = range(count).map((index) => ({ name: `${'Меч'.repeat(18)} ${index}` }));
    return (await host.send('/settings', { scenario: { things } })).status;
  };
  const statuses = [];
  for (const count of [...Array(11).fill(80), 10]) statuses.push(await upload(count));
  expect(statuses).toEqual([...Array(10).fill(200), 429, 200]);
});

test('a room with too much history takes only what its game needs', async () => {
  const { host, players } = await openTournament((await startApp()).url, undefined, { seconds: 30 });
  await host.skipTo('class');
  await host.act('/settings', { isPaused: true });
  lower(ROOM_LIMITS, { historyKb: 1 });
  expect(refusalIn(await host.send('/players/1/rename', { name: 'Анна' }))).toMatch(/^409 not-now: .*too often/);
  await players[0].pick();
  await host.skipTo('result');
  expect((await host.act('/finish')).phase).toBe('over');
});

test("watchers are limited by room, address and server, and cannot take the players' streams", async () => {
  lower(ROOM_LIMITS.streams, { all: 7, watchers: 4, watchersOfRoom: 2, watchersFromAddress: 3 });
  const { url } = await startApp({ trustProxy: true });
  const [{ host, players }, second, third] = await Promise.all(range(3).map(() => openTournament(url)));
  const watch = ({ code }: Member, address: number) => statusOfStream(new Member(url, code, from(address)));
  const statuses = [];
  for (const address of [1, 1, 2]) statuses.push(await watch(host, address));
  for (const address of [1, 1, 2]) statuses.push(await watch(second.host, address));
  statuses.push(await watch(third.host, 3));
  expect(statuses).toEqual([200, 200, 429, 200, 429, 200, 429]);
  for (const member of [host, ...players]) expect(await statusOfStream(member)).toBe(200);
  const refused = await third.host.get('/events');
  expect([refused.body.error.code, refused.headers.get('retry-after')]).toEqual(['too-crowded', '5']);
});

test('one address cannot take every stream by seating players of its own', async () => {
  lower(ROOM_LIMITS.streams, { all: 3, fromAddress: 2 });
  const { url } = await startApp({ trustProxy: true });
  const statuses = [];
  for (const address of [1, 1, 1, 2]) {
    statuses.push(await statusOfStream(await openRoom(url, { kind: 'draft' }, from(address))));
  }
  expect(statuses).toEqual([200, 200, 429, 200]);
});

test("a player's oldest stream gives way to a fifth", async () => {
  const { host, players } = await openTournament((await startApp()).url);
  const streams = [];
  for (const _ of range(5)) streams.push(await players[0].listen());
  await streams.shift().ended;
  await host.next();
  for (const stream of streams) await stream.until(({ turn }) => turn === 'class');
});

test('a stream that is hung up on, or asked for with HEAD, frees its place', async () => {
  lower(ROOM_LIMITS.streams, { all: 1 });
  const host = await openRoom((await startApp()).url, { kind: 'draft' });
  const head = async () => (await host.request(`/api/rooms/${host.code}/events`, { method: 'HEAD' })).status;
  const stream = await host.listen();
  expect(await head()).toBe(429);
  stream.hangUp();
  await expect.poll(head, { timeout: 60_000 }).toBe(200);
  expect([await head(), await statusOfStream(host)]).toEqual([200, 200]);
});

test('a stop ends the streams, even one whose client has stopped reading', async () => {
  const { url, stop } = await startApp({ allowances: null });
  const { host } = await openTournament(url);
  const stream = await host.listen();
  const asleep = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void asleep.destroy());
  asleep.write(`GET /api/rooms/${host.code}/events HTTP/1.1\r\nHost: x\r\n\r\n`);
  await once(asleep, 'readable');
  // The longest duels, until the buffers between the two are full.
  const classes = Object.fromEntries(
    range(100).map((index) => [`${'Долгожитель'.repeat(5)}${index}`, { attack: 0.01 }]),
  );
  await host.act('/settings', {
    scenario: { classes, things: range(3).map((at) => ({ name: `${at}` })) },
    computers: 198,
  });
  await host.skipTo('result');
  while (stream.text.length < 6e6) {
    const { version } = await host.act('/settings', { isOpen: !stream.rooms.at(-1).isOpen });
    await stream.until((room) => room.version === version);
  }
  await Promise.all([stop(), stream.ended]);
});

test('wrong codes are limited, right ones then tell nothing, and a guesser does not lock the class out', async () => {
  const location = await freshFile();
  const slow = ({ burst }) => ({ burst, perSecond: 1e-6 });
  const { visitor, address } = ALLOWANCES.wrongCodes;
  const allowances = { wrongCodes: { visitor: slow(visitor), address: slow(address) } };
  const start = async () => (await startApp({ location, trustProxy: true, allowances })).url;
  const url = await start();
  const [own, foreign] = await Promise.all(range(2).map(() => openRoom(url, { kind: 'tournament' }, from(1))));
  const pupil = (code: string, site = url) => new Member(site, code, from(2));
  const guess = async (count: number, guesser: () => Member) => {
    const statuses = [];
    for (const _ of range(count)) statuses.push((await guesser().request('/rooms/AAAAA')).status);
    return statuses.filter((status) => status !== 429).length;
  };

  // A browser that types addresses, and has no cookie to begin with.
  const browser = pupil(foreign.code);
  expect(await guess(50, () => browser)).toBe(1 + visitor.burst);
  expect(refusalIn(await browser.get())).toMatch(/^429 too-fast/);
  const anya = await pupil(own.code).join('Аня');

  // A script that keeps no cookie spends the rest of the address's allowance.
  expect(await guess(50, () => pupil(''))).toBe(address.burst - 1 - visitor.burst);
  expect((await pupil(foreign.code).get()).status).toBe(429);
  await pupil(own.code).join('Боря');

  const restarted = await start();
  await guess(address.burst, () => pupil('', restarted));
  expect((await anya.twin(restarted).room()).you.player).toBe(anya.id);
  await pupil(own.code, restarted).join('Вера');
});
