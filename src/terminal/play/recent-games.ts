import { readFile, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { makeFolder, writeText } from '../../node/files.ts';
import { folders } from '../../node/folders.ts';
import { loadRecord } from '../../node/record-files.ts';
import type { AnySession } from '../../play/records.ts';

const GAMES_FOLDER = join(folders.data, 'games');
const LIST_FILE = join(folders.data, 'recent-games.json');
const FINISHED_KEPT = 20;

export interface RecentGame {
  readonly path: string;
  readonly finished: boolean;
}

export function isAutosave(path: string): boolean {
  return dirname(resolve(path)) === GAMES_FOLDER;
}

/** The games played on a terminal, the latest first. */
export async function recentGames(): Promise<RecentGame[]> {
  try {
    const list: RecentGame[] = JSON.parse(await readFile(LIST_FILE, 'utf8'));
    return list.filter(({ path }) => typeof path === 'string');
  } catch {
    // The list only points at records, and they open without it.
    return [];
  }
}

/** The latest unfinished game with this seed. A record that does not open is passed over. */
export async function begunGame(id: string, seed: string): Promise<{ path: string; session: AnySession } | undefined> {
  for (const { path, finished } of await recentGames()) {
    const session = finished ? undefined : await loadRecord(path).catch(() => undefined);
    if (session?.id === id && session.seed === seed && session.outcome === 'unfinished') return { path, session };
  }
  return undefined;
}

/** Puts a game at the top of the list. Old finished games that were saved unasked go; unfinished ones never do. */
export async function noteRecentGame(path: string, finished: boolean): Promise<void> {
  const latest = { path: resolve(path), finished };
  const games = [latest, ...(await recentGames()).filter((game) => game.path !== latest.path)];
  const old = games.filter((game) => game.finished).slice(FINISHED_KEPT);
  await makeFolder(folders.data);
  await writeText(LIST_FILE, `${JSON.stringify(games.filter((game) => !old.includes(game)))}\n`);
  for (const game of old) if (isAutosave(game.path)) await rm(game.path, { force: true });
}

/** A file of its own for each game, so that starting one never costs another. */
export async function newAutosavePath(gameId: string): Promise<string> {
  await makeFolder(GAMES_FOLDER);
  return join(GAMES_FOLDER, `${gameId}-${new Date().toISOString().replace(/[:.]/g, '-')}.json`);
}
