// biome-ignore-all lint/style/noNonNullAssertion: every index in the hot loop is a fighter, a level or masked

import type { Totals } from '../../games/arena/rules/dress.ts';
import { blowDamage, toParts, toUnits } from '../../games/arena/rules/units.ts';
import { type LifeLevels, lifeLevels } from './life-levels.ts';

// A position is one number whose digits are the fighters' life levels. Every blow that hurts lowers it, so a single
// pass downwards can hand each position's chance on to those that follow. Only the positions within one blow of the
// current one are held, in a ring.

const BUDGET = {
  /** Positions times pairs of fighters: a few seconds. */
  steps: 8e8,
  /** Cells of the ring: 128 MB. */
  cells: 2 ** 24,
  /** Different wounds that one fighter can survive. */
  wounds: 200_000,
};

/** Arithmetic on numbers much smaller than this is very slow, and no sum of them could show in a result. */
const NEGLIGIBLE = 1e-290;

export interface SolvedBattle {
  readonly wins: number[];
  readonly draw: number;
  readonly blows: number;
}

/** One fighter's place in a position. */
interface Digit {
  readonly fighter: number;
  readonly hitChance: number;
  /** By level, then attacker: how far a blow lowers the position. 0 for a blow that cannot hurt. */
  readonly drops: Int32Array;
  readonly unhurt: number;
  level: number;
}

function levelsOf(fighters: readonly Totals[]): LifeLevels[] | undefined {
  const found: LifeLevels[] = [];
  let steps = fighters.length * (fighters.length - 1);
  for (const [defender, { hp, protection, dodge = 0 }] of fighters.entries()) {
    // Each fighter still to come has at least two levels.
    if (steps * 2 ** (fighters.length - defender) > BUDGET.steps) return undefined;
    const damages = fighters.map(({ attack }, attacker) =>
      attacker === defender || dodge >= 1 ? 0 : blowDamage(toUnits(attack), toParts(protection)),
    );
    const levels = lifeLevels(toUnits(hp), damages, BUDGET.wounds);
    if (!levels) return undefined;
    found.push(levels);
    steps *= levels.length;
  }
  return steps > BUDGET.steps ? undefined : found;
}

/** The fighter with the most levels becomes the highest digit, which keeps the ring small. */
function digitsOf(fighters: readonly Totals[], levels: readonly LifeLevels[]): { digits: Digit[]; positions: number } {
  let positions = 1;
  const digits = [...levels.entries()]
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([fighter, own]) => {
      const drops = Int32Array.from(own.flatMap((row, level) => row.map((after) => (level - after) * positions)));
      positions *= own.length;
      const unhurt = own.length - 1;
      return { fighter, hitChance: 1 - (fighters[fighter]!.dodge ?? 0), drops, unhurt, level: unhurt };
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

/** The chances, summed over all pairs of the living, that a blow hurts. */
function hurtWeight(living: readonly Digit[], count: number): number {
  let weight = 0;
  for (const { drops, level, hitChance } of living) {
    for (const { fighter } of living) if (drops[level * count + fighter]! > 0) weight += hitChance;
  }
  return weight;
}

function sweep(digits: readonly Digit[], positions: number, ring: Float64Array): SolvedBattle {
  const count = digits.length;
  const mask = ring.length - 1;
  const solved = { wins: digits.map(() => 0), draw: 0, blows: 0 };
  let living = digits;
  let weight = 0;
  let stale = true;
  ring[(positions - 1) & mask] = 1;
  for (let position = positions - 1; position > 0; position--, stale = countDown(digits) || stale) {
    const chance = ring[position & mask]!;
    ring[position & mask] = 0;
    if (chance < NEGLIGIBLE) continue;
    if (stale) {
      living = digits.filter(({ level }) => level > 0);
      weight = hurtWeight(living, count);
      stale = false;
    }
    if (living.length === 1) solved.wins[living[0]!.fighter]! += chance;
    else if (weight === 0) solved.draw += chance;
    if (weight === 0) continue;

    // Blows that change nothing only delay those that hurt, so these share the whole chance between them.
    const share = chance / weight;
    solved.blows += share * living.length * (living.length - 1);
    for (let defender = 0; defender < living.length; defender++) {
      const { drops, level, hitChance } = living[defender]!;
      for (let attacker = 0; attacker < living.length; attacker++) {
        const drop = drops[level * count + living[attacker]!.fighter]!;
        if (drop > 0) ring[(position - drop) & mask]! += share * hitChance;
      }
    }
  }
  return solved;
}

/** The exact outcome of a battle in which everyone fights alone, or undefined past the budget. */
export function solveBattle(fighters: readonly Totals[]): SolvedBattle | undefined {
  const levels = levelsOf(fighters);
  if (!levels) return undefined;
  const { digits, positions } = digitsOf(fighters, levels);
  const reach = Math.max(...digits.map(({ drops }) => drops.reduce((most, drop) => Math.max(most, drop))));
  const cells = 2 ** Math.ceil(Math.log2(reach + 1));
  return cells > BUDGET.cells ? undefined : sweep(digits, positions, new Float64Array(cells));
}
