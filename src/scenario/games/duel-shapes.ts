import { childrenOf, type Data, dictionary, type Entry, entry, list, scalar } from '../data.ts';
import { DRAGON_KEYS } from '../keys.ts';
import { MOVE_KEYS, PHASE_KEYS } from '../monster-keys.ts';
import { numeralOf } from '../numbers.ts';
import type { Place } from '../report.ts';

// The ways in which moves and phases are laid out, and how they are told from other things under the same keys.

export const SAMPLES = {
  move: '{name: A, chance: 100%, damage: 200}',
  phase: '{below: 50%, moves: […]}',
} as const;

/** So many entries tell what a list is. */
const SAMPLED = 20;

/** One move or one phase. */
export interface Part {
  readonly at: Place;
  readonly data: Data;
  /** Its key in a map. */
  readonly label?: string;
  /** Undefined where it is no map. */
  readonly entries?: readonly Entry[];
}

function partOf(at: Place, data: Data, label?: string): Part {
  return { at, data, label, entries: data.kind === 'map' ? data.entries : undefined };
}

/** A list of moves, a map of them by name, a list of such maps with one move in each, or a lone move. */
export function moveParts(data: Data): Part[] {
  if (data.kind === 'map') {
    const isLone = data.entries.some(({ key, value }) => MOVE_KEYS.find(key) === 'name' && value.kind === 'text');
    return isLone ? [partOf(data, data)] : data.entries.map((given) => partOf(given, given.value, given.key));
  }
  return childrenOf(data).map((item) => {
    const [only, ...others] = item.kind === 'map' ? item.entries : [];
    const isKeyed = others.length === 0 && only?.value.kind === 'map' && MOVE_KEYS.find(only.key) !== 'name';
    return isKeyed ? partOf(only, only.value, only.key) : partOf(item, item);
  });
}

/** A list of phases, a lone phase, or a map of them by name or by threshold. */
export function phaseParts(data: Data): Part[] {
  if (data.kind !== 'map') return childrenOf(data).map((item) => partOf(item, item));
  if (data.entries.some(({ key }) => PHASE_KEYS.find(key))) return [partOf(data, data)];
  return data.entries.map((given) => {
    const { key, value } = given;
    const own = value.kind === 'map' && value.entries.some((inner) => PHASE_KEYS.find(inner.key)) && value.entries;
    // Without its sign, a key of 2 may be the phase's number.
    if (!numeralOf(key)?.percent) return partOf(given, value);
    const below = entry(given, 'below', scalar(given, key));
    return { at: given, data: value, entries: [below, ...(own || [entry(given, 'moves', value)])] };
  });
}

/** What each key of each move means or is a slip for, if anything. */
function keysIn(moves: Data): (string | undefined)[] {
  return moveParts(moves)
    .slice(0, SAMPLED)
    .flatMap(({ entries = [] }) => entries.slice(0, SAMPLED))
    .map(({ key }) => MOVE_KEYS.find(key) ?? MOVE_KEYS.find(MOVE_KEYS.near(key) ?? ''));
}

/** Ours have chances, or else nothing that ours could not have. */
export function areMoves(data: Data): boolean {
  const keys = keysIn(data);
  return keys.includes('chance') || (keys.every(Boolean) && keys.some((key) => key !== 'name' && key !== 'text'));
}

export function haveChances(moves: Data): boolean {
  return keysIn(moves).includes('chance');
}

export function arePhases(data: Data): boolean {
  const hasMoves = ({ entries = [] }: Part): boolean => entries.slice(0, SAMPLED).some(({ value }) => areMoves(value));
  return phaseParts(data).slice(0, SAMPLED).some(hasMoves);
}

/** Anyone's program may give its moves names, chances and damage. These keys are written for this game alone. */
export function arePlainlyOurs({ moves, phases }: { moves?: Entry; phases?: Entry }): boolean {
  const has = (parts: readonly Part[], ...keys: string[]): boolean =>
    parts.some(({ entries = [] }) => entries.some(({ key }) => keys.includes(key)));
  return Boolean(
    (moves && has(moveParts(moves.value), 'guard', 'then')) || (phases && has(phaseParts(phases.value), 'below')),
  );
}

export function isMoveTable(data: Data): boolean {
  const [first] = data.kind === 'list' ? data.items : [];
  if (first?.kind !== 'map' || first.entries.some(({ key }) => DRAGON_KEYS.find(key) === 'hp')) return false;
  const keys = keysIn(data);
  return ['name', 'chance', 'damage'].every((key) => keys.includes(key));
}

/** A table has a row for each move. Its `below` column, which is empty for the first moves, makes the phases. */
export function tableAsMonster(table: Data): Entry[] {
  const lists = new Map<string, { below?: Entry; rows: Data[] }>();
  for (const row of childrenOf(table)) {
    const cells = row.kind === 'map' ? row.entries.filter(({ value }) => value.kind !== 'null') : [];
    const below = cells.find(({ key }) => PHASE_KEYS.find(key) === 'below');
    const share = below && 'text' in below.value ? below.value.text : '';
    const found = lists.get(share) ?? { below, rows: [] };
    const move = cells.filter((cell) => cell !== below);
    found.rows.push(row.kind === 'map' ? dictionary(row, move) : row);
    lists.set(share, found);
  }
  const movesOf = (rows: readonly Data[]): Entry => entry(rows[0] ?? table, 'moves', list(table, rows));
  const first = lists.get('')?.rows;
  const phases = [...lists.values()].flatMap(({ below, rows }) =>
    below ? [dictionary(below.value, [below, movesOf(rows)])] : [],
  );
  return [...(first ? [movesOf(first)] : []), ...(phases[0] ? [entry(phases[0], 'phases', list(table, phases))] : [])];
}
