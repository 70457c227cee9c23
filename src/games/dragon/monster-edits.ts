import { LIMITS } from '../../engine/limits.ts';
import { itemAt, sum } from '../../engine/lists.ts';
import { allMoves, movesReached, REPLACED_BY_MOVES } from './monster.ts';
import { USUAL_NAMES } from './move-words.ts';
import { usualMoves } from './rules.ts';
import type { DragonStats, DuelSettings, Monster, MonsterMove } from './types.ts';

// Changes to one number of a monster that leave the whole of it valid.

/** The moves that a dragon begins with. The exercise's three are written as a monster's own would be. */
export function firstMoves(dragon: DragonStats): readonly MonsterMove[] {
  if (dragon.moves) return dragon.moves;
  return usualMoves(dragon)
    .filter(({ chance }) => chance)
    .map(({ intent, chance = 0, damage, ...rest }) => ({
      name: USUAL_NAMES[intent],
      chance: Number(chance.toPrecision(12)),
      ...(damage ? { damage: Math.min(LIMITS.stat, Number(damage.toFixed(2))) } : {}),
      ...rest,
    }));
}

export function mapLists(
  { moves, phases }: Monster,
  change: (moves: readonly MonsterMove[]) => readonly MonsterMove[],
): Monster {
  return { moves: moves && change(moves), phases: phases?.map((phase) => ({ ...phase, moves: change(phase.moves) })) };
}

/**
 * A list with some of its chances given, by index. The other moves share what is left in their old proportions, or
 * evenly if none of them had a chance. The sum is off if no other is left, or if those given pass 100%.
 */
export function withChances(moves: readonly MonsterMove[], given: ReadonlyMap<number, number>): MonsterMove[] {
  const others = moves.filter((_, index) => !given.has(index));
  const had = sum(others.map(({ chance = 0 }) => chance));
  const left = Math.max(0, 1 - sum([...given.values()]));
  return moves.map((move, index) => {
    const share = had > 0 ? (move.chance ?? 0) / had : 1 / others.length;
    const chance = given.get(index) ?? Number((left * share).toFixed(12));
    return chance === (move.chance ?? 0) ? move : { ...move, chance };
  });
}

/** Without the moves and phases that can never happen, as a chance or a threshold at 0% or 100% leaves some. */
export function withoutIdle(monster: Monster): Monster {
  const phases = (monster.phases ?? []).filter(
    ({ below }, index, all) => below > 0 && all.findIndex((other) => other.below === below) === index,
  );
  const first = phases.find(({ below }) => below === 1)?.moves ?? monster.moves;
  const drawn = { moves: first, phases: phases.filter(({ below }) => below < 1) };
  const reached = movesReached(monster, [allMoves(drawn)]);
  // A move of a list that has gone may still follow one that stays.
  const staying = new Set(allMoves(drawn));
  const strays = [...reached].filter((move) => !staying.has(move)).map(({ chance: _, ...move }) => move);
  const home = first ?? (strays.length > 0 ? itemAt(drawn.phases, 0).moves : undefined);
  return mapLists(drawn, (moves) => [...moves.filter((move) => reached.has(move)), ...(moves === home ? strays : [])]);
}

/** The settings with these moves and phases in place of their own or their opponent's. */
export function withMonster(settings: DuelSettings, { moves, phases }: Monster): DuelSettings {
  const gone: readonly string[] = ['moves', 'phases', ...(moves ? REPLACED_BY_MOVES : [])];
  const kept = Object.entries(settings.dragon ?? {}).filter(([key]) => !gone.includes(key));
  const dragon = { ...Object.fromEntries(kept), ...(moves && { moves }), ...(phases?.length ? { phases } : {}) };
  return { ...settings, dragon };
}
