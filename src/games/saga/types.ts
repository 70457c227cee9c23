import type { GameTypes, Help, Status } from '../../engine/game.ts';
import type { Name } from '../../engine/names.ts';
import type { DraftSetup, DraftTypes, Level } from '../draft/types.ts';
import type { DragonStats, DuelSetup, DuelTypes, HeroStats, OpponentId } from '../dragon/types.ts';
import type { Castaway, LifeboatSetup, LifeboatTypes } from '../lifeboat/types.ts';

/** What is added to the hero's numbers. Below 0, it is taken off. */
export type HeroChanges = Partial<Omit<HeroStats, 'name'>>;

/** A gift or a treasure. It stays with the hero to the end of the saga. */
export interface Boon {
  readonly name: Name;
  readonly adds: HeroChanges;
}

export interface Treasure extends Boon {
  /** What it adds instead, for the tournament's champion. */
  readonly charmed?: HeroChanges;
}

export interface Giver extends Castaway {
  readonly gift: Boon;
}

export interface SagaSettings {
  readonly hero?: Partial<HeroStats>;
  /** They are seated by lot. */
  readonly crew?: readonly Giver[];
  readonly voyage?: Partial<Pick<LifeboatSetup, 'shore' | 'provisions' | 'waves'>>;
  /** The computer's level in the tournament. */
  readonly level?: Level;
  /** Nine of them are dealt into the three offers. */
  readonly treasures?: readonly Treasure[];
  /** Three, in their order: from the bestiary, or as a duel's `dragon`. By default one of each strength, by lot. */
  readonly monsters?: readonly (OpponentId | Partial<DragonStats>)[];
}

export interface Lair {
  readonly dragon: DragonStats;
  readonly treasures: readonly Treasure[];
}

/** What the night between two duels gives back. */
export interface Rest {
  /** The share of the wounds that heals. */
  readonly heals: number;
  /** How many of the spent potions are brewed again. */
  readonly brews: number;
}

export interface SagaSetup {
  readonly hero: HeroStats;
  readonly voyage: LifeboatSetup;
  /** In the order of the voyage's crew. */
  readonly gifts: readonly Boon[];
  readonly draft: DraftSetup;
  readonly lairs: readonly Lair[];
  readonly rest: Rest;
  /** Each game's rules when the saga was dealt, which it plays by for ever. */
  readonly revisions: Readonly<Record<PartId, number>>;
  /** The help that the player has had so far. It changes nothing in the game. */
  readonly help?: readonly Help[];
}

/** The games that a saga is made of. */
export interface PartTypes {
  lifeboat: LifeboatTypes;
  draft: DraftTypes;
  dragon: DuelTypes;
}

export type PartId = keyof PartTypes;

/** One of those games, as it stands. Its moves are the saga's last. */
export interface PartOf<T extends GameTypes> {
  readonly game: T['id'];
  readonly revision: number;
  readonly seed: string;
  readonly setup: T['setup'];
  readonly status: Status<T['outcome']>;
  readonly state: T['state'];
  /** How many moves it has had, and how many steps since the last. */
  readonly moves: number;
  readonly steps: number;
}

export type SagaPart = { [Id in PartId]: PartOf<PartTypes[Id]> }[PartId];

/** A move of the game that is being played, under that game's id; or an index into the offer. */
export type SagaMove =
  | { [Id in PartId]: { readonly type: Id; readonly move: PartTypes[Id]['move'] } }[PartId]
  | { readonly type: 'treasure'; readonly treasure: number };

export type PartEvent = { [Id in PartId]: { type: Id; event: PartTypes[Id]['event'] } }[PartId];

/** `lair` counts from 0. `saved` holds indexes into the voyage's crew, and so into the gifts. */
export type SagaEvent =
  | PartEvent
  | { type: 'crossing' | 'tournament' }
  | { type: 'gifts'; saved: number[] }
  | { type: 'verdict'; isChampion: boolean }
  | { type: 'rest'; healed: number; brewed: number }
  | { type: 'lair'; lair: number }
  | { type: 'take'; treasure: Boon; duel: DuelSetup }
  | { type: 'epilogue'; slain: number };

export type SagaRefusal =
  | { [Id in PartId]: { reason: 'part'; game: Id; refusal: PartTypes[Id]['refusal'] } }[PartId]
  | { reason: 'other-stage' | 'no-such-treasure' };

export type SagaStage = 'prologue' | 'crossing' | 'tournament' | 'treasure' | 'duel';

export interface SagaState {
  readonly stage: SagaStage;
  /** The monster that the hero is facing or will meet next, from 0. */
  readonly lair: number;
  /** Unhurt and with every potion, gifts and treasures counted. */
  readonly hero: HeroStats;
  /** What he has not got back of the last duel's losses. */
  readonly wounds: number;
  readonly drunk: number;
  /** Indexes into the voyage's crew. Null until the crossing is over. */
  readonly saved: readonly number[] | null;
  /** Null until the tournament is over. */
  readonly isChampion: boolean | null;
  readonly taken: readonly Boon[];
  readonly slain: number;
  /** While a treasure is to be chosen. */
  readonly offer?: readonly Boon[];
  /** In the crossing, the tournament and a duel. One that is over stays until the saga's next step. */
  readonly part?: SagaPart;
}

export interface SagaTypes {
  id: 'saga';
  settings: SagaSettings;
  setup: SagaSetup;
  move: SagaMove;
  event: SagaEvent;
  refusal: SagaRefusal;
  state: SagaState;
  outcome: 'won' | 'lost';
}
