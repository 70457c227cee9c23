import type { FighterCard, Profile, RankedFighter } from '../../views/ladder/types.ts';
import { Refusal } from '../refusal.ts';
import { findFighter } from '../storage/fighters.ts';
import { rankOf } from '../storage/standings.ts';
import type { FighterRow, Queries } from '../storage/tables.ts';
import { hashOf, recoveryKey } from './secrets.ts';

export async function requireFighter(queries: Queries, id: number): Promise<FighterRow> {
  const row = await findFighter(queries, id);
  if (!row) throw new Refusal('not-found', { ru: `Бойца №${id} нет.`, en: `There is no fighter ${id}.` });
  if (row.name !== null) return row;
  throw new Refusal('removed', {
    ru: `Боец №${id} удалён распорядителем арены.`,
    en: `Fighter ${id} was removed by the arena's operator.`,
  });
}

export function isOwner(row: FighterRow, secret: string | undefined): secret is string {
  return secret !== undefined && row.owner_hash === hashOf(secret);
}

/** What anyone may know of a fighter. */
export function cardOf(row: FighterRow): FighterCard {
  const { id, name, hp, attack, protection, rating, battles, wins } = row;
  const stats = { class: row.class, hp, attack, protection };
  return {
    id,
    name: name ?? '',
    ...stats,
    rating,
    battles,
    wins,
    retired: row.slot === null,
    createdAt: row.created_at,
  };
}

export async function rankedCardOf(queries: Queries, row: FighterRow): Promise<RankedFighter> {
  return { ...cardOf(row), rank: row.slot === null ? null : await rankOf(queries, row.rating) };
}

export async function profileOf(queries: Queries, id: number, secret: string | undefined): Promise<Profile> {
  const row = await requireFighter(queries, id);
  return {
    ...(await rankedCardOf(queries, row)),
    recoveryKey: row.slot !== null && isOwner(row, secret) ? recoveryKey(secret, row) : null,
  };
}
