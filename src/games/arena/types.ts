import type { Name } from '../../engine/names.ts';
import type { ClassId } from './classes.ts';
import type { Look } from './looks.ts';
import type { Pack } from './packs.ts';
import type { PersonClass } from './person.ts';
import type { Abilities } from './rules/abilities.ts';

export interface Stats {
  readonly hp: number;
  readonly attack: number;
  readonly protection: number;
}

export interface ThingData extends Abilities {
  readonly name: Name;
  readonly protection: number;
  readonly attack: number;
  readonly life: number;
  /** A line of text about it. */
  readonly about?: Name;
}

/** A missing value is 0. */
export interface ThingSettings extends Partial<ThingData> {
  readonly name: Name;
}

/** A class written as data. `hp`, `attack` and `protection` multiply, and each is 1 if left out. */
export interface ClassSettings extends Partial<Stats>, Abilities {
  /** What it is called, if not by its key. */
  readonly name?: Name;
  readonly look?: Look;
}

/** A missing class or stat is rolled. */
export interface FighterSettings extends Partial<Stats>, Abilities {
  readonly name: Name;
  /** A built-in class, one of the settings' `classes`, or a subclass of `Person`. */
  readonly class?: ClassId | (string & {}) | PersonClass;
  /** Teammates never strike each other, and win together. Without a team the fighter fights alone. */
  readonly team?: string;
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
  readonly rolled?: Readonly<Partial<Record<string, Partial<Stats>>>>;
  /** By name. Fighters left to chance are rolled among these, and not among the built-in ones. */
  readonly classes?: Readonly<Record<string, ClassSettings>>;
  /** Deals the whole roster into so many teams. */
  readonly teams?: number;
  /** Blows for each fighter who began, after which drain and mend stop. */
  readonly fatigue?: number;
  /** Ready-made classes and things, which these settings add to. */
  readonly pack?: Pack;
}

/** A fighter ready for battle. The stats and abilities are totals, and `base` is before class and things. */
export interface Fighter extends Stats, Abilities {
  readonly name: Name;
  readonly class: string;
  /** What a scenario calls the class, and how it has it drawn. */
  readonly className?: Name;
  readonly look?: string;
  readonly team?: string;
  readonly base: Stats & Abilities;
  readonly things: readonly ThingData[];
  readonly dodge: number;
  /** Set for a user's class that overrides how a fight goes. It can play and be simulated, but not be saved. */
  readonly ownRules?: PersonClass;
}

export type Design = Pick<ArenaSettings, 'classes' | 'pack' | 'teams'>;

export interface ArenaSetup {
  /** The armoury, sorted by protection, ascending. */
  readonly things: readonly ThingData[];
  readonly fighters: readonly Fighter[];
  /** Given where someone may heal. */
  readonly fatigue?: number;
  /** What it was dealt from, where that is not the exercise, for another game like it. A replay does not read it. */
  readonly design?: Design;
}

/**
 * `fighter` gains or loses `amount` of life by the doing of `by`, and has `hp` left. `heal` and `hurt` come from hooks.
 * `poisoned` alone changes no life yet: its amount is what each of the fighter's own blows will cost.
 */
export interface Effect {
  type: 'drain' | 'thorns' | 'poisoned' | 'poison' | 'mend' | 'revive' | 'heal' | 'hurt';
  fighter: number;
  by: number;
  amount: number;
  hp: number;
}

/** Numbers in place of fighters are indexes. `hp` is what the defender has left; `place` 2 is the last to fall. */
export type BattleEvent =
  | {
      type: 'blow';
      attacker: number;
      defender: number;
      damage: number;
      hp: number;
      crit?: true;
      rage?: true;
      pierce?: true;
    }
  | { type: 'dodge'; attacker: number; defender: number }
  | Effect
  | { type: 'fatigue' }
  | { type: 'fall'; fighter: number; place: number }
  | { type: 'victory'; survivors: number[]; blows: number; team?: string }
  | { type: 'draw'; survivors: number[]; blows: number; cause: 'harmless' | 'too-long' | 'all-fell' };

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
