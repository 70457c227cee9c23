import { newSeed } from '../../engine/random.ts';
import type { Label } from './shelf.ts';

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
