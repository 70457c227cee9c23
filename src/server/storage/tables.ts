import { type Kysely, type RawBuilder, sql } from 'kysely';
import type { ClassId } from '../../games/arena/classes.ts';
import type { RoomKind } from '../../views/rooms/schemas.ts';

export interface FighterRow {
  id: number;
  /** Null once the operator has removed the fighter. Battles take their names from here. */
  name: string | null;
  /** Equal for names that look alike. It stays when the name is removed, so that the name cannot come back. */
  name_key: string | null;
  class: ClassId;
  hp: number;
  attack: number;
  protection: number;
  owner_hash: string | null;
  recovery_hash: string | null;
  /** How often the fighter has been recovered. It goes into the recovery key, so a used key never comes back. */
  recoveries: number;
  /** Fighters on the ladder hold 0, 1, 2, … without gaps, so a fair draw is a few look-ups. The others hold null. */
  slot: number | null;
  mu: number;
  sigma: number;
  rating: number;
  battles: number;
  wins: number;
  created_at: string;
}

export interface EntryRow {
  battle_id: number;
  seat: number;
  fighter_id: number;
  place: number;
  rating: number;
  change: number;
}

export interface RoomRow {
  /** A code is given out again once its room has expired; this is not. */
  id: string;
  code: string;
  kind: RoomKind;
  opened_at: string;
  expires_at: string;
  /** Its first facts. */
  opening: Uint8Array;
}

interface Tables {
  tiltyard_migrations: { version: number; applied_at: string };
  fighters: FighterRow;
  /**
   * `random_slot` numbers the random battles from 0. `record` is a `Play` as deflated JSON. `ticket` tells which
   * posted form asked for the battle.
   */
  battles: { id: number; fought_at: string; random_slot: number | null; record: Uint8Array; ticket: string | null };
  entries: EntryRow;
  /** How many on the ladder have each rating. Ranks and page starts are sums over this small table. */
  rating_counts: { rating: number; fighters: number };
  rooms: RoomRow;
  /** `version` counts from 1. `facts` is JSON in UTF-8, as bytes, so that any name fits any database's encoding. */
  room_changes: { room_id: string; version: number; at: string; facts: Uint8Array };
}

export type Queries = Kysely<Tables>;

/** A database that is open. A transaction on it holds the one write lock, across all servers, from start to end. */
export interface Database {
  readonly kind: 'sqlite' | 'postgres';
  /** The file, or the URL without its secrets. */
  readonly label: string;
  readonly queries: Queries;
  /** Fails unless a write could be served now. */
  checkWrites(): Promise<void>;
}

/** The database cannot serve now, but may later: the connection is lost or hung, or another program holds the lock. */
export class DatabaseAway extends Error {
  override readonly name = 'DatabaseAway';

  constructor(cause: Error) {
    super(cause.message, { cause });
  }
}

/** It can be read and locked, but takes no writes: the disk is full or read-only. */
export class WritesRefused extends DatabaseAway {}

/** Rows are never deleted, and writers take turns, so this needs no sequence and is the same on both databases. */
export function nextId(table: 'fighters' | 'battles'): RawBuilder<number> {
  return sql`(select coalesce(max(id), 0) + 1 from ${sql.table(table)})`;
}
