import { setTimeout as sleep } from 'node:timers/promises';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  sql,
} from 'kysely';
import Libsql from 'libsql';
import { systemCode } from '../../node/files.ts';
import { DatabaseAway, type Queries } from './tables.ts';

const BUSY_MS = 5000;
const PASSING_FAULTS = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN)/;

function guarded<T>(run: () => T): T {
  try {
    return run();
  } catch (error) {
    throw error instanceof Error && PASSING_FAULTS.test(systemCode(error) ?? '') ? new DatabaseAway(error) : error;
  }
}

/** Kysely prepares each query afresh. The program has a few dozen, so all are kept. */
function reusingStatements(file: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    const statement = guarded(() => file.prepare(text));
    const run = <T>(action: () => T): T => {
      try {
        return guarded(action);
      } catch (error) {
        statements.delete(text);
        throw error;
      }
    };
    return {
      reader: statement.reader,
      all: (values) => run(() => statement.all(values)),
      run: (values) => run(() => statement.run(values)),
      iterate: (values) => statement.iterate(values),
    };
  };
  return {
    get inTransaction(): boolean {
      return file.inTransaction;
    },
    close: () => file.close(),
    prepare(text) {
      const statement = statements.get(text) ?? prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

class LockingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

export function connectSqlite(path: string): Queries {
  const file = new Libsql(path);
  // A commit reaches the disk before it is acknowledged. A negative cache size is in KiB.
  file.exec(`pragma busy_timeout = ${BUSY_MS}; pragma synchronous = full; pragma foreign_keys = on`);
  file.exec('pragma cache_size = -65536; pragma wal_autocheckpoint = 8000');
  const config = { database: reusingStatements(file) };
  class Dialect extends SqliteDialect {
    override createDriver(): Driver {
      return new LockingDriver(config);
    }
  }
  return new Kysely({ dialect: new Dialect(config) });
}

/** SQLite does not wait for the lock that this switch needs, so two servers that start together must retry. */
export async function useWriteAheadLog(queries: Queries): Promise<void> {
  const deadline = Date.now() + BUSY_MS;
  while (true) {
    try {
      await sql`pragma journal_mode = wal`.execute(queries);
      return;
    } catch (error) {
      if (!(error instanceof DatabaseAway) || Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
