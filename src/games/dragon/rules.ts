import { DUEL_MOVES, type DuelMove, type DuelRefusal, type DuelSetup, type Intent } from './types.ts';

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

/** How an attack or a heavy blow may end. Outcomes that cannot happen are left out. */
export function heroStrikes({ hero, dragon }: DuelSetup, move: 'attack' | 'heavy'): Strike[] {
  const damage = Math.max(0, toUnits(hero.str + hero.weapon - dragon.defence));
  const chance = move === 'heavy' ? hero.heavy : hero.accuracy;
  return [
    { chance, hits: true, damage: move === 'heavy' ? 2 * damage : damage },
    { chance: 1 - chance, hits: false, damage: 0 },
  ].filter((strike) => strike.chance > 0);
}

export interface DragonMove {
  readonly intent: Intent;
  readonly chance: number;
  readonly damage: number;
  /** The damage when the hero defends. */
  readonly shieldedDamage: number;
  /** How many of the shield's blocks it uses when the hero defends. */
  readonly wear: number;
}

/** What the dragon may do in a round. Moves that cannot happen are left out. */
export function dragonMoves({ rules, hero, dragon }: DuelSetup): DragonMove[] {
  const awake = 1 - dragon.sleep;
  const claw = toUnits(dragon.str + dragon.weapon - hero.defence);
  const wear = rules === 'tactics' ? 1 : 0;
  const moves: DragonMove[] = [
    { intent: 'sleep', chance: dragon.sleep, damage: 0, shieldedDamage: 0, wear: 0 },
    { intent: 'fireball', chance: awake * dragon.fireball, damage: 2 * toUnits(dragon.str), shieldedDamage: 0, wear },
    {
      intent: 'claw',
      chance: awake * (1 - dragon.fireball),
      damage: Math.max(0, claw),
      shieldedDamage: Math.max(0, claw - toUnits(hero.shield)),
      wear,
    },
  ];
  return moves.filter((move) => move.chance > 0);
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

export function heroCanHurt(setup: DuelSetup): boolean {
  const hurts = (move: 'attack' | 'heavy'): boolean => heroStrikes(setup, move).some(({ damage }) => damage > 0);
  return hurts('attack') || (setup.rules === 'tactics' && hurts('heavy'));
}

export function dragonCanHurt(setup: DuelSetup): boolean {
  return dragonMoves(setup).some(({ damage }) => damage > 0);
}
