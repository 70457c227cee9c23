import type { ArenaSettings } from '../games/arena/types.ts';
import type { DuelSettings } from '../games/dragon/types.ts';
import type { LifeboatSettings } from '../games/lifeboat/types.ts';
import type { Screen } from './screen.ts';

export interface SettingsOf {
  lifeboat: LifeboatSettings;
  dragon: DuelSettings;
  arena: ArenaSettings;
}

/** The flags that change a game's settings. */
export interface SettingFlags {
  readonly set?: readonly string[];
  readonly rules?: string;
  readonly opponent?: string;
  readonly fighters?: number;
  readonly elves?: boolean;
  readonly roster?: readonly string[];
  readonly things?: readonly string[];
}

/** The settings that a command was given: its files, then `--set`, then its other flags. */
export async function loadSettings<Id extends keyof SettingsOf>(
  _screen: Screen,
  _game: Id,
  _files: readonly string[],
  { rules, opponent, fighters: count, elves }: SettingFlags,
): Promise<SettingsOf[Id]> {
  const flags = Object.entries({ rules, opponent, count, elves }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(flags);
}
