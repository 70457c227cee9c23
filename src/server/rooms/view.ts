// A room's JSON, in parts: most of it is the same for everyone, and is made once for each change.
import type { Room } from './room.ts';
import type { Viewer } from './viewer.ts';

/** Each is the inside of a JSON object. While both stay the same, the viewer has nothing new to see. */
export interface ViewParts {
  readonly shared: string;
  readonly own: string;
}

const inside = (part: object): string => JSON.stringify(part).slice(1, -1);

const made = new WeakMap<Room, { readonly version: number; readonly texts: Map<boolean, string> }>();

function sharedPart(room: Room, isOnlooker: boolean): string {
  const { code, kind, phase, version, terms } = room;
  const kept = made.get(room);
  const texts = kept?.version === version ? kept.texts : new Map<boolean, string>();
  const text =
    texts.get(isOnlooker) ?? inside({ code, kind, phase, isOpen: terms.isOpen, ...room.sharedView(isOnlooker) });
  made.set(room, { version, texts: texts.set(isOnlooker, text) });
  return text;
}

export function partsFor(room: Room, viewer: Viewer, invitations: readonly string[]): ViewParts {
  const [seat, isHost] = [viewer.seatIn(room), viewer.isHostOf(room)];
  const decisions = room.decisions(seat, isHost);
  const turn = decisions[0]?.turn ?? null;
  const you = {
    player: seat?.id ?? null,
    isHost,
    wasRemoved: viewer.wasRemovedFrom(room),
    ...(isHost && { recoveryKey: viewer.keyTo(room.code, room.terms.recoveries) }),
  };
  const legal = decisions.flatMap((decision) => (decision.turn === turn ? decision.moves : []));
  return {
    shared: sharedPart(room, isHost || !seat),
    own: inside({ you, turn, legal, invitations, ...room.ownView(seat) }),
  };
}

export function jsonOf({ version }: Room, { shared, own }: ViewParts): string {
  return `{${inside({ version, now: Date.now() })},${shared},${own}}`;
}
