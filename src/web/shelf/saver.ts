import type { GameTypes } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import type { Session } from '../../play/session.ts';
import { discard, factsOf, nextKey, setBookmark, shelve } from './shelf.ts';

/** A record this long takes a noticeable time to write, so it waits for a lull. */
const LONG_RECORD = 300_000;
const LULL_MS = 1000;

/** A game, and where it came from. */
export interface Seated<T extends GameTypes> {
  readonly session: Session<T>;
  readonly settings?: T['settings'] | undefined;
  /** Its place on the shelf, if it has one already. */
  readonly key?: string | undefined;
  readonly isBlank?: boolean | undefined;
}

type About<T extends GameTypes> = (session: Session<T>) => Localized;

/** Keeps one game's entry on the shelf up to date, and touches no other. */
export class Saver<T extends GameTypes> {
  key: string | undefined;
  isBlank: boolean;
  /** What the game was dealt from. Unknown for one that came as a record. */
  readonly settings: T['settings'] | undefined;
  private readonly about: About<T>;
  private readonly report: (isSaved: boolean) => void;
  private isLong = false;
  private waiting: { session: Session<T>; timer: ReturnType<typeof setTimeout> } | undefined;

  constructor({ session, settings, key, isBlank }: Seated<T>, about: About<T>, report: (isSaved: boolean) => void) {
    this.key = key;
    this.isBlank = isBlank ?? false;
    this.settings = settings;
    this.about = about;
    this.report = report;
    if (key === undefined) this.write(session);
    else setBookmark(session.id, key);
  }

  save(session: Session<T>): void {
    this.isBlank = false;
    clearTimeout(this.waiting?.timer);
    this.waiting = { session, timer: setTimeout(() => this.flush(), LULL_MS) };
    if (!this.isLong) this.flush();
  }

  flush(): void {
    if (!this.waiting) return;
    clearTimeout(this.waiting.timer);
    this.write(this.waiting.session);
    this.waiting = undefined;
  }

  /** The game leaves the table. */
  close(): void {
    this.flush();
    if (this.isBlank && this.key !== undefined) void discard(this.key);
  }

  private write(session: Session<T>): void {
    const { key: earlier, isBlank, settings } = this;
    const about = this.about(session);
    const record = session.record();
    const text = JSON.stringify(record);
    const key = nextKey(earlier);
    this.key = key;
    this.isLong = text.length > LONG_RECORD;
    setBookmark(session.id, key);
    const label = { key, game: session.id, changedAt: Date.now(), facts: factsOf(record), about, isBlank };
    // A failure may be heard of before an earlier success.
    void shelve(label, { text, settings }, earlier).then((isSaved) => key === this.key && this.report(isSaved));
  }
}
