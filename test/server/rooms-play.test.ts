import { expect, test } from 'vitest';
import { range, sum } from '../../src/engine/lists.ts';
import { openRecord } from '../../src/play/records.ts';
import { describeDatabases, freshFile } from './databases.ts';
import { finishDraft, openDraft, openRoom, openTournament, refusalIn, stopTheClock } from './rooms.ts';
import { startApp } from './site.ts';

const FOUR = ['Аня', 'Боря', 'Вера', 'Гоша'];
const thing = (index: number) => ({ type: 'thing', thing: index });
const entryOf = (room, { id }) => room.players.find((player) => player.id === id);

describeDatabases('a room', (fresh) => {
  test('a tournament is played from the lobby to its table and its record', async () => {
    const { url, reports } = await startApp({ location: await fresh() });
    const { host, players } = await openTournament(url, FOUR.slice(0, 3), { rounds: 3 });
    const watcher = await host.stranger().listen();
    expect(await watcher.until()).toMatchObject({ code: host.code, phase: 'lobby', turn: null, legal: [] });
    expect((await host.room()).legal).toEqual([{ type: 'start' }]);
    await host.next();
    for (const player of players) await player.pick();
    for (const round of [1, 2, 3]) {
      expect(refusalIn(await host.get('/record'))).toMatch(/^409 not-now/);
      await Promise.all(players.map((player) => player.pick(1)));
      await watcher.until(({ rounds }) => rounds.length === round);
      await host.next();
    }

    const room = await watcher.until(({ phase }) => phase === 'over');
    expect(room.rounds.map(({ bye }) => bye).sort()).toEqual([1, 2, 3]);
    const pairs = room.rounds.flatMap((round) => round.pairs);
    for (const { id, points } of room.players) {
      const own = pairs.filter((pair) => pair.players.includes(id));
      expect(points).toBe(1 + sum(own.map(({ winner }) => (winner === null ? 0.5 : Number(winner === id)))));
    }
    expect(sum(room.players.map(({ expected }) => expected))).toBeCloseTo(6, 0);
    expect((await host.get('/results.csv')).text.split('\r\n')).toHaveLength(5);
    const { rounds } = openRecord((await host.stranger().get('/record')).text).view();
    expect(rounds.map(({ bouts }) => bouts[0].wins)).toEqual(pairs.map(({ wins }) => wins));
    expect(refusalIn(await host.stranger().send('/players', { name: 'Поздно' }))).toMatch(/^409 no-seat/);
    expect(reports).toEqual([]);
  });

  test('a move counts once; a changed, late, early or foreign one changes nothing and says why', async () => {
    const { host, players } = await openTournament((await startApp({ location: await fresh() })).url);
    const [anya, borya] = players;
    const refused = async (who, turn: string, move: unknown) => {
      const { version } = await host.room();
      const reply = await who.send('/moves', { turn, move });
      expect((await host.room()).version).toBe(version);
      return refusalIn(reply);
    };
    expect(await refused(anya, 'lobby', { type: 'start' })).toMatch(/^403 not-yours: Only the host/);
    expect(await refused(anya, 'class', { type: 'class', class: 0 })).toMatch(/^409 turn-closed: .*not started/);
    const { version, turn } = await host.skipTo('pick');

    const taps = await Promise.all(range(4).map(() => anya.act('/moves', { turn, move: thing(1) })));
    expect(taps.map((room) => [room.version, room.own.pick])).toEqual(Array(4).fill([version + 1, thing(1)]));
    expect(await refused(anya, turn, thing(2))).toMatch(/^409 turn-closed: .*cannot be changed/);
    expect(await refused(host.stranger(), turn, thing(0))).toMatch(/^403 not-yours: You have no seat/);
    expect(await refused(host, turn, thing(0))).toMatch(/^403 not-yours: You have no seat/);
    expect(await refused(borya, turn, { type: 'next' })).toMatch(/^403 not-yours: Only the host/);
    expect(await refused(borya, 'class', { type: 'class', class: 0 })).toMatch(/^409 turn-closed: .*time is up/);
    expect(await refused(borya, 'pick-2', thing(0))).toMatch(/^409 turn-closed/);
    for (const move of [thing(3), { ...thing(0), player: anya.id }, { type: 'decline' }, null, 'thing']) {
      expect(await refused(borya, turn, move)).toMatch(/^400 bad-request: There is no such move/);
    }

    const nexts = await Promise.all(range(3).map(() => host.act('/moves', { turn, move: { type: 'next' } })));
    expect(nexts.map((room) => room.turn)).toEqual(Array(3).fill('result-1'));
    expect(await refused(borya, turn, thing(0))).toMatch(/^409 turn-closed: .*time is up/);
    await host.next();
    expect(await anya.act('/moves', { turn, move: thing(1) })).toMatchObject({ turn: 'pick-2', own: { pick: null } });
  });

  test('a draft starts by itself, takes turns, and swaps the sides for a rematch', async () => {
    const players = await openDraft((await startApp({ location: await fresh() })).url, { heroes: true });
    const [anya, borya] = players;
    const watcher = anya.stranger();
    expect(refusalIn(await watcher.send('/players', { name: 'Вера' }))).toMatch(/^409 no-seat: Both seats/);
    const { turn, legal, version, draft } = await anya.room();
    expect(draft.sides).toEqual({ player: anya.id, computer: borya.id });
    expect(refusalIn(await borya.send('/moves', { turn, move: legal[0] }))).toMatch(/^409 turn-closed/);
    expect(refusalIn(await watcher.send('/moves', { turn, move: legal[0] }))).toMatch(/^403 not-yours/);
    await Promise.all(range(3).map(() => anya.act('/moves', { turn, move: legal[0] })));
    expect(refusalIn(await anya.send('/moves', { turn, move: legal[1] }))).toMatch(/^409 turn-closed/);
    expect(await (await borya.listen()).until()).toMatchObject({ version: version + 1, turn: 'game-1-pick-2' });
    expect(refusalIn(await anya.get('/record'))).toMatch(/^409 not-now/);

    const { winner, sides } = (await finishDraft(players)).draft;
    await anya.act(`/players/${borya.id}/rename`, { name: 'Борис' });
    const first = openRecord((await watcher.get('/record')).text);
    expect([sides[first.outcome] ?? null, first.setup.names]).toEqual([winner, { player: 'Аня', computer: 'Борис' }]);

    for (const _ of range(2)) expect((await anya.act('/rematch', { game: 1 })).phase).toBe('over');
    await borya.act('/rematch', { game: 1 });
    expect(await borya.act('/rematch', { game: 1 })).toMatchObject({
      turn: 'game-2-pick-1',
      players: [{ wantsRematch: false }, { wantsRematch: false }],
      draft: { sides: { player: borya.id, computer: anya.id } },
    });
    expect([(await watcher.get('/record')).status, (await watcher.get('/record?game=1')).status]).toEqual([409, 200]);
  });

  test('the deadline and a pause are stored, and outlive the server', async () => {
    const pass = stopTheClock();
    const location = await fresh();
    const { host } = await openTournament((await startApp({ location })).url, FOUR, { seconds: 30 });
    await host.skipTo('pick');
    pass(10);
    await host.act('/settings', { isPaused: true });
    pass(1000);

    host.url = (await startApp({ location })).url;
    expect(await host.room()).toMatchObject({ turn: 'pick-1', clock: { endsAt: null, left: 20_000 } });
    const { endsAt } = (await host.act('/settings', { isPaused: false })).clock;
    expect(endsAt).toBe(Date.now() + 20_000);
    pass(19);

    host.url = (await startApp({ location })).url;
    const stream = await host.listen();
    expect(await stream.until()).toMatchObject({ turn: 'pick-1', clock: { endsAt } });
    pass(1);
    const { top } = await stream.until(({ turn }) => turn === 'result-1');
    expect(top.corners).toMatchObject([{ byChance: true }, { byChance: true }]);
  });
});

