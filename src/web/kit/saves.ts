import { TiltyardError } from '../../engine/errors.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import { Session } from '../../play/session.ts';

/** A save that is damaged, or was made by a newer version. */
interface Unreadable {
  readonly text: string;
  readonly fault: Localized;
}

function stored(storage: 'localStorage' | 'sessionStorage', key: string): string | null {
  try {
    return window[storage].getItem(key);
  } catch {
    // The browser forbids storage. The first attempt to save reports it.
    return null;
  }
}

/** One game's save in the browser. An unreadable one stays where it is, and play is saved in the next slot. */
export class Saves<T extends GameTypes> {
  /** The game last played in any tab. */
  readonly latest: Session<T> | undefined;
  /** This tab's own game, if another tab has saved over it since. */
  readonly own: Session<T> | undefined;
  readonly unreadable: Unreadable[] = [];
  private readonly game: Game<T>;

  constructor(game: Game<T>) {
    this.game = game;
    let text = stored('localStorage', this.slot);
    for (; text !== null; text = stored('localStorage', this.slot)) {
      const read = this.read(text);
      if (read instanceof Session) {
        this.latest = read;
        break;
      }
      this.unreadable.push(read);
    }
    const ownText = stored('sessionStorage', this.key);
    const own = ownText !== null && ownText !== text && this.read(ownText);
    if (own instanceof Session) this.own = own;
  }

  /** Returns false when storage is forbidden or full. */
  save(session: Session<T>): boolean {
    const text = JSON.stringify(session.record());
    try {
      localStorage.setItem(this.slot, text);
      sessionStorage.setItem(this.key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Empties every slot, so the caller saves again. */
  discardUnreadable(): void {
    do localStorage.removeItem(this.slot);
    while (this.unreadable.pop());
  }

  private get key(): string {
    return `tiltyard:${this.game.id}`;
  }

  private get slot(): string {
    return this.unreadable.length > 0 ? `${this.key}:${this.unreadable.length}` : this.key;
  }

  private read(text: string): Session<T> | Unreadable {
    try {
      return Session.resume(this.game, text);
    } catch (error) {
      if (!(error instanceof TiltyardError)) throw error;
      return { text, fault: error.text };
    }
  }
}
