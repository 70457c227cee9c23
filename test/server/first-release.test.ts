// The fixtures are two databases that the first release wrote, and what it answered about each. Never remake them.
import { copyFileSync, readFileSync } from 'node:fs';
import pg from 'pg';
import { expect, test } from 'vitest';
import { openRecord } from '../../src/play/records.ts';
import { listFighters } from '../../src/server/operator.ts';
import { describeDatabases, expectConsistent } from './databases.ts';
import { openTournament } from './rooms.ts';
import { buildFor, Guest, startApp } from './site.ts';

const fixture = (name: string) => new URL(`../fixtures/first-release/ladder/${name}`, import.meta.url);

async function restore(location: string) {
  const kind = location.startsWith('postgres') ? 'postgres' : 'sqlite';
  if (kind === 'sqlite') copyFileSync(fixture('sqlite.db'), location);
  else {
    const client = new pg.Client(location);
    await client.connect();
    await client.query(readFileSync(fixture('postgres.sql'), 'utf8')).finally(() => client.end());
  }
  return JSON.parse(readFileSync(fixture(`${kind}.json`), 'utf8'));
}

describeDatabases("the first release's database", (fresh) => {
  test('opens whole, with names that a new fighter could not take, goes on, and holds a room', async () => {
    const location = await fresh();
    const { owners, keys, checksums, answers } = await restore(location);
    const { url, queries } = await startApp({ location });
    const guest = new Guest(url);

    for (const [path, answer] of Object.entries(answers)) expect((await guest.request(path)).body).toEqual(answer);
    for (const [index, checksum] of checksums.entries()) {
      const { body: record } = await guest.request(`/battles/${index + 1}/record`);
      expect([record.checksum, openRecord(record).outcome]).toEqual([checksum, 'winner']);
      expect((await guest.request(`/battles/${index + 1}`)).status).toBe(200);
    }

    for (const { cookie, fighters } of owners) {
      const owner = new Guest(url, { cookie });
      const stable = (await owner.request('/api/me')).body.fighters;
      expect(stable.map(({ id }) => id)).toEqual(fighters);
      for (const { id, retired } of stable) {
        expect((await owner.post(`/api/fighters/${id}/battles`)).status).toBe(retired ? 409 : 201);
      }
    }
    const claims = [];
    for (const [id, key] of Object.entries(keys))
      claims.push((await guest.post(`/api/fighters/${id}/recover`, { key })).status);
    // The eighth has retired, and the ninth was removed.
    expect(claims).toEqual([...Array(7).fill(200), 409, 410]);

    expect((await guest.post('/api/fighters', { name: 'CAШA', ...buildFor('') })).status).toBe(409);
    await guest.enlist('Ветеран');
    await expectConsistent(queries);
    expect((await listFighters(location, 'саша', 9)).map(({ id }) => id)).toEqual([2, 1]);

    const { host } = await openTournament(url, undefined, { rounds: 1 });
    await host.skipTo('over');
    const afresh = host.twin((await startApp({ location })).url);
    expect(openRecord((await afresh.get('/record')).text).view().rounds).toHaveLength(1);
  });
});
