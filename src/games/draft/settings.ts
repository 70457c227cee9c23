import * as z from 'zod/mini';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { range } from '../../engine/lists.ts';
import { cleanText, nameIn } from '../../engine/names.ts';
import type { Random } from '../../engine/random.ts';
import { check, expecting, isNameText, NAME_ALLOWED, obeying, oneOf, type Schema } from '../../engine/schema.ts';
import { CLASS_IDS } from '../arena/classes.ts';
import { byProtection, dealtFighter, extrasOf, rollThings, rosterNames } from '../arena/deal.ts';
import { hasOwnClasses } from '../arena/fighter-class.ts';
import { designNotes, rosterNotes } from '../arena/notes.ts';
import { Dealer } from '../arena/rules/roll.ts';
import { arenaSetupShape } from '../arena/schemas.ts';
import { type ArenaPlan, checkArenaSettings, planArena } from '../arena/settings.ts';
import type { ThingData } from '../arena/types.ts';
import { FIGHTER_PICKS, THING_PICKS } from './rules.ts';
import { type DraftSettings, type DraftSetup, LEVELS, type Level, type SideNames } from './types.ts';

const POOL = { fighters: 10, things: 16 };

const namesSchema = z.lazy(() => {
  const name = z.pipe(expecting<string>(NAME_ALLOWED, isNameText), z.transform(cleanText));
  return z.strictObject({ player: name, computer: name });
});

export const draftSetupSchema: Schema<DraftSetup> = obeying<DraftSetup>(
  z.lazy(() => z.strictObject({ ...arenaSetupShape(), level: oneOf(LEVELS), names: z.optional(namesSchema) })),
  {
    ru: `набор не меньше чем из ${THING_PICKS} вещей и ${FIGHTER_PICKS} бойцов без вещей на них`,
    en: `a pool of at least ${THING_PICKS} things and ${FIGHTER_PICKS} undressed fighters`,
  },
  ({ fighters, things }) =>
    things.length >= THING_PICKS &&
    fighters.length >= FIGHTER_PICKS &&
    fighters.every((fighter) => fighter.things.length === 0),
);

interface DraftPlan extends ArenaPlan {
  readonly level: Level;
  readonly names: SideNames | undefined;
  readonly hadTeams: boolean;
  /** With a pack: the names of the things that are not the pack's. */
  readonly ownThings?: ReadonlySet<string>;
}

function planDraft(settings: DraftSettings): DraftPlan {
  const own = z.looseObject({ level: z.optional(oneOf(LEVELS)), names: z.optional(namesSchema) });
  const { level = 'hard', names, ...pool } = check(own, settings);
  const checked = checkArenaSettings(pool);
  const { fighters = [], count = fighters.length < FIGHTER_PICKS ? POOL.fighters : fighters.length } = checked;
  if (count < FIGHTER_PICKS) {
    throw new TiltyardError('bad-settings', {
      ru: `Для драфта нужно не меньше ${FIGHTER_PICKS} бойцов, а задано ${count}.`,
      en: `A draft needs at least ${FIGHTER_PICKS} fighters, not ${count}.`,
    });
  }
  if (fighters.some((fighter) => typeof fighter.class === 'function')) {
    throw new TiltyardError('unsupported', {
      ru: `В драфте класс задаётся словом: ${CLASS_IDS.join(', ')} или имя из classes.`,
      en: `In a draft a class is given by its name: ${CLASS_IDS.join(', ')}, or one from classes.`,
    });
  }
  // Among the built-in classes, a draft always has its elves. It makes its own teams.
  const elves = checked.elves || !hasOwnClasses(checked);
  const loners = fighters.map(({ team: _, ...fighter }) => fighter);
  const written = [...(checked.things ?? []), ...fighters.flatMap(({ things = [] }) => things)];
  const ownThings =
    checked.pack && new Set(written.map((thing) => (typeof thing === 'string' ? thing : nameIn(thing.name, 'ru'))));
  const hadTeams = checked.teams !== undefined || fighters.some(({ team }) => team);
  return {
    ...planArena({ ...checked, fighters: loners, teams: undefined, count, elves }),
    level,
    names,
    hadTeams,
    ownThings,
  };
}

/** Fighters enter the pool undressed, so whatever they were given goes into the pool too. */
function givenThings(plan: ArenaPlan): DraftSetup['things'] {
  return [...plan.spare, ...plan.listed.flatMap((entrant) => entrant.things ?? [])];
}

/** A pack has more things than a player can weigh, so each draft gets its own few, beside the settings' own. */
function offered(plan: DraftPlan, random: Random): DraftSetup['things'] {
  const given = givenThings(plan);
  if (!plan.ownThings) return given;
  const isOwn = (thing: ThingData): boolean => plan.ownThings?.has(nameIn(thing.name, 'ru')) === true;
  const own = given.filter(isOwn);
  const fromPack = given.filter((thing) => !isOwn(thing));
  return [...own, ...random.sample(fromPack, Math.max(0, POOL.things - own.length))];
}

export function dealDraft(settings: DraftSettings, random: Random): DraftSetup {
  const plan = planDraft(settings);
  const given = offered(plan, random);
  const things = given.length < THING_PICKS ? [...given, ...rollThings(POOL.things - given.length, random)] : given;
  const dealer = new Dealer({ ...plan, listed: plan.listed.map((entrant) => ({ ...entrant, things: [] })) });
  // The first rolled classes are one of each, so that all are on offer.
  const unseen = random.sample(range(plan.rollable.length));
  const fighters = rosterNames(plan, random).map((name, index) => {
    const promised = plan.listed[index]?.kind ? undefined : unseen.pop();
    if (promised === undefined) dealer.rollFighter(index, random);
    else dealer.rollFighter(index, random, promised, 1);
    return dealtFighter(dealer, plan, index, name, []);
  });
  const { level, names } = plan;
  return {
    level,
    things: byProtection(things),
    fighters,
    ...extrasOf(plan, fighters, things),
    ...(names && { names }),
  };
}

export function draftNotes(settings: DraftSettings): Localized[] {
  const plan = planDraft(settings);
  const loners = settings.fighters?.map(({ team: _, ...fighter }) => fighter);
  const notes = [...designNotes({ ...settings, fighters: loners, teams: undefined }), ...rosterNotes(plan)];
  const [fighters, things] = [plan.listed.length, givenThings(plan).length];
  if (fighters > 0 && fighters < FIGHTER_PICKS) {
    notes.push({
      ru: `Для драфта нужно не меньше ${FIGHTER_PICKS} бойцов, а задано ${fighters}: добавлены случайные.`,
      en: `A draft needs at least ${FIGHTER_PICKS} fighters, so random ones join the ${fighters} given.`,
    });
  }
  if (things > 0 && things < THING_PICKS) {
    notes.push({
      ru: `Для драфта нужно не меньше ${THING_PICKS} вещей, а задано ${things}: добавлены случайные.`,
      en: `A draft needs at least ${THING_PICKS} things, so random ones join the ${things} given.`,
    });
  }
  if (plan.hadTeams) {
    notes.push({
      ru: 'В драфте команды набирают игроки, поэтому заданные команды не учитываются.',
      en: 'In a draft the players pick the teams, so the given teams are not used.',
    });
  }
  if (plan.listed.some((entrant) => entrant.things?.length)) {
    notes.push({
      ru: 'В драфте бойцы начинают без вещей: их вещи лежат в общем наборе.',
      en: 'Fighters start a draft undressed: their things are in the pool.',
    });
  }
  return notes;
}
