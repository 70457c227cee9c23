import { statField } from '../../engine/fields.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { faultOf, requireWithin } from './fields.ts';
import { changeLife, fullLife, type Person } from './person.ts';
import type { Abilities } from './rules/abilities.ts';
import { Battle, ORDINARY, type Terms } from './rules/battle.ts';
import { Sheet } from './rules/dress.ts';
import { fromUnits, toUnits } from './rules/units.ts';
import { abilitiesOf, type Blow, damageTo, declaredBy, hasHooks, hasOwnRules } from './subclass.ts';

const AMOUNT = { ...statField({ ru: 'здоровье в heal или hurt', en: 'the life in heal or hurt' }), max: Infinity };

/** The battle among real objects: they take the blows themselves, keep their wounds, and have their hooks called. */
export class LiveBattle extends Battle {
  private readonly people: readonly Person[];
  private readonly given: readonly Abilities[];
  private readonly hasOwnRules: readonly boolean[];
  /** Those whom a hook has hurt during this blow. */
  private readonly bystanders = new Set<number>();

  /** `given` are the abilities that settings add to each person's own. */
  constructor(people: readonly Person[], terms: Terms, given: readonly Abilities[] = []) {
    super(new Sheet(people.length), terms);
    this.people = people;
    this.given = given;
    this.hasOwnRules = people.map(hasOwnRules);
    for (const fighter of people.keys()) this.read(fighter);
    this.enter();
  }

  /** Only the objects know their state. */
  override fork(): undefined {
    return undefined;
  }

  private person(fighter: number): Person {
    return itemAt(this.people, fighter);
  }

  private read(fighter: number): void {
    const person = this.person(fighter);
    this.life[fighter] = this.startingLife(fighter);
    // A getter may count its calls, so a class's own attack is asked for only when it strikes.
    const attack = this.hasOwnRules[fighter] ? 0 : person.attack;
    const hp = Math.max(person[fullLife], this.hpOf(fighter));
    this.sheet.write(fighter, {
      hp,
      attack,
      protection: person.protection,
      ...abilitiesOf(person, this.given[fighter]),
    });
  }

  protected override startingLife(fighter: number): number {
    return toUnits(Math.max(0, this.person(fighter).hp)) || 0;
  }

  /** A class with its own rules may do anything, so it never brings about an early draw. */
  protected override natureOf(fighter: number): number {
    return super.natureOf(fighter) | (this.hasOwnRules[fighter] ? ORDINARY : 0);
  }

  protected override anyoneHeals(): boolean {
    return super.anyoneHeals() || this.ranks.survivors().some((fighter) => hasHooks(this.person(fighter)));
  }

  protected override blow(striker: number, target: number, random: Random): void {
    if (this.hasOwnRules[striker]) this.read(striker);
    if (this.hasOwnRules[target]) this.read(target);
    super.blow(striker, target, random);
    for (const other of this.bystanders) {
      if (other !== striker && other !== target && this.hpOf(other) === 0) this.fell(other);
    }
    this.bystanders.clear();
  }

  protected override hit(striker: number, target: number, force: number, pierce: number): number {
    const attack = this.person(striker).attack * force;
    const pierced = pierce > 0 && attack > 0 ? Math.round(toUnits(attack) * pierce) : 0;
    if (pierced > 0) this.changeLife(target, -pierced);
    const damage = damageTo(this.person(target), pierced > 0 ? fromUnits(toUnits(attack) - pierced) : attack);
    this.life[target] = this.startingLife(target);
    return pierced + toUnits(damage);
  }

  protected override changeLife(fighter: number, units: number): void {
    this.person(fighter)[changeLife](units);
    this.life[fighter] = this.startingLife(fighter);
  }

  protected override afterHit(striker: number, target: number, damage: number, taken: number, random: Random): void {
    if (!this.hasOwnRules[striker] && !this.hasOwnRules[target]) return;
    const facts = { striker: this.person(striker), target: this.person(target), random };
    const blow = { ...facts, damage: fromUnits(damage), taken: fromUnits(Math.max(0, taken)) };
    declaredBy(blow.striker).onStrike?.call(blow.striker, this.seenBy(striker, blow));
    declaredBy(blow.target).onStruck?.call(blow.target, this.seenBy(target, blow));
    // A hook may have called `takeDamage` itself.
    for (const fighter of [striker, target]) this.life[fighter] = this.startingLife(fighter);
  }

  private seenBy(owner: number, blow: Omit<Blow, 'allies' | 'enemies' | 'heal' | 'hurt'>): Blow {
    const { ranks } = this;
    const { name } = this.person(owner);
    const standing = (areAllies: boolean): Person[] =>
      ranks
        .survivors()
        .filter((other) => this.hpOf(other) > 0 && (ranks.sideOf(other) === ranks.sideOf(owner)) === areAllies)
        .map((other) => this.person(other));
    const act = (type: 'heal' | 'hurt', who: Person, life: number): void => {
      const fighter = this.people.indexOf(who);
      if (fighter < 0) {
        throw faultOf(name, {
          ru: `первым аргументом ${type} принимает участника этого боя`,
          en: `the first argument of ${type} must be a fighter in this battle`,
        });
      }
      const units = toUnits(requireWithin(name, AMOUNT, life));
      if (!ranks.isStanding(fighter)) return;
      this.life[fighter] = this.startingLife(fighter);
      this.affect(type, fighter, owner, type === 'heal' ? units : -units);
      this.bystanders.add(fighter);
    };
    return {
      ...blow,
      get allies() {
        return standing(true);
      },
      get enemies() {
        return standing(false);
      },
      heal: (who, life) => act('heal', who, life),
      hurt: (who, life) => act('hurt', who, life),
    };
  }
}
