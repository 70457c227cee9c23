// biome-ignore-all lint/style/noNonNullAssertion: every index is a row's start plus a column, so it is in range
import type { Stats, ThingData } from '../types.ts';
import { ABILITIES, ABILITY_IDS, type Abilities, type AbilityId } from './abilities.ts';
import { fromParts, fromUnits, least, most, ONE_HP, toParts, toUnits, whole } from './units.ts';

/** All that a battle needs to know about a fighter. */
export type Totals = Stats & Abilities;

/** What a thing gives its wearer. */
export type Gifts = Partial<Omit<ThingData, 'name'>>;

export const LIFE = 0;
export const ATTACK = 1;
export const PROTECTION = 2;
const FIRST_ABILITY = 3;
export const WIDTH = FIRST_ABILITY + ABILITY_IDS.length;

export function columnOf(id: AbilityId): number {
  return FIRST_ABILITY + ABILITY_IDS.indexOf(id);
}

const CAPS = Float64Array.from([0, 0, 0, ...ABILITY_IDS.map((id) => ABILITIES[id].max)]);

/** Fighters or things as rows of numbers. Life and attack are in units, protection in parts, abilities as given. */
export class Sheet {
  readonly rows: number;
  readonly cells: Float64Array;
  /** The columns past these are 0 in every row, so the exercise's fighters are dressed in three additions. */
  private used = FIRST_ABILITY;

  constructor(rows: number) {
    this.rows = rows;
    this.cells = new Float64Array(rows * WIDTH);
  }

  static of(fighters: readonly Totals[]): Sheet {
    const sheet = new Sheet(fighters.length);
    for (const [row, fighter] of fighters.entries()) sheet.write(row, fighter);
    return sheet;
  }

  /** Whether any row may have an ability other than dodge. */
  get goesPastDodge(): boolean {
    return this.used > FIRST_ABILITY + 1;
  }

  /** Starts a row anew from units and parts, with no abilities. */
  start(row: number, life: number, attack: number, protection: number): void {
    const { cells, used } = this;
    const at = row * WIDTH;
    cells[at + LIFE] = life;
    cells[at + ATTACK] = attack;
    cells[at + PROTECTION] = protection;
    for (let column = FIRST_ABILITY; column < used; column++) cells[at + column] = 0;
  }

  write(row: number, numbers: Partial<Totals> & Gifts): void {
    const { hp = numbers.life ?? 0, attack = 0, protection = 0 } = numbers;
    this.start(row, toUnits(hp), toUnits(attack), toParts(protection));
    for (let column = FIRST_ABILITY; column < WIDTH; column++) {
      const value = numbers[ABILITY_IDS[column - FIRST_ABILITY]!];
      if (!value) continue;
      this.cells[row * WIDTH + column] = value;
      this.used = Math.max(this.used, column + 1);
    }
  }

  /** Of the abilities that are 0, only `dodge` is given, which every record holds. */
  read(row: number): Totals & { readonly dodge: number } {
    const { cells } = this;
    const at = row * WIDTH;
    const totals: Stats & { dodge: number } & Partial<Record<AbilityId, number>> = {
      hp: fromUnits(cells[at + LIFE]!),
      attack: fromUnits(cells[at + ATTACK]!),
      protection: fromParts(cells[at + PROTECTION]!),
      dodge: 0,
    };
    for (let column = FIRST_ABILITY; column < this.used; column++) {
      if (cells[at + column]) totals[ABILITY_IDS[column - FIRST_ABILITY]!] = cells[at + column]!;
    }
    return totals;
  }

  copy(row: number, from: Sheet, fromRow: number): void {
    const used = Math.max(this.used, from.used);
    this.used = used;
    for (let column = 0; column < used; column++) {
      this.cells[row * WIDTH + column] = from.cells[fromRow * WIDTH + column]!;
    }
  }

  /**
   * Adds `count` rows of `things` to a bare fighter: those that `worn` lists from `first` on. No curse takes the totals
   * below life 1, attack 0 and protection 0, and each ability stays between 0 and its cap.
   */
  dress(row: number, things: Sheet, worn: Int32Array, first: number, count: number): void {
    const { cells } = this;
    const gifts = things.cells;
    const at = row * WIDTH;
    let life = 0;
    let attack = 0;
    let protection = 0;
    for (let slot = first; slot < first + count; slot++) {
      const thing = worn[slot]! * WIDTH;
      life += gifts[thing + LIFE]!;
      attack += gifts[thing + ATTACK]!;
      protection += gifts[thing + PROTECTION]!;
    }
    const bareLife = cells[at + LIFE]!;
    cells[at + LIFE] = most(least(ONE_HP, bareLife), bareLife + life);
    cells[at + ATTACK] = most(0, cells[at + ATTACK]! + attack);
    cells[at + PROTECTION] = most(0, cells[at + PROTECTION]! + protection);

    this.used = Math.max(this.used, things.used);
    for (let column = FIRST_ABILITY; column < things.used; column++) {
      let added = 0;
      for (let slot = first; slot < first + count; slot++) added += gifts[worn[slot]! * WIDTH + column]!;
      if (added === 0) continue;
      // Rounded, so that 70% and 30% make exactly 100%.
      const total = whole((cells[at + column]! + added) * 1e9) / 1e9;
      cells[at + column] = most(0, least(CAPS[column]!, total));
    }
  }
}

/** A fighter, then up to four things, and its own and its class's abilities. */
const fitting = new Sheet(8);
const AFTER_THE_FIGHTER = Int32Array.of(1, 2, 3, 4, 5, 6, 7);

/** The totals of a bare fighter in these things. */
export function dressed(bare: Totals, things: readonly Gifts[]): Totals & { readonly dodge: number } {
  fitting.write(0, bare);
  for (const [slot, thing] of things.entries()) fitting.write(slot + 1, thing);
  fitting.dress(0, fitting, AFTER_THE_FIGHTER, 0, things.length);
  return fitting.read(0);
}
