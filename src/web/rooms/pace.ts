// How fast a match's duels are shown, so that the whole of it takes about the same time however long they were.
import { itemAt, range, sum } from '../../engine/lists.ts';
import type { BattleEvent } from '../../games/arena/types.ts';
import { lastStep } from '../arena/step.ts';

export const MATCH_MS = 20_000;
/** To read the picks; before each later duel; and after each duel. */
export const PAUSE_MS = { picks: 2200, between: 400, verdict: 1300 } as const;
const BEAT_MS = { least: 170, most: 800 };
const STILL_MS = 1000;

export interface Pace {
  /** How long a plain blow lasts, in milliseconds. */
  readonly beat: number;
  /** How many blows are taken at once. Only the last of them is acted out. */
  readonly stride: number;
}

/** Under reduced motion each duel is two still pictures: its start and its end. */
export const STILLS: Pace = { beat: STILL_MS, stride: Number.MAX_SAFE_INTEGER };

type Duel = readonly (readonly BattleEvent[])[];

function beatsIn(duel: Duel, stride: number): number {
  const acted = range(Math.ceil(duel.length / stride)).map((frame) => Math.min(duel.length, (frame + 1) * stride) - 1);
  return sum(acted.map((blow) => lastStep(itemAt(duel, blow)).beats));
}

export function paceOf(duels: readonly Duel[]): Pace {
  const pauses = PAUSE_MS.picks + (duels.length - 1) * PAUSE_MS.between + duels.length * PAUSE_MS.verdict;
  for (let stride = 1; ; stride++) {
    const beat = (MATCH_MS - pauses) / sum(duels.map((duel) => beatsIn(duel, stride)));
    if (beat >= BEAT_MS.least) return { beat: Math.min(beat, BEAT_MS.most), stride };
  }
}
