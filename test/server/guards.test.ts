import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Guest, startApp, startServer } from './site.ts';

const start = async () => (await startApp()).url;
const PROXIED = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'games.example' };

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

  const guest = new Guest((await startServer(['--trust-proxy'])).url, { ...PROXIED, origin: 'https://games.example' });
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

test('a body in chunks is read like any other', async () => {
  const body = new Blob(['name=Chunk&class=elf']).stream();
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const guest = new Guest(await start());
  expect((await guest.request('/fighters/new', { method: 'POST', body, headers, duplex: 'half' })).status).toBe(303);
});

const MEGABYTE = 'x'.repeat(2 ** 20);

test.each([
  ['of a stated length', 413, `Content-Length: ${2 ** 20}`, MEGABYTE],
  ['in chunks', 413, 'Transfer-Encoding: chunked', `100000\r\n${MEGABYTE}\r\n0\r\n\r\n`],
  ['from another site', 403, `Origin: null\r\nContent-Length: ${2 ** 20}`, MEGABYTE],
])('after a slow megabyte %s, the same connection serves the next request', async (_, status, headers, body) => {
  const socket = connect(Number(new URL(await start()).port), '127.0.0.1').setEncoding('utf8');
  socket.write(`POST /api/fighters HTTP/1.1\r\nHost: x\r\n${headers}\r\n\r\n${body.slice(0, 500_000)}`);
  await once(socket, 'readable');
  // Longer than Hono's adapter would wait for the rest.
  await sleep(600);
  socket.write(`${body.slice(500_000)}GET /api/health HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n`);
  expect((await socket.toArray()).join('').match(/HTTP\/1.1 \d+/g)).toEqual([`HTTP/1.1 ${status}`, 'HTTP/1.1 200']);
});
