// biome-ignore-all lint/style/noNonNullAssertion: every index is a fighter, a thing or a class, so it is in range
import type { Random } from '../../../engine/random.ts';
import { armouryPerFighter, fighterRolls, thingRolls } from '../defaults.ts';
import { FIGHTER_FIELDS, MOST_THINGS_WORN } from '../fields.ts';
import type { FighterClass } from '../fighter-class.ts';
import { fighterNameRolls, thingNameRolls } from '../names.ts';
import { type ArenaPlan, classesIn } from '../settings.ts';
import { sidesOf } from '../teams.ts';
import type { Stats, ThingData } from '../types.ts';
import { onlyAbilities } from './abilities.ts';
import { Sheet } from './dress.ts';
import { most, ONE_HP, toParts, toUnits } from './units.ts';

const ONE_PERCENT = toParts(0.01);

/** Draws the names, each at its point in the order of the dice. */
export interface Namer {
  things(count: number, random: Random): void;
  fighters(random: Random): void;
}

/** Changes a fighter's base stats just after they are rolled. */
export type Retouch = (base: Stats, fighter: number, classId: string) => Stats;

/** `Random.between` for small whole numbers, in about half the time. */
function between(min: number, max: number, random: Random): number {
  return min + ((random.next() * (max - min + 1)) | 0);
}

function waste(rolls: number, random: Random): void {
  for (let roll = 0; roll < rolls; roll++) random.next();
}

/** The numbers from `first` on, of which the first `size` are a random few. It rolls as `Random.sample` does. */
function shuffle(pool: Int32Array, first: number, count: number, size: number, random: Random): void {
  for (let index = 0; index < count; index++) pool[index] = first + index;
  for (let index = 0; index < size; index++) {
    const other = between(index, count - 1, random);
    const drawn = pool[other]!;
    pool[other] = pool[index]!;
    pool[index] = drawn;
  }
}

export function rollThingsInto(things: Sheet, first: number, count: number, random: Random): void {
  const [leastPercent, mostPercent] = thingRolls.protection;
  const [leastAttack, mostAttack] = thingRolls.attack;
  const [leastLife, mostLife] = thingRolls.life;
  for (let row = first; row < first + count; row++) {
    const percent = between(leastPercent, mostPercent, random);
    const attack = between(leastAttack, mostAttack, random);
    things.start(row, between(leastLife, mostLife, random) * ONE_HP, attack * ONE_HP, percent * ONE_PERCENT);
  }
}

/** A fighter's class and own abilities are worn like two more things. */
const SLOTS = MOST_THINGS_WORN + 2;

/** Deals a plan's numbers again and again into the same arrays. It builds no names and no objects. */
export class Dealer {
  /** Each fighter's totals. */
  readonly fighters: Sheet;
  readonly sides: Int32Array | undefined;
  /** Those that can enter, and each fighter's index among them. */
  readonly classes: readonly FighterClass[];
  readonly classIndex: Int32Array;
  /** Rows: the things that the plan gives, those that are rolled, then abilities. */
  readonly things: Sheet;
  readonly given: readonly ThingData[];
  private readonly plan: ArenaPlan;
  private readonly retouch: Retouch | undefined;
  /** By fighter: hp, attack and protection as listed, or NaN; and as dealt. */
  private readonly listed: Float64Array;
  private readonly bases: Float64Array;
  private readonly listedClass: Int32Array;
  /** By class, then by listed fighter: the row of its abilities, or −1. */
  private readonly abilityRows: Int32Array;
  private readonly worn: Int32Array;
  private readonly wornCount: Int32Array;
  /** The fighters to be dressed at random, and how many things each wants. */
  private readonly undressed: Int32Array;
  private readonly wanted: Int32Array;
  private readonly pile: Int32Array;
  private readonly queue: Int32Array;
  private readonly nameRolls: number;

  constructor(plan: ArenaPlan, retouch?: Retouch) {
    const { count, listed } = plan;
    this.plan = plan;
    this.retouch = retouch;
    this.fighters = new Sheet(count);
    this.sides = plan.teams ? Int32Array.from({ length: count }, () => plan.teams! - 1) : sidesOf(listed, count);
    this.classes = classesIn(plan);
    this.classIndex = new Int32Array(count);
    this.listed = new Float64Array(3 * count).fill(Number.NaN);
    this.bases = new Float64Array(3 * count);
    this.listedClass = new Int32Array(count).fill(-1);
    this.worn = new Int32Array(SLOTS * count);
    this.wornCount = new Int32Array(count);
    this.undressed = Int32Array.from(this.classIndex.keys()).filter((fighter) => !listed[fighter]?.things);
    this.wanted = new Int32Array(count);
    this.queue = new Int32Array(count);
    this.nameRolls = fighterNameRolls(
      count - listed.length,
      listed.map(({ name }) => name),
    );

    const given = [...plan.spare];
    const classIndexes = new Map(this.classes.map((kind, index) => [kind, index]));
    for (const [fighter, { kind, things = [], hp, attack, protection }] of listed.entries()) {
      this.listed.set([hp ?? Number.NaN, attack ?? Number.NaN, protection ?? Number.NaN], 3 * fighter);
      if (kind) this.listedClass[fighter] = classIndexes.get(kind)!;
      for (const thing of things) this.worn[SLOTS * fighter + this.wornCount[fighter]!++] = given.push(thing) - 1;
    }
    this.given = given;
    const mostRolled = plan.armoury ? 0 : armouryPerFighter[1] * count;
    const abilities = [...this.classes, ...listed].map(onlyAbilities);
    this.pile = new Int32Array(Math.max(mostRolled, plan.spare.length));
    this.things = new Sheet(given.length + mostRolled + abilities.length);
    for (const [row, thing] of given.entries()) this.things.write(row, thing);
    this.abilityRows = Int32Array.from(abilities, (own, index) => {
      const row = given.length + mostRolled + index;
      this.things.write(row, own);
      return Object.keys(own).length > 0 ? row : -1;
    });
  }

