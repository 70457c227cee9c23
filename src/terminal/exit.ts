import { CommanderError } from 'commander';
import { TiltyardError } from '../engine/errors.ts';
import type { Screen } from './screen.ts';
import { usageError } from './usage.ts';

export const BAD_INPUT = 2;
export const INTERRUPTED = 130;

/** Tells the user what was wrong with their input. Any other error is a bug, and keeps its stack trace. */
export function reportFault(screen: Screen, error: unknown): void {
  const fault = error instanceof CommanderError ? usageError(error) : error;
  if (!(fault instanceof TiltyardError)) throw error;
  const { text, flag } = fault;
  screen.error(flag ? { ru: `${text.ru} Пример: ${flag}`, en: `${text.en} For example: ${flag}` } : text);
}
