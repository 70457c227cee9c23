import { closeSync, openSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from 'kysely';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { cleanText } from '../../engine/names.ts';
import { fileError, makeFolder, systemCode } from '../../node/files.ts';
import { folders } from '../../node/folders.ts';
import { type Engine, QueueingDriver } from './driver.ts';
import { migrate } from './migrations.ts';
import { connectSqlite } from './sqlite.ts';
import { type Database, DatabaseAway, type Queries } from './tables.ts';

const NO_HOST = { ru: 'такой сервер не найден', en: 'there is no such host' };
const NO_LOGIN = { ru: 'имя пользователя или пароль не подошли', en: 'the user name or the password was refused' };

const NO_TRUST = {
  ru: 'сертификат сервера не удалось проверить; укажите в адресе sslrootcert=ФАЙЛ',
  en: "the server's certificate cannot be verified; add sslrootcert=FILE to the URL",
};

/** By the code of the system or of PostgreSQL, or by SQLite's words. */
const CAUSES: Record<string, Localized> = {
  ECONNREFUSED: { ru: 'сервер не принимает соединения', en: 'the connection was refused' },
  ENOTFOUND: NO_HOST,
  EAI_AGAIN: NO_HOST,
  DEPTH_ZERO_SELF_SIGNED_CERT: NO_TRUST,
  SELF_SIGNED_CERT_IN_CHAIN: NO_TRUST,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: NO_TRUST,
  '28000': NO_LOGIN,
  '28P01': NO_LOGIN,
  '3D000': { ru: 'такой базы нет, создайте её командой createdb', en: 'it does not exist; make it with createdb' },
  '42501': { ru: 'у пользователя не хватает прав', en: 'the user lacks a permission' },
  'file is not a database': { ru: 'это не файл SQLite', en: 'it is not a SQLite file' },
  'database disk image is malformed': { ru: 'файл повреждён', en: 'the file is damaged' },
  'database is locked': { ru: 'её заняла другая программа', en: 'another program has locked it' },
};

export function databaseFault(label: string, error: unknown): TiltyardError {
  if (error instanceof TiltyardError) return error;
  const root = error instanceof DatabaseAway ? error.cause : error;
  const message = cleanText(root instanceof Error ? root.message : String(root));
  const unknown = /timeout/i.test(message)
    ? { ru: 'сервер не отвечает', en: 'the server does not answer' }
    : { ru: message, en: message };
  const cause = CAUSES[message] ?? CAUSES[systemCode(root) ?? ''] ?? unknown;
  return new TiltyardError('bad-file', {
    ru: `Не удалось открыть базу данных ${label}: ${cause.ru}.`,
    en: `Cannot open the database ${label}: ${cause.en}.`,
  });
}

/** The value is not quoted: it may hold a password. */
function badLocation(): TiltyardError {
  return new TiltyardError('bad-settings', {
    ru: '--database или DATABASE_URL: ожидается путь к файлу или адрес вида postgres://user:password@host:5432/name. Знаки / ? # в пароле пишутся как %2F %3F %23.',
    en: '--database or DATABASE_URL: expected a file, or a URL like postgres://user:password@host:5432/name. In a password, write / ? # as %2F %3F %23.',
  });
}

function labelOf(location: string): string {
  // A URL for a Unix socket has a user but no host, which only pg's own parser takes.
  const text = location.replace('@/', '@localhost/');
  if (!URL.canParse(text)) throw badLocation();
  const { protocol, host, pathname, hash } = new URL(text);
  // An unescaped / or # in a password would put the rest of it here.
  if (pathname.includes('@') || hash) throw badLocation();
  return `${protocol}//${host}${pathname}`;
}

const DIALECTS = {
  sqlite: [SqliteAdapter, SqliteQueryCompiler, SqliteIntrospector],
  postgres: [PostgresAdapter, PostgresQueryCompiler, PostgresIntrospector],
} as const;

function queriesOn(driver: QueueingDriver, kind: Database['kind']): Queries {
  const [Adapter, Compiler, Introspector] = DIALECTS[kind];
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new Adapter(),
      createQueryCompiler: () => new Compiler(),
      createIntrospector: (queries) => new Introspector(queries),
    },
  });
}

/** Connects and migrates, and leaves nothing open if it fails. */
async function prepared(kind: Database['kind'], label: string, connect: () => Promise<Engine>): Promise<Database> {
  let driver: QueueingDriver | undefined;
  try {
    driver = new QueueingDriver(await connect());
    const database = { kind, label, queries: queriesOn(driver, kind), checkWrites: driver.checkWrites.bind(driver) };
    await migrate(database);
    // Last, so that a file that is refused stays as it was.
    if (kind === 'sqlite') await sql`pragma journal_mode = wal`.execute(database.queries);
    return database;
  } catch (error) {
    await driver?.destroy();
    throw databaseFault(label, error);
  }
}

function openPostgres(url: string): Promise<Database> {
  return prepared('postgres', labelOf(url), async () => (await import('./postgres.ts')).connectPostgres(url));
}

async function openSqlite(path: string, create: boolean): Promise<Database> {
  if (create) await makeFolder(dirname(path));
  try {
    // Says why a path will not do, which SQLite does not, and makes a new file private.
    closeSync(openSync(path, create ? 'a' : 'r+', 0o600));
  } catch (error) {
    throw fileError(create ? 'write' : 'read', path, error);
  }
  return prepared('sqlite', cleanText(path), () => connectSqlite(path));
}

/** Opens a file or a postgres:// URL, by default the file in the user's data folder, and brings it up to date. */
export async function openDatabase(location: string | undefined, { create = true } = {}): Promise<Database> {
  if (!location) return openSqlite(join(folders.data, 'arena.db'), create);
  if (/^postgres(ql)?:\/\//i.test(location)) return openPostgres(location);
  // One letter before a colon is a Windows drive.
  if (/^\s*(:|[a-z][a-z\d+.-]+:)|password=/i.test(location)) throw badLocation();
  return openSqlite(resolve(location), create);
}

/** A PostgreSQL database in an old encoding works, but cannot hold every name. */
export async function encodingWarning({ kind, queries }: Database): Promise<Localized | undefined> {
  if (kind === 'sqlite') return undefined;
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(queries);
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return undefined;
  return {
    ru: `Кодировка базы данных — ${encoding}: имена со знаками, которых в ней нет, не будут приниматься. Лучше перенести данные в базу с кодировкой UTF8.`,
    en: `The database's encoding is ${encoding}: names with characters that it lacks will be refused. It is better to move the data to a UTF8 database.`,
  };
}
