import { LIMITS } from '../../engine/limits.ts';
import { itemAt, range } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { Recorded } from './fighter.ts';
import type { Person } from './person.ts';
import { damageTo, hasOwnRules } from './subclass.ts';
import type { BattleEvent } from './types.ts';

/** How many of something each side has. */
class Tally extends Map<number, number> {
  add(side: number, change: number): void {
    const count = (this.get(side) ?? 0) + change;
    if (count > 0) this.set(side, count);
    else this.delete(side);
  }
}

/** Tells, without comparing every pair, whether any survivor can still hurt an opponent. */
class Threats {
  private readonly standing = new Tally();
  private readonly armed = new Tally();
  private readonly vulnerable = new Tally();

  /** `change` is 1 for a fighter who enters and −1 for one who falls. */
  count(person: Person, side: number, change: 1 | -1): void {
    // A class with its own rules may do anything, so it never brings about an early draw.
    const unknown = hasOwnRules(person);
    this.standing.add(side, change);
    if (unknown || person.attack > 0) this.armed.add(side, change);
    if (unknown || (person.protection < 1 && person.dodge < 1)) this.vulnerable.add(side, change);
  }

  get sidesStanding(): number {
    return this.standing.size;
  }

  get anyoneCanBeHurt(): boolean {
    if (this.armed.size === 0 || this.vulnerable.size === 0) return false;
    if (this.armed.size > 1 || this.vulnerable.size > 1) return true;
    return [...this.armed.keys()].some((side) => !this.vulnerable.has(side));
  }
}

export type BattleEnd = Extract<BattleEvent, { type: 'victory' | 'draw' }>;

/** Fighters strike each other at random until one side is left. The order of the dice is part of the record format. */
export class Battle {
  end: BattleEnd | undefined;
  readonly people: readonly Person[];
  private readonly random: Random;
  private readonly teams: readonly (number | null)[] | undefined;
  /** Indexes into `people`. The last takes the place of one who falls. */
  private readonly living: number[];
  private readonly threats = new Threats();
  private blows = 0;

  /** `teams` gives each person a side, or null to sit the battle out. Without it, everyone fights alone. */
  constructor(people: readonly Person[], random: Random, teams?: readonly (number | null)[]) {
    this.people = people;
    this.random = random;
    this.teams = teams;
    this.living = range(people.length).filter((index) => itemAt(people, index).hp > 0 && teams?.[index] !== null);
    for (const index of this.living) this.threats.count(itemAt(people, index), this.sideOf(index), 1);
  }

  /** One blow, and whatever follows from it. */
  step(): BattleEvent[] {
    const events = this.verdict() ? [] : this.strike();
    this.end = this.verdict();
    if (this.end) events.push(structuredClone(this.end));
    return events;
  }

  /** The same battle among copies; or nothing if a class has rules of its own, whose state only it knows. */
  fork(random: Random): Battle | undefined {
    if (this.people.some(hasOwnRules)) return undefined;
    // The fallen never change again.
    const people = this.people.map((person) => (person.hp > 0 ? new Recorded(person) : person));
    const { living, blows, end } = this;
    return Object.assign(new Battle(people, random, this.teams), { living: [...living], blows, end });
  }

  private strike(): BattleEvent[] {
    const { first: attackerSlot, second: defenderSlot } = this.pickPair();
    const attacker = itemAt(this.living, attackerSlot);
    const defender = itemAt(this.living, defenderSlot);
    const target = itemAt(this.people, defender);
    this.blows += 1;
    if (target.dodge > 0 && this.random.next() < target.dodge) return [{ type: 'dodge', attacker, defender }];

    const damage = damageTo(target, itemAt(this.people, attacker).attack);
    const blow: BattleEvent = { type: 'blow', attacker, defender, damage, hp: Math.max(0, target.hp) };
    return target.hp > 0 ? [blow] : [blow, this.remove(defenderSlot)];
  }

  /** The slots of an attacker and of one of its enemies. */
  private pickPair(): { first: number; second: number } {
    if (!this.teams) return this.random.pair(this.living.length);
    const first = this.random.below(this.living.length);
    const sideAt = (slot: number): number => this.sideOf(itemAt(this.living, slot));
    const enemies = range(this.living.length).filter((slot) => sideAt(slot) !== sideAt(first));
    return { first, second: this.random.pick(enemies) };
  }

  private remove(slot: number): BattleEvent {
    const fighter = itemAt(this.living, slot);
    const place = this.living.length;
    this.living[slot] = itemAt(this.living, place - 1);
    this.living.pop();
    this.threats.count(itemAt(this.people, fighter), this.sideOf(fighter), -1);
    return { type: 'fall', fighter, place };
  }

  private verdict(): BattleEnd | undefined {
    if (this.threats.sidesStanding <= 1) return { type: 'victory', ...this.tally() };
    if (!this.threats.anyoneCanBeHurt) return { type: 'draw', ...this.tally(), cause: 'harmless' };
    if (this.blows >= LIMITS.turns) return { type: 'draw', ...this.tally(), cause: 'too-long' };
    return undefined;
  }

  private tally(): { survivors: number[]; blows: number } {
    return { survivors: this.living.toSorted((a, b) => a - b), blows: this.blows };
  }

  private sideOf(index: number): number {
    return this.teams?.[index] ?? index;
  }
}
