import type { Castaway, LifeboatEvent, Seated } from './types.ts';

// The exercise's boat and its moves. Each changes the boat in place; the caller has checked that the seats are taken.

/** A dictionary from seat to castaway. A lost seat has no entry. */
export type Boat = Map<number, Castaway>;

function put(boat: Boat, seat: number, { name, strength }: Castaway): Seated {
  boat.set(seat, Object.freeze({ name, strength }));
  return { seat, name, strength };
}

function seated(boat: Boat, seat: number): Seated {
  const castaway = boat.get(seat);
  if (!castaway) throw new RangeError(`Nobody sits in seat ${seat}`);
  return { seat, ...castaway };
}

export function add(boat: Boat, seat: number, castaway: Castaway): LifeboatEvent {
  return { type: 'join', ...put(boat, seat, castaway) };
}

export function fight(boat: Boat, attackerSeat: number, targetSeat: number): LifeboatEvent {
  const attacker = seated(boat, attackerSeat);
  const target = seated(boat, targetSeat);
  const won = attacker.strength >= target.strength;
  if (won) {
    put(boat, targetSeat, attacker);
    put(boat, attackerSeat, target);
  }
  return { type: 'fight', attacker, target, won };
}

export function heal(boat: Boat, seat: number): LifeboatEvent {
  const { name, strength } = seated(boat, seat);
  return { type: 'heal', ...put(boat, seat, { name, strength: strength + 1 }) };
}

/** Rowing and waves both cost 1 strength, and at 0 the castaway goes overboard. */
export function tire(boat: Boat, seat: number, cause: 'oars' | 'wave'): LifeboatEvent {
  const { name, strength } = seated(boat, seat);
  if (strength === 1) {
    boat.delete(seat);
    return { type: 'overboard', seat, name, cause };
  }
  return { type: cause === 'oars' ? 'row' : 'splash', ...put(boat, seat, { name, strength: strength - 1 }) };
}
