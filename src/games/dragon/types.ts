import type { Name } from '../../engine/names.ts';

export const DUEL_RULES = ['classic', 'tactics'] as const;
export type DuelRules = (typeof DUEL_RULES)[number];

export const OPPONENT_IDS = ['whelp', 'miser', 'ancient'] as const;
export type OpponentId = (typeof OPPONENT_IDS)[number];

/** In the order of the prompt's numbers. */
export const DUEL_MOVES = ['attack', 'defend', 'potion', 'pass', 'heavy'] as const;
export type DuelMove = (typeof DUEL_MOVES)[number];

export type Intent = 'sleep' | 'fireball' | 'claw';

export interface Duellist {
  readonly name: Name;
  readonly hp: number;
  readonly defence: number;
  readonly str: number;
  readonly weapon: number;
}

export interface HeroStats extends Duellist {
  readonly shield: number;
  readonly accuracy: number;
  readonly potions: number;
  readonly heal: number;
  /** Tactics only: how many strikes the shield stops. */
  readonly blocks: number;
  /** Tactics only: the chance that a heavy blow hits. */
  readonly heavy: number;
}

export interface DragonStats extends Duellist {
  readonly sleep: number;
  readonly fireball: number;
}

export interface DuelSetup {
  readonly rules: DuelRules;
  readonly hero: HeroStats;
  readonly dragon: DragonStats;
}

export interface DuelSettings {
  readonly rules?: DuelRules;
  /** A ready-made dragon. It brings the tactics rules unless `rules` says otherwise. */
  readonly opponent?: OpponentId;
  readonly hero?: Partial<HeroStats>;
  readonly dragon?: Partial<DragonStats>;
}

/** `hp` is what the one who was hit or healed has afterwards. */
export type DuelEvent =
  | { type: 'round'; round: number }
  | { type: 'intent'; intent: Intent; damage: number }
  | { type: 'hit'; move: 'attack' | 'heavy'; damage: number; hp: number }
  | { type: 'miss'; move: 'attack' | 'heavy' }
  | { type: 'potion'; heal: number; hp: number }
  | { type: 'claw' | 'fireball'; damage: number; shielded: boolean; hp: number }
  | { type: 'defend' | 'pass' | 'sleep' | 'shield-broken' }
  | { type: 'victory'; winner: 'hero' | 'dragon'; rounds: number }
  | { type: 'draw'; cause: 'harmless' | 'too-long' };

export interface DuelRefusal {
  reason: 'no-potions' | 'shield-broken' | 'tactics-only';
}

export interface DuelState {
  /** Rounds played so far. */
  readonly round: number;
  /** `blocks` is there under the tactics rules. */
  readonly hero: { readonly hp: number; readonly potions: number; readonly blocks?: number };
  /** `intent` is there under the tactics rules while the hero chooses. */
  readonly dragon: { readonly hp: number; readonly intent?: Intent };
}

export interface DuelTypes {
  id: 'dragon';
  settings: DuelSettings;
  setup: DuelSetup;
  move: DuelMove;
  event: DuelEvent;
  refusal: DuelRefusal;
  state: DuelState;
  outcome: 'hero' | 'dragon' | 'draw';
}
