import type { Name } from '../../engine/names.ts';
import type { ClassId } from './classes.ts';
import type { PersonClass } from './person.ts';

export interface Stats {
  readonly hp: number;
  readonly attack: number;
  readonly protection: number;
}

export interface ThingData {
  readonly name: Name;
  readonly protection: number;
  readonly attack: number;
  readonly life: number;
}

/** A missing value is 0. */
export interface ThingSettings extends Partial<ThingData> {
  readonly name: Name;
}

/** A missing class or stat is rolled. */
export interface FighterSettings extends Partial<Stats> {
  readonly name: Name;
  readonly class?: ClassId | PersonClass;
  /** Names from the armoury, or things written in place. Without this key the fighter is dressed at random. */
  readonly things?: readonly (string | ThingSettings)[];
}

export interface ArenaSettings {
  /** How many fight. Random fighters join the listed ones up to this number. */
  readonly count?: number;
  readonly fighters?: readonly FighterSettings[];
  /** The armoury. */
  readonly things?: readonly ThingSettings[];
  /** Whether a rolled class may be an elf. */
  readonly elves?: boolean;
  /** Base stats for everyone who rolls a class. They take the place of the fighter's own, rolled or listed. */
  readonly rolled?: Readonly<Partial<Record<ClassId, Partial<Stats>>>>;
}

/** A fighter ready for battle. The stats are totals, and `base` is before class and things. */
export interface Fighter extends Stats {
  readonly name: Name;
  readonly class: string;
  readonly base: Stats;
  readonly things: readonly ThingData[];
  readonly dodge: number;
  /** Set for a user's class that overrides how a fight goes. It can play, but not be saved or go to the lab. */
  readonly ownRules?: PersonClass;
}

export interface ArenaSetup {
  /** The armoury, sorted by protection, ascending. */
  readonly things: readonly ThingData[];
  readonly fighters: readonly Fighter[];
}

/** Numbers in place of fighters are indexes. `hp` is what the defender has left; `place` 2 is the last to fall. */
export type BattleEvent =
  | { type: 'blow'; attacker: number; defender: number; damage: number; hp: number }
  | { type: 'dodge'; attacker: number; defender: number }
  | { type: 'fall'; fighter: number; place: number }
  | { type: 'victory'; survivors: number[]; blows: number }
  | { type: 'draw'; survivors: number[]; blows: number; cause: 'harmless' | 'too-long' };

/** `hp` is the life left, 0 for the fallen. */
export interface FighterState extends Omit<Fighter, 'ownRules'> {
  readonly maxHp: number;
}

export interface ArenaState {
  readonly things: readonly ThingData[];
  readonly fighters: readonly FighterState[];
}

export interface ArenaTypes {
  id: 'arena';
  settings: ArenaSettings;
  setup: ArenaSetup;
  move: never;
  event: BattleEvent;
  refusal: never;
  state: ArenaState;
  outcome: 'winner' | 'draw';
}
