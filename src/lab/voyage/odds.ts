import { sum, withoutGaps } from '../../engine/lists.ts';
import { lifeboatSetup } from '../../games/lifeboat/settings.ts';
import { waveOutcomes } from '../../games/lifeboat/turn.ts';
import type { LifeboatSettings, LifeboatSetup } from '../../games/lifeboat/types.ts';
import { afterTurn, type Boat, boatAtStart } from './boat.ts';
import { estimator, HINT_WORK, type Prospect } from './estimate.ts';
import { Pilot, type VoyageHint } from './pilot.ts';
import type { OnSearch } from './search.ts';

/** The first hint, for one announcement of the sea's. */
export interface VoyageOpening extends VoyageHint {
  /** The seat under the wave, or null for a calm. */
  readonly wave: number | null;
  readonly chance: number;
}

/** A voyage in which every hint is followed. */
export interface VoyageOdds {
  /** The chance to land everybody. */
  readonly win: number;
  /** The mean number landed. */
  readonly saved: number;
  /** False past the search's budget, where the figures are estimates for a rule of thumb. */
  readonly exact: boolean;
  readonly crew: number;
  /** The calm, and then the waves from the bow. A long boat lists only its last seats, where they are likeliest. */
  readonly openings: readonly VoyageOpening[];
}

const ODDS_WORK = 25 * HINT_WORK;
const MOST_OPENINGS = 10;

function searchedProspect(setup: LifeboatSetup, pilot: Pilot): Prospect {
  const sea = waveOutcomes(setup.crew.length, setup.waves);
  const known = new Map<string, number>();
  const savedFrom = (boat: Boat): number => {
    const win = pilot.value(boat, 'all');
    if (win === 1) return setup.crew.length;
    if (win === 0) return pilot.value(boat, 'most') ?? pilot.estimate(boat).saved;
    const key = `${boat.strengths} ${boat.left} ${boat.provisions}`;
    const saved =
      known.get(key) ??
      sum(sea.map(({ seat, chance }) => chance * savedFrom(afterTurn(boat, pilot.move(boat, seat), seat))));
    known.set(key, saved);
    return saved;
  };
  const start = boatAtStart(setup);
  return { win: pilot.value(start, 'all') ?? 0, saved: savedFrom(start) };
}

export function oddsOfVoyage(setup: LifeboatSetup, onSearch?: OnSearch): VoyageOdds {
  const pilot = new Pilot(setup, onSearch);
  const start = boatAtStart(setup);
  const openings = waveOutcomes(setup.crew.length, setup.waves)
    .slice(-MOST_OPENINGS)
    .sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0))
    .map(({ seat, chance }) => ({ wave: seat, chance, ...pilot.hint(start, seat) }));
  const prospect = pilot.exact ? searchedProspect(setup, pilot) : estimator(setup, ODDS_WORK)(start);
  return { ...prospect, exact: pilot.exact, crew: setup.crew.length, openings };
}

/** The chances of a voyage in which every hint is followed. The settings need not name the rules. */
export function voyageOdds(settings: LifeboatSettings = {}): VoyageOdds {
  return oddsOfVoyage(lifeboatSetup({ rules: 'voyage', ...withoutGaps(settings) }));
}
