import * as z from 'zod/mini';
import { chanceField, wholeField } from '../../engine/fields.ts';
import { HELPS } from '../../engine/game.ts';
import { itemAt, keysOf, withoutGaps } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { check, listOf, nameSchema, numberIn, obeying, oneOf, type Schema, shapeOf } from '../../engine/schema.ts';
import { draftSetupSchema } from '../draft/settings.ts';
import { LEVELS } from '../draft/types.ts';
import { DIFFICULTIES, OPPONENTS } from '../dragon/opponents.ts';
import { DUEL_FIELDS, dragonStatsSchema, duelSetup, heroSchema } from '../dragon/settings.ts';
import { type DragonStats, OPPONENT_IDS, type OpponentId } from '../dragon/types.ts';
import { STRENGTH_FIELD } from '../lifeboat/refusals.ts';
import { lifeboatSetupSchema, VOYAGE_FIELDS } from '../lifeboat/settings.ts';
import * as usual from './defaults.ts';
import { PART_GAMES } from './part.ts';
import { LAIRS, TREASURES_OFFERED } from './rules.ts';
import type { SagaSettings, SagaSetup } from './types.ts';

const changesSchema = z.strictObject(
  Object.fromEntries(
    Object.entries(DUEL_FIELDS.hero).map(([key, field]) => [key, z.optional(numberIn({ ...field, min: -field.max }))]),
  ),
);
const boonShape = { name: nameSchema, adds: changesSchema };
const boonSchema = z.strictObject(boonShape);
const treasureSchema = z.strictObject({ ...boonShape, charmed: z.optional(changesSchema) });

const REST_FIELDS = {
  heals: chanceField({ ru: 'доля ран', en: 'share of wounds' }),
  brews: wholeField({ ru: 'зелья', en: 'potions' }),
};

export const sagaSetupSchema: Schema<SagaSetup> = obeying<SagaSetup>(
  z.strictObject({
    hero: heroSchema,
    voyage: lifeboatSetupSchema,
    gifts: listOf(boonSchema, 1),
    draft: draftSetupSchema,
    lairs: listOf(
      z.strictObject({
        dragon: dragonStatsSchema,
        treasures: listOf(treasureSchema, TREASURES_OFFERED, TREASURES_OFFERED),
      }),
      LAIRS,
      LAIRS,
    ),
    rest: z.strictObject(shapeOf(REST_FIELDS)),
    revisions: z.record(z.enum(keysOf(PART_GAMES)), z.int().check(z.positive())),
    help: z.optional(listOf(oneOf(HELPS), 0, HELPS.length)),
  }),
  {
    ru: 'сага с плаванием, подарком от каждого в лодке, драфтом против компьютера и правилами этой версии',
    en: "a saga with a voyage, a gift from each castaway, a draft against the computer and this version's rules",
  },
  ({ voyage, gifts, draft, revisions }) =>
    voyage.rules === 'voyage' &&
    gifts.length === voyage.crew.length &&
    !draft.names &&
    keysOf(PART_GAMES).every((id) => revisions[id] <= PART_GAMES[id].revision),
);

const settingsSchema = z.partial(
  z.strictObject({
    hero: z.partial(heroSchema),
    crew: listOf(z.strictObject({ name: nameSchema, strength: numberIn(STRENGTH_FIELD), gift: boonSchema }), 1),
    voyage: z.partial(z.strictObject(shapeOf(VOYAGE_FIELDS))),
    level: oneOf(LEVELS),
    treasures: listOf(treasureSchema, LAIRS * TREASURES_OFFERED),
    monsters: listOf(
      z.custom<OpponentId | Partial<DragonStats>>((monster) => monster !== undefined),
      LAIRS,
      LAIRS,
    ),
  }),
);

function monsterFrom(given: OpponentId | Partial<DragonStats>): DragonStats {
  return duelSetup(typeof given === 'string' ? { opponent: given } : { rules: 'tactics', dragon: given }).dragon;
}

/** Each game deals its own part, and checks it. */
export function dealSaga(settings: SagaSettings, random: Random): SagaSetup {
  const given = check(settingsSchema, settings);
  const { lifeboat, draft, dragon } = PART_GAMES;
  const pool = draft.deal({ pack: 'heroes', level: given.level }, random);
  const drawn = keysOf(DIFFICULTIES).map((strength) =>
    random.pick(OPPONENT_IDS.filter((id) => OPPONENTS[id].difficulty === strength)),
  );
  const seated = random.sample(given.crew ?? usual.crew);
  const crew = seated.map(({ name, strength }) => ({ name, strength }));
  const hoard = random.sample(given.treasures ?? usual.treasures);
  return check(sagaSetupSchema, {
    hero: dragon.deal({ hero: { ...usual.hero, ...withoutGaps(given.hero ?? {}) } }, random).hero,
    voyage: lifeboat.deal({ rules: 'voyage', crew, ...usual.voyage, ...withoutGaps(given.voyage ?? {}) }, random),
    gifts: seated.map(({ gift }) => gift),
    draft: pool,
    lairs: drawn.map((id, lair) => ({
      dragon: monsterFrom(given.monsters ? itemAt(given.monsters, lair) : id),
      treasures: hoard.slice(lair * TREASURES_OFFERED, (lair + 1) * TREASURES_OFFERED),
    })),
    rest: usual.rest,
    revisions: { lifeboat: lifeboat.revision, draft: draft.revision, dragon: dragon.revision },
  });
}