test('a stream keeps up with all that its cookie may see, and a pick is not sent to the other pairs', async () => {
  stopTheClock();
  const { host, players } = await openTournament((await startApp()).url, [...FOUR, 'Даша'], { rounds: 2 });
  await host.join('Учитель');
  const late = host.stranger();
  await late.request('/rooms');
  const everyone = [...players, host, late, host.stranger()];
  const streams = await Promise.all(everyone.map((member) => member.listen()));
  const seen = ({ version: _, ...room }) => JSON.stringify(room);
  const after = async (change: Promise<unknown>) => {
    await change;
    const rooms = await Promise.all(everyone.map(async (member) => seen(await member.room())));
    for (const [index, stream] of streams.entries()) await stream.until((room) => seen(room) === rooms[index]);
  };
  await after(host.next());
  await after(players[0].pick());
  await after(host.skipTo('pick'));
  const { pairs } = (await host.room()).tournament;
  const [picker, bystander] = pairs.map((pair) => pair.find((id) => id !== host.id) - 1);
  const heard = streams[bystander].rooms.length;
  await after(players[picker].pick());
  expect(streams[bystander].rooms).toHaveLength(heard);
  await after(late.join('Егор'));
  await after(late.pick());
  await after(host.next());
  await after(host.act('/players/1/remove'));
  await after(host.skipTo('over'));
});

