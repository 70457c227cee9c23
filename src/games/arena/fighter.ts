import { TiltyardError } from '../../engine/errors.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { classIdOf } from './classes.ts';
import { LiveBattle } from './live-battle.ts';
import { Person, type PersonClass } from './person.ts';
import { abilitiesIn, onlyAbilities } from './rules/abilities.ts';
import { Battle, type Terms } from './rules/battle.ts';
import { dressed, Sheet } from './rules/dress.ts';
import { abilities, abilitiesOf, hasOwnRules, requireFit } from './subclass.ts';
import { Thing } from './thing.ts';
import type { Fighter, FighterState, ThingData } from './types.ts';

// The bridge between a programmer's classes and the plain data that records and the lab keep.

function thingOf(data: ThingData): Thing {
  const thing = new Thing(nameIn(data.name, 'ru'), data.protection, data.attack, data.life);
  const declared = onlyAbilities(data);
  return Object.keys(declared).length > 0 ? Object.assign(thing, { [abilities]: declared }) : thing;
}

function made(make: PersonClass, { name, base, things }: Pick<Fighter, 'name' | 'base' | 'things'>): Person {
  const person = new make(nameIn(name, 'ru'), base.hp, base.attack, base.protection);
  person.set_things(things.map(thingOf));
  return person;
}

/** Works out a fighter's totals by making and dressing a person of that class. */
export function equip(name: Name, make: PersonClass, base: Fighter['base'], things: readonly ThingData[]): Fighter {
  const person = made(make, { name, base, things });
  requireFit(person);
  const { hp, attack, protection } = person;
  const totals = { hp, attack, protection, dodge: 0, ...abilitiesOf(person, base) };
  const fighter = { name, class: classIdOf(make), base, things, ...totals };
  return hasOwnRules(person) ? { ...fighter, ownRules: make } : fighter;
}

/** The totals are trusted, and the class is only a label: its numbers may have changed since a record was made. */
export function battleOf(fighters: readonly Fighter[], terms: Terms): Battle {
  if (!fighters.some(({ ownRules }) => ownRules)) return new Battle(Sheet.of(fighters), terms).enter();
  const people = fighters.map((fighter) => {
    const { ownRules, name, hp, attack, protection } = fighter;
    return ownRules ? made(ownRules, fighter) : new Person(nameIn(name, 'ru'), hp, attack, protection);
  });
  const given = fighters.map((fighter) => (fighter.ownRules ? fighter.base : fighter));
  return new LiveBattle(people, terms, given);
}

/** A fighter who wears nothing, in these things. */
export function wearing(bare: Fighter, things: readonly ThingData[]): Fighter {
  const totals = dressed(bare, things);
  // A curse may take an ability away.
  const lost = abilitiesIn(bare).filter((id) => !totals[id]);
  return { ...bare, things, ...totals, ...Object.fromEntries(lost.map((id) => [id, 0])) };
}

export function stateOf({ ownRules: _, ...fighter }: Fighter, hp: number = fighter.hp): FighterState {
  return { ...fighter, hp, maxHp: fighter.hp };
}

/** Records and exact odds take each fighter's totals, and would misreport a class that has rules of its own. */
export function requireTotals(fighters: readonly Fighter[]): void {
  const odd = fighters.find((fighter) => fighter.ownRules);
  if (!odd) return;
  const name = odd.ownRules?.name || odd.class;
  throw new TiltyardError('unsupported', {
    ru: `У класса ${name} свои правила: обработчик, takeDamage или геттер характеристики. Он сражается и участвует в simulate, но не годится для записи и точного расчёта.`,
    en: `The class ${name} has rules of its own: a hook, takeDamage or a stat's getter. It can fight and be simulated, but cannot be saved or solved exactly.`,
  });
}
