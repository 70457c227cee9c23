import type { History, LadderPage, RankedFighter, StoredBattle } from '../../views/ladder/types.ts';
import { Refusal } from '../refusal.ts';
import { battlesOf, findBattle } from '../storage/battles.ts';
import { fightersOwnedBy, ladderSize } from '../storage/fighters.ts';
import { standings } from '../storage/standings.ts';
import type { Queries } from '../storage/tables.ts';
import { MOST_OWNED } from './actions.ts';
import { cardOf, rankedCardOf, requireFighter } from './cards.ts';
import { hashOf } from './secrets.ts';

const LADDER_PAGE = 25;
const HISTORY_PAGE = 20;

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
