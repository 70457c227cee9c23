import { randomInt, randomUUID } from 'node:crypto';
import { range } from '../../engine/lists.ts';
import { CODE_LENGTH, CODE_LETTERS } from '../../views/rooms/codes.ts';
import type { RoomKind } from '../../views/rooms/schemas.ts';
import type { Report } from '../failures.tsx';
import { Refusal } from '../refusal.ts';
import { deleteExpiredRooms, findRoom, insertRoom, roomCount, versionsOf } from '../storage/rooms.ts';
import { type Database, DatabaseAway, type RoomRow } from '../storage/tables.ts';
import { encodeFacts, type Fact } from './facts.ts';
import { ROOM_LIMITS } from './limits.ts';
import { LiveRoom } from './live.ts';
import type { Viewer } from './viewer.ts';

/**
 * How often watched rooms are looked at, for deadlines and for other servers' changes. PostgreSQL's LISTEN could die
 * unnoticed and would need this beside it, so there is only this.
 */
const LOOK_MS = 100;
/** A room that nobody watches leaves the memory after this long. Its deadline is met when it is next asked for. */
const IDLE_MS = 60_000;
const SWEEP = { everyMs: 10 * 60_000, most: 1000, atOpening: 5 };
const DAY_MS = 24 * 60 * 60 * 1000;

function newCode(): string {
  return range(CODE_LENGTH)
    .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
    .join('');
}

/** Opens and finds rooms, and keeps those in use on this server up to date. */
export class RoomKeeper {
  private readonly database: Database;
  private readonly report: Report;
  private readonly stopping: AbortSignal;
  private readonly rooms = new Map<string, LiveRoom>();
  private readonly refreshing = new Set<LiveRoom>();
  private isLooking = false;

  constructor(database: Database, report: Report, stopping: AbortSignal) {
    this.database = database;
    this.report = report;
    this.stopping = stopping;
    const timers = [
      setInterval(() => this.inBackground(this.look()), LOOK_MS).unref(),
      setInterval(() => this.inBackground(deleteExpiredRooms(database, SWEEP.most)), SWEEP.everyMs).unref(),
    ];
    stopping.addEventListener('abort', () => {
      for (const timer of timers) clearInterval(timer);
    });
  }

  async open(kind: RoomKind, opening: (code: string) => Fact[]): Promise<LiveRoom> {
    const { database } = this;
    await deleteExpiredRooms(database, SWEEP.atOpening);
    if ((await roomCount(database.queries)) >= ROOM_LIMITS.rooms) {
      throw new Refusal('too-crowded', {
        ru: 'На сайте слишком много комнат. Новую можно будет открыть, когда истечёт срок старых.',
        en: 'The site has too many rooms. A new one can be opened when old ones expire.',
      });
    }
    while (true) {
      const [code, now] = [newCode(), Date.now()];
      const row: RoomRow = {
        id: randomUUID(),
        code,
        kind,
        opened_at: new Date(now).toISOString(),
        expires_at: new Date(now + ROOM_LIMITS.days * DAY_MS).toISOString(),
        opening: encodeFacts(opening(code)),
      };
      if (await insertRoom(database, row)) return this.hold(row);
    }
  }

  /** It may be behind the database, or gone from it, until it has acted. */
  async find(code: string): Promise<LiveRoom | undefined> {
    const held = this.rooms.get(code);
    if (held && !held.isGone) return held;
    const row = await findRoom(this.database.queries, code);
    return row && this.hold(row);
  }

  /** Whether the cookie has a seat in, or hosts, the room under this code, as far as this server has seen. */
  knows(code: string, viewer: Viewer): boolean {
    const live = this.rooms.get(code);
    return live !== undefined && viewer.belongsTo(live.room);
  }

  private hold(row: RoomRow): LiveRoom {
    const held = this.rooms.get(row.code);
    if (held?.id === row.id && !held.isGone) return held;
    held?.close();
    const live = new LiveRoom(this.database, row);
    this.rooms.set(row.code, live);
    return live;
  }

  private async look(): Promise<void> {
    const watched: LiveRoom[] = [];
    for (const [code, live] of this.rooms) {
      if (live.audience.listeners.size > 0) watched.push(live);
      else if (performance.now() - live.usedAt > IDLE_MS) this.rooms.delete(code);
    }
    if (this.isLooking || watched.length === 0) return;
    this.isLooking = true;
    const ids = watched.map(({ id }) => id);
    const versions = await versionsOf(this.database.queries, ids).finally(() => {
      this.isLooking = false;
    });
    for (const live of watched) {
      const { version, deadline } = live.room;
      live.usedAt = performance.now();
      const isBehind = (versions.get(live.id) ?? Infinity) > version || (deadline ?? Infinity) <= Date.now();
      if (isBehind) this.refresh(live);
    }
  }

  private refresh(live: LiveRoom): void {
    if (this.refreshing.has(live)) return;
    this.refreshing.add(live);
    const done = live.act(
      () => [],
      () => undefined,
    );
    this.inBackground(done.finally(() => this.refreshing.delete(live)));
  }

  /** An outage is tried again at the next look, and reported by the requests that meet it. */
  private inBackground(job: Promise<unknown>): void {
    job.catch((error: unknown) => {
      if (error instanceof DatabaseAway || error instanceof Refusal || this.stopping.aborted) return;
      const cause = error instanceof Error ? error.stack : String(error);
      this.report({ ru: `Сбой в комнате: ${cause}`, en: `A fault in a room: ${cause}` });
    });
  }
}
