// The library's functions: the product's own, behind a check of their arguments.
import * as z from 'zod/mini';
import { PLAYER_CHOOSES, forkable as rawForkable } from '../engine/game.ts';
import { LANGUAGES, type Language } from '../engine/language.ts';
import { isSameData } from '../engine/lists.ts';
import * as names from '../engine/names.ts';
import { oneOf } from '../engine/schema.ts';
import { fight as rawFight } from '../games/arena/fight.ts';
import { LEVELS } from '../games/draft/types.ts';
import type { DuelSetup } from '../games/dragon/types.ts';
import type { LifeboatSetup, LifeboatTypes } from '../games/lifeboat/types.ts';
import { dailySeed as rawDailySeed } from '../games/saga/daily.ts';
import type { SagaMove, SagaTypes } from '../games/saga/types.ts';
import { standingsOf } from '../games/tournament/standings.ts';
import type { TournamentStanding, TournamentTypes } from '../games/tournament/types.ts';
import { arenaOdds as rawArenaOdds } from '../lab/arena/odds.ts';
import { sweep as rawSweep } from '../lab/balance/sweep.ts';
import { tune as rawTune } from '../lab/balance/tune.ts';
import { worth as rawWorth } from '../lab/balance/worth.ts';
import { balance as rawBalance } from '../lab/classes/balance.ts';
import { matchUps as rawMatchUps } from '../lab/classes/match-ups.ts';
import { duelOdds as rawDuelOdds } from '../lab/duel/odds.ts';
import * as simulate from '../lab/simulate.ts';
import { pickChances as rawPickChances } from '../lab/tournament/chances.ts';
import { voyageOdds as rawVoyageOdds } from '../lab/voyage/odds.ts';
import { type DuelCoach, duelCoach as rawDuelCoach } from '../play/coach.ts';
import * as computer from '../play/draft-computer.ts';
import { reviewDuel as rawReviewDuel } from '../play/review.ts';
import { reviewSaga as rawReviewSaga, type SagaReview } from '../play/review-saga.ts';
import { reviewVoyage as rawReviewVoyage, type VoyageReview } from '../play/review-voyage.ts';
import { hintOf, nextMove, type SagaHint, type SagaPolicy } from '../play/saga-coach.ts';
import { sagaPart as rawSagaPart } from '../play/saga-parts.ts';
import { sagaSummary as rawSagaSummary } from '../play/saga-results.ts';
import type { Session } from '../play/session.ts';
import { tournamentHint as rawTournamentHint } from '../play/tournament-computer.ts';
import { voyageCoach as rawVoyageCoach, type VoyageCoach } from '../play/voyage-coach.ts';
import { loadScenario as rawLoadScenario } from '../scenario/load.ts';
import { readScenario as rawReadScenario } from '../scenario/read.ts';
import type { ScenarioGame, SettingsOf } from '../scenario/types.ts';
import { writeScenario as rawWriteScenario } from '../scenario/write.ts';
import * as is from './arguments.ts';
import { checkedDuel } from './duel-setup.ts';
import { checkArgument, guarded, guardedAsync } from './guard.ts';

const { settings, options, study, varying } = is;
const [duel, draft] = [is.sessionOf('dragon', 'hero'), is.sessionOf('draft', 'level')];
const tournament = is.sessionOf('tournament', 'classes');
const level = z.nullish(oneOf(LEVELS));

// Marked pure, so that a program's bundler can leave out those that it does not use.
export const forkable = /* @__PURE__ */ guarded(rawForkable, { start: is.job });
export const fight = /* @__PURE__ */ guarded(rawFight, { people: z.unknown(), options });
export const arenaOdds = /* @__PURE__ */ guarded(rawArenaOdds, { settings });
export const duelOdds = /* @__PURE__ */ guarded(rawDuelOdds, { settings, options });
export const voyageOdds = /* @__PURE__ */ guarded(rawVoyageOdds, { settings });
export const simulateArena = /* @__PURE__ */ guarded(simulate.simulateArena, { settings, options });
export const simulateDuel = /* @__PURE__ */ guarded(simulate.simulateDuel, { settings, options });
export const sweep = /* @__PURE__ */ guarded(rawSweep, { study, options: varying });
export const tune = /* @__PURE__ */ guarded(rawTune, { study, options: varying });
export const worth = /* @__PURE__ */ guarded(rawWorth, { study, options });
export const balance = /* @__PURE__ */ guarded(rawBalance, { settings, options });
export const matchUps = /* @__PURE__ */ guarded(rawMatchUps, { settings, options });
export const computerPick = /* @__PURE__ */ guarded(computer.computerPick, { session: draft, level });
export const draftHint = /* @__PURE__ */ guarded(computer.draftHint, { session: draft });
export const tournamentHint = /* @__PURE__ */ guarded(rawTournamentHint, { session: tournament, player: z.number() });
export const pickChances = /* @__PURE__ */ guarded(rawPickChances, { dilemma: is.dilemma });
export const reviewDuel = /* @__PURE__ */ guarded(rawReviewDuel, { session: duel });
export const readScenario = /* @__PURE__ */ guarded(rawReadScenario, is.scenario);
export const loadScenario = /* @__PURE__ */ guardedAsync(rawLoadScenario, is.scenario);

