import type { GameRecord } from '../../engine/record.ts';
import type { Build } from '../../games/arena/builds.ts';
import type { ArenaTypes } from '../../games/arena/types.ts';

// What the shared arena shows. The pages and the JSON API are given the same data.

export interface FighterCard extends Build {
  readonly id: number;
  readonly name: string;
  readonly rating: number;
  readonly battles: number;
  readonly wins: number;
  readonly retired: boolean;
  readonly createdAt: string;
}

export interface RankedFighter extends FighterCard {
  /** Equal ratings share a rank. The retired have none. */
  readonly rank: number | null;
}

export interface Profile extends RankedFighter {
  /** Shown to the owner alone, until the fighter retires. */
  readonly recoveryKey: string | null;
}

export interface LadderPage {
  readonly page: number;
  readonly pages: number;
  readonly total: number;
  readonly fighters: readonly RankedFighter[];
}

/** How a battle went for one visitor's fighter. */
export interface Result {
  readonly place: number;
  /** After the battle. */
  readonly rating: number;
  readonly change: number;
}

export interface PastBattle extends Result {
  readonly id: number;
  readonly foughtAt: string;
  /** Whether this fighter asked for the battle, or was drawn into another's. */
  readonly challenger: boolean;
}

export interface History {
  readonly battles: readonly PastBattle[];
  /** The `before` that gives the next, older page. */
  readonly next: number | null;
}

export interface Participant extends Result {
  /** An index into the record's fighters. */
  readonly seat: number;
  /** Null once the operator has removed the fighter. */
  readonly fighter: number | null;
}

export interface BattleSummary {
  readonly id: number;
  readonly foughtAt: string;
  /** Visitors' fighters. A random battle has none. */
  readonly participants: readonly Participant[];
}

export interface StoredBattle extends BattleSummary {
  readonly record: GameRecord<ArenaTypes>;
}
