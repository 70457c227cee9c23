import type { Name } from '../../engine/names.ts';

export const LIFEBOAT_RULES = ['classic', 'voyage'] as const;
export type LifeboatRules = (typeof LIFEBOAT_RULES)[number];

export interface Castaway {
  readonly name: Name;
  readonly strength: number;
}

export interface LifeboatSetup {
  readonly rules: LifeboatRules;
  /** In seat order, from the bow. */
  readonly crew: readonly Castaway[];
  readonly shore: number;
  readonly provisions: number;
  readonly waves: number;
}

export type LifeboatSettings = Partial<LifeboatSetup>;

/** Seats count from 1. */
export type LifeboatMove =
  | { readonly type: 'add'; readonly name: string; readonly strength: number }
  | { readonly type: 'fight'; readonly attacker: number; readonly target: number }
  | { readonly type: 'row' | 'heal'; readonly seat: number };

/** A castaway and where they sit. */
export interface Seated extends Castaway {
  readonly seat: number;
}

export type LifeboatEvent =
  | ({ type: 'join' | 'row' | 'heal' | 'splash' } & Seated)
  /** The seats are those before the fight. */
  | { type: 'fight'; attacker: Seated; target: Seated; won: boolean }
  | { type: 'overboard'; seat: number; name: Name; cause: 'oars' | 'wave' }
  /** A wave is announced; `name` is whoever sits there now. */
  | { type: 'wave'; seat: number; name: Name | null }
  | { type: 'spray'; seat: number }
  | { type: 'ashore'; saved: Name[]; lost: Name[] }
  | { type: 'calm' | 'empty' };

export type LifeboatRefusal =
  | { reason: 'no-such-seat'; seats: number }
  | { reason: 'lost-seat'; seat: number }
  | { reason: 'name-aboard' | 'name-is-number' | 'name-is-command'; name: string }
  | { reason: 'self-fight' | 'bad-name' | 'bad-strength' | 'no-provisions' | 'no-newcomers' | 'boat-full' };

export interface LifeboatState {
  /** Seat 1 first. A lost seat is null. */
  readonly seats: readonly (Castaway | null)[];
  readonly strokes: number;
  /** `wave` is the seat that the announced wave will hit. */
  readonly voyage?: { readonly shore: number; readonly provisions: number; readonly wave: number | null };
}

export interface LifeboatTypes {
  id: 'lifeboat';
  settings: LifeboatSettings;
  setup: LifeboatSetup;
  move: LifeboatMove;
  event: LifeboatEvent;
  refusal: LifeboatRefusal;
  state: LifeboatState;
  outcome: 'empty' | 'ashore';
}
