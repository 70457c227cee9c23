import { deflateSync, inflateSync } from 'node:zlib';
import { sql } from 'kysely';
import type { Localized } from '../../engine/language.ts';
import type { Name } from '../../engine/names.ts';
import { type GameRecord, sealRecord } from '../../engine/record.ts';
import { arena } from '../../games/arena/game.ts';
import type { ArenaTypes } from '../../games/arena/types.ts';
import type { BattleSummary, History, StoredBattle } from '../../views/ladder/schemas.ts';
import { type EntryRow, nextId, type Queries } from './tables.ts';

/** A record without its seal. It is sealed when read, once it has its names. */
export type Play = Pick<GameRecord<ArenaTypes>, 'revision' | 'seed' | 'setup' | 'steps' | 'outcome'>;
export type Entry = Omit<EntryRow, 'battle_id'>;

/** Whoever asks for a rated battle is listed first in it. */
const CHALLENGER_SEAT = 0;

/** Names have no part in the dice, so the battle replays as before. */
function renamed(play: Play, names: ReadonlyMap<number, Name>): Play {
  const fighters = play.setup.fighters.map((fighter, seat) => ({ ...fighter, name: names.get(seat) ?? fighter.name }));
  return { ...play, setup: { ...play.setup, fighters } };
}

export const NAMELESS: Localized = { ru: 'Безымянный', en: 'Nameless' };

export function nameless(number: number): Name {
  return { ru: `${NAMELESS.ru} №${number}`, en: `${NAMELESS.en} No. ${number}` };
}

/** Visitors' names are left out of the stored record, so that removing a fighter takes its name off every battle. */
export async function insertBattle(
  queries: Queries,
  play: Play,
  entries: readonly Entry[],
  randomSlot: number | null = null,
): Promise<BattleSummary> {
  const stored = renamed(play, new Map(entries.map(({ seat }) => [seat, nameless(seat + 1)])));
  const foughtAt = new Date().toISOString();
  const { id } = await queries
    .insertInto('battles')
    .values({
      id: nextId('battles'),
      fought_at: foughtAt,
      random_slot: randomSlot,
      record: deflateSync(JSON.stringify(stored)),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (entries.length > 0) {
    await queries
      .insertInto('entries')
      .values(entries.map((entry) => ({ ...entry, battle_id: id })))
      .execute();
  }
  const participants = entries.map(({ fighter_id, ...entry }) => ({ ...entry, fighter: fighter_id }));
  return { id, foughtAt, participants };
}

export async function stampBattle(queries: Queries, id: number, ticket: string): Promise<void> {
  await queries.updateTable('battles').set({ ticket }).where('id', '=', id).execute();
}

export async function battleStamped(queries: Queries, ticket: string): Promise<number | undefined> {
  return (await queries.selectFrom('battles').select('id').where('ticket', '=', ticket).executeTakeFirst())?.id;
}

export async function findBattle(queries: Queries, id: number): Promise<StoredBattle | undefined> {
  const row = await queries.selectFrom('battles').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const entries = await queries
    .selectFrom('entries')
    .innerJoin('fighters', 'fighters.id', 'fighter_id')
    .select(['seat', 'fighter_id', 'name', 'place', 'entries.rating', 'change'])
    .where('battle_id', '=', id)
    .orderBy('seat')
    .execute();
  const names = new Map(entries.flatMap(({ seat, name }) => (name === null ? [] : [[seat, name]])));
  const { revision, ...play } = renamed(JSON.parse(inflateSync(row.record).toString()), names);
  return {
    id,
    foughtAt: row.fought_at,
    participants: entries.map(({ fighter_id, name, ...entry }) => ({
      ...entry,
      fighter: name === null ? null : fighter_id,
    })),
    record: sealRecord(arena, { revision, ...play, moves: [] }),
  };
}

/** The newest first. */
export async function battlesOf(
  queries: Queries,
  fighterId: number,
  before: number | undefined,
  most: number,
): Promise<History['battles']> {
  const all = queries
    .selectFrom('entries')
    .innerJoin('battles', 'battles.id', 'battle_id')
    .select(['id', 'fought_at', 'seat', 'place', 'rating', 'change'])
    .where('fighter_id', '=', fighterId)
    .orderBy('battle_id', 'desc')
    .limit(most);
  const rows = await (before === undefined ? all : all.where('battle_id', '<', before)).execute();
  return rows.map(({ fought_at, seat, ...row }) => ({
    ...row,
    foughtAt: fought_at,
    challenger: seat === CHALLENGER_SEAT,
  }));
}

export async function randomBattleCount(queries: Queries): Promise<number> {
  const { count } = await queries
    .selectFrom('battles')
    .select(sql<number>`coalesce(max(random_slot) + 1, 0)`.as('count'))
    .where('random_slot', 'is not', null)
    .executeTakeFirstOrThrow();
  return count;
}

export async function randomBattleIn(queries: Queries, slot: number): Promise<number> {
  const { id } = await queries
    .selectFrom('battles')
    .select('id')
    .where('random_slot', '=', slot)
    .executeTakeFirstOrThrow();
  return id;
}
