// What the library asks of callers who may have no type checker. The product's own calls go round these checks.
// They refuse what would crash or mislead, but not a spare key: programs of the first release may pass one.
import * as z from 'zod/mini';
import { fits } from '../engine/fields.ts';
import { LANGUAGES } from '../engine/language.ts';
import { isSameData } from '../engine/lists.ts';
import { isSeed } from '../engine/random.ts';
import { expecting, listOf, numberIn, obeying, oneOf } from '../engine/schema.ts';
import { FATIGUE_FIELD, MOST_THINGS_WORN } from '../games/arena/fields.ts';
import { fighterSchema, thingSchema } from '../games/arena/schemas.ts';
import { dragon } from '../games/dragon/game.ts';
import { DUEL_FIELDS, TACTICS_ONLY } from '../games/dragon/settings.ts';
import { lifeboatSetupSchema } from '../games/lifeboat/settings.ts';
import { OFFERED } from '../games/tournament/defaults.ts';
import { thingPicks } from '../games/tournament/outfit.ts';
import { SCENARIO_GAMES } from '../scenario/types.ts';
import type { Schemas } from './guard.ts';

type Keyed = Readonly<Record<string, unknown>>;

/** A Map, or a promise that was not awaited, is an object too, and would pass for an empty one. */
function isKeyed(value: unknown): value is Keyed {
  return ['[object Object]', '[object Module]'].includes(Object.prototype.toString.call(value));
}

function keyed(ru: string, en: string, test: (value: Keyed) => boolean): z.ZodMiniType<Keyed> {
  return expecting({ ru, en }, (value) => isKeyed(value) && test(value));
}

const plain = expecting<Keyed>({ ru: 'простой объект', en: 'a plain object' }, isKeyed);
const object = (shape: Schemas): z.ZodMiniType => z.pipe(plain, z.object(shape));
export const job = expecting({ ru: 'функция', en: 'a function' }, (value) => typeof value === 'function');
const callback = z.nullish(job);
const seed = z.nullish(expecting({ ru: 'текст или число', en: 'text or a number' }, isSeed));

// The games and the lab check what is in the settings, and every option that is a number.
export const settings = z.optional(
  keyed(
    'простой объект с настройками',
    'a plain object of settings',
    (given) => !('setup' in given || 'settings' in given || 'start' in given),
  ),
);
export const options = z.optional(object({ seed, onPoint: callback, onProgress: callback }));
export const varying = object({ vary: z.string(), onPoint: callback, onProgress: callback });

const signal = expecting({ ru: 'AbortSignal', en: 'an AbortSignal' }, (value) => 'aborted' in Object(value));
export const parallel = z.optional(object({ seed, signal: z.nullish(signal), onProgress: callback }));

/** In a study these would be ignored, so they show that settings, a session or a game came in its place. */
const STRAYS = ['rules', 'opponent', 'hero', 'dragon', 'count', 'elves', 'fighters', 'things', 'setup', 'start'];

export const study = z.pipe(
  keyed(
    'объект вида { game, settings }',
    'an object such as { game, settings }',
    (given) => 'settings' in given || Object.is(given, dragon) || !STRAYS.some((key) => key in given),
  ),
  z.object({
    // The first release took whatever was not 'arena' for the duel, and was right about these.
    game: z.optional(
      expecting({ ru: 'одно из слов: dragon, arena', en: 'one of: dragon, arena' }, (game) =>
        ['arena', 'dragon', 'duel', dragon].some((known) => known === game),
      ),
    ),
    settings: z.nullable(settings),
    for: z.optional(z.string()),
    seed,
  }),
);

/** A duel's set-up needs no names here, and a program's own sums may leave any number of decimals. */
export const duelSetup = keyed(
  'дуэль со всеми её числами, например session.setup',
  'a duel with all its numbers, such as session.setup',
  (setup) =>
    Object.entries(DUEL_FIELDS).every(([side, fields]) =>
      Object.entries(fields).every(
        ([key, field]) =>
          fits(field.decimals ? { ...field, decimals: undefined } : field, Object(setup[side])[key]) ||
          (setup.rules !== 'tactics' && TACTICS_ONLY.some((only) => only === key)),
      ),
    ),
);

export const duelState = keyed(
  'состояние дуэли, например session.view()',
  "a duel's state, such as session.view()",
  ({ hero, dragon }) => [Object(hero).hp, Object(hero).potions, Object(dragon).hp].every(Number.isFinite),
);

export const voyageSetup = keyed(
  'плавание со всеми его числами, например session.setup',
  'a voyage with all its numbers, such as session.setup',
  (setup) => z.safeParse(lifeboatSetupSchema, setup).success,
);

const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;

export const voyageState = keyed(
  'состояние плавания, например session.view()',
  "a voyage's state, such as session.view()",
  ({ seats, strokes, voyage }) => {
    const { shore, provisions, wave } = Object(voyage);
    return (
      Array.isArray(seats) &&
      seats.every((castaway) => castaway === null || isCount(Object(castaway).strength)) &&
      [strokes, shore, provisions].every(isCount) &&
      (wave === null || (isCount(wave) && wave >= 1 && wave <= seats.length))
    );
  },
);

export const session = keyed('партия (Session)', 'a Session', ({ record }) => typeof record === 'function');

/** It is told by a key of its set-up, since a program may play a built-in game under an id of its own. */
export function sessionOf(game: string, key: string): z.ZodMiniType {
  const fitting = ({ status, setup }: Keyed): boolean => typeof status === 'function' && key in Object(setup);
  return keyed(`партия (Session) игры ${game}`, `a Session of the game ${game}`, fitting);
}

export const dilemma = z.lazy(() => {
  const outfit = object({ class: fighterSchema, things: listOf(thingSchema, 0, MOST_THINGS_WORN) });
  const isOpenTo = ({ rival, rivalPick }: Keyed): boolean =>
    !rivalPick || thingPicks(Object(rival).things.length).some((pick) => isSameData(pick, rivalPick));
  const offer = listOf(thingSchema, OFFERED, OFFERED);
  return obeying(
    z.pipe(plain, z.looseObject({ own: outfit, rival: outfit, offer, fatigue: numberIn(FATIGUE_FIELD) })),
    {
      ru: 'выбор, в котором rivalPick — возможный ход соперника',
      en: "a dilemma whose rivalPick is one of the rival's picks",
    },
    isOpenTo,
  );
});

export const date = z.nullish(
  expecting({ ru: 'дата (Date)', en: 'a Date' }, (value) => value instanceof Date && !Number.isNaN(value.getTime())),
);

export const name = expecting(
  { ru: 'текст или объект вида { ru, en }', en: 'text, or an object such as { ru, en }' },
  (value) => typeof value === 'string' || LANGUAGES.every((language) => typeof Object(value)[language] === 'string'),
);

const content = expecting(
  { ru: 'текст или Uint8Array', en: 'text or a Uint8Array' },
  (value) => typeof value === 'string' || (ArrayBuffer.isView(value) && 'length' in value),
);
const texts = expecting(
  { ru: 'список строк', en: 'a list of strings' },
  (value) => (Array.isArray(value) || value instanceof Set) && [...value].every((text) => typeof text === 'string'),
);
const list = z.nullish(z.union([z.string(), z.array(z.string())]));

export const scenario = {
  game: oneOf(SCENARIO_GAMES),
  sources: z.array(object({ name: z.string(), content, role: z.nullish(oneOf(['fighters', 'things'])), list })),
  options: z.optional(object({ set: z.optional(texts), advice: callback })),
};
