import * as z from 'zod/mini';
import { type Field, wholeField } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { type Name, spellings } from '../../engine/names.ts';
import type { Random } from '../../engine/random.ts';
import { check, listOf, nameSchema, numberIn, obeying, type Schema } from '../../engine/schema.ts';
import { duellistOf } from '../arena/duellist.ts';
import { FATIGUE_FIELD, MOST_CLASSES } from '../arena/fields.ts';
import { hasOwnClasses } from '../arena/fighter-class.ts';
import { drawFighterNames } from '../arena/names.ts';
import { designNotes } from '../arena/notes.ts';
import { fighterSchema, thingSchema } from '../arena/schemas.ts';
import { checkArenaSettings, planArena } from '../arena/settings.ts';
import type { ArenaSettings, Fighter, ThingData } from '../arena/types.ts';
import { BLOWS, OFFERED, PLAYERS, ROUNDS, ROUNDS_FIELD } from './defaults.ts';
import type { Entrant, TournamentSettings, TournamentSetup } from './types.ts';

export const PLAYER_FIELD: Field = wholeField({ ru: 'номер игрока', en: "player's id" }, 1);

/** Too few classes are topped up to one offer, so that all of them are seen; too few things, to several offers. */
const TOPPED_UP_TO = { classes: OFFERED, things: 4 * OFFERED };

const playersSchema: Schema<Entrant[]> = z.lazy(() =>
  obeying(
    listOf(z.strictObject({ id: numberIn(PLAYER_FIELD), name: nameSchema }), PLAYERS.fewest, PLAYERS.most),
    { ru: 'список игроков с разными номерами', en: 'a list of players with different ids' },
    (players) => new Set(players.map(({ id }) => id)).size === players.length,
  ),
);

export const tournamentSetupSchema: Schema<TournamentSetup> = z.lazy(() =>
  z.strictObject({
    rounds: numberIn(ROUNDS_FIELD),
    players: playersSchema,
    classes: listOf(fighterSchema, OFFERED, MOST_CLASSES + OFFERED + 10),
    things: listOf(thingSchema, OFFERED),
    fatigue: numberIn(FATIGUE_FIELD),
  }),
);

/** The classes and things that a scenario describes. */
export interface Cast {
  readonly classes: readonly Fighter[];
  readonly things: readonly ThingData[];
}

export function castOf(scenario: ArenaSettings): Cast {
  const checked = checkArenaSettings(scenario);
  const fighters = checked.fighters?.map(({ team: _, ...fighter }) => fighter);
  const count = Math.max(PLAYERS.fewest, fighters?.length ?? 0);
  const plan = planArena({ ...checked, fighters, count, teams: undefined });
  const things = [...plan.spare, ...plan.listed.flatMap((fighter) => fighter.things ?? [])];
  return {
    classes: hasOwnClasses(checked) ? plan.rollable.map((kind) => duellistOf(plan, kind)) : [],
    // Any number of players may wear one thing, and its twin would only spoil an offer.
    things: [...new Map(things.map((thing) => [JSON.stringify(thing), thing])).values()],
  };
}

function toppedUp<T extends { readonly name: Name }>(
  own: readonly T[],
  heroes: readonly T[],
  size: number,
  random: Random,
): readonly T[] {
  if (own.length >= OFFERED) return own;
  if (own.length === 0) return heroes;
  const taken = own.flatMap(({ name }) => spellings(name));
  const others = heroes.filter(({ name }) => !spellings(name).some((spelling) => taken.includes(spelling)));
  return [...own, ...random.sample(others, size - own.length)];
}

function ownSettings(settings: TournamentSettings): TournamentSettings {
  return check(z.looseObject({ rounds: z.optional(numberIn(ROUNDS_FIELD)) }), settings);
}

export function dealTournament(settings: TournamentSettings, random: Random): TournamentSetup {
  const { rounds = ROUNDS.usual, players: given, ...scenario } = ownSettings(settings);
  const [own, heroes] = [castOf(scenario), castOf({ pack: 'heroes' })];
  const listed = given ?? drawFighterNames(PLAYERS.usual, random).map((name, index) => ({ id: index + 1, name }));
  const numbered = Array.isArray(listed)
    ? listed.map((player, index) => (typeof player === 'string' ? { id: index + 1, name: player } : player))
    : listed;
  return {
    rounds,
    players: check(playersSchema, numbered, 'bad-settings', ['players']),
    classes: toppedUp(own.classes, heroes.classes, TOPPED_UP_TO.classes, random),
    things: toppedUp(own.things, heroes.things, TOPPED_UP_TO.things, random),
    fatigue: scenario.fatigue ?? BLOWS.fatigue,
  };
}

export function tournamentNotes(settings: TournamentSettings): Localized[] {
  const { rounds: _, players: __, ...scenario } = ownSettings(settings);
  const { classes, things } = castOf(scenario);
  const notes = designNotes({ ...scenario, fighters: undefined, teams: undefined });
  const isGiven = Object.keys(scenario).length > 0;
  if (isGiven && classes.length < OFFERED) {
    notes.push({
      ru: `Для турнира нужно не меньше ${OFFERED} классов, а в сценарии их ${classes.length}: добавлены герои сказок.`,
      en: `A tournament needs at least ${OFFERED} classes and the scenario has ${classes.length}, so heroes are added.`,
    });
  }
  if (isGiven && things.length < OFFERED) {
    notes.push({
      ru: `Для турнира нужно не меньше ${OFFERED} вещей, а в сценарии их ${things.length}: добавлены вещи героев.`,
      en: `A tournament needs at least ${OFFERED} things and the scenario has ${things.length}, so the heroes' are added.`,
    });
  }
  if (scenario.fighters?.length || scenario.teams || scenario.rolled) {
    notes.push({
      ru: 'В турнире каждый выбирает класс, а исходные числа у всех равны, поэтому бойцы и команды из сценария не участвуют.',
      en: "In a tournament each player picks a class and all have the same base stats, so the scenario's fighters and teams are not used.",
    });
  }
  return notes;
}
