import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { excerpt } from '../../engine/names.ts';
import { arena } from '../../games/arena/game.ts';
import type { ArenaTypes } from '../../games/arena/types.ts';
import { Session } from '../../play/session.ts';
import { PATHS } from '../../views/ladder/paths.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { PLACES } from '../../views/places.ts';
import { ArenaScreen } from '../arena/screen.tsx';
import { Driver } from '../table/driver.ts';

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

/** One of the server's battles, from its first blow. It is never saved here, since the operator may remove a name. */
export function StoredBattle({ id }: { id: string }): VNode {
  const { language, say } = useLanguage();
  const [screen, setScreen] = useState<Driver<ArenaTypes>['screen']>();
  const [fault, setFault] = useState<Localized>();
  const show = (session: Session<ArenaTypes>): void => {
    const driver = new Driver(session, { language, isPaced: true, onChange: () => setScreen(driver.screen) });
    setScreen(driver.screen);
  };
  useLayoutEffect(() => {
    fetchBattle(id).then(show, (error: unknown) => setFault(error instanceof TiltyardError ? error.text : NO_ANSWER));
  }, [id]);
  return (
    <>
      <p class="modes">
        {screen && (
          <a class="button quiet" href={PATHS.battle(Number(id))}>
            {say({ ru: `← К бою № ${id}`, en: `← Back to battle ${id}` })}
          </a>
        )}
        <a class="button quiet" href={PLACES.arena.path}>
          {say({ ru: 'Моя арена', en: 'My own arena' })}
        </a>
      </p>
      <Fault text={fault} />
      {screen && <ArenaScreen {...screen} startsAtOnce />}
      {!screen && !fault && <p role="status">{say({ ru: 'Бойцы выходят…', en: 'The fighters are coming out…' })}</p>}
    </>
  );
}
