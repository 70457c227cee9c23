import { CompiledQuery, type QueryResult } from 'kysely';
import pg from 'pg';
import { type Engine, PATIENCE_MS, type Writing } from './driver.ts';
import { DatabaseAway, WritesRefused } from './tables.ts';

/** "tilt" in ASCII. */
const WRITE_LOCK = 0x74696c74;

// The isolation level is named because each statement must see what the lock's last holder committed. The idle
// timeout frees the lock, before those who wait for it give up, if its holder is cut off in mid-transaction.
function begin(deadline: number): CompiledQuery {
  return CompiledQuery.raw(`begin isolation level read committed;
    set local idle_in_transaction_session_timeout = ${PATIENCE_MS - 1000};
    set local lock_timeout = ${Math.max(1, Math.round(deadline - performance.now()))};
    select pg_advisory_xact_lock(${WRITE_LOCK})`);
}

/** Connection faults, spent resources, shutdowns and timeouts. */
const PASSING_FAULTS = /^(08|53|57|58|25P03|55P03)/;
/** A full disk, and a standby or a database set to read only. */
const NO_WRITES = /^(53100|25006)/;

function asOutage(error: Error): DatabaseAway | undefined {
  if (!(error instanceof pg.DatabaseError)) return new DatabaseAway(error);
  if (NO_WRITES.test(error.code ?? '')) return new WritesRefused(error);
  return PASSING_FAULTS.test(error.code ?? '') ? new DatabaseAway(error) : undefined;
}

/** A connection that has failed once is not waited on again, not even to roll back, and is not put back in the pool. */
async function borrow(pool: pg.Pool): Promise<Pick<Writing, 'run'> & { release(): void }> {
  const client = await pool.connect().catch((error: Error) => {
    throw new DatabaseAway(error);
  });
  let failure: DatabaseAway | undefined;
  return {
    async run<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      if (failure) throw failure;
      const { rows = [] } = await client.query(sql, [...parameters]).catch((error: Error) => {
        failure = asOutage(error);
        throw failure ?? error;
      });
      return { rows };
    },
    release: () => client.release(failure),
  };
}

export function connectPostgres(url: string): Engine {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    allowExitOnIdle: true,
    fallback_application_name: 'tiltyard',
    types,
  });
  // Without listeners a lost connection would end the process. The query that needs it reports the loss.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return {
    async run<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
      const { run, release } = await borrow(pool);
      return run<Row>(query).finally(release);
    },
    async begin(deadline) {
      const { run, release } = await borrow(pool);
      const end: Writing['end'] = async (how) => void (await run(CompiledQuery.raw(how)).finally(release));
      await run(begin(deadline)).catch(async (error) => {
        await end('rollback');
        throw error;
      });
      return { run, end };
    },
    close: () => pool.end(),
  };
}
