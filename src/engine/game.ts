import type { $ZodType } from 'zod/v4/core';
import { TiltyardError } from './errors.ts';
import type { Language, Localized } from './language.ts';
import type { Narrator } from './narration.ts';
import type { Random } from './random.ts';

/** The types that one game is made of. All but `settings` are plain JSON data. */
export interface GameTypes {
  id: string;
  /** What a user asks for. Whatever is left out stays default. */
  settings: object;
  /** What was dealt from the settings, with every default filled in. */
  setup: object;
  move: unknown;
  event: { type: string };
  refusal: { reason: string };
  state: object;
  outcome: string;
}

export type Side = 'player' | 'computer';

/** What a player may lean on. */
export type Help = 'hints' | 'undo' | 'auto';
export const HELPS: readonly Help[] = ['hints', 'undo', 'auto'];

export type Status<Outcome> =
  | { readonly kind: 'choose'; readonly by: Side }
  | { readonly kind: 'auto' }
  | { readonly kind: 'over'; readonly outcome: Outcome };

export type Played<T extends GameTypes> =
  { readonly ok: true; readonly events: T['event'][] } | { readonly ok: false; readonly refusal: T['refusal'] };

/** One game in progress. It changes in place, prints nothing and reads nothing. */
export interface Match<T extends GameTypes> {
  status(): Status<T['outcome']>;
  /** Makes a move while the status is `choose`. A refused move changes nothing. */
  play(move: T['move']): Played<T>;
  /** Moves on while the status is `auto`. */
  step(): T['event'][];
  /** A snapshot that later moves do not change. The parts of it that the match still uses are frozen. */
  view(): T['state'];
  /** The moves that `play` accepts, while the status is `choose`. A move that holds free text is left out. */
  legalMoves?(): readonly T['move'][];
  /**
   * An independent match at this point, which rolls with `random`; or nothing, if this one cannot be copied.
   * Unless the game's `start` is `forkable`, a copy or an undo plays the game again, which is slow in a long one.
   */
  fork?(random: Random): Match<T> | undefined;
}

export interface Game<T extends GameTypes> {
  readonly id: T['id'];
  readonly title: Localized;
  /** Goes up when the same set-up, seed and moves would give a different game. */
  readonly revision: number;
  /** The schemas accept what every revision wrote, and hold it to no default that may change. */
  readonly setupSchema: $ZodType<T['setup']>;
  readonly moveSchema: $ZodType<T['move']>;
  /** Checks the settings, fills in the defaults and rolls what is left to chance. */
  deal(settings: T['settings'], random: Random): T['setup'];
  /** What a user should know about these settings before playing. */
  notes(settings: T['settings']): Localized[];
  /**
   * Trusts the set-up: it comes from `deal` or has passed `setupSchema`.
   * `revision` names the rules to play by: an old record's own, or the latest if it is left out.
   */
  start(setup: T['setup'], random: Random, revision?: number): Match<T>;
  narrator(setup: T['setup'], language: Language, random: Random): Narrator<T['event']>;
  explain(refusal: T['refusal'], language: Language): string;
  /** Throws if a record could not hold this set-up. */
  requireRecordable?(setup: T['setup']): void;
  /** For a game whose record tells of help: the set-up with that noted. It must play as it did without the note. */
  withHelp?(setup: T['setup'], help: Help): T['setup'];
}

const forkableStarts = new WeakSet<object>();

/**
 * Vouches that `fork` copies the whole of the matches that this `start` makes. The method alone is no proof: a game
 * that wraps another inherits its `fork`, which would drop the wrapper's rules.
 */
export function forkable<Start extends (...given: never[]) => unknown>(start: Start): Start {
  forkableStarts.add(start);
  return start;
}

export function isForkable({ start }: { readonly start: object }): boolean {
  return forkableStarts.has(start);
}

export const PLAYER_CHOOSES = Object.freeze({ kind: 'choose', by: 'player' } as const);
export const MOVES_ITSELF = Object.freeze({ kind: 'auto' } as const);

export function over<const Outcome>(outcome: Outcome): Status<Outcome> {
  return Object.freeze({ kind: 'over', outcome });
}

export function outcomeIn<Outcome>(status: Status<Outcome>): Outcome | 'unfinished' {
  return status.kind === 'over' ? status.outcome : 'unfinished';
}

const CALLS = { choose: 'play()', auto: 'step()' };

export function outOfTurn(status: Status<string>, wanted: 'choose' | 'auto', call = CALLS[wanted]): TiltyardError {
  return new TiltyardError('out-of-turn', {
    ru: `${call} можно вызвать только при статусе "${wanted}", а сейчас статус "${status.kind}".`,
    en: `${call} needs the status "${wanted}", but the status is "${status.kind}".`,
  });
}

/** Guards `play`, `step` or another `call` against a caller who did not look at the status. */
export function requireStatus(status: Status<string>, wanted: 'choose' | 'auto', call?: string): void {
  if (status.kind !== wanted) throw outOfTurn(status, wanted, call);
}

/** Freezes plain data in place, all the way down, so that a game can share it with its caller and not copy it. */
export function frozen<T>(data: T): T {
  if (typeof data !== 'object' || data === null || Object.isFrozen(data)) return data;
  for (const part of Object.values(data)) frozen(part);
  return Object.freeze(data);
}
