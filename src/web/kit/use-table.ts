import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { GameTypes } from '../../engine/game.ts';
import { scrollToGame } from './scroll.ts';
import type { Table } from './table.ts';

/** Redraws the page whenever its table changes. */
export function useTable<T extends GameTypes>(table: Table<T>): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    table.onChange = redraw;
  }, [table]);
  useLayoutEffect(scrollToGame, [table.session]);
}
