import { TiltyardError } from '../../engine/errors.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import { Session } from '../../play/session.ts';

/** A save that is damaged, or was made by a newer version. */
export interface Unreadable {
  readonly text: string;
  readonly fault: Localized;
}

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // The browser forbids storage. The first attempt to save reports it.
    return null;
  }
}

/** One game's save in the browser. An unreadable one stays where it is, and play is saved in the next slot. */
export class Saves<T extends GameTypes> {
  readonly found: Session<T> | undefined;
  unreadable: Unreadable[] = [];
  private readonly id: string;

  constructor(game: Game<T>) {
    this.id = game.id;
    for (let text = stored(this.key); text !== null; text = stored(this.key)) {
      try {
        this.found = Session.resume(game, text);
        break;
      } catch (error) {
        if (!(error instanceof TiltyardError)) throw error;
        this.unreadable.push({ text, fault: error.text });
      }
    }
  }

  /** Returns false when storage is forbidden or full. */
  save(session: Session<T>): boolean {
    const text = JSON.stringify(session.record());
    try {
      localStorage.setItem(this.key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Empties every slot, so the caller saves again. */
  discardUnreadable(): void {
    do localStorage.removeItem(this.key);
    while (this.unreadable.pop());
  }

  private get key(): string {
    return `tiltyard:${this.id}${this.unreadable.length > 0 ? `:${this.unreadable.length}` : ''}`;
  }
}
