// biome-ignore-all lint/style/noNonNullAssertion: every index in the hot loop is a fighter or a cell of its row
import { LIMITS } from '../../../engine/limits.ts';
import type { Random } from '../../../engine/random.ts';
import { fatigueBlows } from '../defaults.ts';
import type { BattleEvent, Effect } from '../types.ts';
import { ATTACK, columnOf, LIFE, PROTECTION, type Sheet, WIDTH } from './dress.ts';
import { Ranks } from './ranks.ts';
import { blowDamage, fromUnits, toParts, toUnits } from './units.ts';

const DODGE = columnOf('dodge');
const CRIT = columnOf('crit');
const RAGE = columnOf('rage');
const PIERCE = columnOf('pierce');
const DRAIN = columnOf('drain');
const THORNS = columnOf('thorns');
const POISON = columnOf('poison');
const MEND = columnOf('mend');
const REVIVE = columnOf('revive');

// What a fighter can do and suffer, as bits.
const ARMED = 1;
const VULNERABLE = 2;
const PIERCING = 4;
const HITTABLE = 8;
export const ORDINARY = ARMED | VULNERABLE | HITTABLE;

/** What `fight` returns in place of a survivor. */
export const DRAW = -1;

type BattleEnd = Extract<BattleEvent, { type: 'victory' | 'draw' }>;

/** The end of the battle, if these events come to one. */
export function endIn(events: readonly BattleEvent[]): BattleEnd | undefined {
  const last = events.at(-1);
  return last?.type === 'victory' || last?.type === 'draw' ? last : undefined;
}

export interface Terms {
  /** Each fighter's side, from 0, or −1 to sit the battle out. Without it, everyone fights alone. */
  readonly sides?: Int32Array;
  /** Blows for each fighter who began, after which nobody heals. */
  readonly fatigue?: number;
}

/**
 * Fighters strike each other at random until one side is left: in play, in the draft, on the ladder and in the lab.
 * It makes events only for `step`. The order of the dice is part of the record format.
 */
export class Battle {
  blows = 0;
  protected readonly sheet: Sheet;
  protected readonly ranks: Ranks;
  /** In units, and never below 0. */
  protected readonly life: Float64Array;
  protected events: BattleEvent[] | undefined;
  private readonly terms: Terms;
  /** What each loses at its own blows, and who is to blame. */
  private readonly venom: Float64Array;
  private readonly poisoner: Int32Array;
  private readonly hasRevived: Uint8Array;
  private readonly natures: Uint8Array;
  /** Whether someone cannot hurt or be hurt, without which there is no early draw. */
  private mayStall = false;
  private goesOn = false;
  /** The last blow at which anyone heals. */
  private tiresAt = 0;

  constructor(sheet: Sheet, terms: Terms = {}) {
    const { rows } = sheet;
    this.sheet = sheet;
    this.terms = terms;
    this.ranks = new Ranks(rows, terms.sides);
    this.life = new Float64Array(rows);
    this.venom = new Float64Array(rows);
    this.poisoner = new Int32Array(rows);
    this.hasRevived = new Uint8Array(rows);
    this.natures = new Uint8Array(rows);
  }

  /** Reads the sheet and the sides, which may since have been dealt anew, and stands everyone up. */
  enter(): this {
    this.mayStall = false;
    for (let fighter = 0; fighter < this.sheet.rows; fighter++) {
      this.natures[fighter] = this.natureOf(fighter);
      this.mayStall ||= (this.natures[fighter]! & ORDINARY) !== ORDINARY;
    }
    return this.restart();
  }

  /** Stands the same fighters up again. */
  restart(): this {
    const { life, venom, hasRevived, ranks } = this;
    for (let fighter = 0; fighter < life.length; fighter++) {
      life[fighter] = this.startingLife(fighter);
      venom[fighter] = 0;
      hasRevived[fighter] = 0;
    }
    ranks.muster(life);
    this.blows = 0;
    this.tiresAt = ranks.standing * (this.terms.fatigue ?? fatigueBlows);
    this.goesOn = this.anyoneCanBeHurt();
    return this;
  }

  /** Fights to the end in silence. Returns a survivor of the side that won, or `DRAW`. */
  fight(random: Random, mostBlows: number = LIMITS.turns): number {
    this.run(random, mostBlows);
    return this.ranks.sidesStanding === 1 ? this.ranks.living[0]! : DRAW;
  }

