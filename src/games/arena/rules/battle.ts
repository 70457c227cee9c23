// biome-ignore-all lint/style/noNonNullAssertion: every index is a slot or a fighter, so it is in range
import { LIMITS } from '../../../engine/limits.ts';
import { range } from '../../../engine/lists.ts';
import type { Random } from '../../../engine/random.ts';
import { fatigueBlows } from '../defaults.ts';
import type { BattleEvent, Effect } from '../types.ts';
import { Combatant } from './combatant.ts';
import type { Sheet } from './dress.ts';
import { Ranks } from './ranks.ts';
import { exposureOf, fromUnits, least, pierced, whole } from './units.ts';

/** What `fight` returns in place of a survivor. */
export const DRAW = -1;

type BattleEnd = Extract<BattleEvent, { type: 'victory' | 'draw' }>;

/** The end of the battle, if these events come to one. */
export function endIn(events: readonly BattleEvent[]): BattleEnd | undefined {
  const last = events.at(-1);
  return last?.type === 'victory' || last?.type === 'draw' ? last : undefined;
}

export interface Terms {
  /**
   * Each fighter's side, from 0, or −1 to sit the battle out. Without it, everyone fights alone.
   * The sides may be dealt anew before `enter`, with no higher numbers than at first.
   */
  readonly sides?: Int32Array;
  /** Blows for each fighter who began, after which nobody heals. */
  readonly fatigue?: number;
}

const isArmed = (one: Combatant): boolean => one.isArmed;
const isPiercing = (one: Combatant): boolean => one.isArmed && one.pierce > 0;
const isHittable = (one: Combatant): boolean => one.isHittable;
const isVulnerable = (one: Combatant): boolean => one.isVulnerable;

/**
 * Fighters strike each other at random until one side is left: in play, in the draft, on the ladder and in the lab.
 * It makes events only for `step`. The order of the dice is part of the record format.
 */
export class Battle {
  blows = 0;
  protected readonly sheet: Sheet;
  protected readonly fighters: readonly Combatant[];
  protected readonly ranks: Ranks;
  /** False where nobody has more than dodge, as in the exercise. */
  protected hasAbilities = false;
  private readonly terms: Terms;
  private events: BattleEvent[] | undefined = undefined;
  /** Whether someone cannot hurt or be hurt, without which there is no early draw. */
  private mayStall = false;
  private goesOn = false;
  /** The last blow at which anyone heals. */
  private tiresAt = 0;

  constructor(sheet: Sheet, terms: Terms = {}) {
    this.sheet = sheet;
    this.terms = terms;
    this.fighters = range(sheet.rows).map((index) => new Combatant(index));
    this.ranks = new Ranks(this.fighters, terms.sides?.reduce((count, side) => Math.max(count, side + 1), 1) ?? 0);
  }

  /** Reads the sheet and the sides, which may since have been dealt anew, and stands everyone up. */
  enter(): this {
    const { sheet, terms } = this;
    this.hasAbilities = sheet.goesPastDodge;
    this.mayStall = false;
    for (const fighter of this.fighters) {
      fighter.read(sheet);
      fighter.side = terms.sides === undefined ? fighter.index : terms.sides[fighter.index]!;
      this.mayStall ||= !fighter.isArmed || !fighter.isVulnerable;
    }
    return this.restart();
  }

  /** Stands the same fighters up again. */
  restart(): this {
    for (const fighter of this.fighters) {
      fighter.life = this.startingLife(fighter);
      fighter.venom = 0;
      fighter.hasRevived = false;
    }
    this.ranks.muster(this.fighters);
    this.blows = 0;
    this.tiresAt = this.ranks.standing * (this.terms.fatigue ?? fatigueBlows);
    this.goesOn = this.anyoneCanBeHurt();
    return this;
  }

