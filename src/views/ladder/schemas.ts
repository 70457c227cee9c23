import * as z from 'zod/mini';
import { LIMITS } from '../../engine/limits.ts';
import type { GameRecord } from '../../engine/record.ts';
import { oneOf } from '../../engine/schema.ts';
import { CLASS_IDS } from '../../games/arena/classes.ts';
import type { ArenaTypes } from '../../games/arena/types.ts';

import { described, named } from '../components.ts';

// What the shared arena takes and shows. The pages and the JSON API are given the same data.

const whole = z.int();
const time = z.iso.datetime();

/** A number in a path or a query. Nine digits fit the databases' integers. */
export const counter = z.pipe(z.string().check(z.regex(/^[1-9]\d{0,8}$/)), z.transform(Number));

export const ladderQuery = z.object({ page: z.optional(counter) });
export const historyQuery = z.object({ before: z.optional(counter) });

const build = {
  class: oneOf(CLASS_IDS).check(z.meta({ type: 'string', enum: CLASS_IDS })),
  hp: z.number(),
  attack: z.number(),
  protection: described(z.number(), 'A fraction: 0.1 is 10%.'),
};

export const newFighter = named(
  'NewFighter',
  z.strictObject({ name: described(z.string(), `1 to ${LIMITS.nameLength} characters.`), ...build }),
);

export const recovery = named('Recovery', z.strictObject({ key: z.string() }));

const fighter = named(
  'Fighter',
  z.object({
    id: whole,
    name: z.string(),
    ...build,
    rating: whole,
    rank: described(z.nullable(whole), 'Equal ratings share a rank. Null for the retired.'),
    battles: whole,
    wins: whole,
    retired: z.boolean(),
    createdAt: time,
  }),
);

export const profile = named(
  'Profile',
  z.extend(fighter, {
    recoveryKey: described(z.nullable(z.string()), 'Null for all but the owner, and once the fighter has retired.'),
  }),
);

const result = { place: whole, rating: described(whole, 'After the battle.'), change: whole };

const participant = z.object({
  seat: described(whole, "An index into the record's `setup.fighters`."),
  fighter: described(z.nullable(whole), 'Null once the operator has removed the fighter.'),
  ...result,
});

const record = z.object({
  format: whole,
  game: z.literal('arena'),
  revision: whole,
  seed: z.string(),
  setup: z.object({ things: z.array(z.looseObject({})), fighters: z.array(z.looseObject({})) }),
  moves: z.array(z.unknown()),
  steps: whole,
  outcome: z.string(),
  checksum: z.string(),
});

const summary = z.object({
  id: whole,
  foughtAt: time,
  participants: described(z.array(participant), "Visitors' fighters. A random battle has none."),
});

export const battle = named(
  'Battle',
  z.extend(summary, { record: described(record, 'The whole game, as `tiltyard replay` reads it.') }),
);

export const fought = named('Fought', z.object({ fighter: profile, battle: summary }));

export const history = named(
  'History',
  z.object({
    // A challenger asked for the battle, and the others were drawn into it.
    battles: z.array(z.object({ id: whole, foughtAt: time, challenger: z.boolean(), ...result })),
    next: described(z.nullable(whole), 'The `before` of the next, older page.'),
  }),
);

export const stable = named('Stable', z.object({ fighters: z.array(fighter) }));

export const ladder = named('Ladder', z.extend(stable, { page: whole, pages: whole, total: whole }));

const offer = described(
  z.object({ min: z.number(), max: z.number(), step: z.number(), price: z.number() }),
  '`min` is free, and each `step` above it costs `price` points.',
);

export const offers = named(
  'Classes',
  z.record(z.enum(CLASS_IDS), z.object({ budget: z.number(), hp: offer, attack: offer, protection: offer })),
);

export const health = named('Health', z.object({ status: z.literal('ok'), version: z.string() }));

export type RankedFighter = z.infer<typeof fighter>;
export type FighterCard = Omit<RankedFighter, 'rank'>;
export type Profile = z.infer<typeof profile>;
export type LadderPage = z.infer<typeof ladder>;
export type History = z.infer<typeof history>;
export type Participant = z.infer<typeof participant>;
export type BattleSummary = z.infer<typeof summary>;
export type StoredBattle = BattleSummary & { readonly record: GameRecord<ArenaTypes> };
