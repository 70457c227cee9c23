import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range } from '../../src/engine/lists.ts';
import { Random } from '../../src/engine/random.ts';
import type { GameRecord } from '../../src/engine/record.ts';
import { ROUNDS } from '../../src/games/tournament/defaults.ts';
import type { TournamentTypes } from '../../src/games/tournament/types.ts';
import type { RoomMove, TournamentRoom } from '../../src/views/rooms/schemas.ts';
import { figure, type Row } from '../measure.ts';
import { Browser } from '../room-client.ts';
import { startServer } from '../site.ts';

const [ROOMS, PLAYERS, LARGE] = [25, 40, 200];
const PICK_MS = 10_000;
const LOOK_MS = { least: 1500, most: 3000 };
/** A change that never arrives ends the run. */
const GIVE_UP_MS = 180_000;
const TARGET = { ms: 250, megabytes: 500 };

/** The milliseconds that each change took to each stream that shows it. */
interface Delays {
  readonly all: number[];
  readonly stages: number[];
}

interface Class {
  readonly url: string;
  readonly host: Browser;
  readonly players: ReadonlyMap<number | null, Browser>;
}

async function gather(site: string, index: number, size: number): Promise<Class> {
  const address = `192.0.2.${index + 1}`;
  const host = new Browser(address);
  const url = `${site}/api/rooms/${(await host.call(`${site}/api/rooms`, { kind: 'tournament' })).code}`;
  await host.listen(`${url}/events`);
  const players = new Map<number | null, Browser>();
  for (const number of range(size)) {
    const player = new Browser(address);
    players.set((await player.call(`${url}/players`, { name: `Ученик ${number + 1}` })).you.player, player);
    await player.listen(`${url}/events`);
  }
  return { url, host, players };
}

async function playTournament({ url, host, players }: Class, random: Random): Promise<Delays> {
  const delays: Delays = { all: [], stages: [] };
  const send = async (sender: Browser, choose: (legal: RoomMove[]) => RoomMove): Promise<TournamentRoom> => {
    const { turn, legal, own, tournament } = sender.room;
    const sentAt = performance.now();
    const room = await sender.call(`${url}/moves`, { turn, move: choose(legal) });
    const endsStage = room.tournament.stage !== tournament.stage;
    const pair = own?.match?.corners.flatMap(({ player }) => players.get(player) ?? []) ?? [sender];
    for (const browser of [host, ...(endsStage ? players.values() : pair)]) {
      const delay = (await browser.arrivalOf(room.version)) - sentAt;
      delays.all.push(delay);
      if (endsStage) delays.stages.push(delay);
    }
    return room;
  };
  const moveOn = async (): Promise<TournamentRoom> => {
    await sleep(random.between(LOOK_MS.least, LOOK_MS.most));
    return send(host, (legal) => itemAt(legal, 0));
  };
  const pickAll = (): Promise<unknown> =>
    Promise.all(
      [...players.values()].map(async (player) => {
        const [wait, choice] = [random.below(PICK_MS), random.next()];
        await sleep(wait);
        await send(player, (legal) => itemAt(legal, Math.floor(choice * legal.length)));
      }),
    );

  await host.arrivalOf(players.size);
  await moveOn();
  await pickAll();
  do await pickAll();
  while ((await moveOn()).phase !== 'over');

  const { moves } = await host.call<GameRecord<TournamentTypes>>(`${url}/record`);
  const picks = moves.filter((move) => 'player' in move).length;
  if (picks !== players.size * (1 + ROUNDS.usual)) throw new Error(`The record of ${url} has ${picks} picks`);
  return delays;
}

/** Rooms of these sizes, all at once on a new server. */
async function run(sizes: readonly number[]): Promise<{ rooms: Delays[]; megabytes: number }> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-bench-'));
  const server = await startServer(join(folder, 'rooms.db'), '--trust-proxy');
  const play = async (): Promise<Delays[]> => {
    const classes = await Promise.all(sizes.map((size, index) => gather(server.url, index, size)));
    return Promise.all(classes.map((one, index) => playTournament(one, new Random('bench', 'play', index))));
  };
  const giveUp = sleep(GIVE_UP_MS, undefined, { ref: false }).then(() => {
    throw new Error('A change did not reach a stream');
  });
  try {
    return { rooms: await Promise.race([play(), giveUp]), megabytes: await server.stop() };
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

function p99Of(rooms: readonly Delays[], kind: keyof Delays): number {
  const sorted = rooms.flatMap((room) => room[kind]).sort((a, b) => a - b);
  return itemAt(sorted, Math.floor(sorted.length * 0.99));
}

function delaysIn(rooms: readonly Delays[]): string {
  return `p99 ${figure(p99Of(rooms, 'all'))} ms; a stage's end ${figure(p99Of(rooms, 'stages'))} ms`;
}

function rowOf(work: string, rooms: readonly Delays[], megabytes: number): Row {
  return {
    work,
    measured: `${delaysIn(rooms)}; ${figure(megabytes)} MB`,
    target: `under ${TARGET.ms} ms and ${TARGET.megabytes} MB`,
    met: p99Of(rooms, 'all') < TARGET.ms && megabytes < TARGET.megabytes,
  };
}

export default async function measure(): Promise<Row[]> {
  const sizes = range(ROOMS).map(() => PLAYERS);
  const alone = await run(sizes);
  const beside = await run([...sizes, LARGE]);
  return [
    rowOf(`A change reaches its room, ${ROOMS} rooms of ${PLAYERS}, SQLite`, alone.rooms, alone.megabytes),
    rowOf(`The same, beside a room of ${LARGE}`, beside.rooms.slice(0, ROOMS), beside.megabytes),
    { work: `That room of ${LARGE}`, measured: delaysIn(beside.rooms.slice(ROOMS)) },
  ];
}
