import type { Field } from '../../engine/fields.ts';
import { FIGHTER_FIELDS, faultOf, MOST_THINGS_WORN, requireWithin, THING_FIELDS } from './fields.ts';
import { dressed } from './rules/dress.ts';
import { blowDamage, fromUnits, toParts, toUnits } from './rules/units.ts';
import type { Thing } from './thing.ts';
import type { Stats } from './types.ts';

/** Wider than the settings allow, to leave room for a class's multipliers. Units stay exact up to here. */
export const TOTAL_FIELDS = {
  hp: { ...FIGHTER_FIELDS.hp, min: 1e-7, max: 1e8, decimals: undefined },
  attack: { ...FIGHTER_FIELDS.attack, max: 1e8, decimals: undefined },
  protection: { ...FIGHTER_FIELDS.protection, max: 100 },
} satisfies Record<string, Field>;

// Things add to the attack that a constructor allows.
const BLOW_FIELD: Field = { ...TOTAL_FIELDS.attack, max: 2 * TOTAL_FIELDS.attack.max };

// For the battle alone. They are symbols, since a user's subclass may have a member of any name.
export const fullLife: unique symbol = Symbol('fullLife');
export const changeLife: unique symbol = Symbol('changeLife');

type Inspect = (value: unknown, options: object) => string;

function requireOutfit(wearer: string, things: readonly Thing[]): void {
  const isList = Array.isArray(things) && [...things].every((thing) => typeof thing === 'object' && thing !== null);
  if (isList && things.length <= MOST_THINGS_WORN) return;
  const fault = isList
    ? {
        ru: `надеть можно не больше ${MOST_THINGS_WORN} вещей, а дано ${things.length}`,
        en: `at most ${MOST_THINGS_WORN} things can be worn, but ${things.length} were given`,
      }
    : { ru: 'set_things принимает список вещей (Thing)', en: 'set_things takes a list of things (Thing)' };
  throw faultOf(wearer, fault);
}

/** A fighter. A class of fighter is a subclass whose constructor changes the numbers. */
export class Person {
  readonly name: string;
  /** The chance to avoid a blow entirely. */
  declare readonly dodge: number;
  static {
    // On the prototype: a field here would hide a subclass's getter.
    Object.assign(Person.prototype, { dodge: 0 });
  }

  // Real private fields, so that a user's subclass is free to use any names of its own.
  readonly #bare: Stats;
  #dressed: Stats;
  /** In units, as are the wounds. */
  #life: number;
  #wounds = 0;
  #things: readonly Thing[] = [];

  constructor(name: string, hp: number, attack: number, protection: number) {
    this.name = name;
    this.#bare = {
      hp: requireWithin(name, TOTAL_FIELDS.hp, hp),
      attack: requireWithin(name, TOTAL_FIELDS.attack, attack),
      protection: requireWithin(name, TOTAL_FIELDS.protection, protection),
    };
    this.#dressed = dressed(this.#bare, []);
    this.#life = toUnits(hp);
  }

  get hp(): number {
    return fromUnits(this.#life);
  }

  get attack(): number {
    return this.#dressed.attack;
  }

  get protection(): number {
    return this.#dressed.protection;
  }

  get finalProtection(): number {
    return this.protection;
  }

  get things(): readonly Thing[] {
    return [...this.#things];
  }

  /** Replaces what is worn. Wounds stay, and no curse takes the totals below life 1, attack 0 and protection 0. */
  set_things(things: readonly Thing[]): void {
    requireOutfit(this.name, things);
    const gifts = things.map(({ name, life, attack, protection }) => ({
      life: requireWithin(name, THING_FIELDS.life, life),
      attack: requireWithin(name, THING_FIELDS.attack, attack),
      protection: requireWithin(name, THING_FIELDS.protection, protection),
    }));
    this.#things = [...things];
    this.#dressed = dressed(this.#bare, gifts);
    // A change of clothes neither kills the wounded nor raises the fallen.
    const leastLife = Math.min(toUnits(1), toUnits(this.#bare.hp), this.#life);
    if (this.#life > 0) this.#life = Math.max(leastLife, toUnits(this.#dressed.hp) - this.#wounds);
  }

  setThings(things: readonly Thing[]): void {
    this.set_things(things);
  }

  /** Subtracts life and returns the blow's damage, in full even when it kills. A blow never heals. */
  takeDamage(attackDamage: number): number {
    const attack = requireWithin(this.name, BLOW_FIELD, Math.max(0, attackDamage));
    const damage = blowDamage(toUnits(attack), toParts(this.finalProtection));
    this.#wounds += damage;
    this.#life = Math.max(0, this.#life - damage);
    return fromUnits(damage);
  }

  get [fullLife](): number {
    return this.#dressed.hp;
  }

  [changeLife](units: number): void {
    const full = toUnits(this.#dressed.hp);
    this.#life = Math.max(0, Math.min(full, this.#life + units));
    this.#wounds = full - this.#life;
  }

  /** The totals are getters, which JSON and `console.log` would otherwise leave out. */
  toJSON(): Pick<Person, 'name' | 'hp' | 'attack' | 'protection' | 'dodge' | 'things'> {
    const { name, hp, attack, protection, dodge, things } = this;
    return { name, hp, attack, protection, dodge, things };
  }

  [Symbol.for('nodejs.util.inspect.custom')](_depth: number, options: object, inspect: Inspect): string {
    return `${this.constructor.name} ${inspect(this.toJSON(), options)}`;
  }
}

export type PersonClass = new (name: string, hp: number, attack: number, protection: number) => Person;