  /** One blow, and whatever follows from it. */
  step(random: Random): BattleEvent[] {
    const events: BattleEvent[] = [];
    if (this.goesOn && this.blows === this.tiresAt && this.anyoneHeals()) events.push({ type: 'fatigue' });
    this.events = events;
    this.run(random, Math.min(this.blows + 1, LIMITS.turns));
    this.events = undefined;
    const end = this.verdict();
    if (end) events.push(end);
    return events;
  }

  hpOf(fighter: number): number {
    return fromUnits(this.life[fighter]!);
  }

  /** The same battle at the same point, or nothing if it holds state that it cannot copy. */
  fork(): Battle | undefined {
    const copy = new Battle(this.sheet, this.terms);
    for (const key of ['life', 'venom', 'poisoner', 'hasRevived', 'natures'] as const) copy[key].set(this[key]);
    copy.ranks.copyFrom(this.ranks);
    const { blows, mayStall, goesOn, tiresAt } = this;
    return Object.assign(copy, { blows, mayStall, goesOn, tiresAt });
  }

  private run(random: Random, lastBlow: number): void {
    const { ranks, life } = this;
    while (this.goesOn && this.blows < lastBlow) {
      const { first: striker, second: target } = ranks.draw(random);
      this.blows += 1;
      this.blow(striker, target, random);
      if (life[target]! <= 0) this.fell(target);
      if (life[striker]! <= 0) this.fell(striker);
    }
  }

  protected blow(striker: number, target: number, random: Random): void {
    const { cells } = this.sheet;
    const dodge = cells[target * WIDTH + DODGE]!;
    if (dodge > 0 && random.next() < dodge) this.events?.push({ type: 'dodge', attacker: striker, defender: target });
    else this.land(striker, target, random);

    const venom = this.venom[striker]!;
    if (venom > 0) this.affect('poison', striker, this.poisoner[striker]!, -venom);
    const mend = cells[striker * WIDTH + MEND]!;
    if (mend > 0 && this.life[striker]! > 0) this.affect('mend', this.neediestBeside(striker), striker, toUnits(mend));
  }

  private land(striker: number, target: number, random: Random): void {
    const { life } = this;
    const { cells } = this.sheet;
    const at = striker * WIDTH;
    const crit = cells[at + CRIT]!;
    const isCritical = crit > 0 && random.next() < crit;
    const rage = cells[at + RAGE]!;
    const isRaging = rage > 0 && 2 * life[striker]! <= cells[at + LIFE]!;
    const had = life[target]!;
    const damage = this.hit(striker, target, (isRaging ? 1 + rage : 1) * (isCritical ? 2 : 1), cells[at + PIERCE]!);
    this.events?.push({
      type: 'blow',
      attacker: striker,
      defender: target,
      damage: fromUnits(damage),
      hp: this.hpOf(target),
      ...(isCritical && { crit: true }),
      ...(isRaging && { rage: true }),
      ...(cells[at + PIERCE]! > 0 && cells[target * WIDTH + PROTECTION]! > 0 && { pierce: true }),
    });

    const taken = had - life[target]!;
    if (taken > 0) {
      const drain = cells[at + DRAIN]!;
      if (drain > 0) this.affect('drain', striker, striker, Math.round(taken * drain));
      const thorns = cells[target * WIDTH + THORNS]!;
      if (thorns > 0) this.affect('thorns', striker, target, -Math.round(taken * thorns));
      const poison = cells[at + POISON]!;
      if (poison > 0) this.envenom(target, striker, toUnits(poison));
    }
    this.afterHit(striker, target, damage, taken, random);
  }

  /** Takes a blow's damage from the target, and returns it in full. The pierced share goes past the protection. */
  protected hit(striker: number, target: number, force: number, pierce: number): number {
    const { cells } = this.sheet;
    const attack = Math.round(cells[striker * WIDTH + ATTACK]! * force);
    const pierced = Math.round(attack * pierce);
    const damage = pierced + blowDamage(attack - pierced, cells[target * WIDTH + PROTECTION]!);
    this.life[target] = Math.max(0, this.life[target]! - damage);
    return damage;
  }

  /** Where a class's own hooks act. */
  protected afterHit(_striker: number, _target: number, _damage: number, _taken: number, _random: Random): void {}

