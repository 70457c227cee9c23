import { TiltyardError } from '../../engine/errors.ts';
import { frozen } from '../../engine/game.ts';
import { range, sum } from '../../engine/lists.ts';
import { cleanText } from '../../engine/names.ts';
import { add, type Boat, fight, heal, tire } from './boat.ts';
import { commandRefusal } from './refusals.ts';
import type { Castaway, LifeboatEvent, LifeboatMove, LifeboatState, LifeboatTypes } from './types.ts';

// A turn, as pure functions of a position: a match rolls the sea, and a solver may weigh all that it can do.

const DRY_SEATS = 2;
/** Anyone may fight anyone, so the list of moves grows as the square of the crew. */
const MOST_LISTED_CREW = 1000;

/** All that decides the rest of a game. */
export interface Position extends Omit<LifeboatState, 'seats'> {
  readonly boat: ReadonlyMap<number, Castaway>;
  /** Lost seats count too, so that none is used again. */
  readonly lastSeat: number;
}

export function positionOf({ seats, ...rest }: LifeboatState): Position {
  const boat = new Map(seats.flatMap((castaway, index) => (castaway ? [[index + 1, frozen({ ...castaway })]] : [])));
  return { boat, lastSeat: seats.length, ...rest };
}

export function stateOf({ boat, lastSeat, strokes, voyage }: Position): LifeboatState {
  const seats = range(lastSeat).map((index) => boat.get(index + 1) ?? null);
  return voyage ? { seats, strokes, voyage: { ...voyage } } : { seats, strokes };
}

export interface WaveOutcome {
  /** Null for a calm sea. */
  readonly seat: number | null;
  readonly chance: number;
}

/** What the sea may announce before a move. The further aft a seat, the likelier its wave; lost seats draw waves too. */
export function waveOutcomes(seats: number, waves: number): WaveOutcome[] {
  const weights = range(Math.max(0, seats - DRY_SEATS)).map((index) => index + 1);
  const total = sum(weights);
  const outcomes = weights.map((weight) => ({ seat: weight + DRY_SEATS, chance: (waves * weight) / total }));
  return [...outcomes, { seat: null, chance: total > 0 ? 1 - waves : 1 }].filter(({ chance }) => chance > 0);
}

export function afterSea(position: Position, wave: number | null): Position {
  return { ...position, voyage: position.voyage && { ...position.voyage, wave } };
}

/** Every move but `add`, whose name may be any text. */
export function legalMoves(position: Position): LifeboatMove[] {
  if (position.boat.size > MOST_LISTED_CREW) {
    throw new TiltyardError('too-large', {
      ru: `Ходов слишком много для списка: в лодке больше ${MOST_LISTED_CREW} человек.`,
      en: `There are too many moves to list: the boat holds more than ${MOST_LISTED_CREW} castaways.`,
    });
  }
  const seats = [...position.boat.keys()];
  const healable = commandRefusal(stateOf(position), 'heal') ? [] : seats;
  return [
    ...seats.map((seat) => ({ type: 'row', seat }) as const),
    ...healable.map((seat) => ({ type: 'heal', seat }) as const),
    ...seats.flatMap((attacker) =>
      seats.filter((target) => target !== attacker).map((target) => ({ type: 'fight', attacker, target }) as const),
    ),
  ];
}

function deed(boat: Boat, lastSeat: number, move: LifeboatMove): LifeboatEvent {
  switch (move.type) {
    case 'add':
      return add(boat, lastSeat, { name: cleanText(move.name), strength: move.strength });
    case 'fight':
      return fight(boat, move.attacker, move.target);
    case 'row':
      return tire(boat, move.seat, 'oars');
    case 'heal':
      return heal(boat, move.seat);
  }
}

/** A legal move, and then the announced wave, unless that move has landed the boat. */
export function afterMove(position: Position, move: LifeboatMove): { position: Position; events: LifeboatEvent[] } {
  const boat = new Map(position.boat);
  const lastSeat = position.lastSeat + Number(move.type === 'add');
  const strokes = position.strokes + Number(move.type === 'row');
  const events = [deed(boat, lastSeat, move)];
  if (!position.voyage) return { position: { boat, lastSeat, strokes }, events };

  const { shore, provisions, wave } = position.voyage;
  if (wave !== null && strokes < shore)
    events.push(boat.has(wave) ? tire(boat, wave, 'wave') : { type: 'spray', seat: wave });
  const voyage = { shore, provisions: provisions - Number(move.type === 'heal'), wave: null };
  return { position: { boat, lastSeat, strokes, voyage }, events };
}

/** Nothing while the game goes on. */
export function endingOf({ boat, strokes, voyage }: Position): LifeboatTypes['outcome'] | undefined {
  if (boat.size === 0) return 'empty';
  return voyage && strokes >= voyage.shore ? 'ashore' : undefined;
}
