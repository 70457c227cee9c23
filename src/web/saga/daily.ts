import { dailySeed } from '../../games/saga/daily.ts';
import type { SagaTypes } from '../../games/saga/types.ts';
import { Session } from '../../play/session.ts';
import { DAILY_FRAGMENT } from '../../views/places.ts';
import { replaceFragment } from '../kit/screen.ts';
import { openSaved } from '../shelf/opening.ts';
import { labels } from '../shelf/shelf.ts';
import type { Table } from '../table/table.ts';

/** Puts the day's saga on the table: the unfinished one from the shelf, or else a fresh one. */
export async function openDaily(table: Table<SagaTypes>): Promise<void> {
  const { session } = table;
  const seed = dailySeed();
  if (session.seed === seed && session.outcome === 'unfinished') return;
  const begun = (await labels()).find(
    ({ game, facts, isBlank }) =>
      game === session.id && facts?.seed === seed && facts.outcome === 'unfinished' && !isBlank,
  );
  if (begun) await openSaved(table, begun.key);
  else table.seat({ session: Session.start(session.game, {}, seed), settings: {}, isBlank: true });
}

export async function followDailyLink(table: Table<SagaTypes>): Promise<void> {
  if (location.hash !== DAILY_FRAGMENT) return;
  replaceFragment();
  await openDaily(table);
}