test('a pick that comes after the deadline is refused, though nobody was watching the clock', async () => {
  const pass = stopTheClock();
  const { host, players } = await openTournament((await startApp()).url, FOUR, { seconds: 30 });
  const { turn } = await host.skipTo('pick');
  pass(30);
  expect(refusalIn(await players[0].send('/moves', { turn, move: thing(0) }))).toMatch(/^409 turn-closed/);
  expect((await host.room()).turn).toBe('result-1');
});

test('a double tap, a reload and joining again all keep the one seat, and show the true turn', async () => {
  const { host, players } = await openTournament((await startApp()).url);
  const vera = host.stranger();
  await vera.request(`/rooms/${host.code}`);
  const taps = await Promise.all(range(3).map(() => vera.act('/players', { name: 'Вера' })));
  expect(taps.map(({ you }) => you.player)).toEqual([3, 3, 3]);
  expect(refusalIn(await host.stranger().send('/players', { name: ' BEPA ' }))).toMatch(/^409 name-taken/);
  expect(refusalIn(await host.stranger().send('/players', { name: '\u200b' }))).toMatch(/^400 .*A player needs/);

  (await vera.listen()).hangUp();
  await host.skipTo('pick', 2);
  await host.act('/settings', { isOpen: false });
  await vera.request(`/rooms/${host.code}`);
  for (const name of ['Вера', 'Аня', 'Другая']) expect((await vera.join(name)).id).toBe(3);
  expect(await (await vera.twin().listen()).until()).toMatchObject({ turn: 'pick-2', you: { player: 3 } });
  expect((await players[0].room()).players.map(({ name }) => name).sort()).toEqual(['Аня', 'Боря', 'Вера']);
});

test('one who leaves is played by chance, holds nobody up, and earns nothing by coming back', async () => {
  const { host, players } = await openTournament((await startApp()).url, [...FOUR, 'Даша']);
  expect((await players.pop().act('/leave')).players).toHaveLength(4);
  const [anya, ...rest] = players;
  await host.skipTo('pick');
  expect(await anya.act('/leave')).toMatchObject({ turn: null, legal: [] });
  for (const player of rest) await player.pick();
  const fought = await anya.room();
  expect(fought.own.match.corners.find(({ player }) => player === anya.id).byChance).toBe(true);

  for (const _ of range(2)) await (await anya.join('Аня')).act('/leave');
  const back = await (await anya.join('Аня')).room();
  expect(entryOf(back, anya)).toEqual({ ...entryOf(fought, anya), isAway: false });
  expect(back.rounds).toEqual(fought.rounds);
  await host.next();
  const { own } = await anya.pick(2);
  await anya.act('/leave');
  expect(await (await anya.join('Аня')).room()).toMatchObject({ turn: null, own });
});

test('a latecomer holds nobody up, and enters the next round with no points and as many things', async () => {
  const { host, players } = await openTournament((await startApp()).url, FOUR.slice(0, 3), { rounds: 3 });
  await host.skipTo('pick', 2);
  const late = await host.stranger().join('Гоша');
  for (const player of players) await player.pick();
  expect((await host.room()).turn).toBe('result-2');
  const { classes } = (await late.pick(2)).own;
  await host.next();
  const room = await late.room();
  expect([room.turn, entryOf(room, late)]).toMatchObject(['pick-3', { points: 0, class: classes[2] }]);
  expect(room.own.match.corners.map(({ outfit }) => outfit.things.length)).toEqual([2, 2]);
  expect(refusalIn(await host.stranger().send('/players', { name: 'Даша' }))).toMatch(/^409 no-seat/);
});

test('one removed in mid-round still fights it; the table and the record keep only the final names', async () => {
  const { host, players } = await openTournament((await startApp()).url, ['Грубиян', 'Неуч', 'Вера', 'Гоша']);
  const [rude, renamed, ...rest] = players;
  const { turn } = await host.skipTo('pick');
  const late = await host.stranger().join('Опоздун');
  for (const player of [renamed, ...rest]) await player.pick();
  const { rounds } = await host.act(`/players/${rude.id}/remove`);
  expect(rounds[0].pairs.flatMap((pair) => pair.players).sort()).toEqual([1, 2, 3, 4]);
  expect((await rude.room()).you).toMatchObject({ player: null, wasRemoved: true });
  expect(refusalIn(await rude.send('/moves', { turn, move: thing(0) }))).toMatch(/^403/);

  expect(refusalIn(await host.send(`/players/${renamed.id}/rename`, { name: 'вера' }))).toMatch(/^409 name-taken/);
  await host.act(`/players/${renamed.id}/rename`, { name: 'Боря' });
  expect((await host.next()).tournament.pairs.flat().sort()).toEqual([2, 3, 4, 5]);
  expect(refusalIn(await host.send('/finish'))).toMatch(/^409 not-now/);
  await host.next();
  expect((await host.act('/finish')).phase).toBe('over');
  expect((await host.get('/record')).text).toContain('Опоздун');
  await host.act(`/players/${late.id}/remove`);
  for (const path of ['', '/results.csv', '/record']) {
    const { text } = await host.get(path);
    expect([text.includes('Боря'), /Грубиян|Неуч|Опоздун/.test(text)]).toEqual([true, false]);
  }
  expect(openRecord((await host.get('/record')).text).view().rounds).toHaveLength(2);
});

