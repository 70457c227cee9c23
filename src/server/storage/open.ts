import { closeSync, openSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { cleanText } from '../../engine/names.ts';
import { fileError, makeFolder, systemCode } from '../../node/files.ts';
import { folders } from '../../node/folders.ts';
import { migrate } from './migrations.ts';
import { type Database, DatabaseAway } from './tables.ts';

const NO_HOST = { ru: 'такой сервер не найден', en: 'there is no such host' };
const NO_LOGIN = { ru: 'имя пользователя или пароль не подошли', en: 'the user name or the password was refused' };

const CAUSES: Record<string, Localized> = {
  ECONNREFUSED: { ru: 'сервер не принимает соединения', en: 'the connection was refused' },
  ENOTFOUND: NO_HOST,
  EAI_AGAIN: NO_HOST,
  '28000': NO_LOGIN,
  '28P01': NO_LOGIN,
  '3D000': { ru: 'такой базы нет, создайте её командой createdb', en: 'it does not exist; make it with createdb' },
  '42501': { ru: 'у пользователя не хватает прав', en: 'the user lacks a permission' },
  SQLITE_NOTADB: { ru: 'это не файл SQLite', en: 'it is not a SQLite file' },
  SQLITE_CORRUPT: { ru: 'файл повреждён', en: 'the file is damaged' },
  SQLITE_BUSY: { ru: 'её заняла другая программа', en: 'another program has locked it' },
};

export function databaseFault(label: string, error: unknown): TiltyardError {
  if (error instanceof TiltyardError) return error;
  const root = error instanceof DatabaseAway ? error.cause : error;
  const message = cleanText(root instanceof Error ? root.message : String(root));
  const unknown = /timeout/i.test(message)
    ? { ru: 'сервер не отвечает', en: 'the server does not answer' }
    : { ru: message, en: message };
  const cause = CAUSES[systemCode(root) ?? ''] ?? unknown;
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

/** Runs the set-up, and leaves nothing open if it fails. */
async function prepared(label: string, connect: () => Database, setUp: typeof migrate): Promise<Database> {
  let database: Database | undefined;
  try {
    database = connect();
    await setUp(database);
    return database;
  } catch (error) {
    await database?.queries.destroy();
    throw databaseFault(label, error);
  }
}

async function openPostgres(url: string): Promise<Database> {
  const label = labelOf(url);
  const { connectPostgres } = await import('./postgres.ts');
  return prepared(label, () => ({ kind: 'postgres', label, queries: connectPostgres(url) }), migrate);
}

async function openSqlite(path: string, create: boolean): Promise<Database> {
  if (create) await makeFolder(dirname(path));
  try {
    // Says why a path will not do, which SQLite does not, and makes a new file private.
    closeSync(openSync(path, create ? 'a' : 'r+', 0o600));
  } catch (error) {
    throw fileError(create ? 'write' : 'read', path, error);
  }
  const label = cleanText(path);
  const { connectSqlite, useWriteAheadLog } = await import('./sqlite.ts');
  return prepared(
    label,
    () => ({ kind: 'sqlite', label, queries: connectSqlite(path) }),
    async (database) => {
      await migrate(database);
      await useWriteAheadLog(database.queries);
    },
  );
}

/** Opens a file or a postgres:// URL, by default the file in the user's data folder, and brings it up to date. */
export async function openDatabase(location: string | undefined, { create = true } = {}): Promise<Database> {
  if (!location) return openSqlite(join(folders.data, 'arena.db'), create);
  if (/^postgres(ql)?:\/\//i.test(location)) return openPostgres(location);
  // One letter before a colon is a Windows drive.
  if (/^\s*(:|[a-z][a-z\d+.-]+:)|password=/i.test(location)) throw badLocation();
  return openSqlite(resolve(location), create);
}
