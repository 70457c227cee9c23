import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, test, vi } from 'vitest';
import { TiltyardError } from '../../src/engine/errors.ts';
import { announcement } from '../../src/server/addresses.ts';
import { removeFighter, removeRoom } from '../../src/server/operator.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { sandbox, sandboxFile, tiltyard } from '../support/command.ts';
import { describeDatabases, describePostgres, freshFile } from './databases.ts';
import { openDraft, openTournament, stopTheClock } from './rooms.ts';
import { buildFor, Guest, startApp, startServer } from './site.ts';

function failureOf(...args: string[]) {
  const { status, stdout, stderr } = tiltyard([...args, '--lang', 'en']);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^.+\n$/);
  return stderr;
}

test('with no set-up it serves from the data folder, says that it is local, and ends with 130 on Ctrl-C', async () => {
  const server = await startServer([]);
  expect(server.output.stdout).toMatch(
    /^Tiltyard is open at http:\/\/127.0.0.1:[1-9]\d+\nIt is local only.*--host 0.0.0.0/,
  );
  expect(server.output.stdout).toContain(`Tournament: ${server.url}/tournament\nLadder: ${server.url}/ladder\n`);
  const file = /Database: (.*)/.exec(server.output.stdout)?.[1] ?? '';
  expect([file.startsWith(sandbox), existsSync(file)]).toEqual([true, true]);
  await new Guest(server.url).enlist('Илья');
  expect(await server.stop('SIGINT')).toBe(130);
  expect(tiltyard(['fighters']).stdout).toContain('Илья');
});

test('open to the network, it names each address that a class could use', () => {
  const network = {
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    wifi: [
      { family: 'IPv4', internal: false, address: '192.0.2.7' },
      { family: 'IPv6', internal: false, address: 'fe80::1' },
    ],
  };
  const said = (address: string, found: object) => announcement({ address, port: 80 }, found).map(({ en }) => en);
  expect(said('0.0.0.0', network)).toEqual([
    'Tiltyard is open at http://127.0.0.1:80',
    'The address for the class: http://192.0.2.7:80',
  ]);
  expect(said('0.0.0.0', {})[1]).toContain('not on a network');
  expect(said('::1', network)).toEqual(['Tiltyard is open at http://[::1]:80', expect.stringContaining('local only')]);
});

test('a taken port, a bad port and an empty host each get one clear line', async () => {
  const { port } = new URL((await startApp()).url);
  expect(failureOf('serve', '--port', port)).toContain(`Port ${port} is already in use`);
  for (const bad of ['65536', '-1', 'http']) expect(failureOf('serve', '--port', bad)).toContain('from 0 to 65,535');
  expect(failureOf('serve', '--host', '')).toContain('--host');
});

test('a file that will not do is named, and left as it was', async () => {
  const essay = 'Not a database at all. '.repeat(50);
  const file = sandboxFile('essay.txt', essay);
  expect(failureOf('serve', '--database', file)).toContain('essay.txt: it is not a SQLite file');
  expect(readFileSync(file, 'utf8')).toBe(essay);
  expect(failureOf('serve', '--database', sandbox)).toContain('it is a folder');
  const missing = await freshFile();
  expect(failureOf('fighters', 'list', '--database', missing)).toContain('no such file');
  expect(existsSync(missing)).toBe(false);
});

test('an unreachable or misspelt database is reported without its password', async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const host = `127.0.0.1:${probe.address().port}`;
  await once(probe.close(), 'close');
  expect(failureOf('serve', '--database', `postgres://me:hunter2@${host}/games?password=hunter2`)).toBe(
    `Cannot open the database postgres://${host}/games: the connection was refused.\n`,
  );
  const misspelt = [
    `postgres://me:1/hunter2@${host}/x`,
    `postgres://me:#hunter2@${host}/x`,
    `mysql://me:hunter2@${host}/x`,
  ];
  for (const location of [...misspelt, 'user=me password=hunter2']) {
    await expect(openDatabase(location)).rejects.toThrow(/^--database(?!.*hunter2)/);
  }
});

