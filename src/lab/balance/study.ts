import { TiltyardError } from '../../engine/errors.ts';
import type { Field } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { check, numberIn } from '../../engine/schema.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import type { DuelSettings } from '../../games/dragon/types.ts';
import type { Estimate } from '../chances.ts';
import type { Policy } from '../duel/policy.ts';

/** How a chance is estimated where it cannot be exact. Every point gets the same seed. */
export interface Sampling {
  readonly seed?: string;
  /** By default, as many as take a moment. */
  readonly runs?: number;
}

export interface DuelStudy extends Sampling {
  readonly game: 'dragon';
  readonly settings?: DuelSettings;
  readonly policy?: Policy;
}

export interface ArenaStudy extends Sampling {
  readonly game: 'arena';
  readonly settings?: ArenaSettings;
  /** The fighter (by name, or by number from 1), class or team whose chance is meant. By default, whose number is varied. */
  readonly for?: string;
}

/** Whose chance to win is being balanced, and in what game. Plain data, so that it can be sent to a worker. */
export type Study = DuelStudy | ArenaStudy;

/** A chance to win. When it is not exact, `low` and `high` bound its 95% interval; when it is, they equal it. */
export interface Chance {
  readonly win: number;
  readonly exact: boolean;
  readonly low: number;
  readonly high: number;
  /** The simulated games behind an estimate. */
  readonly runs?: number;
}

export function exactChance(win: number): Chance {
  return { win, exact: true, low: win, high: win };
}

export function estimatedChance({ p, low, high }: Estimate): Chance {
  return { win: p, exact: false, low, high };
}

/** The chance at one value of a setting. */
export interface Point extends Chance {
  readonly value: number;
}

export function badStudy(text: Localized, flag?: string): TiltyardError {
  return new TiltyardError('bad-settings', text, flag);
}

export function requireValue(name: string, field: Field, value: number): void {
  check(numberIn(field), value, 'bad-settings', [name]);
}
