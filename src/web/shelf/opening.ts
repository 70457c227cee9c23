// The ways in which a stored game comes to a table: from the last visit, from the shelf, and as a file or a link.

import { TiltyardError } from '../../engine/errors.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { unknownGame, unsealRecord } from '../../engine/record.ts';
import type { GameId } from '../../games/registry.ts';
import { Session } from '../../play/session.ts';
import { GAME_IDS } from '../../views/places.ts';
import { carriesRecord, linkTo, recordIn } from '../kit/links.ts';
import { replaceFragment } from '../kit/screen.ts';
import { Table, type TableOptions } from '../table/table.ts';
import type { Seated } from './saver.ts';
import { type Label, labels, nearestFirst, savedAt, setBookmark } from './shelf.ts';
import { shelveSlots } from './slots.ts';

const GONE = {
  ru: 'Эту игру продолжили или удалили в другой вкладке. Загляните в «Мои игры».',
  en: 'That game was continued or deleted in another tab. Look in My games.',
};
const KEPT = {
  ru: 'Сохранённая игра не открылась и осталась в «Моих играх» как есть.',
  en: 'A saved game did not open, and stays in My games as it is.',
};

export function gameNamed(id: string): GameId | undefined {
  return GAME_IDS.find((known) => known === id);
}

function faultOf(error: unknown): Localized {
  if (error instanceof TiltyardError) return error.text;
  throw error;
}

async function fromShelf<T extends GameTypes>(game: Game<T>, { key, isBlank }: Label): Promise<Seated<T>> {
  const saved = await savedAt(key);
  if (!saved) throw new TiltyardError('bad-record', GONE);
  try {
    return { session: Session.resume(game, saved.text), settings: saved.settings, key, isBlank };
  } catch (error) {
    throw new TiltyardError(
      'bad-record',
      localized((language) => `${KEPT[language]} ${faultOf(error)[language]}`),
    );
  }
}

/** Opens a game of the shelf here, or goes to its own page. */
export async function openSaved<T extends GameTypes>(table: Table<T>, key: string): Promise<void> {
  try {
    const label = (await labels()).find((each) => each.key === key);
    if (!label) throw new TiltyardError('bad-record', GONE);
    if (label.game === table.session.id) {
      if (key !== table.saver.key) table.seat(await fromShelf(table.session.game, label));
      return;
    }
    if (!gameNamed(label.game)) throw unknownGame(label.game);
    setBookmark(label.game, key);
    location.assign(`/${label.game}`);
  } catch (error) {
    table.complain(faultOf(error));
  }
}

/** Opens a record's text as a game of its own, here or on the page of the game that it belongs to. */
export async function openRecordText<T extends GameTypes>(table: Table<T>, text: Promise<string>): Promise<void> {
  try {
    const record = unsealRecord(await text);
    if (!gameNamed(record.game)) throw unknownGame(record.game);
    if (record.game !== table.session.id) return location.assign(await linkTo(record));
    table.saver.flush();
    const twin = (await labels()).find(({ facts, isBlank }) => facts?.checksum === record.checksum && !isBlank);
    if (twin) await openSaved(table, twin.key);
    else table.seat({ session: Session.resume(table.session.game, record) });
  } catch (error) {
    table.complain(faultOf(error));
  }
}

/** The game that this tab had open, or else the last one changed, or else a new one with the default settings. */
async function lastGame<T extends GameTypes>(game: Game<T>): Promise<{ seated: Seated<T>; fault?: Localized }> {
  const own = (await labels()).filter((label) => label.game === game.id);
  let fault: Localized | undefined;
  for (const label of nearestFirst(game.id, own)) {
    try {
      return { seated: await fromShelf(game, label), fault };
    } catch (error) {
      fault ??= faultOf(error);
    }
  }
  return { seated: { session: Session.start(game), isBlank: true }, fault };
}

/** A page's table, with the game in the address on it, or else the last one. */
export async function openTable<T extends GameTypes>(game: Game<T>, options: TableOptions<T>): Promise<Table<T>> {
  await shelveSlots();
  const { seated, fault } = await lastGame(game);
  const table = new Table(seated, options);
  if (fault) table.complain(fault);

  const followLink = async (): Promise<void> => {
    if (!carriesRecord(location.hash)) return;
    const text = recordIn(location.hash);
    // Otherwise a reload would open the link again.
    replaceFragment();
    await openRecordText(table, text);
  };
  addEventListener('hashchange', followLink);
  for (const type of ['visibilitychange', 'pagehide']) addEventListener(type, () => table.saver.flush());
  // A page that the Back button brings out of memory may be behind its game.
  addEventListener('pageshow', ({ persisted }) => persisted && table.isSaved && location.reload());
  await followLink();
  return table;
}
