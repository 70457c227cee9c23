import { sum } from '../../engine/lists.ts';
import { type DragonMove, dragonMoves, heroStrikes, potionHealing, type Strike, toUnits } from './rules.ts';
import { DUEL_MOVES, type DuelMove, type DuelSetup, type DuelState, type Intent } from './types.ts';

// The round, for play and for the lab alike: a match rolls one of its outcomes, and the solver weighs them all.

/** All that decides the rest of a duel, before the dragon's next move is rolled. Lives are in the rules' units. */
export interface Position {
  readonly life: number;
  readonly dragonLife: number;
  readonly potions: number;
  readonly blocks: number;
}

export function positionOf({ hero, dragon }: Omit<DuelState, 'round'>): Position {
  return { life: toUnits(hero.hp), dragonLife: toUnits(dragon.hp), potions: hero.potions, blocks: hero.blocks ?? 0 };
}

/** One way that a whole round may go. */
export interface Outcome {
  readonly chance: number;
  readonly dealt: number;
  readonly healed: number;
  readonly taken: number;
  readonly drunk: number;
  readonly wear: number;
}

const NO_STRIKE: Strike[] = [{ chance: 1, hits: false, damage: 0 }];

export function strikesOf(setup: DuelSetup, move: DuelMove): Strike[] {
  return move === 'attack' || move === 'heavy' ? heroStrikes(setup, move) : NO_STRIKE;
}

/** The hero's move and the dragon's reply, joined. */
export function outcomeOf(setup: DuelSetup, move: DuelMove, strike: Strike, reply: DragonMove): Outcome {
  return {
    chance: strike.chance * reply.chance,
    dealt: strike.damage,
    healed: move === 'potion' ? potionHealing(setup) : 0,
    taken: move === 'defend' ? reply.shieldedDamage : reply.damage,
    drunk: move === 'potion' ? 1 : 0,
    wear: move === 'defend' ? reply.wear : 0,
  };
}

/** Every way that a round may go after this move. An announced reply is certain. */
export function outcomesOf(setup: DuelSetup, move: DuelMove, announced?: Intent): Outcome[] {
  const replies = dragonMoves(setup)
    .filter(({ intent }) => !announced || intent === announced)
    .map((reply) => (announced ? { ...reply, chance: 1 } : reply));
  return strikesOf(setup, move).flatMap((strike) => replies.map((reply) => outcomeOf(setup, move, strike, reply)));
}

export function outcomesByMove(setup: DuelSetup, announced: Intent | undefined): Map<DuelMove, Outcome[]> {
  return new Map(DUEL_MOVES.map((move) => [move, outcomesOf(setup, move, announced)]));
}

/** The hero acts first, and a slain dragon does not reply. */
export function after(position: Position, outcome: Outcome): Position {
  const dragonLife = Math.max(0, position.dragonLife - outcome.dealt);
  return {
    life: Math.max(0, position.life + outcome.healed - (dragonLife > 0 ? outcome.taken : 0)),
    dragonLife,
    potions: position.potions - outcome.drunk,
    blocks: position.blocks - outcome.wear,
  };
}

/** 1 when the hero has won, 0 when he has lost, and nothing while the duel goes on. */
export function resultOf({ life, dragonLife }: Position): number | undefined {
  if (dragonLife <= 0) return 1;
  return life <= 0 ? 0 : undefined;
}

/** What the hero may know when he chooses: each announcement under the tactics rules, and none under the classic. */
export function announcements(setup: DuelSetup): { intent: Intent | undefined; chance: number }[] {
  return setup.rules === 'tactics' ? dragonMoves(setup) : [{ intent: undefined, chance: 1 }];
}

export function meanDamage(blows: readonly { readonly chance: number; readonly damage: number }[]): number {
  return sum(blows.map(({ chance, damage }) => chance * damage));
}
