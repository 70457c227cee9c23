import { excerpt } from '../../engine/names.ts';
import type { Random } from '../../engine/random.ts';
import { nearest } from '../../engine/suggest.ts';
import { faultOf, requireWithin, THING_ABILITY_FIELDS } from './fields.ts';
import { Person } from './person.ts';
import { ABILITIES, ABILITY_IDS, type Abilities, onlyAbilities } from './rules/abilities.ts';
import { dressed } from './rules/dress.ts';
import type { Thing } from './thing.ts';

// What the arena needs to know about a user's own subclass of Person.

/** The key under which a subclass of `Person` or of `Thing` declares abilities. It clashes with no name of its own. */
export const abilities: unique symbol = Symbol('abilities');

/** A blow that has landed, as a hook sees it. Drain, thorns and poisoning have been dealt with. */
export interface Blow {
  readonly striker: Person;
  readonly target: Person;
  /** In full, even when it kills. */
  readonly damage: number;
  /** What the target really lost. */
  readonly taken: number;
  /** Those who stand on the side of the hook's owner, itself included; and those who stand against it. */
  readonly allies: readonly Person[];
  readonly enemies: readonly Person[];
  /** The battle's dice, with which a seed gives the same battle every time. */
  readonly random: Random;
  /** Up to full life, and not after fatigue. */
  heal(who: Person, life: number): void;
  /** Ignores protection and dodge, and sets nothing off. */
  hurt(who: Person, life: number): void;
}

/** For whatever abilities cannot say. `this` is the fighter. */
export interface Hooks<Self extends Person = Person> {
  onStrike?(this: Self, blow: Blow): void;
  onStruck?(this: Self, blow: Blow): void;
}

const HOOKS = ['onStrike', 'onStruck'] as const;

export function declaredBy(owner: object): Abilities & Hooks {
  return (owner as { [abilities]?: Abilities & Hooks })[abilities] ?? {};
}

export function hasHooks(person: Person): boolean {
  return HOOKS.some((hook) => declaredBy(person)[hook]);
}

/** A subclass may have `things` of its own. */
function wornBy(person: Person): readonly Thing[] {
  return Reflect.get(Person.prototype, 'things', person);
}

/** The sum of a person's abilities: its class's, its things' and any that the settings gave it. */
export function abilitiesOf(person: Person, given: Abilities = {}): Abilities {
  const bare = { hp: 1, attack: 0, protection: 0, dodge: person.dodge };
  const parts = [given, ...[person, ...wornBy(person)].map(declaredBy)];
  return onlyAbilities(dressed(bare, parts.map(onlyAbilities)));
}

const FIGHTING_MEMBERS = ['takeDamage', 'hp', 'attack', 'protection', 'finalProtection'];

/** Whether a subclass changes how a fight goes, so that the fighter's totals do not tell the whole story. */
export function hasOwnRules(person: Person): boolean {
  for (let link: object | null = person; link && link !== Person.prototype; link = Object.getPrototypeOf(link)) {
    for (const member of FIGHTING_MEMBERS) if (Object.hasOwn(link, member)) return true;
    for (const key of ['dodge', abilities]) if (Object.getOwnPropertyDescriptor(link, key)?.get) return true;
  }
  return hasHooks(person);
}

function requireDeclared(owner: Person | Thing, fields: typeof THING_ABILITY_FIELDS, hooks: readonly string[]): void {
  const declared: unknown = declaredBy(owner);
  const isStatic = abilities in Object(owner.constructor);
  if (typeof declared !== 'object' || Array.isArray(declared) || isStatic) {
    throw faultOf(owner.name, {
      ru: 'способности задаются полем объекта, без static: [abilities] = { drain: 0.5 }',
      en: 'abilities are declared in a field that is not static: [abilities] = { drain: 0.5 }',
    });
  }
  for (const [key, value] of Object.entries(declared ?? {})) {
    const id = ABILITY_IDS.find((known) => known === key);
    if (value === undefined) continue;
    if (id) {
      requireWithin(owner.name, fields[id], value);
    } else if (!hooks.includes(key)) {
      const known = [...ABILITY_IDS, ...hooks];
      const offered = nearest(key, known) ?? known.join(', ');
      throw faultOf(owner.name, {
        ru: `нет способности «${excerpt(key)}». Есть ${offered}`,
        en: `there is no ability "${excerpt(key)}". There is ${offered}`,
      });
    } else if (typeof value !== 'function') {
      throw faultOf(owner.name, { ru: `${key} должен быть функцией`, en: `${key} must be a function` });
    }
  }
}

/** A `Thing` as settings take it, with its abilities as keys. */
export function thingAsData(thing: unknown): unknown {
  if (typeof thing !== 'object' || thing === null || !(abilities in thing)) return thing;
  const { [abilities]: declared, ...rest } = thing;
  return { ...rest, ...Object(declared) };
}

/** Refuses the slips in a subclass that would spoil a battle without a word. */
export function requireFit(person: Person): void {
  requireWithin(person.name, ABILITIES.dodge, person.dodge);
  requireDeclared(person, ABILITIES, HOOKS);
  for (const thing of wornBy(person)) requireDeclared(thing, THING_ABILITY_FIELDS, []);
  if (Object.hasOwn(person, 'hp') && person.takeDamage === Person.prototype.takeDamage) {
    throw faultOf(person.name, {
      ru: 'поле hp в подклассе делает бойца бессмертным. Передайте здоровье в super(…)',
      en: 'an hp field in a subclass makes the fighter immortal. Pass the hp to super(…)',
    });
  }
}

/** The damage of a blow, as the defender's own `takeDamage` reports it. */
export function damageTo(defender: Person, attack: number): number {
  const damage = defender.takeDamage(attack);
  if (Number.isFinite(damage)) return damage;
  throw faultOf(defender.name, {
    ru: 'takeDamage должен возвращать урон, например: return super.takeDamage(…)',
    en: 'takeDamage must return the damage, as in: return super.takeDamage(…)',
  });
}
