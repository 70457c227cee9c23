import { frozen } from '../../engine/frozen.ts';
import { range } from '../../engine/lists.ts';
import type { Castaway, LifeboatEvent, Seated } from './types.ts';

/** The four required moves. The caller has already checked that the seats are taken. */
export class Boat {
  private readonly castaways = new Map<number, Castaway>();
  /** Lost seats count too, so that none is used again. */
  private lastSeat = 0;

  constructor(crew: readonly Castaway[]) {
    for (const castaway of crew) this.add(castaway);
  }

  get isEmpty(): boolean {
    return this.castaways.size === 0;
  }

  get length(): number {
    return this.lastSeat;
  }

  at(seat: number): Castaway | null {
    return this.castaways.get(seat) ?? null;
  }

  seats(): (Castaway | null)[] {
    return range(this.lastSeat).map((index) => this.at(index + 1));
  }

  copy(): Boat {
    return Object.assign(new Boat([]), { castaways: new Map(this.castaways), lastSeat: this.lastSeat });
  }

  add(castaway: Castaway): LifeboatEvent {
    this.lastSeat += 1;
    this.put(this.lastSeat, castaway);
    return { type: 'join', ...this.seated(this.lastSeat) };
  }

  fight(attackerSeat: number, targetSeat: number): LifeboatEvent {
    const attacker = this.seated(attackerSeat);
    const target = this.seated(targetSeat);
    const won = attacker.strength >= target.strength;
    if (won) {
      this.put(targetSeat, attacker);
      this.put(attackerSeat, target);
    }
    return { type: 'fight', attacker, target, won };
  }

  heal(seat: number): LifeboatEvent {
    const { name, strength } = this.seated(seat);
    this.put(seat, { name, strength: strength + 1 });
    return { type: 'heal', ...this.seated(seat) };
  }

  /** Rowing and waves both cost 1 strength, and at 0 the castaway goes overboard. */
  tire(seat: number, cause: 'oars' | 'wave'): LifeboatEvent {
    const { name, strength } = this.seated(seat);
    if (strength === 1) {
      this.castaways.delete(seat);
      return { type: 'overboard', seat, name, cause };
    }
    this.put(seat, { name, strength: strength - 1 });
    return { type: cause === 'oars' ? 'row' : 'splash', ...this.seated(seat) };
  }

  private put(seat: number, { name, strength }: Castaway): void {
    this.castaways.set(seat, frozen({ name, strength }));
  }

  private seated(seat: number): Seated {
    const castaway = this.castaways.get(seat);
    if (!castaway) throw new RangeError(`Nobody sits in seat ${seat}`);
    return { seat, ...castaway };
  }
}
