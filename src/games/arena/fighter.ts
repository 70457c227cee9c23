import { TiltyardError } from '../../engine/errors.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { CLASSES, classIdOf, isClassId } from './classes.ts';
import { Person, type PersonClass } from './person.ts';
import { hasOwnRules, requireFit } from './subclass.ts';
import { Thing } from './thing.ts';
import type { Fighter, FighterState, Stats, ThingData } from './types.ts';

// The bridge between the classes that fight and the plain data that records and the lab keep.

function dressed(make: PersonClass, name: Name, base: Stats, things: readonly ThingData[]): Person {
  const person = new make(nameIn(name, 'ru'), base.hp, base.attack, base.protection);
  person.set_things(
    things.map((thing) => new Thing(nameIn(thing.name, 'ru'), thing.protection, thing.attack, thing.life)),
  );
  return person;
}

/** Works out a fighter's totals by making and dressing a person of that class. */
export function equip(name: Name, make: PersonClass, base: Stats, things: readonly ThingData[]): Fighter {
  const person = dressed(make, name, base, things);
  requireFit(person);
  const { hp, attack, protection, dodge } = person;
  const fighter = { name, class: classIdOf(make), base, things, hp, attack, protection, dodge };
  return hasOwnRules(person) ? { ...fighter, ownRules: make } : fighter;
}

/** A fighter of a class that only its author has. Its totals say all there is to say. */
class Recorded extends Person {
  override readonly dodge: number;

  constructor(fighter: Fighter) {
    super(nameIn(fighter.name, 'ru'), fighter.hp, fighter.attack, fighter.protection);
    this.dodge = fighter.dodge;
  }
}

export function personOf(fighter: Fighter): Person {
  const make = fighter.ownRules ?? (isClassId(fighter.class) ? CLASSES[fighter.class].make : undefined);
  return make ? dressed(make, fighter.name, fighter.base, fighter.things) : new Recorded(fighter);
}

/** Whether the totals are those of the person who will fight, as they are in any record that a game wrote. */
export function addsUp(fighter: Fighter): boolean {
  const person = personOf(fighter);
  return (['hp', 'attack', 'protection', 'dodge'] as const).every((stat) => person[stat] === fighter[stat]);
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