  /** Life that comes or goes by other means than a blow. It sets nothing off, so no chain can loop. */
  protected affect(type: Effect['type'], fighter: number, by: number, units: number): void {
    if (units > 0 && this.blows > this.tiresAt && type !== 'revive') return;
    const had = this.life[fighter]!;
    this.changeLife(fighter, units);
    if (this.life[fighter] !== had) this.tell(type, fighter, by, Math.abs(this.life[fighter]! - had));
  }

  protected changeLife(fighter: number, units: number): void {
    const full = this.sheet.cells[fighter * WIDTH + LIFE]!;
    this.life[fighter] = Math.max(0, Math.min(full, this.life[fighter]! + units));
  }

  private envenom(fighter: number, by: number, dose: number): void {
    if (dose <= this.venom[fighter]! || this.life[fighter]! <= 0) return;
    this.venom[fighter] = dose;
    this.poisoner[fighter] = by;
    this.tell('poisoned', fighter, by, dose);
  }

  private tell(type: Effect['type'], fighter: number, by: number, units: number): void {
    this.events?.push({ type, fighter, by, amount: fromUnits(units), hp: this.hpOf(fighter) });
  }

  /** Of the healer and its standing teammates, the one who lacks the most life. Of equals, the first in the roster. */
  private neediestBeside(healer: number): number {
    const { life, ranks } = this;
    const { cells } = this.sheet;
    let neediest = healer;
    let most = cells[healer * WIDTH + LIFE]! - life[healer]!;
    for (let index = 0, size = ranks.teamSize(healer); index < size; index++) {
      const mate = ranks.teammate(healer, index);
      const lack = cells[mate * WIDTH + LIFE]! - life[mate]!;
      if (life[mate]! <= 0 || lack < most || (lack === most && mate > neediest)) continue;
      neediest = mate;
      most = lack;
    }
    return neediest;
  }

  /** A fighter at 0 revives or falls. */
  protected fell(fighter: number): void {
    const { ranks } = this;
    const { cells } = this.sheet;
    const revive = cells[fighter * WIDTH + REVIVE]!;
    this.venom[fighter] = 0;
    if (revive > 0 && !this.hasRevived[fighter]) {
      this.hasRevived[fighter] = 1;
      this.affect('revive', fighter, fighter, Math.max(1, Math.round(cells[fighter * WIDTH + LIFE]! * revive)));
    }
    if (this.life[fighter]! <= 0) {
      // When the last two fall together, neither is first.
      this.events?.push({ type: 'fall', fighter, place: Math.max(2, ranks.standing) });
      ranks.remove(fighter);
    }
    this.goesOn = this.anyoneCanBeHurt();
  }

  protected startingLife(fighter: number): number {
    return this.sheet.cells[fighter * WIDTH + LIFE]!;
  }

  protected natureOf(fighter: number): number {
    const { cells } = this.sheet;
    const at = fighter * WIDTH;
    const strikes = cells[at + ATTACK]! > 0 ? ARMED | (cells[at + PIERCE]! > 0 ? PIERCING : 0) : 0;
    const suffers = cells[at + DODGE]! < 1 ? HITTABLE | (cells[at + PROTECTION]! < toParts(1) ? VULNERABLE : 0) : 0;
    return strikes | suffers;
  }

  private anyoneCanBeHurt(): boolean {
    const { ranks, natures, venom } = this;
    if (ranks.sidesStanding < 2) return false;
    if (!this.mayStall || ranks.opposes(natures, ARMED, VULNERABLE)) return true;
    return ranks.opposes(natures, PIERCING, HITTABLE) || venom.some((dose) => dose > 0);
  }

  protected anyoneHeals(): boolean {
    const { cells } = this.sheet;
    return this.ranks.survivors().some((one) => cells[one * WIDTH + DRAIN]! > 0 || cells[one * WIDTH + MEND]! > 0);
  }

  private verdict(): BattleEnd | undefined {
    const { blows, ranks, goesOn } = this;
    if (goesOn && blows < LIMITS.turns) return undefined;
    const survivors = ranks.survivors();
    if (ranks.sidesStanding === 1) return { type: 'victory', survivors, blows };
    const cause = goesOn ? 'too-long' : survivors.length > 0 ? 'harmless' : 'all-fell';
    return { type: 'draw', survivors, blows, cause };
  }
}
