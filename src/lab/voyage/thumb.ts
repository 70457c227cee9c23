import { aboard, type Boat, reserve, type VoyageMove } from './boat.ts';

/** Strength is kept back for this many times the waves that a seat can expect on the way. */
const CAUTION = 1.5;
/** The same for a rescuer, whose seat the rescued one takes: it should be a dry one. */
const RESCUE_CAUTION = 5;
/** Where waves take back nearly all that is eaten, a hoard of provisions would only put the end off. */
const MOST_WASTE = 0.95;
/** A shortfall of this many standard deviations ends the hope to land everybody. */
const HOPELESS = 4;
/** The same for the hope to lose nobody more. */
const UNLIKELY = 1;

/** The chance that a turn's wave finds someone whose strength passes the test. */
export function waveRisk(chances: readonly number[], { strengths }: Boat, test: (strength: number) => boolean): number {
  let risk = 0;
  for (let index = 0; index < strengths.length; index++) if (test(strengths[index] ?? 0)) risk += chances[index] ?? 0;
  return Math.min(1, risk);
}

/** Whether the strokes and the waves ahead will all but surely take more than those aboard can spare. */
export function isDoomed(chances: readonly number[], boat: Boat): boolean {
  const wet = waveRisk(chances, boat, (strength) => strength > 0);
  const turns = boat.left - 1;
  const doubt = (aboard(boat) === chances.length ? HOPELESS : UNLIKELY) * Math.sqrt(turns * wet * (1 - wet));
  return reserve(boat) - boat.left < Math.max(0, wet * turns - doubt - 1);
}

/** Plays a boat that is too large to search. `chances` are those of a wave at each seat. */
export function ruleOfThumb(chances: readonly number[], boat: Boat, wave: number | null): VoyageMove {
  const { strengths, left, provisions } = boat;
  /** The seat that can best spare 1 strength, among those that have `least` after the wave; 0 if none has. */
  const fittest = (least: number, worth: (strength: number, chance: number) => number): number => {
    let [found, most] = [0, -Infinity];
    for (let index = 0; index < strengths.length; index++) {
      const strength = (strengths[index] ?? 0) - Number(index + 1 === wave && left > 1);
      const spare = strength < least ? -Infinity : worth(strength, chances[index] ?? 0);
      if (spare > most) [found, most] = [index + 1, spare];
    }
    return found;
  };
  const isWorthEating = (isAtRisk: (strength: number) => boolean): boolean =>
    provisions > 0 && waveRisk(chances, boat, isAtRisk) < MOST_WASTE;
  const rower = fittest(2, (strength, chance) => strength - CAUTION * chance * left);
  if (rower && left === 1) return { type: 'row', seat: rower };

  const isDrowning = wave !== null && strengths[wave - 1] === 1;
  // Whoever is lost anyway may as well row. The wettest goes first, since an empty seat takes its waves for nothing.
  if (isDoomed(chances, boat)) return { type: 'row', seat: isDrowning ? wave : strengths.findLastIndex(Boolean) + 1 };

  if (isDrowning) {
    if (isWorthEating((strength) => strength === 1)) return { type: 'heal', seat: wave };
    // A rescue costs a turn and 1 strength. Without that to spare, someone is lost.
    if (!rower || reserve(boat) <= left) return { type: 'row', seat: wave };
    return {
      type: 'fight',
      attacker: fittest(2, (strength, chance) => strength - RESCUE_CAUTION * chance * left),
      target: wave,
    };
  }
  if (rower) return { type: 'row', seat: rower };
  // Everyone is on their last strength, or will be after the wave. The wettest seat is the first to be fed or given up.
  const wettest = strengths.lastIndexOf(1) + 1;
  if (wettest === 0) return { type: 'row', seat: wave ?? 1 };
  return { type: isWorthEating((strength) => strength > 0) ? 'heal' : 'row', seat: wettest };
}
