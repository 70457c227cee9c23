import { type ErrorCode, TiltyardError } from '../engine/errors.ts';
import type { Localized } from '../engine/language.ts';
import type { ArenaSettings } from '../games/arena/types.ts';
import type { DuelSettings } from '../games/dragon/types.ts';
import type { LifeboatSettings } from '../games/lifeboat/types.ts';

export interface SettingsOf {
  lifeboat: LifeboatSettings;
  dragon: DuelSettings;
  arena: ArenaSettings;
}

export type ScenarioGame = keyof SettingsOf;
export const SCENARIO_GAMES: readonly ScenarioGame[] = ['lifeboat', 'dragon', 'arena'];

export function isScenarioGame(id: unknown): id is ScenarioGame {
  return SCENARIO_GAMES.includes(id as ScenarioGame);
}

export type ListRole = 'fighters' | 'things';

export interface ScenarioSource {
  /** What messages call it. The format is told from the content, never from this name. */
  readonly name: string;
  readonly content: Uint8Array | string;
  /** For the arena: take only fighters, or only things, from it. A list in doubt then holds that. */
  readonly role?: ListRole;
  /**
   * The variable of a program, or the sheet of a workbook, to read where several could be meant. One name may settle
   * the fighters and another the things. Several sources may carry a name, and it is a fault if none has such a list.
   */
  readonly list?: string | readonly string[];
}

/** What would mend a fault. Messages name no flag, command or button, so each screen offers these in its own way. */
export type Mend =
  /** The source is for another game: read it as `game`. */
  | { readonly kind: 'game'; readonly game: ScenarioGame }
  /** Read the source again with one of `roles` as its `role`. With one role, that leaves the rest of the file out. */
  | { readonly kind: 'role'; readonly roles: readonly ListRole[] }
  /** Read the source again with one of `lists` added to its `list`. They are variables or sheets, in the file's order. */
  | { readonly kind: 'list'; readonly lists: readonly string[] }
  /** The source is a saved game: open it as one. */
  | { readonly kind: 'record' }
  /** The source has nothing for any game: show a sample. */
  | { readonly kind: 'sample' }
  /** Of a warning only: the numbers that it names can be given as changes. */
  | { readonly kind: 'set' };

/** `source` is an index into the sources that were given. */
export type Remedy = Mend & { readonly source: number };

/** The reader's refusal. `text` lists every fault, and `remedies` is empty where only editing the file will help. */
export class ScenarioError extends TiltyardError {
  readonly remedies: readonly Remedy[];

  constructor(code: ErrorCode, faults: readonly Localized[], remedies: readonly Remedy[]) {
    super(code, faults);
    this.remedies = remedies;
  }
}

export interface ScenarioOptions {
  /** Changes in the form `hero.hp=500`, made after the files are read. */
  readonly set?: readonly string[];
  /** A sentence of the caller's own to end a fault or a warning with, such as the flag that mends it. */
  readonly advice?: (mend: Mend) => Localized | undefined;
}

export interface Scenario<Id extends ScenarioGame> {
  /** Only what was given. The game fills in the rest. */
  readonly settings: SettingsOf[Id];
  readonly warnings: Localized[];
}
