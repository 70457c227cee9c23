// biome-ignore-all lint/style/noNonNullAssertion: every index in the hot loop is a fighter, a level or masked

import type { AbilityId } from '../../games/arena/rules/abilities.ts';
import type { Totals } from '../../games/arena/rules/dress.ts';
import { exposureOf, pierced, powerOf, toParts, toUnits, whole } from '../../games/arena/rules/units.ts';
import { type LifeLevels, lifeLevels } from './life-levels.ts';

// A position is one number whose digits are the fighters' life levels. Every blow that hurts lowers it, so a single
// pass downwards can hand each position's chance on to those that follow. Only the positions within one blow of the
// current one are held, in a ring.

/** The abilities that it knows. With any other, a blow depends on more than the target's life, or changes more. */
export const SOLVED_ABILITIES: readonly AbilityId[] = ['dodge', 'crit', 'pierce'];

const BUDGET = {
  /** Positions times the blows that each may see: a few seconds. */
  steps: 8e8,
  /** Cells of the ring: 128 MB. */
  cells: 2 ** 24,
  /** Different wounds that one fighter can survive. */
  wounds: 200_000,
};

/** Arithmetic on numbers much smaller than this is very slow, and no sum of them could show in a result. */
const NEGLIGIBLE = 1e-290;

export interface SolvedBattle {
  /** By side. */
  readonly wins: number[];
  readonly draw: number;
  readonly blows: number;
}

/** One way in which a fighter strikes: plainly, or with a crit. */
interface Strike {
  readonly striker: number;
  readonly chance: number;
  readonly force: number;
}

/** One fighter's place in a position. */
interface Digit {
  readonly fighter: number;
  readonly side: number;
  readonly hitChance: number;
  /** By level, then strike: how far a blow lowers the position. 0 for a blow that cannot hurt. */
  readonly drops: Int32Array;
  readonly unhurt: number;
  level: number;
}

function strikesOf(fighters: readonly Totals[]): Strike[] {
  const strikes = fighters.flatMap(({ crit = 0 }, striker) => [
    { striker, chance: 1 - crit, force: 1 },
    { striker, chance: crit, force: 2 },
  ]);
  return strikes.filter(({ chance }) => chance > 0);
}

function levelsOf(
  fighters: readonly Totals[],
  sides: ArrayLike<number>,
  strikes: readonly Strike[],
): LifeLevels[] | undefined {
  const found: LifeLevels[] = [];
  let steps = strikes.length * (fighters.length - 1);
  for (const [defender, { hp, protection, dodge = 0 }] of fighters.entries()) {
    // Each fighter still to come has at least two levels.
    if (steps * 2 ** (fighters.length - defender) > BUDGET.steps) return undefined;
    const damages = strikes.map(({ striker, force }) => {
      const { attack, pierce = 0 } = fighters[striker]!;
      const isSafe = sides[striker] === sides[defender] || dodge >= 1;
      return isSafe ? 0 : whole(powerOf(toUnits(attack)) * force * pierced(exposureOf(toParts(protection)), pierce));
    });
    const levels = lifeLevels(toUnits(hp), damages, BUDGET.wounds);
    if (!levels) return undefined;
    found.push(levels);
    steps *= levels.length;
  }
  return steps > BUDGET.steps ? undefined : found;
}

/** The fighter with the most levels becomes the highest digit, which keeps the ring small. */
function digitsOf(
  fighters: readonly Totals[],
  sides: ArrayLike<number>,
  levels: readonly LifeLevels[],
): { digits: Digit[]; positions: number } {
  let positions = 1;
  const digits = [...levels.entries()]
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([fighter, own]) => {
      const drops = Int32Array.from(own.flatMap((row, level) => row.map((after) => (level - after) * positions)));
      positions *= own.length;
      const unhurt = own.length - 1;
      const hitChance = 1 - (fighters[fighter]!.dodge ?? 0);
      return { fighter, side: sides[fighter]!, hitChance, drops, unhurt, level: unhurt };
    });
  return { digits, positions };
}

/** Moves the digits to the next lower position. Returns whether anyone fell or rose. */
function countDown(digits: readonly Digit[]): boolean {
  for (let place = 0; place < digits.length; place++) {
    const digit = digits[place]!;
    if (digit.level > 0) {
      digit.level -= 1;
      return place > 0 || digit.level === 0;
    }
    digit.level = digit.unhurt;
  }
  return true;
}

