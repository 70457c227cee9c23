import { setImmediate as nextTurn } from 'node:timers/promises';
import { range } from '../../engine/lists.ts';
import { systemCode } from '../../node/files.ts';
import type { Database, Queries, RoomRow } from './tables.ts';

// A room is a row, and then a numbered list of changes. Whoever stores the next number has made the next change, so
// servers that race need no lock, and rooms never wait for each other.

export interface StoredChange {
  readonly version: number;
  readonly at: string;
  readonly facts: Uint8Array;
}

type Statement<T> = (queries: Queries) => Promise<T>;

const batches = new WeakMap<Queries, { statements: Statement<unknown>[]; done: Promise<unknown[]> }>();

/** Those of one turn of the event loop share a commit, since each commit waits for the disk. */
async function writeTogether<T>(queries: Queries, statement: Statement<T>): Promise<T> {
  const commit = async (statements: readonly Statement<unknown>[]): Promise<unknown[]> => {
    await nextTurn();
    batches.delete(queries);
    return queries.transaction().execute(async (transaction) => {
      const results: unknown[] = [];
      for (const one of statements) results.push(await one(transaction));
      return results;
    });
  };
  const statements: Statement<unknown>[] = [];
  const batch = batches.get(queries) ?? { statements, done: commit(statements) };
  batches.set(queries, batch);
  const index = batch.statements.push(statement) - 1;
  return (await batch.done)[index] as T;
}

/** One statement. On PostgreSQL it stays clear of the ladder's lock; SQLite has one writer in any case. */
function write<T>({ kind, queries }: Database, statement: Statement<T>): Promise<T> {
  return kind === 'sqlite' ? writeTogether(queries, statement) : statement(queries);
}

/** The room was deleted meanwhile; or the race was lost, as PostgreSQL says it under a stricter isolation level. */
function orLost(error: unknown): undefined {
  const isLost = ['23503', '40001'].includes(systemCode(error) ?? '') || /FOREIGN KEY constraint/.test(String(error));
  if (!isLost) throw error;
  return undefined;
}

const now = (): string => new Date().toISOString();

/** False if the code is taken. */
export async function insertRoom(database: Database, row: RoomRow): Promise<boolean> {
  const inserted = await write(database, (queries) =>
    queries
      .insertInto('rooms')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst()
      .catch(orLost),
  );
  return inserted !== undefined;
}

/** False if another change has that number, or the room is gone. */
export async function appendChange(database: Database, roomId: string, change: StoredChange): Promise<boolean> {
  const inserted = await write(database, (queries) =>
    queries
      .insertInto('room_changes')
      .values({ room_id: roomId, ...change })
      .onConflict((conflict) => conflict.doNothing())
      .returning('version')
      .executeTakeFirst()
      .catch(orLost),
  );
  return inserted !== undefined;
}

export function findRoom(queries: Queries, code: string): Promise<RoomRow | undefined> {
  return queries
    .selectFrom('rooms')
    .selectAll()
    .where('code', '=', code)
    .where('expires_at', '>', now())
    .executeTakeFirst();
}

/** The newest first. */
export function latestRooms(queries: Queries, most: number): Promise<RoomRow[]> {
  return queries
    .selectFrom('rooms')
    .selectAll()
    .where('expires_at', '>', now())
    .orderBy('opened_at', 'desc')
    .limit(most)
    .execute();
}

/** Nothing if the room is gone. */
export async function changesAfter(queries: Queries, id: string, seen: number): Promise<StoredChange[] | undefined> {
  const rows = await queries
    .selectFrom('rooms')
    .leftJoin('room_changes', (join) => join.onRef('room_id', '=', 'id').on('version', '>', seen))
    .select(['version', 'at', 'facts'])
    .where('id', '=', id)
    .where('expires_at', '>', now())
    .orderBy('version')
    .execute();
  if (rows.length === 0) return undefined;
  return rows.flatMap(({ version, at, facts }) => (version && at && facts ? [{ version, at, facts }] : []));
}

/** SQLite keeps each form of a statement prepared, so the list has one length. */
const IDS_A_QUERY = 50;

/** The number of each room's last change. A room that is gone is left out. */
export async function versionsOf(queries: Queries, ids: readonly string[]): Promise<Map<string, number>> {
  const versions = new Map<string, number>();
  for (let first = 0; first < ids.length; first += IDS_A_QUERY) {
    const some = range(IDS_A_QUERY).map((index) => ids[first + index] ?? '');
    const rows = await queries
      .selectFrom('rooms')
      .select(({ selectFrom }) => [
        'id',
        selectFrom('room_changes')
          .select(({ fn }) => fn.max('version').as('version'))
          .whereRef('room_id', '=', 'rooms.id')
          .as('version'),
      ])
      .where('id', 'in', some)
      .where('expires_at', '>', now())
      .execute();
    for (const { id, version } of rows) versions.set(id, version ?? 0);
  }
  return versions;
}

export async function roomCount(queries: Queries): Promise<number> {
  const { count } = await queries
    .selectFrom('rooms')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export async function deleteRoom(database: Database, id: string): Promise<void> {
  await write(database, (queries) => queries.deleteFrom('rooms').where('id', '=', id).execute());
}

/** One by one, so that no write holds the others up for long. */
export async function deleteExpiredRooms(database: Database, most: number): Promise<void> {
  const expired = database.queries.selectFrom('rooms').select('id').where('expires_at', '<=', now()).limit(most);
  for (const { id } of await expired.execute()) await deleteRoom(database, id);
}
