import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { SCHOOL_HOST } from '../../scripts/site.js';
import { range } from '../../src/engine/lists.ts';
import { openRecord } from '../../src/play/records.ts';
import { appendChange } from '../../src/server/storage/rooms.ts';
import { describeDatabases, describePostgres, freshFile, holdLock, open } from './databases.ts';
import { nginxBefore, testWith } from './hosting.ts';
import { openTournament, refusalIn, stopTheClock } from './rooms.ts';
import { startApp, startServer } from './site.ts';
import { tunnelTo } from './tunnel.ts';

const FOUR = ['Аня', 'Боря', 'Вера', 'Гоша'];

/** Each player's pick in each round, or null where chance made it. */
async function recordedPicks(host) {
  const { rounds } = openRecord((await host.get('/record')).text).view();
  return Object.fromEntries(
    rounds.flatMap(({ bouts }, index) =>
      bouts.flatMap(({ hands }) =>
        hands.map(({ player, pick, byChance }) => [`${player} pick-${index + 1}`, byChance ? null : pick]),
      ),
    ),
  );
}

test('five kill -9s, with moves in flight, lose none that was acknowledged', async () => {
  const location = await freshFile();
  const lobby = await startApp({ location });
  const names = range(16).map((index) => `Игрок ${index + 1}`);
  const { host, players } = await openTournament(lobby.url, names, { rounds: 6 });
  await host.skipTo('pick');
  await lobby.stop();

  const acknowledged = {};
  let cutOff = 0;
  for (const life of range(5)) {
    const server = await startServer(['--database', location]);
    for (const member of [host, ...players]) member.url = server.url;
    await host.skipTo('pick');
    const rooms = await Promise.all(players.map((player) => player.room()));
    const waiting = rooms.filter(({ turn }) => turn);
    expect(waiting.filter(({ you, turn }) => `${you.player} ${turn}` in acknowledged)).toEqual([]);
    let left = Math.min(1 + life, waiting.length);
    const picks = waiting.map(async ({ you, turn, legal }) => {
      const move = legal[(you.player + life) % legal.length];
      const reply = await players[you.player - 1].send('/moves', { turn, move }).catch(() => undefined);
      if (!reply) return void cutOff++;
      expect(reply.status).toBe(200);
      acknowledged[`${you.player} ${turn}`] = move;
      if (--left === 0) await server.stop('SIGKILL');
    });
    await Promise.all(picks);
  }
  expect(cutOff).toBeGreaterThan(0);
  host.url = (await startApp({ location })).url;
  await host.skipTo('over');
  expect(await recordedPicks(host)).toMatchObject(acknowledged);
});

describeDatabases('changes that are stored at once', (fresh) => {
  test('one that lost its race, or its room, does not fail the others', async () => {
    const location = await fresh();
    const { url, queries } = await startApp({ location });
    await openTournament(url, []);
    const { id } = await queries.selectFrom('rooms').select('id').executeTakeFirstOrThrow();
    const database = { queries, kind: location.startsWith('postgres') ? 'postgres' : 'sqlite' };
    const change = { version: 1, at: new Date().toISOString(), facts: Buffer.from('[]') };
    const [gone, ...rivals] = await Promise.all(
      ['deleted', id, id].map((room) => appendChange(database, room, change)),
    );
    expect([gone, rivals.sort()]).toEqual([false, [false, true]]);
    expect(await queries.selectFrom('room_changes').select('version').execute()).toEqual([{ version: 1 }]);
  });
});

