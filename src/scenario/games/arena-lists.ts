import { childrenOf, type Data, type Entry, isCollection, type Sheet } from '../data.ts';
import { ARENA_KEYS, CLASS_WORDS, columnOf, FIGHTER_KEYS, SIDE_KEYS, THING_KEYS } from '../keys.ts';
import { numeralOf } from '../numbers.ts';
import { isNumber, isRecord, type Row, rowsOf } from '../rows.ts';
import { foreignGame, isSlip } from '../sections.ts';
import { wordsOf } from '../spellings.ts';
import type { ListRole } from '../types.ts';

// Whether a list holds fighters or things.

export type Holds = ListRole | 'unclear';
export type ArenaRole = Holds | 'count' | 'elves';

function roleInName(text: string): ListRole | undefined {
  const key = ARENA_KEYS.within(text);
  return key === 'fighters' || key === 'things' ? key : undefined;
}

function isClassName(text: string): boolean {
  return CLASS_WORDS.find(text) !== undefined;
}

/** A thing may have a `type` too, so that column, like a misspelt one, counts only when it names a class. */
function hasClass({ entries = [] }: Pick<Row, 'entries'>): boolean {
  return entries.some(({ key, value }) => {
    if (FIGHTER_KEYS.find(key) !== 'class') return !columnOf(key) && !isCollection(value) && isClassName(value.text);
    return /class|класс/i.test(key) || (!isCollection(value) && isClassName(value.text));
  });
}

function wearsThings({ entries = [] }: Row): boolean {
  return entries.some(({ key }) => FIGHTER_KEYS.find(key) === 'things' && !THING_KEYS.find(key));
}

function hasStats({ entries }: Row): boolean {
  return entries?.some(({ key }) => ['life', 'attack', 'protection'].includes(THING_KEYS.find(key) ?? '')) ?? false;
}

function hasLife({ entries = [] }: Row): boolean {
  const life = entries.find(({ key }) => THING_KEYS.find(key) === 'life')?.value;
  if (!life || life.kind === 'null') return false;
  return life.kind !== 'text' || (numeralOf(life.text)?.value ?? 1) > 0;
}

/** `name` is the list's key or title. A first column called `Вещь` or `Боец` says as much. */
export function contentsOf(data: Data, name = ''): Holds {
  const rows = rowsOf(data, 'class');
  if (rows.some((row) => hasClass(row) || wearsThings(row))) return 'fighters';
  const nameColumn = rows[0]?.entries?.find(({ key }) => /^(thing|item|fighter|вещь|предмет|боец)$/i.test(key))?.key;
  const said = roleInName(name) ?? (nameColumn && (THING_KEYS.find(nameColumn) ? 'things' : 'fighters'));
  if (said) return said;
  if (!rows.some(hasStats)) return 'fighters';
  return rows.every(hasLife) ? 'unclear' : 'things';
}

/** A map of fighters or things by name or id, with no `fighters:` or `things:` above it. */
export function isKeyedList(entries: readonly Entry[], isChosen: boolean): boolean {
  const isSide = ({ key, value }: Entry): boolean =>
    !isChosen && SIDE_KEYS.within(key) !== undefined && !(value.kind === 'map' && hasClass(value));
  const isRow = ({ key, value }: Entry): boolean =>
    isRecord(value) || (value.kind === 'text' && !ARENA_KEYS.find(key) && isClassName(value.text));
  const isSetting = ({ key }: Entry): boolean => ['fighters', 'things'].includes(key.toLowerCase());
  const isBlank = ({ key, value }: Entry): boolean =>
    !ARENA_KEYS.find(key) && (value.kind === 'null' || (value.kind === 'map' && value.entries.length === 0));
  return (
    entries.some(isRow) &&
    entries.every((given) => isRow(given) || isBlank(given)) &&
    !entries.every(isSide) &&
    !entries.some(isSetting)
  );
}

/** What a top-level key or variable is for. `isAlone` says that the file has no other list. */
export function arenaRoleOf({ key, value }: Entry, sheet: Sheet, isAlone: boolean): ArenaRole | undefined {
  const known = ARENA_KEYS.find(key);
  if (known === 'fighters' && isNumber(value)) return 'count';
  if (isCollection(value) && CLASS_WORDS.find(key) && !isRecord(value)) return 'fighters';
  // `THING_NAMES` in a program is a pool to draw from, not a roster.
  if (known === 'fighters' && wordsOf(key).some((word) => ARENA_KEYS.find(word) === 'things')) return undefined;
  if (known) return known;
  if (value.kind === 'broken') return roleInName(key);
  if (isRecord(value) || !isCollection(value) || isSlip('arena', sheet, key)) return undefined;
  const rows = rowsOf(value);
  if (rows.some(hasClass)) return 'fighters';
  if (foreignGame('arena', key)) return undefined;
  if (rows.some(hasStats)) return contentsOf(value, key);
  const items = childrenOf(value);
  const areNames =
    value.kind === 'list' &&
    items.length > 0 &&
    items.every((item) => (item.kind === 'text' && !isNumber(item)) || isRecord(item));
  if (!areNames) return undefined;
  const said = roleInName(key);
  if (!sheet.isProgram) return said ?? (isAlone ? 'fighters' : undefined);
  // A program has other lists of words: its colours, its commands, the kinds of its things.
  const areProper = items.every((item) => item.kind !== 'text' || /^\p{Lu}/u.test(item.text));
  return said === 'fighters' || (!said && isAlone && areProper) ? 'fighters' : undefined;
}
