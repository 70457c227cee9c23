import { TiltyardError } from '../../engine/errors.ts';
import { hashText } from '../../engine/hash.ts';
import { unsealRecord } from '../../engine/record.ts';
import { type Facts, factsOf, setBookmark, shelve } from './shelf.ts';

/** The first release kept one record for each game, a further one behind each that it could not read, and a tab's own. */
const SLOT = /^tiltyard:(lifeboat|dragon|arena|draft)(?::\d+)?$/;

function factsIn(text: string): Facts | undefined {
  try {
    return factsOf(unsealRecord(text));
  } catch (error) {
    if (error instanceof TiltyardError) return undefined;
    throw error;
  }
}

function slotsIn(name: 'localStorage' | 'sessionStorage'): [slot: string, text: string][] {
  try {
    return Object.entries<string>(window[name]).sort(([a], [b]) => (a < b ? -1 : 1));
  } catch {
    // The browser forbids storage, so there is nothing to move.
    return [];
  }
}

/** Moves the first release's saves onto the shelf, readable or not. A slot is emptied only once its game is there. */
export async function shelveSlots(): Promise<void> {
  let changedAt = Date.now() - 1000;
  for (const name of ['localStorage', 'sessionStorage'] as const) {
    for (const [slot, text] of slotsIn(name)) {
      const game = SLOT.exec(slot)?.[1];
      if (game === undefined) continue;
      // Named by its content, so that two slots or two tabs with one game make one entry.
      const key = hashText(game + text).join('.');
      if (name === 'sessionStorage') setBookmark(game, key);
      changedAt += 1;
      if (await shelve({ key, game, changedAt, facts: factsIn(text) }, { text })) window[name].removeItem(slot);
    }
  }
}
