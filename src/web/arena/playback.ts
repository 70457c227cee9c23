import type { Side } from '../../engine/game.ts';
import { itemAt, range } from '../../engine/lists.ts';
import type { ArenaTypes, FighterState } from '../../games/arena/types.ts';
import type { DraftTypes } from '../../games/draft/types.ts';
import type { Sight } from '../kit/screen.ts';

export type BattleTypes = ArenaTypes | DraftTypes;
type Event<Type> = Extract<BattleTypes['event'], { type: Type }>;

/** In a draft a fighter has a side, or null if nobody picked it. */
export type Combatant = FighterState & { readonly side?: Side | null };

/** A battle as the spectators have seen it so far. */
export interface Playback extends Sight<BattleTypes> {
  readonly fighters: readonly Combatant[];
  /** Indexes of those who take part. */
  readonly entrants: readonly number[];
  /** The place in which each fighter finished, or 1 while it stands. */
  readonly places: readonly number[];
  readonly living: number;
  readonly blows: number;
  /** The blow to act out. */
  readonly strike: Event<'blow' | 'dodge'> | undefined;
  readonly end: Event<'victory' | 'draw'> | undefined;
}

export function playbackOf(sight: Sight<BattleTypes>): Playback {
  const fighters: readonly Combatant[] = sight.state.fighters;
  const entrants = range(fighters.length).filter((index) => itemAt(fighters, index).side !== null);
  const places = fighters.map(() => 1);
  let [living, blows] = [entrants.length, 0];
  let end: Playback['end'];
  for (const event of sight.history) {
    if (event.type === 'blow' || event.type === 'dodge') blows += 1;
    else if (event.type === 'victory' || event.type === 'draw') end = event;
    else if (event.type === 'fall') {
      living -= 1;
      places[event.fighter] = event.place;
    }
  }
  const strike = sight.events.findLast((event) => event.type === 'blow' || event.type === 'dodge');
  return { ...sight, fighters, entrants, places, living, blows, strike, end };
}
