import { hashOf, recoveryKey } from '../ladder/secrets.ts';
import type { Seat } from './facts.ts';
import type { Room } from './room.ts';

/** Whoever asks, as a cookie. */
export class Viewer {
  readonly hash: string | undefined;
  private readonly secret: string | undefined;

  constructor(secret: string | undefined) {
    this.secret = secret;
    this.hash = secret && hashOf(secret);
  }

  seatIn(room: Room): Seat | undefined {
    const seat = room.seatOwnedBy(this.hash ?? '');
    return seat?.isRemoved ? undefined : seat;
  }

  wasRemovedFrom(room: Room): boolean {
    return room.seatOwnedBy(this.hash ?? '')?.isRemoved ?? false;
  }

  /** The last change of the room that shows to this cookie. */
  versionSeenIn(room: Room): number {
    const seat = this.seatIn(room);
    return seat && !this.isHostOf(room) ? room.versionSeenBy(seat) : room.version;
  }

  isHostOf(room: Room): boolean {
    return room.terms.host === this.hash;
  }

  belongsTo(room: Room): boolean {
    return this.isHostOf(room) || this.seatIn(room) !== undefined;
  }

  /** The key that this cookie has as the room's host, after so many recoveries. */
  keyTo(code: string, recoveries: number): string {
    return recoveryKey(this.secret ?? '', { id: code, recoveries });
  }
}
