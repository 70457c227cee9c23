import type { GameTypes } from '../../engine/game.ts';
import { openRecordText } from '../shelf/opening.ts';
import { readRecordFile, useDroppedFiles } from './files.ts';
import type { Table } from './table.ts';

/** For a page that takes no file but a record. */
export function useDroppedRecord<T extends GameTypes>(table: Table<T>): void {
  useDroppedFiles(([file]) => file && openRecordText(table, readRecordFile(file)));
}
