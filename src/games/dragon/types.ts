import type { Name } from '../../engine/names.ts';

export const DUEL_RULES = ['classic', 'tactics'] as const;
export type DuelRules = (typeof DUEL_RULES)[number];

/** The bestiary, the easiest first. */
export const OPPONENT_IDS = [
  'whelp',
  'leshy',
  'vodyanoy',
  'miser',
  'yaga',
  'nightingale',
  'likho',
  'ancient',
  'koschei',
] as const;
export type OpponentId = (typeof OPPONENT_IDS)[number];

/** How a monster may be drawn: as the exercise's dragon, or as anyone from the bestiary. */
export const MONSTER_LOOKS = ['dragon', ...OPPONENT_IDS] as const;
export type MonsterLook = (typeof MONSTER_LOOKS)[number];

/** In the order of the prompt's numbers. */
export const DUEL_MOVES = ['attack', 'defend', 'potion', 'pass', 'heavy'] as const;
export type DuelMove = (typeof DUEL_MOVES)[number];

/** The dragon's three moves. A monster's own are of the same three kinds: harmless, fire, and an ordinary blow. */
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

export interface MonsterMove {
  readonly name: Name;
  /** How often it is drawn. A list's chances come to 1. */
  readonly chance?: number;
  /** Less the hero's defence, and less his shield if he defends. */
  readonly damage?: number;
  /** The damage ignores defence, and defending stops all of it. */
  readonly fire?: boolean;
  /** Added to the monster's defence for this round. Below 0, it is open to a blow. */
  readonly guard?: number;
  /** The name of the next round's move, whatever the phase is by then. */
  readonly then?: Name;
  /** A line for the log. */
  readonly text?: Name;
}

export interface MonsterPhase {
  /** A round that starts at or under this share of the full life draws from `moves`. The lowest such phase counts. */
  readonly below: number;
  readonly moves: readonly MonsterMove[];
  /** A line for the log, when the phase begins. */
  readonly text?: Name;
}

export interface Monster {
  /** They replace sleep, claw and fireball. `str`, `weapon`, `sleep` and `fireball` are then 0. */
  readonly moves?: readonly MonsterMove[];
  readonly phases?: readonly MonsterPhase[];
}

export interface DragonStats extends Duellist, Monster {
  readonly look?: MonsterLook;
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
  /** A monster from the bestiary. It brings the tactics rules unless `rules` says otherwise. */
  readonly opponent?: OpponentId;
  readonly hero?: Partial<HeroStats>;
  readonly dragon?: Partial<DragonStats>;
}

/** `hp` is what the one who was hit or healed has afterwards. `name` is that of a monster's own move. */
export type DuelEvent =
  | { type: 'round'; round: number }
  | { type: 'intent'; intent: Intent; damage: number; name?: Name; guard?: number; next?: Name }
  | { type: 'hit'; move: 'attack' | 'heavy'; damage: number; hp: number }
  | { type: 'miss'; move: 'attack' | 'heavy' }
  | { type: 'potion'; heal: number; hp: number }
  | { type: 'claw' | 'fireball'; damage: number; shielded: boolean; hp: number; name?: Name }
  | { type: 'sleep'; name?: Name }
  | { type: 'defend' | 'pass' | 'shield-broken' }
  /** Ends the round that brought the monster into a phase. Phases count from 1, as the settings list them. */
  | { type: 'phase'; phase: number; below: number }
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
  readonly dragon: {
    readonly hp: number;
    /** It is there while the hero chooses: under the tactics rules, or if a move is due. */
    readonly intent?: Intent;
    /** With `intent`: the name of the monster's own move. */
    readonly move?: Name;
    /** The move that a `then` has made certain for the coming round. */
    readonly due?: Name;
    /** The phase that the monster is in, if it has come to any. */
    readonly phase?: number;
  };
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
