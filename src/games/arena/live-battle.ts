import { statField } from '../../engine/fields.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { faultOf, requireWithin } from './fields.ts';
import { changeLife, fullLife, type Person } from './person.ts';
import type { Abilities } from './rules/abilities.ts';
import { Battle, type Terms } from './rules/battle.ts';
import type { Combatant } from './rules/combatant.ts';
import { Sheet } from './rules/dress.ts';
import { fromUnits, toUnits } from './rules/units.ts';
import { abilitiesOf, type Blow, damageTo, declaredBy, hasHooks, hasOwnRules } from './subclass.ts';

const AMOUNT = { ...statField({ ru: 'здоровье в heal или hurt', en: 'the life in heal or hurt' }), max: 1e9 };

/** Lists the sides only if a hook asks. Getters of a class cost nothing to make, unlike those of an object literal. */
class Sides {
  readonly #standing: (areAllies: boolean) => Person[];

  constructor(standing: (areAllies: boolean) => Person[]) {
    this.#standing = standing;
  }

  get allies(): Person[] {
    return this.#standing(true);
  }

  get enemies(): Person[] {
    return this.#standing(false);
  }
}

/** The battle among real objects: they take the blows themselves, keep their wounds, and have their hooks called. */
export class LiveBattle extends Battle {
  private readonly people: readonly Person[];
  private readonly given: readonly Abilities[];
  /** Whether some class has rules of its own, and so may change anyone at any time. */
  private readonly isUnruly: boolean;
  /** Each object's life when it was last asked. What the battle has changed since is owed to it. */
  private readonly lastSeen: number[] = [];
  /** Those whom a hook has touched during this blow. */
  private readonly touched = new Set<Combatant>();

  /** `given` are the abilities that settings add to each person's own. */
  constructor(people: readonly Person[], terms: Terms, given: readonly Abilities[] = []) {
    super(new Sheet(people.length), terms);
    this.people = people;
    this.given = given;
    for (const fighter of this.fighters) {
      fighter.hasOwnRules = hasOwnRules(this.person(fighter));
      this.read(fighter);
    }
    this.isUnruly = this.fighters.some((fighter) => fighter.hasOwnRules);
    this.enter();
    this.hasAbilities = true;
  }

  /** Only the objects know their state. */
  override fork(): undefined {
    return undefined;
  }

  private person({ index }: Combatant): Person {
    return itemAt(this.people, index);
  }

  private readLife(fighter: Combatant): number {
    fighter.life = this.startingLife(fighter);
    this.lastSeen[fighter.index] = fighter.life;
    this.ranks.noteChange(fighter);
    return fighter.life;
  }

  private read(fighter: Combatant): void {
    const person = this.person(fighter);
    // A getter may count its calls, so a class's own attack is asked for only when it strikes.
    const attack = fighter.hasOwnRules ? 0 : person.attack;
    const hp = Math.max(person[fullLife], fromUnits(this.readLife(fighter)));
    const abilities = abilitiesOf(person, this.given[fighter.index]);
    this.sheet.write(fighter.index, { hp, attack, protection: person.protection, ...abilities });
    fighter.read(this.sheet);
  }

  protected override startingLife(fighter: Combatant): number {
    return toUnits(Math.max(0, this.person(fighter).hp)) || 0;
  }

  protected override anyoneHeals(): boolean {
    return super.anyoneHeals() || this.anyoneHasHooks();
  }

  protected override hasThreat(): boolean {
    return super.hasThreat() || this.anyoneHasHooks();
  }

  private anyoneHasHooks(): boolean {
    return this.ranks.survivors().some((fighter) => fighter.hasOwnRules && hasHooks(this.person(fighter)));
  }

  protected override blow(striker: Combatant, target: Combatant, random: Random): void {
    for (const fighter of [striker, target]) {
      if (fighter.hasOwnRules) this.read(fighter);
      else this.readLife(fighter);
    }
    super.blow(striker, target, random);
    this.afterChange(striker);
    if (this.touched.size === 0) return;
    for (const other of this.touched) if (other !== striker && other !== target && other.life === 0) this.fell(other);
    this.touched.clear();
  }

  /** The pierced share goes straight to the life, and `takeDamage` gets the rest. */
  protected override hit(striker: Combatant, target: Combatant, force: number): number {
    // Splitting may round differently, so people without rules of their own get just what the lab would give them.
    if (!this.isUnruly && (force !== 1 || striker.pierce > 0)) {
      const damage = super.hit(striker, target, force);
      this.afterChange(target);
      return damage;
    }
    const attack = this.person(striker).attack * force;
    const pierced = striker.pierce > 0 && attack > 0 ? toUnits(attack * striker.pierce) : 0;
    if (pierced > 0) this.person(target)[changeLife](-pierced);
    const damage = damageTo(this.person(target), pierced > 0 ? fromUnits(toUnits(attack) - pierced) : attack);
    this.readLife(target);
    return pierced + toUnits(damage);
  }

  protected override afterChange(fighter: Combatant): void {
    const change = fighter.life - itemAt(this.lastSeen, fighter.index);
    if (change !== 0) this.person(fighter)[changeLife](change);
    this.readLife(fighter);
  }

  protected override afterHit(
    striker: Combatant,
    target: Combatant,
    damage: number,
    taken: number,
    random: Random,
  ): void {
    if (!striker.hasOwnRules && !target.hasOwnRules) return;
    this.afterChange(striker);
    const [one, other] = [this.person(striker), this.person(target)];
    const facts = { striker: one, target: other, damage: fromUnits(damage), taken: fromUnits(taken), random };
    declaredBy(one).onStrike?.call(one, this.seenBy(striker, facts));
    declaredBy(other).onStruck?.call(other, this.seenBy(target, facts));
    // A hook may have called `takeDamage` itself.
    this.readLife(striker);
    this.readLife(target);
  }

  private seenBy(owner: Combatant, facts: Pick<Blow, 'striker' | 'target' | 'damage' | 'taken' | 'random'>): Blow {
    const sides = new Sides((areAllies) =>
      this.fighters
        .filter(({ slot, life, side }) => slot >= 0 && life > 0 && (side === owner.side) === areAllies)
        .map((other) => this.person(other)),
    );
    const heal: Blow['heal'] = (who, life) => this.act(owner, 'heal', who, life);
    const hurt: Blow['hurt'] = (who, life) => this.act(owner, 'hurt', who, life);
    return Object.assign(sides, facts, { heal, hurt });
  }

  private act(owner: Combatant, type: 'heal' | 'hurt', who: Person, life: number): void {
    const { name } = this.person(owner);
    const fighter = this.fighters[this.people.indexOf(who)];
    if (!fighter) {
      throw faultOf(name, {
        ru: `первым аргументом ${type} принимает участника этого боя`,
        en: `the first argument of ${type} must be a fighter in this battle`,
      });
    }
    const units = toUnits(requireWithin(name, AMOUNT, life));
    if (fighter.slot < 0 || (type === 'heal' && !this.mayHeal)) return;
    const had = this.readLife(fighter);
    who[changeLife](type === 'heal' ? units : -units);
    this.tell(type, fighter, owner.index, Math.abs(this.readLife(fighter) - had));
    this.touched.add(fighter);
  }
}
