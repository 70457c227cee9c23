import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/server/storage/open.ts';
import type { Queries } from '../../src/server/storage/tables.ts';
import { sandbox } from '../support/command.ts';

const POSTGRES = process.env.TILTYARD_TEST_POSTGRES;
const NO_POSTGRES = 'Set TILTYARD_TEST_POSTGRES to a postgres:// URL, or run `. .ci/postgres.sh` first.';

/** Makes an empty database for the running test, and returns what --database takes. */
type Fresh = (postgresOptions?: string) => Promise<string>;

export const freshFile: Fresh = async () => join(sandbox, `${randomUUID()}.db`);

async function administer(statement: string) {
  if (!POSTGRES) throw new Error(`TILTYARD_REQUIRE_ALL=1 forbids skipping PostgreSQL. ${NO_POSTGRES}`);
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

const freshPostgres: Fresh = async (options = '') => {
  const name = `tiltyard_test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name} ${options}`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  return Object.assign(new URL(POSTGRES ?? ''), { pathname: name }).href;
};

export function describePostgres(name: string, tests: (fresh: Fresh) => void) {
  const skipped = !POSTGRES && process.env.TILTYARD_REQUIRE_ALL !== '1';
  if (skipped) process.stderr.write(`Skipped the PostgreSQL tests of ${name}. ${NO_POSTGRES}\n`);
  describe.skipIf(skipped)(`${name}, on PostgreSQL`, () => tests(freshPostgres));
}

export function describeDatabases(name: string, tests: (fresh: Fresh) => void) {
  describe(`${name}, on SQLite`, () => tests(freshFile));
  describePostgres(name, tests);
}

export async function open(location: string) {
  const { queries } = await openDatabase(location);
  onTestFinished(() => queries.destroy());
  return queries;
}

/** Takes the write lock as another program would, renames fighter 1, and returns the function that commits. */
export async function holdLock(location: string) {
  const transaction = await (await open(location)).startTransaction().execute();
  if (location.startsWith('postgres'))
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(transaction);
  await transaction.updateTable('fighters').set({ name: 'Renamed' }).where('id', '=', 1).execute();
  return () => transaction.commit().execute();
}

/** Every row of every table. */
export async function dump(queries: Queries) {
  return {
    fighters: await queries.selectFrom('fighters').selectAll().orderBy('id').execute(),
    battles: await queries.selectFrom('battles').selectAll().orderBy('id').execute(),
    entries: await queries.selectFrom('entries').selectAll().orderBy('battle_id').orderBy('seat').execute(),
    counts: await queries.selectFrom('rating_counts').selectAll().orderBy('rating').execute(),
  };
}

/** No battle is half stored, and no update is lost: each rating is the unbroken sum of its battles' changes. */
export async function expectConsistent(queries: Queries) {
  const { fighters, battles, entries, counts } = await dump(queries);
  for (const fighter of fighters) {
    const own = entries.filter((entry) => entry.fighter_id === fighter.id);
    expect([1000, ...own.map(({ rating }) => rating)]).toEqual([
      ...own.map(({ rating, change }) => rating - change),
      fighter.rating,
    ]);
    expect([fighter.battles, fighter.wins]).toEqual([own.length, own.filter(({ place }) => place === 1).length]);
  }
  expect([...new Set(entries.map((entry) => entry.battle_id))]).toEqual(
    battles.filter((battle) => battle.random_slot === null).map(({ id }) => id),
  );
  const ascending = (a: number, b: number) => a - b;
  const active = fighters.filter(({ slot }) => slot !== null);
  expect(active.map(({ slot }) => Number(slot)).sort(ascending)).toEqual([...active.keys()]);
  expect(counts.flatMap(({ rating, fighters: count }) => Array(count).fill(rating))).toEqual(
    active.map(({ rating }) => rating).sort(ascending),
  );
}
