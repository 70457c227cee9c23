import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { describeDatabases, describePostgres, dump, expectConsistent, freshFile, open } from './databases.ts';
import { buildFor, Guest, startApp, startServer } from './site.ts';
import { tunnelTo } from './tunnel.ts';

describeDatabases('a server that is stopped', (fresh) => {
  test('after kill -9 under load, every acknowledged fighter and battle is there', async () => {
    const args = ['--database', await fresh(), '--no-rate-limit'];
    const server = await startServer(args);
    const acknowledged = [];
    const load = async (worker: number) => {
      for (let round = 0; ; round++) {
        const guest = new Guest(server.url);
        const created = await guest.enlist(`W${worker} R${round}`);
        acknowledged.push(created);
        acknowledged.push((await guest.post(`/api/fighters/${created.fighter.id}/battles`)).body);
        if (acknowledged.length >= 100) void server.stop('SIGKILL');
      }
    };
    await Promise.allSettled(range(8).map(load));
    expect(acknowledged.length).toBeGreaterThanOrEqual(100);

    const guest = new Guest((await startApp({ location: args[1] })).url);
    for (const { fighter, battle } of acknowledged) {
      expect((await guest.request(`/api/fighters/${fighter.id}`)).body.name).toBe(fighter.name);
      expect((await guest.request(`/api/battles/${battle.id}`)).body).toMatchObject(battle);
    }
    await expectConsistent(await open(args[1]));
  });

  test('SIGTERM, even twice, answers the request in flight, and waits for no idle connection', async () => {
    const location = await fresh();
    const server = await startServer(['--database', location]);
    const port = Number(new URL(server.url).port);
    const idle = connect(port, '127.0.0.1').on('error', () => undefined);
    await once(idle, 'connect');
    const body = JSON.stringify({ name: 'Slow', ...buildFor('Slow') });
    const slow = connect(port, '127.0.0.1').setEncoding('utf8');
    slow.write(
      `POST /api/fighters HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: ${body.length}\r\n\r\n`,
    );
    await once(slow, 'data');
    slow.pause();

    const ended = server.stop('SIGTERM');
    await server.printed('closing');
    // npm passes a signal on to a command that has already had it.
    server.stop('SIGTERM');
    await expect(fetch(server.url)).rejects.toThrow();
    slow.write(body);
    expect((await slow.toArray()).join('')).toMatch(/^HTTP\/1.1 201 .*Connection: close.*"name":"Slow"/s);
    expect([await ended, server.output.stderr]).toEqual([0, '']);
    expect((await dump(await open(location))).fighters).toHaveLength(1);
  });
});

test.each([
  ['its terminal closes', 129, (server) => server.stop('SIGHUP')],
  [
    'Ctrl-C also ends the reader of its output',
    130,
    (server) => server.child.stdout.destroy() && server.stop('SIGINT'),
  ],
])('when %s, the SQLite file alone holds every battle', async (_, status, stop) => {
  const [location, copy] = [await freshFile(), await freshFile()];
  const server = await startServer(['--database', location]);
  await new Guest(server.url).enlist('Илья');
  expect([await stop(server), server.output.stderr]).toEqual([status, '']);
  copyFileSync(location, copy);
  expect((await dump(await open(copy))).battles).toHaveLength(1);
});

describeDatabases('two servers on one database', (fresh) => {
  test('lose no update and do not deadlock', async () => {
    const location = await fresh();
    const servers = await Promise.all(range(2).map(() => startServer(['--database', location])));
    const play = async (index: number) => {
      const guest = new Guest(servers[index % 2].url);
      const { id } = (await guest.enlist(`F${index}`)).fighter;
      const statuses = [];
      for (const round of range(10)) {
        guest.url = servers[(index + round) % 2].url;
        statuses.push((await guest.post(`/api/fighters/${id}/battles`)).status);
      }
      if (index % 4 === 0) await guest.post(`/api/fighters/${id}/retire`);
      return statuses;
    };
    expect((await Promise.all(range(12).map(play))).flat()).toEqual(Array(120).fill(201));
    const queries = await open(location);
    expect((await dump(queries)).battles).toHaveLength(132);
    await expectConsistent(queries);
  });
});

describePostgres('an outage', (fresh) => {
  test('requests get 503 while the database is away, and service resumes', async () => {
    const tunnel = await tunnelTo(await fresh());
    const server = await startServer([], { DATABASE_URL: tunnel.location });
    const guest = new Guest(server.url);
    await guest.enlist('Илья');

    tunnel.cut();
    const refused = await guest.post('/api/fighters/1/battles');
    expect([refused.status, refused.body.error.code, refused.headers.get('retry-after')]).toEqual([
      503,
      'unavailable',
      '5',
    ]);
    for (const path of ['/api/health', '/ladder', '/arena/random'])
      expect((await guest.request(path)).status).toBe(503);
    expect((await guest.request('/dragon')).status).toBe(200);

    tunnel.mend();
    expect((await guest.request('/api/health')).body.status).toBe('ok');
    expect((await guest.post('/api/fighters/1/battles')).status).toBe(201);
    expect(server.output.stderr).toMatch(/^The database is unavailable: .*\n$/);
    expect(server.output.stdout).toMatch(/Database: postgres(ql)?:\/\/127.0.0.1:\d+\/tiltyard_test_\w+\n/);
  });

  test('a connection that hangs with the lock held gets 503, and blocks no other server for long', async () => {
    const location = await fresh();
    const tunnel = await tunnelTo(location);
    const [unlucky, other] = [await startApp({ location: tunnel.location }), await startApp({ location })];
    const guest = new Guest(unlucky.url);
    await guest.enlist('Илья');

    const hung = tunnel.hangAfter('insert into "battles"');
    const fight = guest.post('/api/fighters/1/battles');
    await hung;
    const [health] = await Promise.all([guest.request('/api/health'), new Guest(other.url).enlist('Добрыня')]);
    expect([(await fight).status, health.status]).toEqual([503, 503]);

    tunnel.mend();
    expect((await guest.post('/api/fighters/1/battles')).body.fighter.battles).toBe(3);
    await expectConsistent(await open(location));
  });
});
