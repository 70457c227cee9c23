import { setTimeout as sleep } from 'node:timers/promises';
import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import { CompiledQuery, type QueryResult } from 'kysely';
import { TiltyardError } from '../../engine/errors.ts';
import { type Engine, PATIENCE_MS, type Run } from './driver.ts';
import { DatabaseAway, WritesRefused } from './tables.ts';

const RETRY_MS = 5;
// A commit reaches the disk before it is acknowledged. A negative cache size is in KiB.
const SETTINGS = 'pragma synchronous = full; pragma foreign_keys = on; pragma cache_size = -32768';

// The driver gives some errors no code, so they are known by SQLite's own words.
const BUSY = /^database is locked/;
const AWAY = /^(database is locked|locking protocol|unable to open database file)/;
const NO_WRITES = /^(database or disk is full|disk I\/O error|attempt to write a readonly database)/;

/** SQLite's own wait for a lock would block the event loop, so it is left off, and a busy call is tried again. */
async function patiently<T>(attempt: () => T, deadline: number = performance.now() + PATIENCE_MS): Promise<T> {
  while (true) {
    try {
      return attempt();
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      if (NO_WRITES.test(error.message)) throw new WritesRefused(error);
      if (!AWAY.test(error.message)) throw error;
      if (!BUSY.test(error.message) || performance.now() >= deadline) throw new DatabaseAway(error);
    }
    await sleep(RETRY_MS);
  }
}

/** Kysely would have each query prepared afresh. The program has a few dozen, so all are kept. */
function runnerOn(file: DatabaseSyncInstance): Run {
  const statements = new Map<string, StatementSyncInstance>();
  return <Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> =>
    patiently(() => {
      const statement = statements.get(sql) ?? file.prepare(sql);
      statements.set(sql, statement);
      return { rows: statement.all(...parameters) };
    });
}

async function loadDriver(): Promise<typeof import('@photostructure/sqlite')> {
  return import('@photostructure/sqlite').catch(() => {
    const system = `${process.platform}-${process.arch}`;
    throw new TiltyardError('unsupported', {
      ru: `Не удалось загрузить SQLite (пакет @photostructure/sqlite, система ${system}). Переустановите программу или укажите базу PostgreSQL: --database postgres://…. Игры и лаборатория в терминале работают и без базы.`,
      en: `SQLite cannot be loaded (the package @photostructure/sqlite, on ${system}). Install again, or name a PostgreSQL database: --database postgres://…. In the terminal, the games and the lab need no database.`,
    });
  });
}

/** Reads have a connection of their own: in WAL mode it waits for no writer, and sees every commit. */
export async function connectSqlite(path: string): Promise<Engine> {
  const { DatabaseSync } = await loadDriver();
  const [reader, writer] = [new DatabaseSync(path), new DatabaseSync(path)];
  const close = (): void => {
    process.off('exit', close);
    if (!writer.isOpen) return;
    try {
      if (writer.isTransaction) writer.exec('rollback');
      writer.exec('pragma wal_checkpoint(truncate)');
    } catch {
      // The commits stay safe in the log, and the next start finds them there.
    }
    for (const file of [reader, writer]) file.close();
  };
  // The checkpoint moves the latest commits into the file itself, and so is made however the process ends.
  process.on('exit', close);
  try {
    await patiently(() => reader.exec(SETTINGS));
    await patiently(() => writer.exec(`${SETTINGS}; pragma wal_autocheckpoint = 8000`));
  } catch (error) {
    close();
    throw error;
  }

  const write = runnerOn(writer);
  const end = async (how: 'commit' | 'rollback'): Promise<void> => {
    try {
      if (how === 'commit') await write(CompiledQuery.raw('commit'));
    } finally {
      // Some faults roll back by themselves.
      if (writer.isTransaction) writer.exec('rollback');
    }
  };
  return {
    run: runnerOn(reader),
    async begin(deadline) {
      await patiently(() => writer.exec('begin immediate'), deadline);
      return { run: write, end };
    },
    close: async () => close(),
  };
}
