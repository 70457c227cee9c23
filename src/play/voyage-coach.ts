import { TiltyardError } from '../engine/errors.ts';
import type { LifeboatSetup, LifeboatState } from '../games/lifeboat/types.ts';
import { type Boat, boatAtStart, boatOf, isOver, mostTurnsLeft, type VoyageMove } from '../lab/voyage/boat.ts';
import { Pilot, type VoyageHint } from '../lab/voyage/pilot.ts';
import type { OnSearch } from '../lab/voyage/search.ts';

export interface VoyageCoach {
  /** False past the search's budget, where the figures are estimates for a rule of thumb. */
  readonly exact: boolean;
  /** For a state in which the sea has spoken: one with no wave is taken for a calm. */
  hint(state: LifeboatState): VoyageHint;
  /** The advised move alone, which is quicker where the figures are estimates. */
  best(state: LifeboatState): VoyageMove;
}

/** The search's keys and its stack have room only for what a voyage can come to. */
function reachableBoat(setup: LifeboatSetup, state: LifeboatState): Boat {
  const { crew, shore, provisions } = setup;
  const boat = boatOf(state);
  const strongest = Math.max(...crew.map(({ strength }) => strength)) + provisions - boat.provisions;
  const fits =
    state.voyage?.shore === shore &&
    boat.strengths.length === crew.length &&
    boat.provisions <= provisions &&
    boat.left >= 0 &&
    mostTurnsLeft(boat) <= mostTurnsLeft(boatAtStart(setup)) &&
    boat.strengths.every((strength) => strength <= strongest);
  if (!fits) {
    throw new TiltyardError('bad-settings', {
      ru: 'В плавании с такими настройками эта позиция невозможна.',
      en: 'A voyage with this set-up cannot reach that position.',
    });
  }
  if (!isOver(boat)) return boat;
  throw new TiltyardError('out-of-turn', {
    ru: 'Плавание окончено: советовать нечего.',
    en: 'The voyage is over: there is no move to advise.',
  });
}

/** Advice for any position that a voyage with this set-up can reach. It never touches the game's dice. */
export function voyageCoach(setup: LifeboatSetup, onSearch?: OnSearch): VoyageCoach {
  const pilot = new Pilot(setup, onSearch);
  return {
    exact: pilot.exact,
    hint: (state) => pilot.hint(reachableBoat(setup, state), state.voyage?.wave ?? null),
    best: (state) => pilot.move(reachableBoat(setup, state), state.voyage?.wave ?? null),
  };
}
