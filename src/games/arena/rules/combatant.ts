// biome-ignore-all lint/style/noNonNullAssertion: every index is a row's start plus a column, so it is in range
import type { AbilityId } from './abilities.ts';
import { ATTACK, columnOf, LIFE, PROTECTION, type Sheet, WIDTH } from './dress.ts';
import { exposureOf, powerOf, toUnits } from './units.ts';

const DODGE = columnOf('dodge');
const CRIT = columnOf('crit');
const RAGE = columnOf('rage');
const PIERCE = columnOf('pierce');
const DRAIN = columnOf('drain');
const THORNS = columnOf('thorns');
const POISON = columnOf('poison');
const MEND = columnOf('mend');
const REVIVE = columnOf('revive');

/** A field that starts as a fraction is kept as a plain double, and is then changed in place. */
const UNSET = 0.5;

/**
 * A fighter in a battle, made once and used for every run. Life, `poison` and `mend` are in units.
 * The battle reads these fields much faster than it would a sheet's cells.
 */
export class Combatant implements Record<AbilityId, number> {
  /** Its place in the roster. */
  readonly index: number;
  /** Its place among those who stand, or −1. */
  slot = -1;
  side = 0;
  /** With teams: which file of the ranks it stands in. */
  file = 0;
  /** Never below 0. */
  life = UNSET;
  fullLife = UNSET;
  /** The two factors of a blow's damage: the striker's and the target's. */
  power = UNSET;
  exposure = UNSET;
  dodge = UNSET;
  crit = UNSET;
  rage = UNSET;
  pierce = UNSET;
  drain = UNSET;
  thorns = UNSET;
  poison = UNSET;
  mend = UNSET;
  revive = UNSET;
  /** What it loses at each of its own blows, and whose poison that is. */
  venom = UNSET;
  poisoner = 0;
  hasRevived = false;
  /** A class with its own rules may do anything, so it never brings about an early draw. */
  hasOwnRules = false;

  constructor(index: number) {
    this.index = index;
    this.crit = this.rage = this.pierce = this.drain = this.thorns = this.poison = this.mend = this.revive = 0;
  }

  get isArmed(): boolean {
    return this.power > 0 || this.hasOwnRules;
  }

  get isHittable(): boolean {
    return this.dodge < 1 || this.hasOwnRules;
  }

  get isVulnerable(): boolean {
    return (this.dodge < 1 && this.exposure > 0) || this.hasOwnRules;
  }

  read({ cells, goesPastDodge }: Sheet): void {
    const at = this.index * WIDTH;
    this.fullLife = cells[at + LIFE]!;
    this.power = powerOf(cells[at + ATTACK]!);
    this.exposure = exposureOf(cells[at + PROTECTION]!);
    this.dodge = cells[at + DODGE]!;
    if (!goesPastDodge) return;
    this.crit = cells[at + CRIT]!;
    this.rage = cells[at + RAGE]!;
    this.pierce = cells[at + PIERCE]!;
    this.drain = cells[at + DRAIN]!;
    this.thorns = cells[at + THORNS]!;
    this.poison = toUnits(cells[at + POISON]!);
    this.mend = toUnits(cells[at + MEND]!);
    this.revive = cells[at + REVIVE]!;
  }
}
