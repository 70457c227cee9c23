import { landOn, Random } from '../../engine/random.ts';
import { waveOutcomes } from '../../games/lifeboat/turn.ts';
import type { LifeboatSetup } from '../../games/lifeboat/types.ts';
import { normalShare } from '../chances.ts';
import { aboard, afterTurn, type Boat, isOver, reserve, waveChances } from './boat.ts';
import type { OnSearch } from './search.ts';
import { ruleOfThumb, waveRisk } from './thumb.ts';

export interface Prospect {
  /** The chance to land everybody. */
  readonly win: number;
  /** The mean number landed. */
  readonly saved: number;
}

/** Work is counted in seats looked at, not in time, so an estimate is the same on any machine. */
export const HINT_WORK = 400_000;
/** More than a usual hint takes, which is too quick to need a report. */
const REPORT_WORK = 10 * HINT_WORK;
/** A turn costs this many seats' work besides its own seats. */
const TURN_WORK = 10;
const FEWEST_RUNS = 20;
/** So many times the work is allowed where it brings the play-outs near the shore: a crowd is hard to judge from afar. */
const STRETCH = 8;
/** The greatest share of the turns ahead that is put down to rescues: those on their last strength do not stay so. */
const MOST_RESCUES = 0.5;

/** Judges a long way as if the crew's strength were one pool, which strokes and a near-normal count of waves drain. */
function pooled(chances: readonly number[], boat: Boat): Prospect {
  const { strengths, left, provisions } = boat;
  const alive = aboard(boat);
  const isWhole = alive === strengths.length;
  if (isOver(boat)) return { win: Number(isWhole), saved: alive };
  const wet = waveRisk(chances, boat, (strength) => strength > 0);
  const calmSpare = reserve(boat) - left;
  // Neither a meal nor a rescue brings the shore nearer, and the sea has its turn all the same.
  const meals = Math.min(provisions, Math.max(0, left * (1 + wet) + provisions - reserve(boat)));
  const rescues = Math.min(
    MOST_RESCUES,
    waveRisk(chances, boat, (strength) => strength === 1),
  );
  const turns = (left - 1) / (1 - rescues) + meals;
  const spare = calmSpare - wet * turns;
  const deviation = Math.sqrt(turns * wet * (1 - wet)) || Number.EPSILON;
  const win = isWhole && calmSpare >= 0 ? normalShare((spare + 0.5) / deviation) : 0;
  return { win, saved: Math.max(0, alive + Math.min(0, spare)) };
}

/**
 * The prospect under the rule of thumb, from as many play-outs as `work` pays for. One that it cannot finish is judged
 * where it stops. Every position gets the same dice, which are not the game's, so moves compare fairly.
 */
export function estimator(setup: LifeboatSetup, work: number, onSearch?: OnSearch): (boat: Boat) => Prospect {
  const chances = waveChances(setup);
  const sea = waveOutcomes(chances.length, setup.waves);
  const random = new Random('coach', 'computer');
  const turnsInAll = Math.floor(work / (chances.length + TURN_WORK));
  const share = Math.floor(turnsInAll / FEWEST_RUNS);
  const reportEvery = Math.ceil(REPORT_WORK / (chances.length + TURN_WORK));
  let seen = 0;

  return (from) => {
    const mostTurns = from.left <= STRETCH * share ? STRETCH * share : share;
    let [runs, win, saved] = [0, 0, 0];
    for (let spent = 0; runs < FEWEST_RUNS || spent < turnsInAll; runs++) {
      random.restart(runs);
      let boat = from;
      for (let turn = 0; turn < mostTurns && !isOver(boat); turn++, spent++) {
        const { seat } = landOn(sea, random.next());
        boat = afterTurn(boat, ruleOfThumb(chances, boat, seat), seat);
        if (++seen % reportEvery === 0) onSearch?.(seen);
      }
      const end = pooled(chances, boat);
      if (boat === from) return end;
      win += end.win;
      saved += end.saved;
    }
    return { win: win / runs, saved: saved / runs };
  };
}
