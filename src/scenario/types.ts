import type { Localized } from '../engine/language.ts';
import type { ArenaSettings } from '../games/arena/types.ts';
import type { DuelSettings } from '../games/dragon/types.ts';
import type { LifeboatSettings } from '../games/lifeboat/types.ts';

export interface SettingsOf {
  lifeboat: LifeboatSettings;
  dragon: DuelSettings;
  arena: ArenaSettings;
}

export type GameId = keyof SettingsOf;
export const GAME_IDS: readonly GameId[] = ['lifeboat', 'dragon', 'arena'];

export type ListRole = 'fighters' | 'things';

export interface ScenarioSource {
  /** What messages call it. The format is told from the content, never from this name. */
  readonly name: string;
  readonly content: Uint8Array | string;
  /** What a list in it holds, for the arena. */
  readonly role?: ListRole;
}

export interface ScenarioOptions {
  /** Changes in the form `hero.hp=500`, made after the files are read. */
  readonly set?: readonly string[];
}

export interface Scenario<Id extends GameId> {
  /** Only what was given. The game fills in the rest. */
  readonly settings: SettingsOf[Id];
  readonly warnings: Localized[];
}
