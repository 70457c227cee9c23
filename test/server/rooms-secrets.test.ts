import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openRecord } from '../../src/play/records.ts';
import { hashOf } from '../../src/server/ladder/secrets.ts';
import { freshFile } from './databases.ts';
import { type Member, openDraft, openTournament, stopTheClock } from './rooms.ts';
import { startApp } from './site.ts';

function wholeOf({ status, headers }, text: string) {
  return `${status}\n${[...headers].filter(([name]) => name !== 'date').join('\n')}\n${text}\n`;
}

/** Notes every byte that this browser is sent from now on. */
async function overhear(member: Member) {
  let heard = '';
  const request = member.request.bind(member);
  member.request = async (...asked) => {
    const reply = await request(...asked);
    heard += wholeOf(reply, reply.text);
    return reply;
  };
  const stream = await member.listen();
  await stream.until();
  return { stream, all: () => heard + wholeOf(stream.response, stream.text) };
}

/** Asks for all that can be read, and for refusals. */
async function pry(member: Member) {
  await member.request(`/rooms/${member.code}`);
  for (const path of ['', '/results.csv', '/record']) await member.get(path);
  const { turn } = await member.room();
  await member.send('/moves', { turn, move: { type: 'thing', thing: 99 } });
  await member.send('/recover', { key: 'wrong' });
}

test.each([
  [
    'tournament',
    async (url: string) => {
      const { host, players } = await openTournament(url, ['Аня', 'Боря', 'Вера'], { rounds: 2 });
      return [host, ...players];
    },
  ],
  ['draft', openDraft],
])('through a whole %s nobody is sent its seed, its dice, or what stands for another cookie', async (_, open) => {
  const [host, ...players] = await open((await startApp({ allowances: null })).url);
  const everyone = [...players, host, host.stranger()];
  const ears = await Promise.all(everyone.map(overhear));
  let [room, beforeTheEnd] = [await host.room(), []];
  const key = room.you.recoveryKey;
  while (room.phase !== 'over') {
    await Promise.all(everyone.map(pry));
    beforeTheEnd = ears.map(({ all }) => all());
    const rooms = await Promise.all(everyone.map((member) => member.room()));
    room = await everyone[rooms.findIndex(({ turn }) => turn)].pick();
  }
  for (const { stream } of ears) await stream.until(({ phase }) => phase === 'over');

  const session = openRecord((await host.stranger().get('/record')).text);
  const dice = session.view().rounds?.flatMap(({ bouts }) => bouts.map((bout) => bout.dice)) ?? [];
  const cookies = everyone.map(({ cookie }) => cookie.split('=')[1]);
  for (const [index, member] of everyone.entries()) {
    expect(beforeTheEnd[index]).toMatch(/<!doctype html>.*"phase":"playing".*text\/csv.*data: /is);
    const heard = ears[index].all();
    const secrets = [session.seed, ...cookies.toSpliced(index, 1), ...[...cookies, key].map(hashOf)];
    expect(secrets.filter((secret) => heard.includes(secret))).toEqual([]);
    expect(dice.filter((number) => new RegExp(`\\b${number}\\b`).test(heard))).toEqual([]);
    expect(heard.includes(key)).toBe(member === host);
  }
});

test('until a pick is revealed, all that the others are sent is the same whichever it was', async () => {
  stopTheClock();
  const { url, queries } = await startApp({ allowances: null });
  const { host, players } = await openTournament(url, ['Аня', 'Боря', 'Вера', 'Гоша']);
  const watcher = host.stranger();
  await watcher.request('/rooms');

  /** In a copy of the database. */
  const sentAfter = async (picker: Member, index: number) => {
    const location = await freshFile();
    await sql`vacuum into ${location}`.execute(queries);
    const copy = (await startApp({ location })).url;
    const others = [host, watcher, ...players].filter((one) => one !== picker).map((one) => one.twin(copy));
    const ears = await Promise.all(others.map(overhear));
    await picker.twin(copy).pick(index);
    await Promise.all(others.map(pry));
    // A change that every stream shows, and so the last that each has to send.
    await host.twin(copy).act('/settings', { isPaused: true });
    return Promise.all(
      ears.map(async ({ stream, all }) => {
        await stream.until(({ clock }) => clock.isPaused);
        // Whether the two changes came as one event is a matter of timing.
        stream.text = JSON.stringify([stream.rooms[0], stream.rooms.at(-1)]);
        return all().replaceAll(copy, '');
      }),
    );
  };
  const expectHidden = async (picker: Member) => {
    const [first, last] = [await sentAfter(picker, 0), await sentAfter(picker, -1)];
    expect(first).toEqual(last);
  };
  const inTopMatch = ({ top }) => players.find(({ id }) => id === top.corners[0].player);

  await host.skipTo('class');
  await expectHidden(players[0]);
  await expectHidden(inTopMatch(await host.skipTo('pick', 1)));
  await host.skipTo('result', 3);
  players.push(await host.stranger().join('Даша'));
  await expectHidden(players.at(-1));
  // A swap, against declining.
  await expectHidden(inTopMatch(await host.skipTo('pick', 5)));
});
