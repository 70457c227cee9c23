import {
  type DragonStats,
  DUEL_MOVES,
  type DuelMove,
  type DuelRefusal,
  type DuelSetup,
  type Intent,
  type MonsterMove,
} from './types.ts';

// Every formula of the duel. Playing samples these lists, and the lab sums them.
// Life and damage here are in units, whole hundredths, so that decimals stay exact.

export function toUnits(value: number): number {
  return Math.round(value * 100);
}

export function fromUnits(units: number): number {
  return units / 100;
}

export interface Strike {
  readonly chance: number;
  readonly hits: boolean;
  readonly damage: number;
}

/** What an attack that hits takes off a dragon with this guard. */
export function heroDamage({ hero, dragon }: DuelSetup, guard = 0): number {
  return Math.max(0, toUnits(hero.str + hero.weapon - Math.max(0, dragon.defence + guard)));
}

/** How an attack or a heavy blow may end. Outcomes that cannot happen are left out. */
export function heroStrikes(setup: DuelSetup, move: 'attack' | 'heavy', guard = 0): Strike[] {
  const { hero } = setup;
  const damage = heroDamage(setup, guard);
  const chance = move === 'heavy' ? hero.heavy : hero.accuracy;
  return [
    { chance, hits: true, damage: move === 'heavy' ? 2 * damage : damage },
    { chance: 1 - chance, hits: false, damage: 0 },
  ].filter((strike) => strike.chance > 0);
}

/** A move as a file writes it, with its kind. The exercise's own have no name. */
export interface DragonMove extends Partial<MonsterMove> {
  readonly intent: Intent;
}

/** The exercise's dragon. A monster's own `moves` stand in place of these. */
export function usualMoves({ str, weapon, sleep, fireball }: DragonStats): DragonMove[] {
  const awake = 1 - sleep;
  return [
    { intent: 'sleep', chance: sleep },
    { intent: 'fireball', chance: awake * fireball, damage: 2 * str, fire: true },
    { intent: 'claw', chance: awake * (1 - fireball), damage: str + weapon },
  ];
}

export function ownMove(move: MonsterMove): DragonMove {
  return { ...move, intent: move.damage ? (move.fire ? 'fireball' : 'claw') : 'sleep' };
}

/** What a dragon's move does to this hero. */
export interface Threat {
  readonly damage: number;
  /** The damage when the hero defends. */
  readonly shieldedDamage: number;
  /** How many of the shield's blocks it uses when the hero defends. */
  readonly wear: number;
}

export function threatOf({ rules, hero }: DuelSetup, { intent, damage = 0, fire }: DragonMove): Threat {
  const wear = rules === 'tactics' && intent !== 'sleep' ? 1 : 0;
  if (fire) return { damage: toUnits(damage), shieldedDamage: 0, wear };
  const pastDefence = toUnits(damage - hero.defence);
  return { damage: Math.max(0, pastDefence), shieldedDamage: Math.max(0, pastDefence - toUnits(hero.shield)), wear };
}

export function potionHealing({ hero }: DuelSetup): number {
  return toUnits(hero.heal);
}

/** What the hero has left to spend. */
export interface Supplies {
  readonly potions: number;
  readonly blocks?: number;
}

export function duelRefusal({ rules }: DuelSetup, supplies: Supplies, move: DuelMove): DuelRefusal | undefined {
  if (move === 'potion' && supplies.potions === 0) return { reason: 'no-potions' };
  if (move === 'defend' && rules === 'tactics' && supplies.blocks === 0) return { reason: 'shield-broken' };
  if (move === 'heavy' && rules !== 'tactics') return { reason: 'tactics-only' };
  return undefined;
}

/** The moves that these rules have, in the order of the prompt's numbers. */
export function movesOf({ rules }: DuelSetup): DuelMove[] {
  return DUEL_MOVES.filter((move) => move !== 'heavy' || rules === 'tactics');
}

export function legalMoves(setup: DuelSetup, supplies: Supplies): DuelMove[] {
  return DUEL_MOVES.filter((move) => !duelRefusal(setup, supplies, move));
}

/** The strikes of these rules that can hurt a dragon with this guard. */
export function tellingStrikes(setup: DuelSetup, guard: number): ('attack' | 'heavy')[] {
  const strikes = setup.rules === 'tactics' ? (['attack', 'heavy'] as const) : (['attack'] as const);
  return strikes.filter((move) => heroStrikes(setup, move, guard).some(({ damage }) => damage > 0));
}
