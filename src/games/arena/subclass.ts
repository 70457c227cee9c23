import { DODGE_FIELD, faultOf, requireWithin } from './fields.ts';
import { Person } from './person.ts';

// What the arena needs to know about a user's own subclass of Person.

const FIGHTING_MEMBERS = ['takeDamage', 'hp', 'attack', 'protection', 'finalProtection'];

/** Whether a subclass overrides how a fight goes, so that the fighter's totals do not tell the whole story. */
export function hasOwnRules(person: Person): boolean {
  for (let link: object | null = person; link && link !== Person.prototype; link = Object.getPrototypeOf(link)) {
    for (const member of FIGHTING_MEMBERS) if (Object.hasOwn(link, member)) return true;
    if (Object.getOwnPropertyDescriptor(link, 'dodge')?.get) return true;
  }
  return false;
}

/** Refuses the slips in a subclass that would spoil a battle without a word. */
export function requireFit(person: Person): void {
  requireWithin(person.name, DODGE_FIELD, person.dodge);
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
