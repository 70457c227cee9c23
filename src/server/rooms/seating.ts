// Who sits where. Each function answers with the facts of its change, or with none if it is made already.
import type { Language } from '../../engine/language.ts';
import { range } from '../../engine/lists.ts';
import { cleanText } from '../../engine/names.ts';
import { PLAYERS } from '../../games/tournament/defaults.ts';
import { nameFault, nameKey } from '../ladder/names.ts';
import { Refusal } from '../refusal.ts';
import type { Fact, Seat } from './facts.ts';
import type { Room } from './room.ts';
import type { Viewer } from './viewer.ts';

const keys = new WeakMap<Seat, string>();

function seatNamed(room: Room, name: string): Seat | undefined {
  const wanted = nameKey(name);
  return room.seated.find((seat) => {
    if (!keys.has(seat)) keys.set(seat, nameKey(seat.name));
    return keys.get(seat) === wanted;
  });
}

function checkedName(typed: string): string {
  const fault = nameFault(typed, { ru: 'Игроку', en: 'A player' });
  if (fault) throw new Refusal('bad-request', fault);
  return cleanText(typed);
}

export function requireSeat(room: Room, viewer: Viewer): Seat {
  const seat = viewer.seatIn(room);
  if (seat) return seat;
  throw new Refusal('not-yours', {
    ru: 'У вас нет места в этой комнате. Сначала войдите под своим именем.',
    en: 'You have no seat in this room. Join it first.',
  });
}

function seatNumbered(room: Room, id: number): Seat {
  const seat = room.seats.get(id);
  if (seat) return seat;
  throw new Refusal('not-found', { ru: 'Такого игрока в комнате нет.', en: 'There is no such player in the room.' });
}

/** A cookie has one seat: joining again, under any name, returns to it with its points. */
export function join(room: Room, viewer: Viewer, typed: string): Fact[] {
  const own = viewer.seatIn(room);
  if (own) return own.isAway ? [{ type: 'seat', id: own.id, isAway: false }] : [];
  const [name, owner] = [checkedName(typed), viewer.hash];
  const namesake = seatNamed(room, name);
  if (namesake?.isReleased) return [{ type: 'seat', id: namesake.id, owner, isReleased: false, isAway: false }];
  if (namesake) {
    throw new Refusal('name-taken', {
      ru: `Имя «${namesake.name}» уже занято. Если это вы, попросите ведущего передать вам место; если нет, придумайте другое.`,
      en: `The name "${namesake.name}" is taken. If that is you, ask the host to hand you the seat; if not, think of another.`,
    });
  }
  if (!room.terms.isOpen && !viewer.isHostOf(room)) {
    throw new Refusal('no-seat', {
      ru: 'Ведущий закрыл вход. Можно посмотреть.',
      en: 'The host has closed the door. You can watch.',
    });
  }
  const id = room.lastSeatId + 1;
  return [{ type: 'seat', id, name, owner }, ...room.admitting(id, name)];
}

export function leave(room: Room, viewer: Viewer): Fact[] {
  const seat = viewer.seatIn(room);
  if (!seat || seat.isAway) return [];
  const { id } = seat;
  return [room.phase === 'lobby' ? { type: 'unseat', id } : { type: 'seat', id, isAway: true, wantsRematch: false }];
}

export function rename(room: Room, id: number, typed: string): Fact[] {
  const [seat, name] = [seatNumbered(room, id), checkedName(typed)];
  const namesake = seatNamed(room, name) ?? seat;
  if (namesake === seat) return name === seat.name ? [] : [{ type: 'seat', id, name }];
  throw new Refusal('name-taken', {
    ru: `Имя «${namesake.name}» уже занято. Придумайте другое.`,
    en: `The name "${namesake.name}" is taken. Think of another.`,
  });
}

export function remove(room: Room, id: number): Fact[] {
  return seatNumbered(room, id).isRemoved ? [] : [{ type: 'seat', id, isRemoved: true }, ...room.removing(id)];
}

/** The old cookie keeps the seat until a new one claims it, and withdraws the offer by making a move. */
export function release(room: Room, id: number): Fact[] {
  const { owner, isReleased } = seatNumbered(room, id);
  if (owner !== null) return isReleased ? [] : [{ type: 'seat', id, isReleased: true }];
  throw new Refusal('bad-request', {
    ru: 'Место компьютера передать нельзя.',
    en: "A computer's seat cannot be handed over.",
  });
}

/** Adds or sends away computers until there are so many. */
export function seatComputers(room: Room, count: number, language: Language): Fact[] {
  const computers = room.seated.filter(({ owner }) => owner === null);
  if (count <= computers.length) return computers.slice(count).map(({ id }) => ({ type: 'unseat', id }));
  const most = PLAYERS.most - room.seated.length + computers.length;
  if (count > most) {
    throw new Refusal('no-seat', {
      ru: `В турнире не больше ${PLAYERS.most} игроков, поэтому компьютеров может быть не больше ${most}.`,
      en: `A tournament has at most ${PLAYERS.most} players, which leaves room for ${most} computers.`,
    });
  }
  let number = 0;
  return range(count - computers.length).map((index) => {
    const nextName = (): string => `${{ ru: 'Робот', en: 'Robot' }[language]} ${++number}`;
    let name = nextName();
    while (seatNamed(room, name)) name = nextName();
    return { type: 'seat', id: room.lastSeatId + 1 + index, name };
  });
}
