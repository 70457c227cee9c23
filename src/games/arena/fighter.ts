import { TiltyardError } from '../../engine/errors.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { classIdOf } from './classes.ts';
import { Person, type PersonClass } from './person.ts';
import { hasOwnRules, requireFit } from './subclass.ts';
import { Thing } from './thing.ts';
import type { Fighter, FighterState, Stats, ThingData } from './types.ts';

// The bridge between the classes that fight and the plain data that records and the lab keep.

function dress(person: Person, things: readonly ThingData[]): Person {
  person.set_things(
    things.map((thing) => new Thing(nameIn(thing.name, 'ru'), thing.protection, thing.attack, thing.life)),
  );
  return person;
}

function made(make: PersonClass, name: Name, base: Stats, things: readonly ThingData[]): Person {
  return dress(new make(nameIn(name, 'ru'), base.hp, base.attack, base.protection), things);
}

/** Works out a fighter's totals by making and dressing a person of that class. */
export function equip(name: Name, make: PersonClass, base: Stats, things: readonly ThingData[]): Fighter {
  const person = made(make, name, base, things);
  requireFit(person);
  const { hp, attack, protection, dodge } = person;
  const fighter = { name, class: classIdOf(make), base, things, hp, attack, protection, dodge };
  return hasOwnRules(person) ? { ...fighter, ownRules: make } : fighter;
}

/** A person of no class, whose totals say all there is to say. */
export class Recorded extends Person {
  override readonly dodge: number;

  constructor({ name, hp, attack, protection, dodge }: Pick<Fighter, 'name' | 'dodge' | keyof Stats>) {
    super(nameIn(name, 'ru'), hp, attack, protection);
    this.dodge = dodge;
  }
}

/** The totals are trusted, and the class is only a label: its numbers may have changed since a record was made. */
export function personOf(fighter: Fighter): Person {
  const { ownRules, name, base, things } = fighter;
  return ownRules ? made(ownRules, name, base, things) : new Recorded(fighter);
}

/** A fighter who wears nothing, in these things. */
export function wearing(bare: Fighter, things: readonly ThingData[]): Fighter {
  const { hp, attack, protection } = dress(personOf(bare), things);
  return { ...bare, things, hp, attack, protection };
}

export function stateOf({ ownRules: _, ...fighter }: Fighter, hp: number = fighter.hp): FighterState {
  return { ...fighter, hp, maxHp: fighter.hp };
}

/** Records and the lab take each fighter's totals, and would misreport a class that has rules of its own. */
export function requireTotals(fighters: readonly Fighter[]): void {
  const odd = fighters.find((fighter) => fighter.ownRules);
  if (!odd) return;
  const name = odd.ownRules?.name || odd.class;
  throw new TiltyardError('unsupported', {
    ru: `Класс ${name} переопределяет takeDamage или характеристики. Он может сражаться, но не годится для записи и лаборатории.`,
    en: `The class ${name} overrides takeDamage or a stat. It can fight, but cannot be saved or measured in the lab.`,
  });
}
