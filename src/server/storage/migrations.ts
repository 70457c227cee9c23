import { sql } from 'kysely';
import { TiltyardError } from '../../engine/errors.ts';
import { nameKey } from '../ladder/names.ts';
import type { Database, Queries } from './tables.ts';

type Step = string | ((transaction: Queries) => Promise<void>);

async function renewNameKeys(transaction: Queries): Promise<void> {
  for (const { id, name } of await transaction.selectFrom('fighters').select(['id', 'name']).execute()) {
    if (name !== null)
      await transaction
        .updateTable('fighters')
        .set({ name_key: nameKey(name) })
        .where('id', '=', id)
        .execute();
  }
}

/** The steps of each version, from 1. A released version is never edited: add another. */
const MIGRATIONS: readonly ((kind: Database['kind']) => Step[])[] = [
  (kind) => [
    'create table tiltyard_migrations (version integer primary key, applied_at text not null)',
    `create table fighters (
      id integer primary key,
      name text,
      name_key text,
      class text not null,
      hp double precision not null,
      attack double precision not null,
      protection double precision not null,
      owner_hash text,
      recovery_hash text,
      recoveries integer not null,
      slot integer,
      mu double precision not null,
      sigma double precision not null,
      rating integer not null,
      battles integer not null,
      wins integer not null,
      created_at text not null
    )`,
    'create unique index fighters_by_slot on fighters (slot)',
    'create unique index fighters_by_name on fighters (name_key) where slot is not null',
    'create index fighters_by_rating on fighters (rating desc, id) where slot is not null',
    'create index fighters_by_owner on fighters (owner_hash)',
    `create table battles (
      id integer primary key,
      fought_at text not null,
      random_slot integer,
      record ${kind === 'sqlite' ? 'blob' : 'bytea'} not null
    )`,
    'create unique index battles_by_random_slot on battles (random_slot) where random_slot is not null',
    `create table entries (
      battle_id integer not null references battles,
      seat integer not null,
      fighter_id integer not null references fighters,
      place integer not null,
      rating integer not null,
      change integer not null,
      primary key (battle_id, seat)
    )`,
    'create index entries_by_fighter on entries (fighter_id, battle_id)',
    'create table rating_counts (rating integer primary key, fighters integer not null)',
  ],
  () => [
    // Not unique: look-alikes that are on the ladder already keep their places.
    'drop index fighters_by_name',
    renewNameKeys,
    'create index fighters_by_name on fighters (name_key)',
    'alter table battles add column ticket text',
    'create unique index battles_by_ticket on battles (ticket) where ticket is not null',
  ],
  (kind) => [
    `create table rooms (
      id text primary key,
      code text not null unique,
      kind text not null,
      opened_at text not null,
      expires_at text not null,
      opening ${kind === 'sqlite' ? 'blob' : 'bytea'} not null
    )`,
    'create index rooms_by_expiry on rooms (expires_at)',
    `create table room_changes (
      room_id text not null references rooms on delete cascade,
      version integer not null,
      at text not null,
      facts ${kind === 'sqlite' ? 'blob' : 'bytea'} not null,
      primary key (room_id, version)
    )`,
  ],
];

const FIND_VERSIONS = {
  sqlite: sql`select 1 from sqlite_master where name = 'tiltyard_migrations'`,
  // Not to_regclass: its cache can miss a table that was made while this transaction waited for the lock.
  postgres: sql`select 1 from pg_tables where tablename = 'tiltyard_migrations' and schemaname = current_schema()`,
};

async function versionOf(queries: Queries, kind: Database['kind']): Promise<number> {
  if ((await FIND_VERSIONS[kind].execute(queries)).rows.length === 0) return 0;
  const { version } = await queries
    .selectFrom('tiltyard_migrations')
    .select(({ fn }) => fn.max('version').as('version'))
    .executeTakeFirstOrThrow();
  if (version <= MIGRATIONS.length) return version;
  throw new TiltyardError('too-new', {
    ru: `База данных создана более новой версией «Ристалища» (схема ${version}, а эта версия знает ${MIGRATIONS.length}) и оставлена как есть. Обновите программу.`,
    en: `The database is from a newer Tiltyard (schema ${version}, and this version knows ${MIGRATIONS.length}), and was left as it is. Please upgrade.`,
  });
}

/**
 * Brings the schema up to date, all or nothing. Kysely's own migrator is not used: on SQLite it takes neither a lock
 * nor a transaction.
 */
export async function migrate({ queries, kind }: Database): Promise<void> {
  if ((await versionOf(queries, kind)) === MIGRATIONS.length) return;
  await queries.transaction().execute(async (transaction) => {
    // Asked again under the lock: another server may have been quicker.
    let version = await versionOf(transaction, kind);
    for (const steps of MIGRATIONS.slice(version)) {
      for (const step of steps(kind))
        await (typeof step === 'string' ? sql.raw(step).execute(transaction) : step(transaction));
      version += 1;
      await transaction
        .insertInto('tiltyard_migrations')
        .values({ version, applied_at: new Date().toISOString() })
        .execute();
    }
  });
}
