import { withoutGaps } from '../../engine/lists.ts';
import { lifeboatSetup } from '../../games/lifeboat/settings.ts';
import { waveOutcomes } from '../../games/lifeboat/turn.ts';
import type { LifeboatSettings, LifeboatSetup } from '../../games/lifeboat/types.ts';
import { afterTurn, type Boat, boatAtStart, mostTurnsLeft } from './boat.ts';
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

interface Reached {
  readonly boat: Boat;
  readonly chance: number;
}

const ODDS_WORK = 25 * HINT_WORK;
const MOST_OPENINGS = 10;

/**
 * Carries the chance of each position forward, for as long as the hints are after landing everybody. The other goal's
 * searches wait until then: near the budget, the two would push each other out of the memo again and again.
 */
function searchedProspect(setup: LifeboatSetup, pilot: Pilot): Prospect & { exact: boolean } {
  const sea = waveOutcomes(setup.crew.length, setup.waves);
  const byTurnsLeft: Map<string, Reached>[] = [];
  const reach = (boat: Boat, chance: number): void => {
    const [turns, key] = [mostTurnsLeft(boat), `${boat.strengths} ${boat.left} ${boat.provisions}`];
    const level = byTurnsLeft[turns] ?? new Map<string, Reached>();
    byTurnsLeft[turns] = level.set(key, { boat, chance: chance + (level.get(key)?.chance ?? 0) });
  };
  const start = boatAtStart(setup);
  const win = pilot.value(start, 'all') ?? 0;
  const hopeless: Reached[] = [];
  let [saved, exact] = [0, true];
  reach(start, 1);
  while (byTurnsLeft.length > 0) {
    for (const { boat, chance } of byTurnsLeft.pop()?.values() ?? []) {
      const hope = pilot.value(boat, 'all');
      if (hope === 1) saved += chance * setup.crew.length;
      else if (hope === 0) hopeless.push({ boat, chance });
      else for (const wave of sea) reach(afterTurn(boat, pilot.move(boat, wave.seat), wave.seat), chance * wave.chance);
    }
  }
  for (const { boat, chance } of hopeless) {
    const most = pilot.value(boat, 'most');
    exact &&= most !== undefined;
    saved += chance * (most ?? pilot.estimate(boat).saved);
  }
  return { win, saved, exact };
}

export function oddsOfVoyage(setup: LifeboatSetup, onSearch?: OnSearch): VoyageOdds {
  const pilot = new Pilot(setup, onSearch);
  const start = boatAtStart(setup);
  const openings = waveOutcomes(setup.crew.length, setup.waves)
    .slice(-MOST_OPENINGS)
    .sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0))
    .map(({ seat, chance }) => ({ wave: seat, chance, ...pilot.hint(start, seat) }));
  const prospect = pilot.exact ? searchedProspect(setup, pilot) : estimator(setup, ODDS_WORK, onSearch)(start);
  return { exact: false, ...prospect, crew: setup.crew.length, openings };
}

/** The chances of a voyage in which every hint is followed. The settings need not name the rules. */
export function voyageOdds(settings: LifeboatSettings = {}): VoyageOdds {
  return oddsOfVoyage(lifeboatSetup({ rules: 'voyage', ...withoutGaps(settings) }));
}
