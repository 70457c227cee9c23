// A room's JSON, in parts: most of it is the same for everyone, and is made once for each change.
import type { Room } from './room.ts';
import type { Viewer } from './viewer.ts';

const inside = (part: object): string => JSON.stringify(part).slice(1, -1);

interface Shared {
  readonly version: number;
  readonly bytes: Buffer;
}

const made = { forPlayers: new WeakMap<Room, Shared>(), forOnlookers: new WeakMap<Room, Shared>() };

function sharedPart(room: Room, isOnlooker: boolean): Buffer {
  const [cache, version] = isOnlooker ? [made.forOnlookers, room.version] : [made.forPlayers, room.versionSeenBy()];
  const kept = cache.get(room);
  if (kept?.version === version) return kept.bytes;
  const { code, kind, phase, terms } = room;
  const bytes = Buffer.from(inside({ code, kind, phase, isOpen: terms.isOpen, ...room.sharedView(isOnlooker) }));
  cache.set(room, { version, bytes });
  return bytes;
}

/** The room as this viewer may see it, in pieces to be joined. */
export function jsonFor(room: Room, viewer: Viewer, invitations: readonly string[]): Buffer[] {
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
  return [
    Buffer.from(`{${inside({ version: room.version, now: Date.now() })},`),
    sharedPart(room, isHost || !seat),
    Buffer.from(`,${inside({ you, turn, legal, invitations, ...room.ownView(seat) })}}`),
  ];
}
