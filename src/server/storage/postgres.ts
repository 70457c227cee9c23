import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  type PostgresPoolClient,
} from 'kysely';
import pg from 'pg';
import { DatabaseAway, type Queries } from './tables.ts';

const TIMEOUT_MS = 5000;
/** "tilt" in ASCII. */
const WRITE_LOCK = 0x74696c74;

// The isolation level is named because each statement must see what the lock's last holder committed. The idle
// timeout frees the lock, before those who wait for it give up, if its holder is cut off in mid-transaction.
const BEGIN = `begin isolation level read committed;
  set local idle_in_transaction_session_timeout = ${TIMEOUT_MS - 1000};
  set local lock_timeout = ${TIMEOUT_MS};
  select pg_advisory_xact_lock(${WRITE_LOCK})`;

/** Connection faults, spent resources, shutdowns, timeouts, and a standby that takes no writes. */
const PASSING_FAULTS = /^(08|53|57|58|25P03|55P03|25006)/;

function isPassing(error: Error): boolean {
  return !(error instanceof pg.DatabaseError) || PASSING_FAULTS.test(error.code ?? '');
}

/** A connection that has failed once is not waited on again, not even to roll back, and is not put back in the pool. */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((error: Error) => {
    throw new DatabaseAway(error);
  });
  let failure: DatabaseAway | undefined;
  const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    if (failure) throw failure;
    return client.query(text, values).catch((error: Error) => {
      if (isPassing(error)) failure = new DatabaseAway(error);
      throw failure ?? error;
    });
  };
  // The cast drops Kysely's overload for cursors, which nothing here uses.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(failure) };
}

class LockingDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(BEGIN));
  }
}

export function connectPostgres(url: string): Queries {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    allowExitOnIdle: true,
    fallback_application_name: 'tiltyard',
    types,
  });
  // Without listeners a lost connection would end the process. The query that needs it reports the loss.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  const config = { pool: { connect: () => borrow(pool), end: () => pool.end() } };
  class Dialect extends PostgresDialect {
    override createDriver(): Driver {
      return new LockingDriver(config);
    }
  }
  return new Kysely({ dialect: new Dialect(config) });
}
