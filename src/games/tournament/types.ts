import type { Name } from '../../engine/names.ts';
import type { ArenaSettings, Fighter, ThingData } from '../arena/types.ts';

export interface Entrant {
  readonly id: number;
  readonly name: Name;
}

/** Of the arena's settings it takes the classes, the things and the fatigue. Without them the heroes fight. */
export interface TournamentSettings extends ArenaSettings {
  readonly rounds?: number;
  /** Bare names are numbered from 1. */
  readonly players?: readonly (string | Entrant)[];
}

export interface TournamentSetup {
  readonly rounds: number;
  readonly players: readonly Entrant[];
  /** A fighter of each class, with nothing on. */
  readonly classes: readonly Fighter[];
  readonly things: readonly ThingData[];
  readonly fatigue: number;
}

/** `thing` is an index into the three on offer, and `replaces` into the four that are worn. */
export type ThingPick =
  { readonly type: 'thing'; readonly thing: number; readonly replaces?: number } | { readonly type: 'decline' };

/** `class` is an index into the three on offer. */
export type TournamentPick = ThingPick | { readonly type: 'class'; readonly class: number };

/** `next` ends the stage, making the missing picks by chance. `finish` ends the tournament after this round. */
export type TournamentMove =
  | (TournamentPick & { readonly player: number })
  | { readonly type: 'join'; readonly player: number; readonly name: Name }
  | { readonly type: 'remove'; readonly player: number }
  | { readonly type: 'next' }
  | { readonly type: 'finish' };

export type TournamentStage = 'class' | 'pick' | 'result' | 'over';

/** Classes and things are indexes into the set-up's. */
export interface Contestant extends Entrant {
  /** Null until the player enters a round. */
  readonly class: number | null;
  readonly things: readonly number[];
  /** Classes for one who has none, and otherwise things. Empty when there is nothing to choose. */
  readonly offer: readonly number[];
  /** A secret until the stage ends. */
  readonly pick: TournamentPick | null;
  readonly isRemoved: boolean;
}

/** What one player brought to a round, and chose in it. */
export interface Hand {
  readonly player: number;
  readonly class: number;
  /** Before the pick. */
  readonly things: readonly number[];
  readonly offer: readonly number[];
  readonly pick: ThingPick;
  readonly byChance: boolean;
}

/** A pair's match. */
export interface Bout {
  readonly hands: readonly [Hand, Hand];
  /** The duels that each won. */
  readonly wins: readonly [number, number];
  readonly winner: number | null;
  /** Seeds the duels, so that their blows need not be kept. */
  readonly dice: number;
}

export interface TournamentRound {
  readonly bouts: readonly Bout[];
  readonly bye: Hand | null;
}

/** Players' ids, the top match first. */
export interface Pairing {
  readonly pairs: readonly (readonly [number, number])[];
  readonly bye: number | null;
}

export interface TournamentState {
  readonly stage: TournamentStage;
  readonly players: readonly Contestant[];
  /** Of the round that is open or was last fought. */
  readonly pairing: Pairing;
  /** Those that have been fought. */
  readonly rounds: readonly TournamentRound[];
}

/** Equal points, opponents' points and duels share a place. */
export interface TournamentStanding {
  readonly player: number;
  readonly place: number;
  readonly points: number;
  readonly opponentsPoints: number;
  readonly duelsWon: number;
  readonly byes: number;
}

/** A class, as a fighter with nothing on, and its things. */
export interface Outfit {
  readonly class: Fighter;
  readonly things: readonly ThingData[];
}

/** Classes and things are indexes into the set-up's. A `take` without a thing is a refusal. */
export type TournamentEvent =
  | { type: 'join'; player: Entrant }
  | { type: 'remove'; player: Entrant }
  | { type: 'class'; player: Entrant; class: number; things: number[]; byChance: boolean }
  | { type: 'round'; round: number }
  | { type: 'take'; player: Entrant; thing?: number; replaces?: number; byChance: boolean }
  | { type: 'match'; players: [Entrant, Entrant]; wins: [number, number] }
  | { type: 'bye'; player: Entrant }
  | { type: 'end'; winners: Entrant[]; points: number };

export interface TournamentRefusal {
  reason: 'no-such-player' | 'not-on-offer' | 'already-picked' | 'id-taken' | 'full' | 'too-late' | 'round-open';
}

export interface TournamentTypes {
  id: 'tournament';
  settings: TournamentSettings;
  setup: TournamentSetup;
  move: TournamentMove;
  event: TournamentEvent;
  refusal: TournamentRefusal;
  state: TournamentState;
  /** In a draw the first place is shared. */
  outcome: 'winner' | 'draw';
}
