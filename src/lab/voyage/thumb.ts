import { sum } from '../../engine/lists.ts';
import { type Boat, reserve, type VoyageMove } from './boat.ts';

/** Strength is kept back for this many times the waves that a seat can expect on the way. */
const CAUTION = 1.5;
/** The same for a rescuer, whose seat the rescued one takes: it should be a dry one. */
const RESCUE_CAUTION = 5;
/** Where waves take back nearly all that is eaten, a hoard of provisions would only put the end off. */
const MOST_WASTE = 0.95;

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
    provisions > 0 && sum(chances.filter((_, index) => isAtRisk(strengths[index] ?? 0))) < MOST_WASTE;
  const rower = fittest(2, (strength, chance) => strength - CAUTION * chance * left);
  if (rower && left === 1) return { type: 'row', seat: rower };

  if (wave !== null && strengths[wave - 1] === 1) {
    if (isWorthEating((strength) => strength === 1)) return { type: 'heal', seat: wave };
    // A rescue costs a turn and 1 strength. Without that to spare someone is lost anyway, and may as well row.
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
