// What people give a room, and what they take away: scenarios, codes, links and the table.
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { sharedOrigins } from '../../src/server/addresses.ts';
import { openRoom, openTournament, refusalIn } from './rooms.ts';
import { Guest, startApp } from './site.ts';

const things = (count: number) => range(count).map((index) => ({ name: `Вещь номер ${index}`, attack: index % 9 }));

test("the host's scenario is played, topped up from the heroes, and may be far over 8 kB", async () => {
  const { host, players } = await openTournament((await startApp()).url);
  const large = { classes: { Упырь: { drain: 0.5 } }, things: things(4000) };
  const { scenario } = await host.act('/settings', { scenario: large });
  expect(scenario).toMatchObject({ classes: ['Упырь'], things: 4000 });
  expect(scenario.notes.at(-1).en).toContain('heroes are added');
  expect(refusalIn(await host.send('/settings', { scenario: { things: things(6000) } }))).toMatch(/^413 .*256 kB/);
  expect(refusalIn(await host.send('/players', { name: 'x'.repeat(9000) }))).toMatch(/^413 .*8 kB/);
  expect((await host.act('/settings', { scenario: null })).scenario).toBeNull();

  await host.act('/settings', { scenario: { ...large, things: things(3) } });
  const { classes } = (await host.skipTo('pick')).tournament;
  expect([classes.length, classes[0].name]).toEqual([3, 'Упырь']);
  const { offer } = (await players[0].room()).own.match;
  expect(offer.map(({ name }) => name).sort()).toEqual(things(3).map(({ name }) => name));
});

test('bad settings are refused with their cause, and change nothing', async () => {
  const { url, reports } = await startApp();
  const { host } = await openTournament(url);
  const { version } = await host.room();
  const faults: [unknown, string][] = [
    [{ rounds: 13 }, 'rounds'],
    [{ seconds: -1 }, 'seconds'],
    [{ seed: 'lucky' }, 'seed'],
    [{ rounds: 2, scenario: { things: [{ name: 'Щит', protection: 5 }] } }, 'protection'],
    [{ scenario: { things: [{ attack: 1 }] } }, 'name'],
    [{ scenario: { classes: { Упырь: { drain: 'много' } } } }, 'drain'],
    [{ scenario: { classes: { Упырь: { hp: 1e308 } } } }, 'hp'],
    [{ scenario: { fighters: [{ name: 'Влад', class: 'никто' }] } }, 'никто'],
    [{ scenario: { players: ['Я', 'Ты'] } }, 'players'],
    ...[false, 0, '', 'heroes', []].map((scenario) => [{ scenario }, 'scenario']),
  ];
  for (const [settings, cause] of faults) {
    expect(refusalIn(await host.send('/settings', settings))).toMatch(new RegExp(`^400 bad-request: .*${cause}`, 's'));
  }
  const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  for (const body of [`{"scenario":{"things":[{"name":${deep}}]}}`, `{"rounds":${deep}}`]) {
    expect((await host.request(`/api/rooms/${host.code}/settings`, { method: 'POST', body })).status).toBe(400);
  }
  expect(refusalIn(await host.post('/api/rooms?lang=en', { kind: 'chess' }))).toMatch(/^400 .*tournament, draft/);
  expect([(await host.room()).version, reports]).toEqual([version, []]);
});

test.each([
  ['nobody can be hurt', { attack: 0 }, { attack: -1e6 }],
  ['nobody can be killed in time', { hp: 20, attack: 0.01, mend: 0.5, dodge: 0.9 }, { life: 1e6, protection: 0.1 }],
  ['everybody is dead on arrival', { hp: 0.01 }, { life: -1e6, attack: 1e6 }],
])('a tournament ends even where %s', async (_, kind, thing) => {
  const { url, reports } = await startApp();
  const { host } = await openTournament(url);
  const classes = Object.fromEntries(range(3).map((index) => [`Класс ${index}`, kind]));
  const scenario = { classes, things: things(3).map(({ name }) => ({ name, ...thing })), fatigue: 1e6 };
  await host.act('/settings', { scenario, computers: 2 });
  const { duels } = (await host.skipTo('result', 5)).top.result;
  expect(Math.max(...duels.map((blows) => blows.length))).toBeLessThanOrEqual(200);
  expect((await host.next()).players.map(({ expected }) => typeof expected)).toEqual(Array(4).fill('number'));
  expect(reports).toEqual([]);
});

