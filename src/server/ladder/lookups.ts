import type {
  FighterCard,
  History,
  LadderPage,
  Profile,
  RankedFighter,
  StoredBattle,
} from '../../views/ladder/schemas.ts';
import { Refusal } from '../refusal.ts';
import { battlesOf, findBattle } from '../storage/battles.ts';
import { fightersOwnedBy, findFighter, ladderSize } from '../storage/fighters.ts';
import { rankOf, standings } from '../storage/standings.ts';
import type { FighterRow, Queries } from '../storage/tables.ts';
import { hashOf, recoveryKey } from './secrets.ts';

/** How many fighters one visitor may have on the ladder. */
export const MOST_OWNED = 10;
const LADDER_PAGE = 25;
const HISTORY_PAGE = 20;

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

async function rankedCardOf(queries: Queries, row: FighterRow): Promise<RankedFighter> {
  return { ...cardOf(row), rank: row.slot === null ? null : await rankOf(queries, row.rating) };
}

export async function profileOf(queries: Queries, id: number, secret: string | undefined): Promise<Profile> {
  const row = await requireFighter(queries, id);
  return {
    ...(await rankedCardOf(queries, row)),
    recoveryKey: row.slot !== null && isOwner(row, secret) ? recoveryKey(secret, row) : null,
  };
}

/** A page past the end is the last one: the ladder may have shrunk since the link was made. */
export async function ladderPage(queries: Queries, wanted = 1): Promise<LadderPage> {
  const total = await ladderSize(queries);
  const pages = Math.max(1, Math.ceil(total / LADDER_PAGE));
  const page = Math.min(wanted, pages);
  const rows = await standings(queries, (page - 1) * LADDER_PAGE, LADDER_PAGE);
  return { page, pages, total, fighters: rows.map(({ row, rank }) => ({ ...cardOf(row), rank })) };
}

/** All of a visitor's fighters on the ladder, then the latest of the retired. */
export async function stableOf(queries: Queries, secret: string | undefined): Promise<RankedFighter[]> {
  const rows = secret === undefined ? [] : await fightersOwnedBy(queries, hashOf(secret), 2 * MOST_OWNED);
  const stable: RankedFighter[] = [];
  for (const row of rows) stable.push(await rankedCardOf(queries, row));
  return stable;
}

export async function ownsFighter(queries: Queries, secret: string): Promise<boolean> {
  return (await fightersOwnedBy(queries, hashOf(secret), 1)).length > 0;
}

export async function historyOf(queries: Queries, id: number, before?: number): Promise<History> {
  await requireFighter(queries, id);
  const found = await battlesOf(queries, id, before, HISTORY_PAGE + 1);
  const battles = found.slice(0, HISTORY_PAGE);
  return { battles, next: found.length > HISTORY_PAGE ? (battles.at(-1)?.id ?? null) : null };
}

export async function requireBattle(queries: Queries, id: number): Promise<StoredBattle> {
  const battle = await findBattle(queries, id);
  if (battle) return battle;
  throw new Refusal('not-found', { ru: `Боя №${id} не было.`, en: `There is no battle ${id}.` });
}
