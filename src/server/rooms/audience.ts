import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

export interface Listener {
  /** The room may have changed. True if it was sent. */
  wake(): boolean;
  end(): void;
}

/** So many are sent the room in one turn of the event loop, so that a large room does not stall the others. */
const AT_ONCE = 20;
/** After a round of waking, changes gather for this long, and longer if many were sent the room. */
const GATHER_MS = { least: 20, aSending: 1 };

/** The streams of one room on this server. */
export class Audience {
  readonly listeners = new Set<Listener>();
  private hasNews = false;
  private isWaking = false;

  wake(): void {
    this.hasNews = true;
    if (!this.isWaking) void this.wakeAll();
  }

  dismiss(): void {
    for (const listener of this.listeners) listener.end();
  }

  private async wakeAll(): Promise<void> {
    this.isWaking = true;
    while (this.hasNews && this.listeners.size > 0) {
      this.hasNews = false;
      // The reply to the request goes first.
      await nextTurn();
      let sent = 0;
      for (const listener of [...this.listeners]) if (listener.wake() && ++sent % AT_ONCE === 0) await nextTurn();
      await sleep(GATHER_MS.least + GATHER_MS.aSending * sent);
    }
    this.isWaking = false;
  }
}
