import type { Side } from '../../engine/game.ts';
import type { ArenaSettings, ArenaSetup, BattleEvent, FighterState, ThingData } from '../arena/types.ts';

export const LEVELS = ['easy', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Who plays each side, in a draft of two people. */
export type SideNames = Readonly<Record<Side, string>>;

/** The fighters and things are the pool. */
export interface DraftSettings extends ArenaSettings {
  readonly level?: Level;
  readonly names?: SideNames;
}

export interface DraftSetup extends ArenaSetup {
  readonly level: Level;
  readonly names?: SideNames;
}

/** Numbers are indexes into the pool's fighters and things, which keep their places all game. */
export type DraftMove =
  | { readonly type: 'fighter'; readonly fighter: number }
  | { readonly type: 'thing'; readonly thing: number; readonly wearer: number };

export type DraftEvent =
  | { type: 'pick'; side: Side; fighter: number }
  | { type: 'equip'; side: Side; thing: number; wearer: number }
  | { type: 'battle' }
  | Exclude<BattleEvent, { type: 'victory' }>
  | { type: 'victory'; side: Side; survivors: number[]; blows: number };

export interface DraftRefusal {
  reason: 'pick-a-fighter' | 'pick-a-thing' | 'fighter-gone' | 'thing-gone' | 'not-your-fighter' | 'hands-full';
}

export type Phase = 'fighters' | 'things' | 'battle';

export interface DraftFighter extends FighterState {
  /** Null while in the pool. */
  readonly side: Side | null;
}

export interface DraftState {
  readonly things: readonly ThingData[];
  readonly fighters: readonly DraftFighter[];
  readonly phase: Phase;
  /** Who makes each remaining pick, the next one first. */
  readonly turns: readonly Side[];
  /** Indexes of the things that nobody wears. */
  readonly freeThings: readonly number[];
}

export interface DraftTypes {
  id: 'draft';
  settings: DraftSettings;
  setup: DraftSetup;
  move: DraftMove;
  event: DraftEvent;
  refusal: DraftRefusal;
  state: DraftState;
  outcome: Side | 'draw';
}
