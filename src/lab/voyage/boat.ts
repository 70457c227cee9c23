import { sum } from '../../engine/lists.ts';
import { waveOutcomes } from '../../games/lifeboat/turn.ts';
import type { LifeboatMove, LifeboatSetup, LifeboatState } from '../../games/lifeboat/types.ts';

/** A voyage before the sea speaks, in numbers alone. Tests hold its turn to the game's own. */
export interface Boat {
  /** Seat 1 first, and 0 for a lost seat. */
  readonly strengths: readonly number[];
  /** Strokes to the shore. */
  readonly left: number;
  readonly provisions: number;
}

export type VoyageMove = Exclude<LifeboatMove, { type: 'add' }>;

/** To land everybody, or, once that is out of reach, as many as can be. */
export type VoyageGoal = 'all' | 'most';

export function boatAtStart({ crew, shore, provisions }: LifeboatSetup): Boat {
  return { strengths: crew.map(({ strength }) => strength), left: shore, provisions };
}

export function boatOf({ seats, strokes, voyage }: LifeboatState): Boat {
  const { shore = 0, provisions = 0 } = voyage ?? {};
  return { strengths: seats.map((castaway) => castaway?.strength ?? 0), left: shore - strokes, provisions };
}

/** Each seat's chance of a wave in one turn. */
export function waveChances({ crew, waves }: LifeboatSetup): number[] {
  const chances = crew.map(() => 0);
  for (const { seat, chance } of waveOutcomes(crew.length, waves)) if (seat !== null) chances[seat - 1] = chance;
  return chances;
}

export function aboard({ strengths }: Boat): number {
  return strengths.reduce((count, strength) => count + Math.sign(strength), 0);
}

/** What can be spent, provisions included, with nobody going overboard. */
export function reserve(boat: Boat): number {
  return sum(boat.strengths) - aboard(boat) + boat.provisions;
}

/** Every turn on one of `consideredMoves` lowers this, short of the shore. */
export function mostTurnsLeft({ strengths, provisions }: Boat): number {
  return sum(strengths) + 2 * provisions;
}

export function isOver({ strengths, left }: Boat): boolean {
  return left === 0 || !strengths.some(Boolean);
}

/** A legal move, and then the announced wave, unless that move has landed the boat. */
export function afterTurn(boat: Boat, move: VoyageMove, wave: number | null): Boat {
  const strengths = boat.strengths.slice();
  const at = (seat: number): number => strengths[seat - 1] ?? 0;
  if (move.type === 'fight') {
    const [attacker, target] = [at(move.attacker), at(move.target)];
    if (attacker >= target) [strengths[move.attacker - 1], strengths[move.target - 1]] = [target, attacker];
  } else strengths[move.seat - 1] = at(move.seat) + (move.type === 'heal' ? 1 : -1);
  const left = boat.left - Number(move.type === 'row');
  if (wave !== null && left > 0 && at(wave) > 0) strengths[wave - 1] = at(wave) - 1;
  return { strengths, left, provisions: boat.provisions - Number(move.type === 'heal') };
}

/**
 * The moves that the coach weighs: anyone rows, someone down to their last strength heals, or someone stronger takes the
 * seat of one whom the wave would drown. Each uses something up, so no position comes twice and nobody can stall.
 * They come in the order that breaks ties: the oars first, and the strongest first.
 */
export function consideredMoves({ strengths, provisions }: Boat, wave: number | null): VoyageMove[] {
  const at = (seat: number): number => strengths[seat - 1] ?? 0;
  const afterWave = (seat: number): number => at(seat) - Number(seat === wave);
  const seats = strengths.map((_, index) => index + 1).filter((seat) => at(seat) > 0);
  seats.sort((a, b) => afterWave(b) - afterWave(a));
  const spent = provisions > 0 ? seats.filter((seat) => afterWave(seat) <= 1).reverse() : [];
  const rescues = (target: number): VoyageMove[] =>
    seats.filter((seat) => at(seat) > 1).map((attacker) => ({ type: 'fight', attacker, target }));
  return [
    ...seats.map((seat) => ({ type: 'row', seat }) as const),
    ...spent.map((seat) => ({ type: 'heal', seat }) as const),
    ...(wave !== null && at(wave) === 1 ? rescues(wave) : []),
  ];
}