/** Advice for any position that a duel with this set-up can reach. It never touches the game's dice. */
export function duelCoach(setup: DuelSetup): DuelCoach {
  const { exact, hint, best } = rawDuelCoach(checkedDuel(setup));
  return { exact, hint: guarded(hint, { state: is.duelState }), best: guarded(best, { state: is.duelState }) };
}

/** Advice for any position that a voyage with this set-up can reach. It never touches the game's dice. */
export function voyageCoach(setup: LifeboatSetup): VoyageCoach {
  checkArgument('setup', is.voyageSetup, setup);
  const { exact, hint, best } = rawVoyageCoach(setup);
  return { exact, hint: guarded(hint, { state: is.voyageState }), best: guarded(best, { state: is.voyageState }) };
}

/** Parts luck from play in a voyage, finished or not. */
export function reviewVoyage(session: Session<LifeboatTypes>): VoyageReview {
  checkArgument('session', is.sessionOf('lifeboat', 'crew'), session);
  return rawReviewVoyage(session);
}

const saga = is.sessionOf('saga', 'lairs');

/** What the coach of the stage at hand says. The saga is marked as played with hints. */
export function sagaHint(session: Session<SagaTypes>): SagaHint {
  checkArgument('session', saga, session);
  const hint = hintOf(session);
  session.noteHelp('hints');
  return hint;
}

/** The computer's pick on its turn in the tournament. On the player's turn, a move by the policy, which marks the saga. */
export function sagaMove(session: Session<SagaTypes>, policy?: SagaPolicy): SagaMove {
  checkArgument('session', saga, session);
  const move = nextMove(session, checkArgument('policy', oneOf(['best', 'careless']), policy ?? 'best'));
  if (isSameData(session.status(), PLAYER_CHOOSES)) session.noteHelp('auto');
  return move;
}

/** Parts luck from play in each stage of a saga that is over. */
export function reviewSaga(session: Session<SagaTypes>): SagaReview {
  checkArgument('session', saga, session);
  return rawReviewSaga(session);
}

export const sagaPart = /* @__PURE__ */ guarded(rawSagaPart, { session: saga });
export const sagaSummary = /* @__PURE__ */ guarded(rawSagaSummary, { session: saga, language: oneOf(LANGUAGES) });
export const dailySeed = /* @__PURE__ */ guarded(rawDailySeed, { date: is.date });

/** A tournament's table, the best first. */
export function tournamentTable(session: Session<TournamentTypes>): TournamentStanding[] {
  checkArgument('session', tournament, session);
  return standingsOf(session.view());
}

/** A name as text. Only a built-in name needs the language. */
export function nameIn(name: names.Name, language: Language): string {
  const text = typeof name === 'string' ? name : name?.[language];
  if (typeof text === 'string') return text;
  checkArgument('name', is.name, name);
  return names.nameIn(name, checkArgument('language', oneOf(LANGUAGES), language));
}

/** Settings as clean YAML that `readScenario` reads back equal. Built-in names are written in `language`. */
export function writeScenario<Id extends ScenarioGame>(game: Id, settings: SettingsOf[Id], language: Language): string {
  checkArgument('settings', z.nullable(is.settings), settings);
  // The language and the game are checked only where they are used: for a name, and for a file with nothing else in it.
  const named = (key: string, value?: names.Name): unknown =>
    key === 'name' && value !== undefined ? nameIn(value, language) : value;
  if (JSON.stringify(settings ?? {}, named) === '{}') checkArgument('game', is.scenario.game, game);
  return rawWriteScenario(game, settings, language);
}
