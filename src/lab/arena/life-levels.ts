import { itemAt } from '../../engine/lists.ts';

/**
 * The states that one fighter's life can be in. Level 0 is fallen, and the last is unhurt.
 * `levels[level][attacker]` is the level that a blow from that attacker leads to.
 */
export type LifeLevels = readonly (readonly number[])[];

/** Every total of these blows that is less than `life`, ascending, or undefined if there are more than `most`. */
function survivableWounds(life: number, blows: readonly number[], most: number): number[] | undefined {
  const wounds = [0];
  // For each blow, the least wound that it has not been added to yet.
  const cursors = blows.map((blow) => ({ blow, at: 0 }));
  while (wounds.length <= most) {
    const next = Math.min(...cursors.map(({ blow, at }) => itemAt(wounds, at) + blow));
    if (next >= life) return wounds;
    wounds.push(next);
    for (const cursor of cursors) if (itemAt(wounds, cursor.at) + cursor.blow === next) cursor.at += 1;
  }
  return undefined;
}

/**
 * `damages` is what each attacker does to this fighter, in units like `life`. Wounds that differ, yet fall to exactly
 * the same runs of blows, share a level: for four fighters that leaves about a hundredth of the positions.
 */
export function lifeLevels(life: number, damages: readonly number[], mostWounds: number): LifeLevels | undefined {
  const wounds = survivableWounds(life, [...new Set(damages.filter((damage) => damage > 0))], mostWounds);
  if (!wounds) return undefined;
  const levels = [damages.map(() => 0)];
  const levelOf = new Map<number, number>();
  for (const wound of wounds.toReversed()) {
    const top = levels.length - 1;
    const after = damages.map((damage) => (damage > 0 ? (levelOf.get(wound + damage) ?? 0) : top + 1));
    const differs = (level: number, attacker: number): boolean => level <= top && level !== levels[top]?.[attacker];
    if (top === 0 || after.some(differs)) levels.push(after);
    levelOf.set(wound, levels.length - 1);
  }
  return levels;
}
