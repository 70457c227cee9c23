import type { Sheet } from '../data.ts';
import { CASTAWAY_KEYS, columnOf } from '../keys.ts';
import { rowsOf } from '../rows.ts';
import { foreignGame } from '../sections.ts';
import type { ScenarioGame } from '../types.ts';
import { isDuelTable } from './duel.ts';
import { looksLikeCrew } from './lifeboat.ts';

/** The other game that a sheet seems to be for, by its keys or else by its columns. */
export function gameOf({ root, isProgram }: Sheet, tried: ScenarioGame): ScenarioGame | undefined {
  const entries = root.kind === 'map' ? root.entries.filter(({ value }) => !isProgram || value.kind !== 'text') : [];
  // Names in one list and strengths in another are a crew that cannot be read, not a roster.
  if (tried === 'lifeboat' && entries.some(({ key }) => /streng|power|сил[аы]/i.test(key))) return undefined;
  const named = entries
    .slice(0, 100)
    .map(({ key }) => foreignGame(tried, key))
    .find(Boolean);
  if (named || root.kind !== 'list' || root.items.length === 0) return named;
  const hasArenaStats = rowsOf(root, 'class').some(({ entries: cells }) =>
    cells?.some(({ key }) => columnOf(key) && !CASTAWAY_KEYS.find(key)),
  );
  const areNames = root.items.every(({ kind }) => kind === 'text');
  const isCrew = !hasArenaStats && looksLikeCrew(root);
  const game = isDuelTable(root)
    ? 'dragon'
    : isCrew
      ? 'lifeboat'
      : hasArenaStats || areNames || tried === 'dragon'
        ? 'arena'
        : tried;
  // Names with no strengths are more likely an unfinished crew than a roster.
  return game === tried || (tried === 'lifeboat' && areNames) ? undefined : game;
}
