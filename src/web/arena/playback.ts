import { useMemo, useRef } from 'preact/hooks';
import type { ArenaTypes } from '../../games/arena/types.ts';
import type { DraftTypes } from '../../games/draft/types.ts';
import type { Sight } from '../kit/screen.ts';
import { type Combatant, type Muster, musterOf, type Team } from './muster.ts';
import { lastStep, type Step } from './step.ts';

export type BattleTypes = ArenaTypes | DraftTypes;

/** What the events add up to. */
class Tally {
  /** How many events are counted. */
  seen = 0;
  blows = 0;
  falls = 0;
  isTired = false;
  end: Extract<BattleTypes['event'], { type: 'victory' | 'draw' }> | undefined;
  /** The place in which each fighter finished, or 1 while it stands. */
  readonly places: number[];
  /** What each of the poisoned loses at its own blows. */
  readonly doses = new Map<number, number>();
  readonly revived = new Set<number>();

  constructor(fighters: number) {
    this.places = new Array<number>(fighters).fill(1);
  }

  catchUp(history: readonly BattleTypes['event'][]): void {
    for (const event of history.slice(this.seen)) {
      if (event.type === 'blow' || event.type === 'dodge') this.blows += 1;
      else if (event.type === 'victory' || event.type === 'draw') this.end = event;
      else if (event.type === 'fatigue') this.isTired = true;
      else if (event.type === 'poisoned') this.doses.set(event.fighter, event.amount);
      else if (event.type === 'revive') {
        this.doses.delete(event.fighter);
        this.revived.add(event.fighter);
      } else if (event.type === 'fall') {
        this.falls += 1;
        this.places[event.fighter] = event.place;
      }
    }
    this.seen = history.length;
  }
}

/** A battle as the spectators have seen it so far. */
export interface Playback extends Sight<BattleTypes>, Muster, Readonly<Omit<Tally, 'catchUp'>> {
  readonly fighters: readonly Combatant[];
  readonly living: number;
  /** What to act out. */
  readonly step: Step;
  /** The team that has won, if one has. */
  readonly winners: Team | undefined;
}

/** A sight that carries on from the last one costs only its new events, however long the battle has been. */
export function usePlayback(sight: Sight<BattleTypes>): Playback {
  const { setup, history, events, serial } = sight;
  const fighters: readonly Combatant[] = sight.state.fighters;
  const muster = useMemo(() => musterOf(fighters, 'names' in setup ? setup.names : undefined), [serial]);
  const last = useRef<{ serial: number; tally: Tally }>(undefined);
  return useMemo(() => {
    const kept = last.current?.serial === serial ? last.current.tally : undefined;
    const tally = kept?.seen === history.length - events.length ? kept : new Tally(fighters.length);
    tally.catchUp(history);
    last.current = { serial, tally };
    const living = muster.entrants.length - tally.falls;
    const winners = tally.end?.type === 'victory' ? muster.teamOf[tally.end.survivors[0] ?? -1] : undefined;
    return { ...sight, ...muster, ...tally, fighters, living, step: lastStep(events), winners };
  }, [sight]);
}