  /** Without a namer the names' dice are drawn and dropped, so the numbers are the same either way. */
  deal(random: Random, namer?: Namer): void {
    const { count, armoury, spare, teams } = this.plan;
    const rolled = armoury ? 0 : random.between(armouryPerFighter[0] * count, armouryPerFighter[1] * count);
    if (namer) namer.things(rolled, random);
    else waste(thingNameRolls(rolled), random);
    rollThingsInto(this.things, this.given.length, rolled, random);
    if (namer) namer.fighters(random);
    else waste(this.nameRolls, random);
    this.shareOut(armoury ? 0 : this.given.length, armoury ? spare.length : rolled, random);
    for (let fighter = 0; fighter < count; fighter++) this.rollFighter(fighter, random);
    if (!teams) return;
    // Last, so that a seed brings the same fighters with teams as without.
    shuffle(this.queue, 0, count, count, random);
    for (let turn = 0; turn < count; turn++) this.sides![this.queue[turn]!] = turn % teams;
  }

  /** Rolls what is not listed, and works out the totals. A class left to chance is one of `choices`, from `first` on. */
  rollFighter(fighter: number, random: Random, first = 0, choices: number = this.plan.rollable.length): void {
    const { listed, bases, worn } = this;
    const index =
      this.listedClass[fighter]! >= 0 ? this.listedClass[fighter]! : between(first, first + choices - 1, random);
    const kind = this.classes[index]!;
    const at = 3 * fighter;
    this.classIndex[fighter] = index;
    const { hp, attack, protection } = fighterRolls;
    bases[at] = listed[at]! >= 0 ? listed[at]! : between(hp[0], hp[1], random);
    bases[at + 1] = listed[at + 1]! >= 0 ? listed[at + 1]! : between(attack[0], attack[1], random);
    bases[at + 2] = listed[at + 2]! >= 0 ? listed[at + 2]! : between(protection[0], protection[1], random) / 100;
    // The dice are thrown even for a stat that the class is given, so the rest of a seed's deal stays the same.
    if (kind.rolled && this.listedClass[fighter]! < 0)
      this.setBase(fighter, { ...this.baseOf(fighter), ...kind.rolled });
    if (this.retouch) this.setBase(fighter, this.retouch(this.baseOf(fighter), fighter, kind.id));

    const life = toUnits(most(FIGHTER_FIELDS.hp.min, bases[at]! * kind.hp));
    this.fighters.start(
      fighter,
      life,
      toUnits(bases[at + 1]! * kind.attack),
      toParts(bases[at + 2]! * kind.protection),
    );
    let end = SLOTS * fighter + this.wornCount[fighter]!;
    if (this.abilityRows[index]! >= 0) worn[end++] = this.abilityRows[index]!;
    const own = fighter < this.plan.listed.length ? this.abilityRows[this.classes.length + fighter]! : -1;
    if (own >= 0) worn[end++] = own;
    this.fighters.dress(fighter, this.things, worn, SLOTS * fighter, end - SLOTS * fighter);
  }

  classOf(fighter: number): FighterClass {
    return this.classes[this.classIndex[fighter]!]!;
  }

  baseOf(fighter: number): Stats {
    const { bases } = this;
    return { hp: bases[3 * fighter]!, attack: bases[3 * fighter + 1]!, protection: bases[3 * fighter + 2]! };
  }

  /** Rows of `things`. */
  wornBy(fighter: number): number[] {
    return [...this.worn.subarray(SLOTS * fighter, SLOTS * fighter + this.wornCount[fighter]!)];
  }

  private setBase(fighter: number, { hp, attack, protection }: Stats): void {
    this.bases[3 * fighter] = hp;
    this.bases[3 * fighter + 1] = attack;
    this.bases[3 * fighter + 2] = protection;
  }

  /** 1 to 4 of these rows for each undressed fighter. Everyone gets one before anyone gets two. */
  private shareOut(firstThing: number, things: number, random: Random): void {
    const { undressed, wanted, pile, queue, worn, wornCount } = this;
    const count = undressed.length;
    for (let index = 0; index < count; index++) {
      wanted[index] = between(1, MOST_THINGS_WORN, random);
      wornCount[undressed[index]!] = 0;
    }
    let left = Math.min(things, count * MOST_THINGS_WORN);
    shuffle(pile, firstThing, things, left, random);
    // When things run short, it is not always the end of the list that goes without.
    shuffle(queue, 0, count, count, random);
    for (let pass = 1; pass <= MOST_THINGS_WORN; pass++) {
      for (let turn = 0; turn < count && left > 0; turn++) {
        const fighter = undressed[queue[turn]!]!;
        const takes = Number(wanted[queue[turn]!]! >= pass);
        // Written even if it is not taken, and then not counted: an `if` would be mispredicted half the time.
        worn[SLOTS * fighter + pass - 1] = pile[left - 1]!;
        wornCount[fighter]! += takes;
        left -= takes;
      }
    }
  }
}
