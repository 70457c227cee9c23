import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import type { Game, GameTypes } from '../../engine/game.ts';
import { useLanguage } from '../../views/language.ts';
import { carriesRecord, recordIn } from './links.ts';
import { scrollToGame } from './scroll.ts';
import { Table, type TableOptions } from './table.ts';

/** The page's game: the one in the link, or else the saved one, or else a new one with the default settings. */
export function useTable<T extends GameTypes>(game: Game<T>, options: TableOptions<T> = {}): Table<T> {
  const { language } = useLanguage();
  const [table] = useState(() => new Table(game, language, options));
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);

  useLayoutEffect(() => {
    const followLink = (): void => {
      if (!carriesRecord(location.hash)) return;
      void table.open(recordIn(location.hash));
      // Otherwise a reload would throw away the moves made since.
      history.replaceState(null, '', location.pathname + location.search);
    };
    table.onChange = redraw;
    followLink();
    addEventListener('hashchange', followLink);
    return () => removeEventListener('hashchange', followLink);
  }, [table]);
  useLayoutEffect(scrollToGame, [table.session]);

  return table;
}