describePostgres('two servers that share a room', (fresh) => {
  async function sharedRoom(wanted: object) {
    const location = await fresh();
    const sites = [await startApp({ location }), await startApp({ location })];
    const { host, players } = await openTournament(sites[0].url, FOUR, wanted);
    for (const player of players) player.url = sites[player.id % 2].url;
    const streams = await Promise.all(players.map((player) => player.listen()));
    return { location, sites, host, players, streams };
  }

  test('fight each round once, however the last picks, the host and the deadline race', async () => {
    const pass = stopTheClock();
    const { sites, host, players, streams } = await sharedRoom({ rounds: 12, seconds: 30 });
    const hosts = sites.map(({ url }) => host.twin(url));
    const namesakes = await Promise.all(sites.map(({ url }) => host.stranger(url).send('/players', { name: 'Даша' })));
    expect(namesakes.map(({ status }) => status).sort()).toEqual([200, 409]);
    await host.act('/players/5/remove');
    await host.skipTo('pick');

    const expected = {};
    for (const round of range(12)) {
      const turn = `pick-${round + 1}`;
      const [move] = (await players[0].room()).legal;
      const picks = players.map(async (player, index) => {
        const { status } = await player.send('/moves', { turn, move });
        expect([200, 409]).toContain(status);
        expected[`${player.id} ${turn}`] = status === 200 ? move : null;
        if (index === round % 6) pass(30);
      });
      if (round % 3 === 0) await picks[1];
      const nexts = round % 4 === 3 ? [] : hosts.map((one) => one.send('/moves', { turn, move: { type: 'next' } }));
      for (const { status } of await Promise.all(nexts)) expect([200, 409]).toContain(status);
      await Promise.all(picks);

      const [here, there] = await Promise.all(hosts.map((one) => one.room()));
      expect([here.turn, there]).toEqual([`result-${round + 1}`, here]);
      await Promise.all(hosts.map((one) => one.act('/moves', { turn: here.turn, move: { type: 'next' } })));
    }
    const { rounds } = await host.room();
    for (const stream of streams) expect((await stream.until(({ phase }) => phase === 'over')).rounds).toEqual(rounds);
    expect(await recordedPicks(hosts[1])).toEqual(expected);
    expect(sites.flatMap(({ reports }) => reports)).toEqual([]);
  });

  test("go on while the ladder's lock is held, and after their connections are terminated", async () => {
    const { location, host, players, streams } = await sharedRoom({});
    const release = await holdLock(location);
    await openTournament(host.url);
    await host.skipTo('pick');
    for (const player of players) await player.pick();
    for (const stream of streams) await stream.until(({ rounds }) => rounds.length === 1);
    await release();

    const { rows } = await sql`select pg_terminate_backend(pid, 10000) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`.execute(await open(location));
    expect(rows.length).toBeGreaterThanOrEqual(2);
    const next = async () => (await host.send('/moves', { turn: 'result-1', move: { type: 'next' } })).status;
    await expect.poll(next, { timeout: 60_000 }).toBe(200);
    for (const stream of streams) await stream.until(({ turn }) => turn === 'pick-2');
  });
});

describePostgres('a room whose database goes away', (fresh) => {
  test('refuses moves, keeps its streams, and then meets its deadline', async () => {
    const pass = stopTheClock();
    const tunnel = await tunnelTo(await fresh());
    const { url, reports } = await startApp({ location: tunnel.location });
    const { host, players } = await openTournament(url, FOUR, { seconds: 30 });
    const { turn } = await host.skipTo('pick');
    const stream = await host.listen();
    const pick = (player) => player.send('/moves', { turn, move: { type: 'thing', thing: 0 } });

    // The move is stored, and the word of it is lost.
    const hung = tunnel.hangAfter('"type":"sent"');
    const unsure = pick(players[0]);
    await hung;
    tunnel.cut();
    for (const reply of [await unsure, await pick(players[1])]) expect(refusalIn(reply)).toMatch(/^503 unavailable/);

    tunnel.mend();
    for (const player of players.slice(0, 2)) expect((await pick(player)).status).toBe(200);
    pass(30);
    await stream.until((room) => room.turn === 'result-1');
    await host.act('/finish');
    expect(Object.values(await recordedPicks(host)).filter(Boolean)).toHaveLength(2);
    expect(reports).toEqual([expect.stringContaining('unavailable')]);
  });
});

testWith('nginx')('a stream passes unbuffered through nginx, set up as documented', async () => {
  const proxy = await nginxBefore((await startApp({ trustProxy: true })).url, 'http');
  const { host, players } = await openTournament(proxy.replace(SCHOOL_HOST, '127.0.0.1'));
  const stream = await players[0].listen();
  expect([stream.response.headers.get('server'), (await stream.until()).phase]).toEqual([
    expect.stringContaining('nginx'),
    'lobby',
  ]);
  await host.next();
  await stream.until(({ turn }) => turn === 'class');
});