test('without a SQLite binary the server says so in one line, and the games still run', () => {
  const noBinary = sandboxFile('no-binary.cjs', "process.dlopen = () => { throw new Error('No binary'); };");
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(noBinary)}` };
  const { status, stderr } = tiltyard(['serve', '--port', '0', '--lang', 'en'], [], env);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^SQLite cannot be loaded .*postgres:.*\n$/)]);
  expect(tiltyard(['arena', '--seed', '1'], [], env).status).toBe(0);
});

describePostgres('a database that is not as expected', (fresh) => {
  test('a database that does not exist is named', async () => {
    await expect(openDatabase(`${await fresh()}_not`)).rejects.toThrow('_not: it does not exist');
  });

  test('one in WIN1251 serves with a warning, and refuses only the names that it cannot hold', async () => {
    const server = await startServer(['--database', await fresh("encoding 'WIN1251' locale 'C' template template0")]);
    const guest = new Guest(server.url);
    await guest.enlist('Гайдар Ёлкин');
    const { status, body } = await guest.post('/api/fighters?lang=en', { name: 'José', ...buildFor('José') });
    expect([status, body.error.message]).toEqual([400, expect.stringContaining('encoding')]);
    await guest.enlist('Jose');
    expect(server.output.stderr).toMatch(/^The database's encoding is WIN1251: .*\n$/);
  });
});

describeDatabases("the operator's commands", (fresh) => {
  test('list and remove a fighter while the server runs', async () => {
    const env = { DATABASE_URL: await fresh() };
    const { url } = await startApp({ location: env.DATABASE_URL });
    for (const name of ['Грубиян', 'Вежа']) await new Guest(url).enlist(name);
    const fighters = (...args: string[]) => tiltyard(['fighters', ...args], [], env);

    expect(fighters('list').stdout).toMatch(/^ID +Имя.*\n 2 +Вежа .*\n 1 +Грубиян .*\n$/);
    expect(JSON.parse(fighters('list', 'ГРУБ', '--json').stdout).fighters).toMatchObject([{ id: 1, name: 'Грубиян' }]);
    expect(fighters('remove', '1').stdout).toContain('Боец №1, «Грубиян», удалён');
    for (const id of [1, 7]) await expect(removeFighter(env.DATABASE_URL, id)).rejects.toBeInstanceOf(TiltyardError);

    const guest = new Guest(url);
    for (const path of ['/battles/1', '/battles/2', '/api/battles/2', '/ladder']) {
      expect(await guest.request(path)).toMatchObject({ status: 200, text: expect.not.stringContaining('Грубиян') });
    }
    expect((await guest.request('/battles/2')).text).toContain('Безымянный №2');
    expect((await guest.request('/fighters/1')).status).toBe(410);
  });

  test('list and delete a room while the server runs, and its open pages find out', async () => {
    const env = { DATABASE_URL: await fresh(), TZ: 'Etc/GMT-3' };
    const pass = stopTheClock();
    vi.setSystemTime('2100-01-02T03:04:05Z');
    const { url, queries, reports } = await startApp({ location: env.DATABASE_URL });
    const { host } = await openTournament(url, ['Аня', 'Боря', 'Вера']);
    pass(60);
    const [drafter] = await openDraft(url);
    const rooms = (...args: string[]) => tiltyard(['rooms', ...args], [], env);

    expect(
      rooms()
        .stdout.split('\n')
        .map((line) => line.split(/ {2,}/).join('|')),
    ).toEqual([
      'Код|Вид|Этап|Игроки|Открыта|Хранится до',
      `${drafter.code}|драфт|игра|2|2100-01-02 06:05|2100-01-09 06:05`,
      `${host.code}|турнир|сбор|3|2100-01-02 06:04|2100-01-09 06:04`,
      '',
    ]);
    const { stdout, stderr } = rooms('list', '--json', '--limit', '1');
    expect(JSON.parse(stdout).rooms).toMatchObject([{ kind: 'draft', phase: 'playing', players: 2 }]);
    expect(stderr).toContain('Показаны не все');

    const stream = await host.listen();
    expect(rooms('delete', host.code.toLowerCase()).stdout).toContain(`Комната ${host.code} удалена`);
    await stream.ended;
    expect([(await host.get('/events')).status, (await drafter.get()).status, reports]).toEqual([404, 200, []]);
    expect(await queries.selectFrom('room_changes').select('room_id').distinct().execute()).toHaveLength(1);
    for (const code of [host.code, '?'])
      await expect(removeRoom(env.DATABASE_URL, code)).rejects.toBeInstanceOf(TiltyardError);
  });
});

test('the operator is told of a cut list, of a wrong id, and of the retired that still show a removed name', async () => {
  const location = await freshFile();
  const guest = new Guest((await startApp({ location })).url);
  await guest.enlist('Грубиян');
  await guest.post('/api/fighters/1/retire');
  await guest.enlist('Гpубиян');
  const fighters = (...args: string[]) => tiltyard(['fighters', ...args, '--database', location]);
  expect(fighters('list', '--limit', '1').stderr).toContain('Показаны не все');
  for (const id of ['7', 'Вежа']) expect(fighters('remove', id).status).toBe(2);
  expect(fighters('remove', '2').stderr).toContain('Их номера: 1.');
});
