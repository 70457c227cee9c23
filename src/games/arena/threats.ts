import type { Person } from './person.ts';
import { hasOwnRules } from './subclass.ts';

/** How many of something each side has. */
class Tally extends Map<number, number> {
  add(side: number, change: number): void {
    const count = (this.get(side) ?? 0) + change;
    if (count > 0) this.set(side, count);
    else this.delete(side);
  }
}

/** Tells, without comparing every pair, whether any survivor can still hurt an opponent. */
export class Threats {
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
