import { existsSync, readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { tiltyard } from '../support/command.ts';
import { describeDatabases, describePostgres, freshFile, open } from './databases.ts';
import { Guest, startServer } from './site.ts';

const VERSIONS = [{ version: 1 }, { version: 2 }, { version: 3 }];

const versionsIn = (queries) =>
  queries.selectFrom('tiltyard_migrations').select('version').orderBy('version').execute();

describeDatabases('migrations', (fresh) => {
  test('servers that start together on an empty database all come up, and share it', async () => {
    const location = await fresh();
    const servers = await Promise.all(range(3).map(() => startServer(['--database', location])));
    for (const [index, { url }] of servers.entries()) await new Guest(url).enlist(`F${index}`);
    expect((await new Guest(servers[0].url).request('/api/ladder')).body.total).toBe(3);
    expect(await versionsIn(await open(location))).toEqual(VERSIONS);
  });

  test('a newer database is refused', async () => {
    const location = await fresh();
    const queries = await open(location);
    await queries.insertInto('tiltyard_migrations').values({ version: 99, applied_at: 'later' }).execute();
    const { status, stderr } = tiltyard(['serve', '--port', '0', '--database', location, '--lang', 'en']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('from a newer Tiltyard (schema 99')]);
    expect(await versionsIn(queries)).toEqual([...VERSIONS, { version: 99 }]);
  });

  test('a migration that fails half-way leaves nothing behind', async () => {
    const location = await fresh();
    const queries = await open(location);
    for (const table of ['entries', 'battles', 'fighters', 'tiltyard_migrations']) {
      await sql`drop table ${sql.table(table)}`.execute(queries);
    }
    await expect(openDatabase(location)).rejects.toThrow(/Cannot open the database .*rating_counts.* already exists/);
    await expect(sql`select 1 from fighters`.execute(queries)).rejects.toThrow(/fighters/);
  });
});

describePostgres('the lock around migrations', (fresh) => {
  test('eight at the same instant migrate once', async () => {
    const location = await fresh();
    const [queries] = await Promise.all(range(8).map(() => open(location)));
    expect(await versionsIn(queries)).toEqual(VERSIONS);
  });
});

test('a newer SQLite file is not changed by a byte', async () => {
  const [location, newer] = [await freshFile(), await freshFile()];
  const queries = await open(location);
  await queries.insertInto('tiltyard_migrations').values({ version: 99, applied_at: 'later' }).execute();
  await sql`vacuum into ${newer}`.execute(queries);
  const bytes = readFileSync(newer);
  expect(tiltyard(['serve', '--port', '0', '--database', newer]).status).toBe(2);
  expect([readFileSync(newer).equals(bytes), existsSync(`${newer}-wal`)]).toEqual([true, false]);
});