test('the table opens in Russian Excel, and every name in it stays text', async () => {
  const written = {
    '=1+1': "'=1+1",
    '+7 Ваня': "'+7 Ваня",
    '-Минус': "'-Минус",
    '@SUM(A1)': "'@SUM(A1)",
    '\t=cmd': "'=cmd",
    '007': "'007",
    '1.5': "'1.5",
    '8 марта': "'8 марта",
    'May 5': "'May 5",
    '#Н/Д': "'#Н/Д",
    ИСТИНА: "'ИСТИНА",
    'а;=2+2': '"а;=2+2"',
    'б,=2+2': '"б,=2+2"',
    'Пётр "Первый"': '"Пётр ""Первый"""',
    'две\r\nстроки': 'две строки',
    'Мария 2 🐉': 'Мария 2 🐉',
  };
  const { host } = await openTournament((await startApp()).url, Object.keys(written), { rounds: 1 });
  const download = () => fetch(`${host.url}/api/rooms/${host.code}/results.csv`);
  const response = await download();
  expect(response.headers.get('content-disposition')).toBe(`attachment; filename="tournament-${host.code}.csv"`);
  const names = (await host.room()).players.map(({ name }) => name);
  const lines = Object.values(written).map((cell) => `1;${cell};;0;;0;0\r\n`);
  expect(names).toHaveLength(lines.length);
  expect(
    Buffer.from(await response.arrayBuffer())
      .toString()
      .split(/(?<=\r\n)/)
      .sort(),
  ).toEqual(
    ['\ufeffМесто;Имя;Класс бойца;Очки;Очки в среднем;Очки соперников;Победы в поединках\r\n', ...lines].sort(),
  );

  const [{ points, expected }] = (await host.skipTo('over')).players;
  const figures = (await (await download()).text()).split('\r\n')[1].split(';').slice(-4, -2);
  expect(figures).toEqual([points, expected].map((figure) => figure.toLocaleString('ru')));
});

test('a code is found as people type it, and a wrong one gets the page of a wrong address', async () => {
  const host = await openRoom((await startApp()).url, { kind: 'draft' });
  const typed = encodeURIComponent(`${host.code.slice(0, 2)} ${host.code.slice(2)}`.toLowerCase());
  expect((await host.request(`/rooms/${typed}?lang=en`)).headers.get('location')).toBe(`/rooms/${host.code}?lang=en`);
  for (const code of ['AAAAA', '%00', 'D'.repeat(500)]) {
    expect(await host.request(`/rooms/${code}`)).toMatchObject({
      status: 404,
      text: expect.stringContaining('Комнаты'),
    });
  }
});

test('an invitation names an address that a phone can open, or there is none', async () => {
  const invited = async (options: object, headers = {}) => {
    const { body } = await new Guest((await startApp(options)).url, headers).post('/api/rooms', { kind: 'draft' });
    return body.invitations.map((link) => link.replace(body.code, 'CODE'));
  };
  const adapter = (address: string, internal = false) => [{ family: 'IPv4', address, internal }];
  const network = { lo: adapter('127.0.0.1', true), docker0: adapter('198.51.100.1'), wifi: adapter('192.0.2.7') };
  const [local, shared] = ['127.0.0.1', '0.0.0.0'].map((address) => sharedOrigins({ address, port: 80 }, network));
  expect(await invited({ shared: local })).toEqual([]);
  expect(await invited({ shared })).toEqual(['http://192.0.2.7:80/rooms/CODE', 'http://198.51.100.1:80/rooms/CODE']);

  const proxied = { 'x-forwarded-host': 'games.example', 'x-forwarded-proto': 'https', 'x-forwarded-for': '192.0.2.9' };
  expect(await invited({ shared, trustProxy: true }, proxied)).toEqual(['https://games.example/rooms/CODE']);
  expect(await invited({ shared: local }, proxied)).toEqual([]);
  // A stranger cannot learn the server's own addresses by calling it localhost.
  expect(await invited({ shared, trustProxy: true }, { ...proxied, 'x-forwarded-host': 'localhost' })).toEqual([]);
});
