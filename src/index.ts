// The library, for Node and the browser alike. Whatever is exported here has to keep working in every later release.

export { type ErrorCode, TiltyardError } from './engine/errors.ts';
export type { Game, GameTypes, Help, Match, Played, Side, Status } from './engine/game.ts';
export type { Language, Localized } from './engine/language.ts';
export type { Name } from './engine/names.ts';
export type { Line, Narrator, Tone } from './engine/narration.ts';
export { Random, type Stream } from './engine/random.ts';
export type { GameRecord } from './engine/record.ts';
export type { ClassKey } from './games/arena/class-numbers.ts';
export { type ClassId, Elf, Paladin, Warrior } from './games/arena/classes.ts';
export type { FightOptions, FightResult } from './games/arena/fight.ts';
export type { Look } from './games/arena/looks.ts';
export type { Pack } from './games/arena/packs.ts';
export { Person, type PersonClass } from './games/arena/person.ts';
export type { Abilities, AbilityId } from './games/arena/rules/abilities.ts';
export { abilities, type Blow, type Hooks } from './games/arena/subclass.ts';
export { Thing } from './games/arena/thing.ts';
export type {
  ArenaSettings,
  ArenaSetup,
  ArenaState,
  ArenaTypes,
  BattleEvent,
  ClassSettings,
  Design,
  Effect,
  Fighter,
  FighterSettings,
  FighterState,
  Stats,
  ThingData,
  ThingSettings,
} from './games/arena/types.ts';
export type {
  DraftEvent,
  DraftFighter,
  DraftMove,
  DraftRefusal,
  DraftSettings,
  DraftSetup,
  DraftState,
  DraftTypes,
  Level,
  Phase,
  SideNames,
} from './games/draft/types.ts';
export type {
  DragonStats,
  DuelEvent,
  Duellist,
  DuelMove,
  DuelRefusal,
  DuelRules,
  DuelSettings,
  DuelSetup,
  DuelState,
  DuelTypes,
  HeroStats,
  Intent,
  Monster,
  MonsterLook,
  MonsterMove,
  MonsterPhase,
  OpponentId,
} from './games/dragon/types.ts';
export type {
  Castaway,
  LifeboatEvent,
  LifeboatMove,
  LifeboatRefusal,
  LifeboatRules,
  LifeboatSettings,
  LifeboatSetup,
  LifeboatState,
  LifeboatTypes,
  Seated,
} from './games/lifeboat/types.ts';
export * from './games/registry.ts';
export type {
  Boon,
  Giver,
  HeroChanges,
  Lair,
  PartEvent,
  PartId,
  PartOf,
  PartTypes,
  Rest,
  SagaEvent,
  SagaMove,
  SagaPart,
  SagaRefusal,
  SagaSettings,
  SagaSetup,
  SagaStage,
  SagaState,
  SagaTypes,
  Treasure,
} from './games/saga/types.ts';
export type {
  Bout,
  Contestant,
  Entrant,
  Hand,
  Outfit,
  Pairing,
  ThingPick,
  TournamentEvent,
  TournamentMove,
  TournamentPick,
  TournamentRefusal,
  TournamentRound,
  TournamentSettings,
  TournamentSetup,
  TournamentStage,
  TournamentStanding,
  TournamentState,
  TournamentTypes,
} from './games/tournament/types.ts';
export type { ArenaFindings } from './lab/arena/experiment.ts';
export type { ArenaOdds } from './lab/arena/odds.ts';
export type { ArenaStudy, Chance, DuelStudy, Point, Sampling, Study } from './lab/balance/study.ts';
export type { Sweep, SweepOptions } from './lab/balance/sweep.ts';
export type { TuneOptions, Tuning, Values } from './lab/balance/tune.ts';
export type { StatWorth, Worth, WorthOptions } from './lab/balance/worth.ts';
export type { Estimate } from './lab/chances.ts';
export type { Balance, BalancedClass, BalanceFormat, BalanceOptions, ClassStanding } from './lab/classes/balance.ts';
export type { MatchUps, MatchUpsOptions } from './lab/classes/match-ups.ts';
export type { DuelOdds } from './lab/duel/odds.ts';
export type { Policy } from './lab/duel/policy.ts';
export type { Goal } from './lab/goal.ts';
export type {
  ArenaEstimates,
  DuelEstimates,
  DuelFindings,
  DuelSimulateOptions,
  SimulateOptions,
} from './lab/simulate.ts';
export type { Summary } from './lab/simulation.ts';
export type { HistogramBar } from './lab/tally.ts';
export type { Dilemma, MatchChance, PickChance } from './lab/tournament/chances.ts';
export type { VoyageGoal, VoyageMove } from './lab/voyage/boat.ts';
export type { VoyageOdds, VoyageOpening } from './lab/voyage/odds.ts';
export type { RatedVoyageMove, VoyageHint } from './lab/voyage/pilot.ts';
export * from './library/functions.ts';
export type { DuelCoach, MoveChance } from './play/coach.ts';
export { type AnySession, openRecord } from './play/records.ts';
export type { DuelReview, ReviewedRound } from './play/review.ts';
export type { Reckoning, ReviewedMove } from './play/review-parts.ts';
export type { ReviewedStage, SagaMistake, SagaReview } from './play/review-saga.ts';
export type { ReviewedTurn, VoyageReview } from './play/review-voyage.ts';
export type { SagaHint, SagaPolicy } from './play/saga-coach.ts';
export type { PartSession } from './play/saga-parts.ts';
export type { SagaSummary } from './play/saga-results.ts';
export { Session, type Turn } from './play/session.ts';
export type { TournamentAdvice } from './play/tournament-computer.ts';
export type { VoyageCoach } from './play/voyage-coach.ts';
export {
  type ListRole,
  type Mend,
  type Remedy,
  type Scenario,
  ScenarioError,
  type ScenarioGame,
  type ScenarioOptions,
  type ScenarioSource,
  type SettingsOf,
} from './scenario/types.ts';
