// biome-ignore-all lint/style/noNonNullAssertion: every index is a slot or a side, so it is in range
import type { Random } from '../../../engine/random.ts';
import type { Combatant } from './combatant.ts';

/** A large team is searched for its neediest in files of so many, or thousands of healers would take minutes. */
const FILE = 64;

/** Of equals, the first in the roster. Nobody at 0 is healed. */
function needier(one: Combatant, other: Combatant): Combatant {
  const lead = other.fullLife - other.life - (one.fullLife - one.life);
  return other.life > 0 && (one.life <= 0 || lead > 0 || (lead === 0 && other.index < one.index)) ? other : one;
}

/** Who still stands, and on which side. */
export class Ranks {
  /** By slot, up to `standing`. The last takes the place of one who falls. */
  readonly living: Combatant[];
  standing = 0;
  sidesStanding = 0;
  readonly hasTeams: boolean;
  /** With teams: the living again, side after side and each in the order of its slots, and where each side starts. */
  private readonly grouped: Combatant[];
  private readonly starts: Int32Array;
  /** By file of `grouped`, where it is known. */
  private readonly neediestOf: (Combatant | undefined)[];

  /** `teams` is the number of sides, or 0 where everyone fights alone. */
  constructor(fighters: readonly Combatant[], teams: number) {
    this.living = [...fighters];
    this.hasTeams = teams > 0;
    this.grouped = [...fighters];
    this.starts = new Int32Array(teams + 1);
    this.neediestOf = Array.from({ length: Math.ceil(fighters.length / FILE) });
  }

  /** Stands up, in this order, those who have life and a side. */
  muster(fighters: readonly Combatant[]): void {
    let standing = 0;
    for (const fighter of fighters) {
      fighter.slot = fighter.life > 0 && fighter.side >= 0 ? standing++ : -1;
      if (fighter.slot >= 0) this.living[fighter.slot] = fighter;
    }
    this.standing = standing;
    this.regroup();
  }

  /** With teams: anyone who stands. */
  drawStriker(random: Random): Combatant {
    return this.living[random.below(this.standing)]!;
  }

  /** With teams: any of its enemies. */
  drawEnemy({ side }: Combatant, random: Random): Combatant {
    const start = this.starts[side]!;
    const size = this.starts[side + 1]! - start;
    const enemy = random.below(this.standing - size);
    return this.grouped[enemy + size * Number(enemy >= start)]!;
  }

  remove(fighter: Combatant): void {
    const last = this.living[--this.standing]!;
    this.living[fighter.slot] = last;
    last.slot = fighter.slot;
    fighter.slot = -1;
    this.regroup();
  }

  /** Of the healer and its standing teammates, the one who lacks the most life. */
  neediestBeside(healer: Combatant): Combatant {
    const end = this.starts[healer.side + 1]!;
    let neediest = healer;
    for (let at = this.starts[healer.side]!; at < end; ) {
      const isWholeFile = at % FILE === 0 && at + FILE <= end;
      neediest = needier(neediest, isWholeFile ? this.neediestInFile(at) : this.grouped[at]!);
      at += isWholeFile ? FILE : 1;
    }
    return neediest;
  }

  /** To be told of each change in a standing fighter's life, before anyone mends. */
  noteChange({ file }: Combatant): void {
    this.neediestOf[file] = undefined;
  }

  private neediestInFile(first: number): Combatant {
    this.neediestOf[first / FILE] ??= this.grouped.slice(first, first + FILE).reduce(needier);
    return this.neediestOf[first / FILE]!;
  }

  /** In the order of their slots. */
  survivors(): Combatant[] {
    return this.living.slice(0, this.standing);
  }

  /** Whether someone who `strikes` has an enemy who `suffers`: there is, unless all such are on one side. */
  opposes(strikes: (fighter: Combatant) => boolean, suffers: (fighter: Combatant) => boolean): boolean {
    let [hasStriker, hasSufferer, areOpposed] = [false, false, false];
    let firstSide: number | undefined;
    for (let slot = 0; slot < this.standing; slot++) {
      const fighter = this.living[slot]!;
      if (!strikes(fighter) && !suffers(fighter)) continue;
      firstSide ??= fighter.side;
      hasStriker ||= strikes(fighter);
      hasSufferer ||= suffers(fighter);
      areOpposed ||= fighter.side !== firstSide;
      if (hasStriker && hasSufferer && areOpposed) return true;
    }
    return false;
  }

  private regroup(): void {
    if (this.hasTeams) this.sortBySide();
    else this.sidesStanding = this.standing;
  }

  private sortBySide(): void {
    const { living, grouped, starts, standing } = this;
    for (let side = 0; side < starts.length; side++) starts[side] = 0;
    for (let slot = 0; slot < standing; slot++) starts[living[slot]!.side]! += 1;
    this.sidesStanding = 0;
    for (let side = 0, end = 0; side < starts.length; side++) {
      this.sidesStanding += Number(starts[side]! > 0);
      end += starts[side]!;
      starts[side] = end;
    }
    // Filled from the back, which turns each side's end into its start.
    for (let slot = standing - 1; slot >= 0; slot--) {
      const fighter = living[slot]!;
      const at = --starts[fighter.side]!;
      grouped[at] = fighter;
      fighter.file = (at / FILE) | 0;
      this.noteChange(fighter);
    }
  }
}