  /** Fights on to the end in silence. Returns a survivor of the side that won, or `DRAW`. */
  fight(random: Random, mostBlows: number = LIMITS.turns): number {
    const { ranks } = this;
    const { living, hasTeams } = ranks;
    const isPlain = !this.hasAbilities && !this.events;
    while (this.goesOn && this.blows < mostBlows) {
      let striker: Combatant;
      let target: Combatant;
      if (hasTeams) {
        striker = ranks.drawStriker(random);
        target = ranks.drawEnemy(striker, random);
      } else {
        const { first, second } = random.pair(ranks.standing);
        striker = living[first]!;
        target = living[second]!;
      }
      this.blows += 1;
      if (isPlain) {
        // All that `blow` comes to for the exercise's fighters, at a third of the cost. A test holds the two together.
        if (target.dodge > 0 && random.next() < target.dodge) continue;
        target.life -= whole(striker.power * target.exposure);
        if (target.life <= 0) this.drop(target);
      } else {
        this.blow(striker, target, random);
        if (target.life <= 0) this.fell(target);
        if (striker.life <= 0) this.fell(striker);
      }
    }
    return ranks.sidesStanding === 1 ? living[0]!.index : DRAW;
  }

  /** One blow, and whatever follows from it. */
  step(random: Random): BattleEvent[] {
    const events: BattleEvent[] = [];
    if (this.goesOn && this.blows === this.tiresAt && this.anyoneHeals()) events.push({ type: 'fatigue' });
    this.events = events;
    this.fight(random, Math.min(this.blows + 1, LIMITS.turns));
    this.events = undefined;
    const end = this.verdict();
    if (end) events.push(end);
    return events;
  }

  hpOf(fighter: number): number {
    return fromUnits(this.fighters[fighter]!.life);
  }

  /** The same battle at the same point, or nothing if it holds state that it cannot copy. */
  fork(): Battle | undefined {
    const copy = new Battle(this.sheet, this.terms);
    for (const fighter of copy.fighters) Object.assign(fighter, this.fighters[fighter.index]);
    copy.ranks.muster(this.ranks.survivors().map(({ index }) => copy.fighters[index]!));
    const { blows, hasAbilities, mayStall, goesOn, tiresAt } = this;
    return Object.assign(copy, { blows, hasAbilities, mayStall, goesOn, tiresAt });
  }

  protected blow(striker: Combatant, target: Combatant, random: Random): void {
    if (target.dodge > 0 && random.next() < target.dodge) {
      this.events?.push({ type: 'dodge', attacker: striker.index, defender: target.index });
    } else {
      this.land(striker, target, random);
    }
    this.afterOwnBlow(striker, target);
  }

  /** Takes a blow's damage from the target, and returns it in full even when it kills. */
  protected hit(striker: Combatant, target: Combatant, force: number): number {
    const damage = whole(striker.power * force * pierced(target.exposure, striker.pierce));
    target.life -= least(target.life, damage);
    return damage;
  }

  /** An ability that a fighter lacks is 0, and comes to nothing. Thorns set nothing off, so no chain can loop. */
  private land(striker: Combatant, target: Combatant, random: Random): void {
    const { events } = this;
    const isCritical = striker.crit > 0 && random.next() < striker.crit;
    const rage = striker.rage * Number(2 * striker.life <= striker.fullLife);
    const had = target.life;
    const damage = this.hit(striker, target, (1 + rage) * (1 + Number(isCritical)));
    if (events) this.tellBlow(striker, target, damage, isCritical, rage > 0);

    const taken = had > target.life ? had - target.life : 0;
    const drained = this.mayHeal ? least(striker.fullLife - striker.life, whole(taken * striker.drain)) : 0;
    striker.life += drained;
    if (events) this.tell('drain', striker, striker.index, drained);
    const pricked = least(striker.life, whole(taken * target.thorns));
    striker.life -= pricked;
    if (events) this.tell('thorns', striker, target.index, pricked);
    if (striker.poison > target.venom && taken > 0 && target.life > 0) {
      target.venom = striker.poison;
      target.poisoner = striker.index;
      if (events) this.tell('poisoned', target, striker.index, target.venom);
    }
    this.afterHit(striker, target, damage, taken, random);
  }

