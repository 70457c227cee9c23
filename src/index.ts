// The library, for Node and the browser alike. Whatever is exported here has to keep working in every later release.

export { type ErrorCode, TiltyardError } from './engine/errors.ts';
export type { Game, GameTypes, Match, Played, Side, Status } from './engine/game.ts';
export type { Language, Localized } from './engine/language.ts';
export { type Name, nameIn } from './engine/names.ts';
export type { Line, Narrator, Tone } from './engine/narration.ts';
export { Random } from './engine/random.ts';
export type { GameRecord } from './engine/record.ts';
export { type ClassId, Elf, Paladin, Warrior } from './games/arena/classes.ts';
export { type FightResult, fight } from './games/arena/fight.ts';
export { Person, type PersonClass } from './games/arena/person.ts';
export { Thing } from './games/arena/thing.ts';
export type {
  ArenaSettings,
  ArenaState,
  ArenaTypes,
  BattleEvent,
  FighterSettings,
  ThingSettings,
} from './games/arena/types.ts';
export type { DraftEvent, DraftMove, DraftSettings, DraftState, DraftTypes } from './games/draft/types.ts';
export type { DuelEvent, DuelMove, DuelSettings, DuelState, DuelTypes } from './games/dragon/types.ts';
export type {
  LifeboatEvent,
  LifeboatMove,
  LifeboatSettings,
  LifeboatState,
  LifeboatTypes,
} from './games/lifeboat/types.ts';
export * from './games/registry.ts';
export { type ArenaOdds, arenaOdds } from './lab/arena/odds.ts';
export type { Point, Study } from './lab/balance/study.ts';
export { type Sweep, type SweepOptions, sweep } from './lab/balance/sweep.ts';
export { type TuneOptions, type Tuning, tune } from './lab/balance/tune.ts';
export { type Worth, worth } from './lab/balance/worth.ts';
export { type DuelOdds, duelOdds } from './lab/duel/odds.ts';
export type { Policy } from './lab/duel/policy.ts';
export type { Estimate } from './lab/estimate.ts';
export { type ArenaEstimates, type DuelEstimates, simulateArena, simulateDuel } from './lab/simulate.ts';
export { type DuelCoach, duelCoach } from './play/coach.ts';
export { computerPick, draftHint } from './play/draft-computer.ts';
export { type AnySession, openRecord } from './play/records.ts';
export { type DuelReview, reviewDuel } from './play/review.ts';
export { Session, type Turn } from './play/session.ts';
export { loadScenario } from './scenario/load.ts';
export { readScenario } from './scenario/read.ts';
export { type Remedy, type Scenario, ScenarioError, type ScenarioSource } from './scenario/types.ts';
export { writeScenario } from './scenario/write.ts';
