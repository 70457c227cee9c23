// The part of the library that needs Node: files and threads.
import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import type { GameTypes } from './engine/game.ts';
import * as is from './library/arguments.ts';
import { checkArgument, guardedAsync } from './library/guard.ts';
import * as files from './node/record-files.ts';
import * as threads from './node/simulate.ts';
import type { AnySession } from './play/records.ts';
import type { Session } from './play/session.ts';

export type { ParallelOptions } from './node/simulate.ts';
export type { SimulationProgress, Watching } from './node/simulation-dispatcher.ts';

const simulation = { settings: is.settings, options: is.parallel };
export const simulateArenaInParallel = guardedAsync(threads.simulateArenaInParallel, simulation);
export const simulateDuelInParallel = guardedAsync(threads.simulateDuelInParallel, simulation);

/** Node's own functions take a URL or a Buffer for a path, so callers do too. */
function pathOf(path: unknown): string {
  if (path instanceof URL && path.protocol === 'file:') return fileURLToPath(path);
  return checkArgument('path', z.string(), Buffer.isBuffer(path) ? path.toString() : path);
}

export async function loadRecord(path: string | URL): Promise<AnySession> {
  return files.loadRecord(pathOf(path));
}

export async function saveRecord<T extends GameTypes>(
  path: string | URL,
  session: Pick<Session<T>, 'record'>,
): Promise<void> {
  const file = pathOf(path);
  checkArgument('session', is.session, session);
  return files.saveRecord(file, session);
}