test('only the host runs the room; a seat is handed over once, even through a closed door', async () => {
  const { host, players } = await openTournament((await startApp()).url);
  const [anya, borya] = players;
  const asked = { '/settings': { isOpen: false }, '/players/2/rename': { name: 'Я' } };
  for (const path of [...Object.keys(asked), '/players/2/remove', '/players/2/release', '/finish']) {
    for (const who of [anya, host.stranger()]) expect(refusalIn(await who.send(path, asked[path]))).toMatch(/^403/);
  }
  expect(refusalIn(await host.send('/players/9/remove'))).toMatch(/^404 not-found: There is no such player/);
  await host.act('/settings', { isOpen: false });
  expect(refusalIn(await host.stranger().send('/players', { name: 'Вера' }))).toMatch(/^409 no-seat: .*door/);

  await host.skipTo('pick');
  expect(refusalIn(await host.send('/settings', { rounds: 2 }))).toMatch(/^409 not-now/);
  const { own } = await anya.pick(1);
  await host.act(`/players/${anya.id}/release`);
  expect(await host.stranger().act('/players', { name: 'аня' })).toMatchObject({ you: { player: anya.id }, own });
  expect(await anya.room()).toMatchObject({ you: { player: null }, own: null });
  expect(refusalIn(await host.stranger().send('/players', { name: 'Аня' }))).toMatch(/^409 name-taken/);

  // The wrong seat was offered, or its phone has turned up.
  await host.act(`/players/${borya.id}/release`);
  await borya.pick();
  expect(refusalIn(await host.stranger().send('/players', { name: 'Боря' }))).toMatch(/^409 name-taken/);
});

test("the recovery key works once, and moves the host's role and seat", async () => {
  const host = await (await openRoom((await startApp()).url, { kind: 'tournament' })).join('Учитель');
  const key = (await host.room()).you.recoveryKey;
  const heir = host.stranger();
  expect(refusalIn(await heir.send('/recover', { key: key.slice(1) }))).toMatch(/^403 not-yours: The link/);
  await heir.act('/recover', { key });
  const { you } = await heir.act('/recover', { key });
  expect(you).toMatchObject({ isHost: true, player: host.id });
  expect((await host.room()).you).toEqual({ isHost: false, player: null, wasRemoved: false });
  expect((await host.act('/recover', { key: you.recoveryKey })).you.isHost).toBe(true);
  expect(refusalIn(await heir.send('/recover', { key }))).toMatch(/^403/);
});

test('one person plays against computers, which pick at once', async () => {
  const host = await (await openRoom((await startApp()).url, { kind: 'tournament' })).join('Robot 2');
  expect((await host.room()).legal).toEqual([]);
  expect(refusalIn(await host.send('/settings', { computers: 200 }))).toMatch(/^409 no-seat: .*room for 199/);
  await host.act('/settings', { computers: 199 });
  expect(refusalIn(await host.stranger().send('/players', { name: 'Лишний' }))).toMatch(/^409 no-seat/);
  const { players } = await host.act('/settings', { computers: 3 });
  expect(players.map(({ name }) => name)).toEqual(['Robot 2', 'Robot 1', 'Robot 3', 'Robot 4']);
  const turns = [];
  while (turns.at(-1) !== null) turns.push((await host.pick()).turn);
  expect(turns).toEqual(['class', ...range(5).flatMap((at) => [`pick-${at + 1}`, `result-${at + 1}`]), null]);
  const { rounds } = openRecord((await host.get('/record')).text).view();
  expect(rounds.flatMap(({ bouts }) => bouts.flatMap(({ hands }) => hands)).filter((hand) => hand.byChance)).toEqual(
    [],
  );
});

test('in a draft, chance picks for one who has gone, and an emptied seat is taken for the next game', async () => {
  const location = await freshFile();
  const [anya, borya] = await openDraft((await startApp({ location })).url);
  await anya.act(`/players/${borya.id}/remove`);
  const { draft } = await finishDraft([anya]);
  anya.url = (await startApp({ location })).url;
  expect((await anya.room()).draft).toEqual(draft);
  expect((await anya.get('/record')).text).not.toContain('Боря');
  const vera = await anya.stranger().join('Вера');
  expect((await anya.act('/rematch', { game: 1 })).draft.sides).toEqual({ player: vera.id, computer: anya.id });
});
