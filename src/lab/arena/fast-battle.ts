// biome-ignore-all lint/style/noNonNullAssertion: every index in the hot loop is a slot or a fighter, so it is in range
import { LIMITS } from '../../engine/limits.ts';
import type { Random } from '../../engine/random.ts';
import type { Fighter } from '../../games/arena/types.ts';
import { blowDamage, toParts, toUnits } from '../../games/arena/units.ts';

/** All that the lab needs to know about a fighter. */
export type Totals = Pick<Fighter, 'hp' | 'attack' | 'protection' | 'dodge'>;

/** What `fight` returns in place of a survivor. */
export const DRAW = -1;

/** Past this many fighters, working out every pair's damage beforehand costs more than it saves. */
const MOST_TABLED = 64;

/**
 * The played `Battle` with the same dice but no events and no allocation, for fighting one roster many times.
 * A test holds the two together, seed for seed.
 */
export class FastBattle {
  /** The length of the last fight. */
  blows = 0;
  private readonly count: number;
  private readonly inTeams: boolean;
  private readonly sides: Int32Array;
  private readonly fullLife: Float64Array;
  private readonly attack: Float64Array;
  private readonly protection: Float64Array;
  private readonly dodge: Float64Array;
  /** By attacker, then defender. Empty for a crowd. */
  private readonly damage: Float64Array;
  private readonly life: Float64Array;
  /** Fighters by slot. The last takes the place of one who falls. */
  private readonly living: Int32Array;
  /** With teams: the living slots of each of the two, in order, and how many they are. */
  private readonly teamSlots: Int32Array;
  private readonly teamSizes = new Int32Array(2);
  /** Whether someone cannot hurt or be hurt, without which there is no early draw. */
  private mayStall = false;

  /** `teams` gives each fighter one of two sides. Without it, everyone fights alone. */
  constructor(fighters: readonly Totals[], teams?: readonly (0 | 1)[]) {
    const count = fighters.length;
    this.count = count;
    this.inTeams = teams !== undefined;
    this.sides = Int32Array.from(teams ?? fighters.keys());
    this.fullLife = new Float64Array(count);
    this.attack = new Float64Array(count);
    this.protection = new Float64Array(count);
    this.dodge = new Float64Array(count);
    this.damage = new Float64Array(count <= MOST_TABLED ? count * count : 0);
    this.life = new Float64Array(count);
    this.living = new Int32Array(count);
    this.teamSlots = new Int32Array(2 * count);
    this.enter(fighters);
  }

  /** Puts as many other fighters in the place of these, which is much cheaper than a new battle. */
  enter(fighters: readonly Totals[]): void {
    const { count, damage } = this;
    this.mayStall = false;
    for (let index = 0; index < count; index++) {
      const fighter = fighters[index]!;
      this.fullLife[index] = toUnits(fighter.hp);
      this.attack[index] = toUnits(fighter.attack);
      this.protection[index] = toParts(fighter.protection);
      this.dodge[index] = fighter.dodge;
      this.mayStall ||= !this.isArmed(index) || !this.isVulnerable(index);
    }
    if (damage.length === 0) return;
    for (let attacker = 0; attacker < count; attacker++) {
      for (let defender = 0; defender < count; defender++) {
        damage[attacker * count + defender] = this.blow(attacker, defender);
      }
    }
  }

  /** Fights once from full life. Returns the index of the winner (with teams, of one of the winners), or `DRAW`. */
  fight(random: Random, mostBlows: number = LIMITS.turns): number {
    const { count, inTeams, damage, dodge, fullLife, life, living } = this;
    const tabled = damage.length > 0;
    for (let index = 0; index < count; index++) {
      life[index] = fullLife[index]!;
      living[index] = index;
    }
    let standing = count;
    let blows = 0;
    let goesOn = this.regroup(standing);
    while (goesOn && blows < mostBlows) {
      let attackerSlot: number;
      let defenderSlot: number;
      if (inTeams) {
        attackerSlot = random.below(standing);
        defenderSlot = this.pickEnemy(attackerSlot, random);
      } else {
        ({ first: attackerSlot, second: defenderSlot } = random.pair(standing));
      }
      const attacker = living[attackerSlot]!;
      const defender = living[defenderSlot]!;
      blows += 1;
      if (dodge[defender]! > 0 && random.next() < dodge[defender]!) continue;

      const left = life[defender]! - (tabled ? damage[attacker * count + defender]! : this.blow(attacker, defender));
      life[defender] = left;
      if (left > 0) continue;
      standing -= 1;
      living[defenderSlot] = living[standing]!;
      goesOn = this.regroup(standing);
    }
    this.blows = blows;
    return this.hasOpponents(standing) ? DRAW : living[0]!;
  }

  private blow(attacker: number, defender: number): number {
    return blowDamage(this.attack[attacker]!, this.protection[defender]!);
  }

  private sideAt(slot: number): number {
    return this.sides[this.living[slot]!]!;
  }

  private formTeams(standing: number): void {
    const { count, teamSlots, teamSizes } = this;
    teamSizes[0] = teamSizes[1] = 0;
    for (let slot = 0; slot < standing; slot++) {
      const side = this.sideAt(slot);
      teamSlots[side * count + teamSizes[side]!++] = slot;
    }
  }

  private pickEnemy(attackerSlot: number, random: Random): number {
    const side = 1 - this.sideAt(attackerSlot);
    return this.teamSlots[side * this.count + random.below(this.teamSizes[side]!)]!;
  }

  private hasOpponents(standing: number): boolean {
    return this.inTeams ? this.teamSizes[0]! > 0 && this.teamSizes[1]! > 0 : standing > 1;
  }

  private isArmed(fighter: number): boolean {
    return this.attack[fighter]! > 0;
  }

  private isVulnerable(fighter: number): boolean {
    return this.protection[fighter]! < toParts(1) && this.dodge[fighter]! < 1;
  }

  /** Takes stock at the start and after a fall. Returns whether any survivor can still hurt an opponent. */
  private regroup(standing: number): boolean {
    if (this.inTeams) this.formTeams(standing);
    return this.mayStall ? this.hasThreat(standing) : this.hasOpponents(standing);
  }

  /** Someone armed and someone vulnerable are opponents, unless all such fighters are on one side. */
  private hasThreat(standing: number): boolean {
    let [armed, vulnerable, opposed] = [false, false, false];
    let firstSide: number | undefined;
    for (let slot = 0; slot < standing; slot++) {
      const fighter = this.living[slot]!;
      if (!this.isArmed(fighter) && !this.isVulnerable(fighter)) continue;
      firstSide ??= this.sideAt(slot);
      armed ||= this.isArmed(fighter);
      vulnerable ||= this.isVulnerable(fighter);
      opposed ||= this.sideAt(slot) !== firstSide;
      if (armed && vulnerable && opposed) return true;
    }
    return false;
  }
}