  private afterOwnBlow(striker: Combatant, target: Combatant): void {
    const sickened = least(striker.life, striker.venom);
    striker.life -= sickened;
    if (this.events) this.tell('poison', striker, striker.poisoner, sickened);
    if (!this.mayHeal) return;
    const patient = this.ranks.hasTeams ? this.patientOf(striker, target) : striker;
    const mended = striker.life > 0 ? least(patient.fullLife - patient.life, striker.mend) : 0;
    patient.life += mended;
    if (this.events) this.tell('mend', patient, striker.index, mended);
    this.afterChange(patient);
  }

  private patientOf(striker: Combatant, target: Combatant): Combatant {
    const { ranks } = this;
    ranks.noteChange(striker);
    ranks.noteChange(target);
    const patient = striker.mend > 0 ? ranks.neediestBeside(striker) : striker;
    ranks.noteChange(patient);
    return patient;
  }

  /** A fighter at 0 revives or falls. */
  protected fell(fighter: Combatant): void {
    fighter.venom = 0;
    if (fighter.revive > 0 && !fighter.hasRevived) this.revive(fighter);
    if (fighter.life > 0) {
      this.goesOn = this.anyoneCanBeHurt();
      return;
    }
    // When the last two fall together, neither is first.
    this.events?.push({ type: 'fall', fighter: fighter.index, place: Math.max(2, this.ranks.standing) });
    this.drop(fighter);
  }

  private drop(fighter: Combatant): void {
    fighter.life = 0;
    this.ranks.remove(fighter);
    this.goesOn = this.anyoneCanBeHurt();
  }

  private revive(fighter: Combatant): void {
    fighter.hasRevived = true;
    fighter.life = Math.max(1, whole(fighter.fullLife * fighter.revive));
    this.ranks.noteChange(fighter);
    this.afterChange(fighter);
    this.tell('revive', fighter, fighter.index, fighter.life);
  }

  protected get mayHeal(): boolean {
    return this.blows <= this.tiresAt;
  }

  // Where a battle among real objects differs.

  protected startingLife(fighter: Combatant): number {
    return fighter.fullLife;
  }

  protected afterHit(_striker: Combatant, _target: Combatant, _damage: number, _taken: number, _dice: Random): void {}

  protected afterChange(_fighter: Combatant): void {}

  protected anyoneHeals(): boolean {
    return this.ranks.survivors().some(({ drain, mend }) => drain > 0 || mend > 0);
  }

  private tellBlow(striker: Combatant, target: Combatant, units: number, isCritical: boolean, isRaging: boolean): void {
    const [damage, hp] = [fromUnits(units), fromUnits(target.life)];
    const blow: BattleEvent = { type: 'blow', attacker: striker.index, defender: target.index, damage, hp };
    if (isCritical) blow.crit = true;
    if (isRaging) blow.rage = true;
    if (striker.pierce > 0 && target.exposure < exposureOf(0)) blow.pierce = true;
    this.events?.push(blow);
  }

  protected tell(type: Effect['type'], { index, life }: Combatant, by: number, units: number): void {
    if (units > 0) this.events?.push({ type, fighter: index, by, amount: fromUnits(units), hp: fromUnits(life) });
  }

  private anyoneCanBeHurt(): boolean {
    return this.ranks.sidesStanding > 1 && (!this.mayStall || this.hasThreat());
  }

  protected hasThreat(): boolean {
    const { ranks } = this;
    if (ranks.opposes(isArmed, isVulnerable) || ranks.opposes(isPiercing, isHittable)) return true;
    return ranks.survivors().some(({ venom }) => venom > 0);
  }

  private verdict(): BattleEnd | undefined {
    const { blows, ranks, goesOn } = this;
    if (goesOn && blows < LIMITS.turns) return undefined;
    const survivors = ranks.survivors().map(({ index }) => index);
    survivors.sort((a, b) => a - b);
    if (ranks.sidesStanding === 1) return { type: 'victory', survivors, blows };
    const cause = goesOn ? 'too-long' : survivors.length > 0 ? 'harmless' : 'all-fell';
    return { type: 'draw', survivors, blows, cause };
  }
}
