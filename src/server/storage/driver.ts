import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';
import { DatabaseAway, WritesRefused } from './tables.ts';

/** How long a request may wait for the database. */
export const PATIENCE_MS = 5000;
const HEALTH_PATIENCE_MS = 1000;
/** Only a real write shows that a disk is full, so for this long the last one is believed. */
const REFUSED_MS = 30_000;

export type Run = <Row>(query: CompiledQuery) => Promise<QueryResult<Row>>;

/** A transaction that holds the write lock. */
export interface Writing {
  readonly run: Run;
  /** Frees the lock, even when it fails. */
  end(how: 'commit' | 'rollback'): Promise<void>;
}

/** What SQLite and PostgreSQL each provide. Nothing in it may block the event loop while it waits. */
export interface Engine {
  /** A statement outside any transaction. */
  readonly run: Run;
  /** Waits for the write lock until `deadline`, on the clock of `performance.now`. Callers come one at a time. */
  begin(deadline: number): Promise<Writing>;
  close(): Promise<void>;
}

class Connection implements DatabaseConnection {
  writing: Writing | undefined;
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return (this.writing ?? this.engine).run(query);
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }
}

/** Writers queue here, and only the first waits at the database. The rest hold nothing that a reader needs. */
export class QueueingDriver implements Driver {
  private readonly engine: Engine;
  private lastTurn: Promise<unknown> = Promise.resolve();
  private committedAt = -Infinity;
  private refused: { readonly fault: WritesRefused; readonly at: number } | undefined;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<Connection> {
    return new Connection(this.engine);
  }

  async releaseConnection(): Promise<void> {}

  async beginTransaction(connection: Connection): Promise<void> {
    connection.writing = await this.begin(PATIENCE_MS);
  }

  async commitTransaction(connection: Connection): Promise<void> {
    await this.end(connection, 'commit');
    [this.committedAt, this.refused] = [performance.now(), undefined];
  }

  rollbackTransaction(connection: Connection): Promise<void> {
    return this.end(connection, 'rollback');
  }

  destroy(): Promise<void> {
    return this.engine.close();
  }

  /** Fails unless a write could be served now. A queue that is long but moves will do. */
  async checkWrites(): Promise<void> {
    const asked = performance.now();
    if (this.refused && asked - this.refused.at < REFUSED_MS) throw this.refused.fault;
    try {
      await (await this.begin(HEALTH_PATIENCE_MS)).end('rollback');
    } catch (error) {
      if (this.committedAt < asked) throw error;
    }
  }

  private async end(connection: Connection, how: 'commit' | 'rollback'): Promise<void> {
    const { writing } = connection;
    // Kysely rolls back after a commit that failed, which has ended the transaction already.
    connection.writing = undefined;
    await writing?.end(how);
  }

  private async begin(patience: number): Promise<Writing> {
    const deadline = performance.now() + patience;
    const passTurn = await this.takeTurn(patience);
    const noteRefusal = (fault: unknown): never => {
      if (fault instanceof WritesRefused) this.refused = { fault, at: performance.now() };
      throw fault;
    };
    try {
      const writing = await this.engine.begin(deadline);
      return {
        run: <Row>(query: CompiledQuery) => writing.run<Row>(query).catch(noteRefusal),
        end: (how) => writing.end(how).catch(noteRefusal).finally(passTurn),
      };
    } catch (error) {
      passTurn();
      throw error;
    }
  }

  /** Resolves, once every earlier writer is done, to the function that lets the next one go. */
  private takeTurn(patience: number): Promise<() => void> {
    const earlier = this.lastTurn;
    return new Promise((resolve, reject) => {
      const done = new Promise<void>((passTurn) => {
        const timer = setTimeout(() => {
          passTurn();
          reject(new DatabaseAway(new Error('timeout while waiting for the write lock')));
        }, patience);
        void earlier.then(() => {
          clearTimeout(timer);
          resolve(passTurn);
        });
      });
      this.lastTurn = earlier.then(() => done);
    });
  }
}
