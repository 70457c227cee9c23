// What a room stores: a change is a list of these, as JSON. Stored rooms are read by later releases, so a fact may
// gain a key, but none may lose one or change its meaning.
import type { GameRecord } from '../../engine/record.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';

/** Secrets are hashes. */
export interface Terms {
  readonly host: string;
  readonly recovery: string;
  /** How often the host has been recovered. It goes into the recovery key, so a used key never comes back. */
  readonly recoveries: number;
  readonly isOpen: boolean;
  readonly isPaused: boolean;
  readonly rounds: number;
  readonly seconds: number;
  readonly scenario: ArenaSettings | null;
}

export interface Seat {
  readonly id: number;
  readonly name: string;
  /** The hash of its cookie. A computer has none. */
  readonly owner: string | null;
  readonly isAway: boolean;
  readonly isReleased: boolean;
  readonly isRemoved: boolean;
  readonly wantsRematch: boolean;
}

/** A seat's id, or the host. */
export type Sender = number | 'host';

export type Fact =
  | ({ readonly type: 'terms' } & Partial<Terms>)
  | ({ readonly type: 'seat'; readonly id: number } & Partial<Seat>)
  | { readonly type: 'unseat'; readonly id: number }
  /** A game begins. `order` has the seats of a draft's two sides. */
  | { readonly type: 'game'; readonly record: GameRecord; readonly order: readonly number[] }
  /** A move of the game. */
  | { readonly type: 'move'; readonly move: unknown }
  /** What was sent for a turn, so that it is known when it comes again. */
  | { readonly type: 'sent'; readonly by: Sender; readonly turn: string; readonly move: unknown };

export function encodeFacts(facts: readonly Fact[]): Uint8Array {
  return Buffer.from(JSON.stringify(facts));
}

export function decodeFacts(bytes: Uint8Array): Fact[] {
  return JSON.parse(new TextDecoder().decode(bytes));
}
