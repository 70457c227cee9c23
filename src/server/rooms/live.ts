import type { Work } from '../../lab/odds.ts';
import { Refusal } from '../refusal.ts';
import { PATIENCE_MS } from '../storage/driver.ts';
import { appendChange, changesAfter, type StoredChange } from '../storage/rooms.ts';
import { type Database, DatabaseAway, type RoomRow } from '../storage/tables.ts';
import { Audience } from './audience.ts';
import { DraftRoom } from './draft.ts';
import { decodeFacts, encodeFacts, type Fact } from './facts.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { Room } from './room.ts';
import { inSlices } from './slices.ts';
import { TournamentRoom } from './tournament.ts';

const KINDS = { tournament: TournamentRoom, draft: DraftRoom };
/** A long history is read in parts of about this length, so that other rooms are served between them. */
const SLICE_MS = 5;

export function noSuchRoom(): Refusal {
  return new Refusal('not-found', {
    ru: `Комнаты с таким кодом нет. Проверьте код; комната хранится ${ROOM_LIMITS.days} дней.`,
    en: `There is no room with this code. Check the code; a room is kept for ${ROOM_LIMITS.days} days.`,
  });
}

/** A stored room in this server's memory. Requests take turns at it, and each first reads what others have stored. */
export class LiveRoom {
  readonly id: string;
  readonly room: Room;
  readonly audience = new Audience();
  /** The addresses that have found it. */
  readonly networks = new Set<string>();
  usedAt = performance.now();
  /** It has expired or been deleted, or a stored change could not be followed. */
  isGone = false;
  private readonly database: Database;
  private historyBytes = 0;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(database: Database, { id, code, kind, opening, opened_at }: RoomRow) {
    this.database = database;
    this.id = id;
    this.room = new KINDS[kind](code);
    this.room.apply(decodeFacts(opening), 0, Date.parse(opened_at));
  }

  /** Reads the stored changes, and makes none. */
  async catchUp(): Promise<void> {
    const changes = this.isGone ? undefined : await changesAfter(this.database.queries, this.id, this.room.version);
    if (changes) return inSlices(this.following(changes));
    this.close();
    throw noSuchRoom();
  }

  /**
   * Stores the change that `decide` asks for, and whatever is due before and after it, and answers with `read` of the
   * room. `decide` is asked again if another server was quicker.
   */
  act<Answer>(decide: (room: Room) => Fact[], read: (room: Room) => Answer): Promise<Answer> {
    const asked = performance.now();
    this.usedAt = asked;
    const turn = this.lastTurn.then(async () => {
      // Otherwise, with the database hung, each in the queue would wait out its own patience.
      if (performance.now() - asked > PATIENCE_MS) throw new DatabaseAway(new Error('timeout in the queue of a room'));
      const seen = this.room.version;
      try {
        await this.settle(decide);
        return read(this.room);
      } finally {
        // A refused request may still have found the time up.
        const prepared = this.room.prepare().catch(() => this.close());
        if (!this.room.isReady) await prepared;
        if (this.room.version !== seen) this.audience.wake();
      }
    });
    this.lastTurn = turn.catch(() => undefined);
    return turn;
  }

  close(): void {
    this.isGone = true;
    this.audience.dismiss();
  }

  private async settle(decide: (room: Room) => Fact[]): Promise<void> {
    const { room } = this;
    await this.catchUp();
    let isDecided = false;
    while (true) {
      const due = room.due(Date.now());
      if (due.length === 0 && isDecided) break;
      const facts = due.length > 0 ? due : this.affordable(decide(room));
      const isStored = facts.length === 0 || (await this.store(facts));
      if (!isStored) await this.catchUp();
      else if (due.length === 0) isDecided = true;
    }
    // Awaited here too, so that a fault in it is this request's.
    if (!room.isReady) await room.prepare();
  }

  private affordable(facts: Fact[]): Fact[] {
    const isMove = facts.every(({ type }) => type === 'move') || facts.some(({ type }) => type === 'sent');
    if (isMove || this.historyBytes < ROOM_LIMITS.historyKb * 1024) return facts;
    throw new Refusal('not-now', {
      ru: 'В этой комнате было слишком много изменений. Доиграть можно, а для остального откройте новую.',
      en: 'This room has been changed too often. The game can be finished; for anything else, open a new room.',
    });
  }

  private async store(facts: readonly Fact[]): Promise<boolean> {
    const change = { version: this.room.version + 1, at: new Date().toISOString(), facts: encodeFacts(facts) };
    const isStored = await appendChange(this.database, this.id, change);
    if (isStored) this.follow(change);
    return isStored;
  }

  /** From the bytes, even for its own change, so that every server comes to the same room. */
  private follow({ version, at, facts }: StoredChange): void {
    try {
      this.room.apply(decodeFacts(facts), version, Date.parse(at));
    } catch (error) {
      this.close();
      throw error;
    }
    this.historyBytes += facts.length;
  }

  private *following(changes: readonly StoredChange[]): Work<void> {
    let since = performance.now();
    for (const [index, change] of changes.entries()) {
      if (performance.now() - since > SLICE_MS) {
        yield index / changes.length;
        since = performance.now();
      }
      this.follow(change);
    }
  }
}
