import { sum } from '../../engine/lists.ts';
import { type Draw, type Reply, repertoireOf, type Situation } from './repertoire.ts';
import { heroStrikes, potionHealing, type Strike, toUnits } from './rules.ts';
import { DUEL_MOVES, type DuelMove, type DuelSetup, type DuelState } from './types.ts';

// The round, for play and for the lab alike: a match rolls one of its outcomes, and the solver weighs them all.

/** All that decides the rest of a duel, before the dragon's next move is rolled. Lives are in the rules' units. */
export interface Position {
  readonly life: number;
  readonly dragonLife: number;
  readonly potions: number;
  readonly blocks: number;
  /** The move that the last one's `then` has made certain. */
  readonly due: Reply | undefined;
}

/** Without a state, the position at the start. */
export function positionOf(setup: DuelSetup, { hero, dragon }: Omit<DuelState, 'round'> = setup): Position {
  return {
    life: toUnits(hero.hp),
    dragonLife: toUnits(dragon.hp),
    potions: hero.potions,
    blocks: hero.blocks ?? 0,
    due: dragon.due ? repertoireOf(setup).told({ move: dragon.due }) : undefined,
  };
}

/** The dragon's move in the coming round, where the hero knows it: it is announced, or it is due. */
export function knownReply(setup: DuelSetup, { dragon }: Omit<DuelState, 'round'>): Reply | undefined {
  const { intent, move = dragon.due } = dragon;
  return (intent ?? move) ? repertoireOf(setup).told({ intent, move }) : undefined;
}

/** One way that a whole round may go. */
export interface Outcome {
  readonly chance: number;
  readonly dealt: number;
  readonly healed: number;
  readonly taken: number;
  readonly drunk: number;
  readonly wear: number;
  readonly due: Reply | undefined;
}

const NO_STRIKE: Strike[] = [{ chance: 1, hits: false, damage: 0 }];

export function strikesOf(setup: DuelSetup, move: DuelMove, { guard }: Reply): Strike[] {
  return move === 'attack' || move === 'heavy' ? heroStrikes(setup, move, guard) : NO_STRIKE;
}

/** The hero's move and the dragon's reply, joined. */
export function outcomeOf(setup: DuelSetup, move: DuelMove, strike: Strike, { reply, chance }: Draw): Outcome {
  return {
    chance: strike.chance * chance,
    dealt: strike.damage,
    healed: move === 'potion' ? potionHealing(setup) : 0,
    taken: move === 'defend' ? reply.shieldedDamage : reply.damage,
    drunk: move === 'potion' ? 1 : 0,
    wear: move === 'defend' ? reply.wear : 0,
    due: reply.next,
  };
}

/** Every way that a round may go after this move, the hits before the misses. */
export function outcomesOf(setup: DuelSetup, move: DuelMove, draws: readonly Draw[]): Outcome[] {
  return [true, false].flatMap((hits) =>
    draws.flatMap((draw) =>
      strikesOf(setup, move, draw.reply)
        .filter((strike) => strike.hits === hits)
        .map((strike) => outcomeOf(setup, move, strike, draw)),
    ),
  );
}

export function outcomesByMove(setup: DuelSetup, draws: readonly Draw[]): Map<DuelMove, Outcome[]> {
  return new Map(DUEL_MOVES.map((move) => [move, outcomesOf(setup, move, draws)]));
}

/** The hero acts first, and a slain dragon does not reply. */
export function after(position: Position, outcome: Outcome): Position {
  const dragonLife = Math.max(0, position.dragonLife - outcome.dealt);
  return {
    life: Math.max(0, position.life + outcome.healed - (dragonLife > 0 ? outcome.taken : 0)),
    dragonLife,
    potions: position.potions - outcome.drunk,
    blocks: position.blocks - outcome.wear,
    due: outcome.due,
  };
}

/** 1 when the hero has won, 0 when he has lost, and nothing while the duel goes on. */
export function resultOf({ life, dragonLife }: Position): number | undefined {
  if (dragonLife <= 0) return 1;
  return life <= 0 ? 0 : undefined;
}

/** Something that the hero may know when he chooses, how often he does, and what the dragon may then do. */
export interface Announcement {
  readonly known: Reply | undefined;
  readonly chance: number;
  readonly draws: readonly Draw[];
}

/** Each move under the tactics rules. Under the classic, only one that is due. */
export function announcements({ rules }: DuelSetup, { draws, due }: Situation): Announcement[] {
  if (rules !== 'tactics') return [{ known: due, chance: 1, draws }];
  return draws.map(({ reply, chance }) => ({ known: reply, chance, draws: [{ reply, chance: 1 }] }));
}

export function meanDamage(blows: readonly { readonly chance: number; readonly damage: number }[]): number {
  return sum(blows.map(({ chance, damage }) => chance * damage));
}
