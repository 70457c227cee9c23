import { TiltyardError } from '../../engine/errors.ts';
import type { Field } from '../../engine/fields.ts';
import { excerpt } from '../../engine/names.ts';
import { FIGHTER_FIELDS, MOST_THINGS_WORN } from './fields.ts';
import { requireWithin, type Thing } from './thing.ts';
import { blowDamage, fromParts, fromUnits, toParts, toUnits } from './units.ts';

/** Wider than the settings allow, to leave room for a class's multipliers. Units stay exact up to here. */
export const TOTAL_FIELDS = {
  hp: { ...FIGHTER_FIELDS.hp, min: 1e-7, max: 1e8, decimals: undefined },
  attack: { ...FIGHTER_FIELDS.attack, max: 1e8, decimals: undefined },
  protection: { ...FIGHTER_FIELDS.protection, max: 100 },
} satisfies Record<string, Field>;

// Things add to the attack that a constructor allows.
const BLOW_FIELD: Field = { ...TOTAL_FIELDS.attack, max: 2 * TOTAL_FIELDS.attack.max };

interface Totals {
  life: number;
  attack: number;
  protection: number;
}

/** A fighter. A class of fighter is a subclass whose constructor changes the numbers. */
export class Person {
  readonly name: string;
  /** The chance to avoid a blow entirely. */
  readonly dodge: number = 0;
  // Real private fields, so that a user's subclass is free to use any names of its own.
  readonly #bare: Totals;
  #dressed: Totals;
  #life: number;
  #things: readonly Thing[] = [];

  constructor(name: string, hp: number, attack: number, protection: number) {
    this.name = name;
    this.#bare = {
      life: toUnits(requireWithin(name, TOTAL_FIELDS.hp, hp)),
      attack: toUnits(requireWithin(name, TOTAL_FIELDS.attack, attack)),
      protection: toParts(requireWithin(name, TOTAL_FIELDS.protection, protection)),
    };
    this.#dressed = this.#bare;
    this.#life = this.#bare.life;
  }

  get hp(): number {
    return fromUnits(this.#life);
  }

  get attack(): number {
    return fromUnits(this.#dressed.attack);
  }

  get protection(): number {
    return fromParts(this.#dressed.protection);
  }

  get finalProtection(): number {
    return this.protection;
  }

  get things(): readonly Thing[] {
    return this.#things;
  }

  /** Replaces what is worn. Wounds stay, and no curse takes the totals below life 1, attack 0 and protection 0. */
  set_things(things: readonly Thing[]): void {
    if (things.length > MOST_THINGS_WORN) {
      const name = excerpt(this.name);
      throw new TiltyardError('bad-settings', {
        ru: `${name}: надеть можно не больше ${MOST_THINGS_WORN} вещей, а дано ${things.length}.`,
        en: `${name}: at most ${MOST_THINGS_WORN} things can be worn, but ${things.length} were given.`,
      });
    }
    const totals = { ...this.#bare };
    for (const thing of things) {
      totals.life += toUnits(thing.life);
      totals.attack += toUnits(thing.attack);
      totals.protection += toParts(thing.protection);
    }
    const leastLife = Math.min(toUnits(1), this.#bare.life);
    const wounds = this.#dressed.life - this.#life;
    this.#things = [...things];
    this.#dressed = {
      life: Math.max(leastLife, totals.life),
      attack: Math.max(0, totals.attack),
      protection: Math.max(0, totals.protection),
    };
    if (this.#life > 0) this.#life = Math.max(Math.min(leastLife, this.#life), this.#dressed.life - wounds);
  }

  setThings(things: readonly Thing[]): void {
    this.set_things(things);
  }

  /** Subtracts life and returns the blow's damage, in full even when it kills. A blow never heals. */
  takeDamage(attackDamage: number): number {
    const attack = requireWithin(this.name, BLOW_FIELD, Math.max(0, attackDamage));
    const damage = blowDamage(toUnits(attack), toParts(this.finalProtection));
    this.#life = Math.max(0, this.#life - damage);
    return fromUnits(damage);
  }
}

export type PersonClass = new (name: string, hp: number, attack: number, protection: number) => Person;

const FIGHTING_MEMBERS = ['takeDamage', 'hp', 'attack', 'protection', 'finalProtection'];

/** Whether a subclass overrides how a fight goes, so that the fighter's totals do not tell the whole story. */
export function hasOwnRules(person: Person): boolean {
  for (let link: object | null = person; link && link !== Person.prototype; link = Object.getPrototypeOf(link)) {
    for (const member of FIGHTING_MEMBERS) if (Object.hasOwn(link, member)) return true;
  }
  return false;
}
