import { useLayoutEffect } from 'preact/hooks';
import type { GameTypes } from '../../engine/game.ts';
import { openRecordText } from '../shelf/opening.ts';
import { readRecordFile } from './files.ts';
import type { Table } from './table.ts';

/** Takes files that are dropped anywhere on the page, which the browser would otherwise open in the page's place. */
export function useDroppedFiles(onDrop: (files: File[]) => void): void {
  useLayoutEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, handle, { signal: listening.signal });
    return () => listening.abort();
  });
}

/** For a page that takes no file but a record. */
export function useDroppedRecord<T extends GameTypes>(table: Table<T>): void {
  useDroppedFiles(([file]) => file && openRecordText(table, readRecordFile(file)));
}
