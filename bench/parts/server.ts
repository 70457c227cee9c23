import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, type IncomingMessage, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { itemAt, range } from '../../src/engine/lists.ts';
import { Random } from '../../src/engine/random.ts';
import { randomBuild } from '../../src/games/arena/builds.ts';
import { OWNER_COOKIE } from '../../src/server/http/visitor.ts';
import { NEWCOMER, randomBattle } from '../../src/server/ladder/bout.ts';
import { nameKey } from '../../src/server/ladder/names.ts';
import { hashOf } from '../../src/server/ladder/secrets.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import type { FighterRow } from '../../src/server/storage/tables.ts';
import { figure, type Row, secondsOf, sideBySide } from '../measure.ts';
import { startServer } from '../site.ts';

const CLIENTS = 4;
const ROUNDS = 3;
const REQUESTS = 1000;

const random = new Random('bench', 'deal');
const secretOf = (id: number): string => String(id).padStart(43, 'x');

function fighterRow(slot: number): FighterRow {
  // A bell around the newcomer's rating, so that the middle of the ladder is thick with ties.
  const offset = random.between(-200, 200) + random.between(-200, 200) + random.between(-200, 200);
  const id = slot + 1;
  return {
    ...randomBuild(random),
    ...{ mu: NEWCOMER.mu + offset / 40, sigma: NEWCOMER.sigma, rating: NEWCOMER.rating + offset },
    ...{ id, slot, name: `Fighter ${id}`, name_key: nameKey(`Fighter ${id}`), created_at: new Date().toISOString() },
    ...{ owner_hash: hashOf(secretOf(id)), recovery_hash: null, recoveries: 0, battles: 1, wins: 0 },
  };
}

/** A ladder on which everyone has a different owner and one past battle. */
async function populate(file: string, size: number): Promise<void> {
  const { queries } = await openDatabase(file);
  await randomBattle(queries);
  await queries.transaction().execute(async (transaction) => {
    for (let start = 0; start < size; start += 1000) {
      const rows = range(1000).map((index) => fighterRow(start + index));
      await transaction.insertInto('fighters').values(rows).execute();
    }
    await sql`insert into rating_counts select rating, count(*) from fighters group by rating`.execute(transaction);
    await sql`insert into battles select 2 + slot / 10, created_at, null, (select record from battles where id = 1), null
      from fighters where slot % 10 = 0`.execute(transaction);
    await sql`insert into entries select 2 + slot / 10, slot % 10, id, 1 + slot % 10, rating, 0
      from fighters`.execute(transaction);
  });
  await sql`pragma wal_checkpoint(truncate)`.execute(queries);
  await queries.destroy();
}

interface Site {
  battlesPerSecond(): Promise<number>;
  ladderP99(): Promise<number>;
  stop(): Promise<unknown>;
}

/** The real command, with clients on loopback. */
async function startSite(folder: string, size: number): Promise<Site> {
  const file = join(folder, `${size}.db`);
  await populate(file, size);
  const { url, stop } = await startServer(file, '--no-rate-limit');
  const agent = new Agent({ keepAlive: true });

  const send = async (method: string, path: string, status: number, cookie = ''): Promise<void> => {
    const sent = request(url + path, { method, agent, headers: { cookie } }).end();
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    await once(response.resume(), 'end');
    if (response.statusCode !== status) throw new Error(`${method} ${path} answered ${response.statusCode}`);
  };
  const timesOf = async (work: () => Promise<void>): Promise<number[]> => {
    const times: number[] = [];
    const client = async (): Promise<void> => {
      for (const _ of range(REQUESTS / CLIENTS)) times.push(await secondsOf(work));
    };
    await Promise.all(range(CLIENTS).map(client));
    return times.sort((a, b) => a - b);
  };
  const fight = (): Promise<void> => {
    const id = random.between(1, size);
    return send('POST', `/api/fighters/${id}/battles`, 201, `${OWNER_COOKIE}=${secretOf(id)}`);
  };
  const browse = (): Promise<void> => send('GET', `/ladder?page=${random.between(1, size / 25)}`, 200);
  return {
    battlesPerSecond: async () => REQUESTS / (await secondsOf(() => timesOf(fight))),
    ladderP99: async () => itemAt(await timesOf(browse), REQUESTS * 0.99) * 1000,
    stop,
  };
}

export default async function measure(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-bench-'));
  const sites: Site[] = [];
  try {
    for (const size of [10_000, 100_000]) sites.push(await startSite(folder, size));
    const [small, large] = [itemAt(sites, 0), itemAt(sites, 1)];
    const rate = await sideBySide(ROUNDS, { small: small.battlesPerSecond, large: large.battlesPerSecond });
    const p99 = await sideBySide(ROUNDS, { small: small.ladderP99, large: large.ladderP99 });
    return [
      {
        work: `Rated battles over HTTP, SQLite, 100,000 fighters, ${CLIENTS} clients`,
        measured: `${figure(rate.large)} a second; ${figure(rate.small / rate.large)}× the time with 10,000`,
        target: '200 a second; at most 2×',
        met: rate.large >= 200 && rate.small <= 2 * rate.large,
      },
      {
        work: 'A random page of that ladder, as HTML',
        measured: `p99 ${figure(p99.large)} ms; ${figure(p99.large / p99.small)}× the time with 10,000`,
        target: 'under 50 ms; at most 2×',
        met: p99.large < 50 && p99.large <= 2 * p99.small,
      },
    ];
  } finally {
    await Promise.all(sites.map((site) => site.stop()));
    rmSync(folder, { recursive: true, force: true });
  }
}
