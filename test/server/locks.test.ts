import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { describeDatabases, describePostgres, expectConsistent, holdLock, open } from './databases.ts';
import { Guest, startApp } from './site.ts';

describeDatabases('while another program holds the write lock', (fresh) => {
  test('pages are served and health is 503; writes wait, or give up and leave nothing stale', async () => {
    const location = await fresh();
    const { url, queries, reports } = await startApp({ location });
    const guest = new Guest(url);
    await guest.enlist('Илья');
    const fight = async () => (await guest.post('/api/fighters/1/battles')).status;

    const release = await holdLock(location);
    const answered: number[] = [];
    // More than a pool has connections.
    const doomed = range(15).map(async () => answered.push(await fight()));
    for (const path of ['/api/health', '/api/health']) expect((await guest.request(path)).status).toBe(503);
    for (const path of ['/dragon', '/ladder', '/battles/1']) expect((await guest.request(path)).status).toBe(200);
    expect(answered).toEqual([]);

    const patient = fight();
    await Promise.all(doomed);
    expect(answered).toEqual(Array(15).fill(503));
    await release();
    expect((await guest.request('/api/fighters/1')).body.name).toBe('Renamed');
    expect([await patient, await fight(), (await guest.request('/api/health')).status]).toEqual([201, 201, 200]);
    expect(reports).toEqual([expect.stringContaining('unavailable')]);
    await expectConsistent(queries);
  });
});

test('a full disk makes health 503, until a write succeeds', async () => {
  const { url, queries } = await startApp();
  const guest = new Guest(url);
  await guest.enlist('Илья');
  const allow = (pages: number) =>
    queries.transaction().execute((writer) => sql.raw(`pragma max_page_count = ${pages}`).execute(writer));
  const statusOf = async (path: string) => (await guest.request(path)).status;

  await allow(1);
  await expect.poll(() => statusOf('/arena/random'), { interval: 1, timeout: 60_000 }).not.toBe(302);
  expect([await statusOf('/api/health'), await statusOf('/ladder')]).toEqual([503, 200]);
  await allow(10_000);
  expect([await statusOf('/arena/random'), await statusOf('/api/health')]).toEqual([302, 200]);
  await expectConsistent(queries);
});

describePostgres('a database that takes no writes', (fresh) => {
  test('is read, but is not healthy', async () => {
    const location = await fresh();
    await open(location);
    const guest = new Guest(
      (await startApp({ location: `${location}?options=-cdefault_transaction_read_only%3Don` })).url,
    );
    const statuses = [];
    for (const path of ['/arena/random', '/api/health', '/ladder']) statuses.push((await guest.request(path)).status);
    expect(statuses).toEqual([503, 503, 200]);
  });
});

test('SQLite has the fix, made in 3.51.3, for the corruption that two writing processes could cause', async () => {
  const { rows } = await sql`select sqlite_version() as version`.execute((await startApp()).queries);
  expect(rows[0].version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
});
