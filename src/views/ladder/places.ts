import { range } from '../../engine/lists.ts';
import type { BattleEvent } from '../../games/arena/types.ts';

/** Each fighter's place in a finished battle. Whoever is left standing is first. */
export function placesIn(events: readonly BattleEvent[], fighters: number): number[] {
  const places = range(fighters).map(() => 1);
  for (const event of events) if (event.type === 'fall') places[event.fighter] = event.place;
  return places;
}