/** The blows that can hurt while just these fighters stand. Any of them may strike, at any of its enemies. */
class Prospect {
  /** For each such blow: its target's place among the digits, its strike, and its chance times `pairs`. */
  readonly targets: Int32Array;
  readonly strikes: Int32Array;
  readonly weights: Float64Array;
  count = 0;
  weight = 0;
  pairs = 0;
  /** The one side that is left, or −1. */
  winner = -1;
  private readonly digits: readonly Digit[];
  /** By fighter. */
  private readonly ways: readonly (readonly (Strike & { readonly index: number })[])[];
  private readonly width: number;
  private readonly sizes: Int32Array;
  private standing = -1;

  constructor(digits: readonly Digit[], strikes: readonly Strike[]) {
    const numbered = strikes.map((strike, index) => ({ ...strike, index }));
    this.digits = digits;
    this.ways = digits.map((_, fighter) => numbered.filter(({ striker }) => striker === fighter));
    this.width = strikes.length;
    this.sizes = new Int32Array(digits.length);
    this.targets = new Int32Array(digits.length * strikes.length);
    this.strikes = new Int32Array(this.targets.length);
    this.weights = new Float64Array(this.targets.length);
  }

  /** Looks at the digits again. The budget lets in fewer fighters than a number has bits. */
  update(): void {
    const { digits, sizes } = this;
    let standing = 0;
    for (const { level } of digits) standing = 2 * standing + Number(level > 0);
    if (standing === this.standing) return;
    this.standing = standing;
    const living = digits.filter(({ level }) => level > 0);
    sizes.fill(0);
    for (const { side } of living) sizes[side]! += 1;
    this.pairs = living.length * (living.length - 1);
    this.winner = sizes.indexOf(living.length);
    this.count = 0;
    this.weight = 0;
    for (let place = 0; place < digits.length; place++) {
      const { drops, level, hitChance } = digits[place]!;
      if (level === 0) continue;
      for (const { fighter, side } of living) {
        for (const { index, chance } of this.ways[fighter]!) {
          if (drops[level * this.width + index] === 0) continue;
          const weight = hitChance * chance * ((living.length - 1) / (living.length - sizes[side]!));
          this.targets[this.count] = place;
          this.strikes[this.count] = index;
          this.weights[this.count++] = weight;
          this.weight += weight;
        }
      }
    }
  }
}

function sweep(digits: readonly Digit[], ways: readonly Strike[], positions: number, ring: Float64Array): SolvedBattle {
  const width = ways.length;
  const mask = ring.length - 1;
  const solved = { wins: digits.map(() => 0), draw: 0, blows: 0 };
  const prospect = new Prospect(digits, ways);
  const { targets, strikes, weights } = prospect;
  let stale = true;
  ring[(positions - 1) & mask] = 1;
  for (let position = positions - 1; position > 0; position--, stale = countDown(digits) || stale) {
    const chance = ring[position & mask]!;
    ring[position & mask] = 0;
    if (chance < NEGLIGIBLE) continue;
    if (stale) prospect.update();
    stale = false;
    const { count, weight, pairs, winner } = prospect;
    if (winner >= 0) solved.wins[winner]! += chance;
    else if (count === 0) solved.draw += chance;
    if (count === 0) continue;

    // Blows that change nothing only delay those that hurt, so these share the whole chance between them.
    const share = chance / weight;
    solved.blows += share * pairs;
    for (let blow = 0; blow < count; blow++) {
      const { drops, level } = digits[targets[blow]!]!;
      ring[(position - drops[level * width + strikes[blow]!]!) & mask]! += share * weights[blow]!;
    }
  }
  return solved;
}

/** The exact outcome of a battle, or undefined past the budget. Without `sides`, everyone fights alone. */
export function solveBattle(
  fighters: readonly Totals[],
  sides: ArrayLike<number> = [...fighters.keys()],
): SolvedBattle | undefined {
  const strikes = strikesOf(fighters);
  const levels = levelsOf(fighters, sides, strikes);
  if (!levels) return undefined;
  const { digits, positions } = digitsOf(fighters, sides, levels);
  const reach = Math.max(...digits.map(({ drops }) => drops.reduce((most, drop) => Math.max(most, drop))));
  const cells = 2 ** Math.ceil(Math.log2(reach + 1));
  return cells > BUDGET.cells ? undefined : sweep(digits, strikes, positions, new Float64Array(cells));
}
