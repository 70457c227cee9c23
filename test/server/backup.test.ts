import { exec } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/server/storage/open.ts';
import { environment, sandbox } from '../support/command.ts';
import { describePostgres, dump, expectConsistent, freshFile, open } from './databases.ts';
import { certificate, documented, testWith } from './hosting.ts';
import { Guest, startServer } from './site.ts';

/** Runs the manual's commands in a folder that is not the database's. */
function shell() {
  const cwd = mkdtempSync(join(sandbox, 'backup-'));
  return (line: RegExp, env: object) => promisify(exec)(documented(line), { cwd, env: { ...environment, ...env } });
}

/** Backs up while battles are being written, and then kills the server. */
async function underWrites(location: string, backUp: () => Promise<unknown>) {
  const server = await startServer(['--database', location, '--no-rate-limit']);
  const guest = new Guest(server.url);
  await guest.enlist('Илья');
  const fight = async () => expect((await guest.post('/api/fighters/1/battles')).status).toBe(201);
  await fight();
  let isDone = false;
  const backup = backUp().finally(() => {
    isDone = true;
  });
  while (!isDone) await fight();
  await backup;
  await guest.enlist('Too late');
  await server.stop('SIGKILL');
}

async function expectRestored(location: string) {
  const queries = await open(location);
  const { fighters, battles } = await dump(queries);
  expect(fighters.map(({ name }) => name)).toEqual(['Илья']);
  expect(battles.length).toBeGreaterThanOrEqual(2);
  await expectConsistent(queries);
}

testWith('sqlite3')(
  'the documented SQLite backup works under writes, and restores over a crashed database',
  async () => {
    const [run, DATABASE] = [shell(), await freshFile()];
    await expect(run(/^sqlite3 .*/m, { DATABASE })).rejects.toThrow('unable to open');
    expect(existsSync(DATABASE)).toBe(false);

    await underWrites(DATABASE, () => run(/^sqlite3 .*/m, { DATABASE }));
    await run(/^cp backup.*/m, { DATABASE });
    await expectRestored(DATABASE);
  },
);

/** Gives the test's PostgreSQL a TLS front, and returns the documented URL for it. */
async function overTls(location: string) {
  const { hostname, port } = new URL(location);
  const files = certificate();
  const front = createServer((client) =>
    client.once('data', () => {
      // The protocol's yes to a request for TLS.
      client.write('S');
      const secure = new TLSSocket(client, {
        isServer: true,
        key: readFileSync(files.key),
        cert: readFileSync(files.cert),
      });
      const database = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
      secure.pipe(database).pipe(secure);
      secure.on('error', () => database.destroy());
      database.on('error', () => secure.destroy());
    }),
  );
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close());
  const search = documented(/`(\?sslmode=.*?)`/).replace('/path/to/ca.pem', files.cert);
  return Object.assign(new URL(location), { host: `localhost:${front.address().port}`, search }).href;
}

describePostgres('the documented backup', (fresh) => {
  testWith(
    'pg_dump',
    'pg_restore',
    'openssl',
  )('works under writes, with the documented URL for TLS', async () => {
    const [run, DATABASE_URL, empty] = [shell(), await overTls(await fresh()), await fresh()];
    await expect(openDatabase(DATABASE_URL.replace(/&sslrootcert.*/, ''))).rejects.toThrow('add sslrootcert');

    await underWrites(DATABASE_URL, () => run(/^pg_dump .*/m, { DATABASE_URL }));
    await run(/^pg_restore .*/m, { DATABASE_URL: empty });
    await expectRestored(empty);
  });
});
