import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { environment, root } from '../support/command.ts';
import { finishDraft, openDraft, openRoom } from './rooms.ts';
import { startApp } from './site.ts';

const bot = (url: string, code: string, name: string) =>
  promisify(execFile)(process.execPath, [join(root, 'examples/bot.js'), `${url}/rooms/${code}`, name], {
    env: environment,
  });

test('the example bot plays a whole tournament, and makes every pick itself', async () => {
  const { url } = await startApp();
  const host = await openRoom(url, { kind: 'tournament', seconds: 0 });
  await host.act('/settings', { computers: 1 });
  const [stream, played] = [await host.listen(), bot(url, host.code, 'Bot')];
  for (const turn of ['lobby', 'result-1', 'result-2', 'result-3', 'result-4', 'result-5']) {
    await stream.until((room) => room.turn === turn);
    await host.next();
  }
  const { stdout } = await played;
  const { id, place, points } = (await host.room()).players.find(({ name }) => name === 'Bot');
  expect(stdout).toContain(`Place: ${place}. Points: ${points}.`);
  expect((await host.get('/record')).body.moves.filter(({ player }) => player === id)).toHaveLength(6);
});

test('two of them finish a draft, and a third is told why it cannot', async () => {
  const { url } = await startApp();
  const { code } = await openRoom(url, { kind: 'draft' });
  const ends = await Promise.all(['One', 'Two'].map((name) => bot(url, code, name)));
  expect(ends.map(({ stdout }) => stdout.match(/^game-1-pick/gm).length)).toEqual([9, 9]);
  await expect(bot(url, code, 'Three')).rejects.toMatchObject({
    code: 1,
    stderr: 'Both seats are taken. You can watch.\n',
  });
});

test('one that takes an emptied seat waits for the next draft, and plays it', async () => {
  const { url } = await startApp();
  const [host, guest] = await openDraft(url);
  await finishDraft([host, guest]);
  await host.act(`/players/${guest.id}/remove`);
  const [stream, played] = [await host.listen(), bot(url, host.code, 'Bot')];
  await stream.until(({ players }) => players.length === 2);
  // Long enough for the bot to have seen the game that is over.
  await Promise.race([played, sleep(300)]);
  await host.act('/rematch', { game: 1 });
  await host.act('/leave');
  expect((await played).stdout.match(/^game-2-pick/gm)).toHaveLength(9);
});
