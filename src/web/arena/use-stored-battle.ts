import { useLayoutEffect, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import { excerpt } from '../../engine/names.ts';
import { arena } from '../../games/arena/game.ts';
import type { ArenaTypes } from '../../games/arena/types.ts';
import { Session } from '../../play/session.ts';
import { useLanguage } from '../../views/language.ts';
import type { Table } from '../kit/table.ts';

const NO_ANSWER = {
  ru: 'Сервер не отдал этот бой. Обновите страницу чуть позже.',
  en: 'The server did not send this battle. Reload the page in a moment.',
};

async function fetchBattle(id: string): Promise<Session<ArenaTypes>> {
  const response = /^\d+$/.test(id) ? await fetch(`/api/battles/${id}`) : undefined;
  if (!response || response.status === 404) {
    throw new TiltyardError('bad-record', {
      ru: `Боя с номером «${excerpt(id)}» нет.`,
      en: `There is no battle numbered "${excerpt(id)}".`,
    });
  }
  if (!response.ok) throw new TiltyardError('bad-record', NO_ANSWER);
  const { record }: { record: unknown } = await response.json();
  return Session.resume(arena, record).restarted();
}

/** Seats the server's battle that `?battle=ID` names, before its first blow. Returns whether it is still on its way. */
export function useStoredBattle(table: Table<ArenaTypes>, onSeated: (session: Session<ArenaTypes>) => void): boolean {
  const { say } = useLanguage();
  const id = new URLSearchParams(location.search).get('battle');
  const [isLoading, setLoading] = useState(id !== null);
  const load = async (battle: string): Promise<void> => {
    try {
      table.seat(await fetchBattle(battle));
      onSeated(table.session);
      // From here on it is the page's saved game, and a reload carries on with it.
      history.replaceState(null, '', location.pathname);
    } catch (error) {
      table.fault = say(error instanceof TiltyardError ? error.text : NO_ANSWER);
    }
    setLoading(false);
  };
  useLayoutEffect(() => {
    if (id !== null) void load(id);
  }, []);
  return isLoading;
}
