// The rooms that this browser was lately in, so that a closed tab is not a lost seat.
import { codeIn } from '../../views/rooms/codes.ts';
import type { RoomKind, RoomView } from '../../views/rooms/schemas.ts';

const KEY = 'tiltyard:rooms';
const MOST = 6;

export interface Visit {
  readonly code: string;
  readonly kind: RoomKind;
  readonly isHost: boolean;
  /** The last name that this browser played under there. */
  readonly name: string | undefined;
  readonly at: number;
}

/** The latest first. */
export function recentRooms(): Visit[] {
  try {
    const visits: Visit[] = JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return visits.filter(({ code }) => codeIn(code) === code);
  } catch {
    return [];
  }
}

function replaceVisit(code: string, visits: readonly Visit[]): void {
  const others = recentRooms().filter((visit) => visit.code !== code);
  try {
    localStorage.setItem(KEY, JSON.stringify([...visits, ...others].slice(0, MOST)));
  } catch {
    // The cookie still holds the seat, and the code still leads to it.
  }
}

export function lastVisitTo(code: string): Visit | undefined {
  return recentRooms().find((visit) => visit.code === code);
}

export function rememberRoom({ code, kind, you }: RoomView, name: string | undefined): void {
  replaceVisit(code, [{ code, kind, isHost: you.isHost, name: name ?? lastVisitTo(code)?.name, at: Date.now() }]);
}

export function forgetRoom(code: string): void {
  replaceVisit(code, []);
}
