import { createStore, get, promisifyRequest } from 'idb-keyval';
import type { Localized } from '../../engine/language.ts';
import { newSeed } from '../../engine/random.ts';
import type { GameRecord } from '../../engine/record.ts';

/** What "My games" lists. It is stored apart from its record, which may be megabytes long. */
export interface Label {
  readonly key: string;
  readonly game: string;
  readonly changedAt: number;
  /** Absent for a save that does not open. */
  readonly facts?: Facts;
  /** The mode, or who plays. */
  readonly about?: Localized;
  /** Dealt with one press and never played. Nobody made it, so the next game may take its place. */
  readonly isBlank?: boolean;
}

export interface Facts extends Pick<GameRecord, 'seed' | 'outcome' | 'checksum'> {
  readonly moves: number;
}

export interface Saved {
  /** The record as JSON, just as a file holds it. */
  readonly text: string;
  /** What the game was dealt from, if it was dealt here. */
  readonly settings?: object | undefined;
}

const inStore = createStore('tiltyard', 'shelf');

/** Writes that have not ended or have failed, so that a browser without storage keeps games while the page is open. */
const unwritten = new Map<string, { label: Label; saved: Saved; replaces: readonly string[] }>();

export function factsOf({ seed, outcome, checksum, moves }: GameRecord): Facts {
  return { seed, outcome, checksum, moves: moves.length };
}

function erase(store: IDBObjectStore, key: string): void {
  store.delete(`label:${key}`);
  store.delete(`saved:${key}`);
}

/** Returns false when storage is forbidden or full. */
function write(change: (store: IDBObjectStore) => void): Promise<boolean> {
  const transact = async (): Promise<unknown> =>
    inStore('readwrite', (store) => {
      change(store);
      // Without this the browser waits to hear from the page again, and drops the write if the page has closed.
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
  return transact().then(
    () => true,
    () => false,
  );
}

function keysGivenUp(key: string | undefined): string[] {
  if (key === undefined) return [];
  const keys = [key, ...(unwritten.get(key)?.replaces ?? [])];
  unwritten.delete(key);
  return keys;
}

/**
 * Puts a game on the shelf in place of its own earlier state, or returns false. Each state has a key of its own, so
 * two tabs that go on from one state end with two games, and neither writes over the other's.
 */
export async function shelve(label: Label, saved: Saved, earlier?: string): Promise<boolean> {
  const replaces = keysGivenUp(earlier);
  unwritten.set(label.key, { label, saved, replaces });
  const isWritten = await write((store) => {
    store.put(label, `label:${label.key}`);
    store.put(saved, `saved:${label.key}`);
    for (const key of replaces) erase(store, key);
  });
  if (isWritten) unwritten.delete(label.key);
  return isWritten;
}

export async function discard(key: string): Promise<void> {
  const keys = keysGivenUp(key);
  await write((store) => {
    for (const each of keys) erase(store, each);
  });
}

/** A browser that forbids storage has an empty shelf. The first write reports it. */
async function orNothing<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch {
    return undefined;
  }
}

export async function savedAt(key: string): Promise<Saved | undefined> {
  return unwritten.get(key)?.saved ?? orNothing(() => get<Saved>(`saved:${key}`, inStore));
}

/** Every game on the shelf, the last changed first. */
export async function labels(): Promise<Label[]> {
  const waiting = [...unwritten.values()];
  const stored = await orNothing(() =>
    inStore('readonly', (store) => promisifyRequest<Label[]>(store.getAll(IDBKeyRange.bound('label:', 'label;')))),
  );
  const outdated = new Set(waiting.flatMap(({ label, replaces }) => [label.key, ...replaces]));
  return [...waiting.map(({ label }) => label), ...(stored ?? []).filter(({ key }) => !outdated.has(key))].sort(
    (a, b) => b.changedAt - a.changedAt,
  );
}

// A key is a game's own part, a slash, and a part that changes with every save.

function gamePart(key: string): string {
  return key.split('/')[0] ?? key;
}

export function nextKey(earlier: string | undefined): string {
  return `${earlier === undefined ? newSeed() : gamePart(earlier)}/${newSeed()}`;
}

/** Remembers which game this tab has open, through a reload or a change of language. */
export function setBookmark(game: string, key: string): void {
  try {
    sessionStorage.setItem(`tiltyard:open:${game}`, key);
  } catch {
    // The browser forbids storage, which the shelf reports.
  }
}

function bookmark(game: string): string {
  try {
    return sessionStorage.getItem(`tiltyard:open:${game}`) ?? '';
  } catch {
    return '';
  }
}

/** This tab's own game first, then what another tab has made of it, then the rest in their order. */
export function nearestFirst(game: string, labels: readonly Label[]): Label[] {
  const own = bookmark(game);
  const distance = ({ key }: Label): number => (key === own ? 0 : gamePart(key) === gamePart(own) ? 1 : 2);
  return labels.toSorted((a, b) => distance(a) - distance(b));
}
