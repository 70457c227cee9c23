import { fits, wholeField } from '../../engine/fields.ts';
import { LIMITS } from '../../engine/limits.ts';
import { answersTo, cleanText } from '../../engine/names.ts';
import { isNameText } from '../../engine/schema.ts';
import { commandOf, PROMPT_WORDS } from '../../engine/vocabulary.ts';
import { LIFEBOAT_COMMANDS } from './commands.ts';
import type { LifeboatMove, LifeboatRefusal, LifeboatState } from './types.ts';

// Each part of a move has its own check, so that a screen can refuse one answer and ask for it again.

export const STRENGTH_FIELD = wholeField({ ru: 'сила', en: 'strength' }, 1);

export function commandRefusal(state: LifeboatState, command: LifeboatMove['type']): LifeboatRefusal | undefined {
  if (command === 'heal' && state.voyage?.provisions === 0) return { reason: 'no-provisions' };
  if (command === 'add' && state.voyage) return { reason: 'no-newcomers' };
  if (command === 'add' && state.seats.length >= LIMITS.entries) return { reason: 'boat-full' };
  return undefined;
}

export function seatRefusal(state: LifeboatState, seat: number): LifeboatRefusal | undefined {
  const castaway = Number.isInteger(seat) ? state.seats[seat - 1] : undefined;
  if (castaway === undefined) return { reason: 'no-such-seat', seats: state.seats.length };
  return castaway === null ? { reason: 'lost-seat', seat } : undefined;
}

export function targetRefusal(state: LifeboatState, attacker: number, target: number): LifeboatRefusal | undefined {
  return attacker === target ? { reason: 'self-fight' } : seatRefusal(state, target);
}

export function looksLikeNumber(text: string): boolean {
  return /^[+-]?\d+([.,]\d+)?$/.test(text);
}

/** A name stands in for a seat at the prompt, so it must not read as a seat or a command. */
export function wordRefusal(text: string): LifeboatRefusal | undefined {
  if (!isNameText(text)) return { reason: 'bad-name' };
  const name = cleanText(text);
  if (looksLikeNumber(name)) return { reason: 'name-is-number', name };
  if (commandOf(LIFEBOAT_COMMANDS, name) ?? commandOf(PROMPT_WORDS, name)) return { reason: 'name-is-command', name };
  return undefined;
}

/** The seat of the castaway with this name in either language. */
export function seatOf(state: LifeboatState, name: string): number | undefined {
  const index = state.seats.findIndex((castaway) => castaway !== null && answersTo(castaway.name, name));
  return index < 0 ? undefined : index + 1;
}

export function nameRefusal(state: LifeboatState, text: string): LifeboatRefusal | undefined {
  const refusal = wordRefusal(text);
  if (refusal) return refusal;
  const name = cleanText(text);
  return seatOf(state, name) === undefined ? undefined : { reason: 'name-aboard', name };
}

export function strengthRefusal(strength: number): LifeboatRefusal | undefined {
  return fits(STRENGTH_FIELD, strength) ? undefined : { reason: 'bad-strength' };
}

function answersRefusal(state: LifeboatState, move: LifeboatMove): LifeboatRefusal | undefined {
  switch (move.type) {
    case 'add':
      return nameRefusal(state, move.name) ?? strengthRefusal(move.strength);
    case 'fight':
      return seatRefusal(state, move.attacker) ?? targetRefusal(state, move.attacker, move.target);
    default:
      return seatRefusal(state, move.seat);
  }
}

export function moveRefusal(state: LifeboatState, move: LifeboatMove): LifeboatRefusal | undefined {
  return commandRefusal(state, move.type) ?? answersRefusal(state, move);
}
