import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

export interface Listener {
  /** The room may have changed. */
  wake(): void;
  end(): void;
}

/** So many are woken in one turn of the event loop, so that a large room does not stall the others. */
const AT_ONCE = 20;
/** After a round of waking, changes gather for this long, and longer in a larger room. */
const GATHER_MS = { least: 20, aListener: 1 };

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
      for (const [index, listener] of [...this.listeners].entries()) {
        if (index % AT_ONCE === 0) await nextTurn();
        listener.wake();
      }
      await sleep(GATHER_MS.least + GATHER_MS.aListener * this.listeners.size);
    }
    this.isWaking = false;
  }
}
