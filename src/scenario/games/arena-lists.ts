import { childrenOf, type Data, type Entry, isCollection } from '../data.ts';
import { ARENA_KEYS, CLASS_WORDS, columnOf, FIGHTER_KEYS, SIDE_KEYS, THING_KEYS } from '../keys.ts';
import { meaningOf } from '../list-names.ts';
import { numeralOf } from '../numbers.ts';
import { isNumber, isRecord, membersOf, type Row, rowsOf } from '../rows.ts';
import type { ListRole } from '../types.ts';

// Whether a list holds fighters or things.

export type Holds = ListRole | 'unclear';
export type ArenaRole = Holds | 'count' | 'elves';

function roleInName(text: string): ListRole | undefined {
  const key = ARENA_KEYS.within(text) ?? meaningOf(text).of;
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
  const made = rows.map((row) => row.data.kind === 'map' && meaningOf(row.data.maker ?? '').of).find(Boolean);
  if (made === 'fighters' || made === 'things') return made;
  if (rows.some((row) => hasClass(row) || wearsThings(row))) return 'fighters';
  // Only one of the two has a column called `Вещь`, `Ученик` or `Фамилия`.
  const isTelling = ({ key }: Entry): boolean =>
    (THING_KEYS.find(key) === 'name') !== ['name', 'surname'].includes(FIGHTER_KEYS.find(key) ?? '') &&
    !/^title$/i.test(key);
  const nameColumn = rows[0]?.entries?.find(isTelling)?.key;
  const said = roleInName(name) ?? (nameColumn && (THING_KEYS.find(nameColumn) ? 'things' : 'fighters'));
  if (said) return said;
  if (!rows.some(hasStats))
    return data.kind === 'map' && !rows.some(({ entries }) => entries?.length) ? 'unclear' : 'fighters';
  return rows.every(hasLife) ? 'unclear' : 'things';
}

/** A map of fighters or things by name or id, with no `fighters:` or `things:` above it. */
export function isKeyedList(entries: readonly Entry[], isChosen: boolean): boolean {
  const isSide = ({ key, value }: Entry): boolean =>
    !isChosen && SIDE_KEYS.within(key) !== undefined && !(value.kind === 'map' && hasClass(value));
  const isRow = ({ key, value }: Entry): boolean =>
    (value.kind === 'map' && isRecord(value) && !membersOf(value)) ||
    (value.kind === 'text' && !ARENA_KEYS.find(key) && isClassName(value.text));
  const isSetting = ({ key }: Entry): boolean => ['fighters', 'things'].includes(key.toLowerCase());
  const isBlank = ({ key, value }: Entry): boolean => !ARENA_KEYS.find(key) && shapeOf(value) === 'empty';
  return (
    (entries.some(isRow) || entries.length > (isChosen ? 0 : 1)) &&
    entries.every((given) => isRow(given) || isBlank(given)) &&
    !entries.every(isSide) &&
    !entries.some(isSetting)
  );
}

/** How much a list says of its entries. `unknown` is anything else, such as values in an order that nobody states. */
export type Shape = 'stats' | 'names' | 'computed' | 'empty' | 'unknown';

export function shapeOf(data: Data): Shape {
  const children = childrenOf(data);
  if (data.kind === 'null' || (isCollection(data) && children.length === 0)) return 'empty';
  if (data.kind === 'text') return 'unknown';
  if (!isCollection(data) || children.every(({ kind }) => kind === 'code')) return 'computed';
  if (rowsOf(data).some(membersOf)) return 'unknown';
  if (rowsOf(data).some((row) => hasStats(row) || hasClass(row))) return 'stats';
  const rows = rowsOf(data, 'class');
  const valuesOf = ({ entries = [] }: Row, wanted: string): Data[] =>
    entries.flatMap(({ key, value }) => (FIGHTER_KEYS.find(key) === wanted ? [value] : []));
  if (rows.every((row) => valuesOf(row, 'class').some((value) => value.kind === 'text' && isClassName(value.text))))
    return 'stats';
  const isName = (row: Row): boolean =>
    row.data.kind === 'code' ||
    (row.entries?.length === 0 && row.label !== undefined) ||
    [...valuesOf(row, 'name'), ...valuesOf(row, 'surname')].some((value) => !isNumber(value) && !isCollection(value));
  const areClasses = rows.every(({ data: item }) => item.kind === 'text' && isClassName(item.text));
  return rows.every(isName) && !areClasses ? 'names' : 'unknown';
}

const PROPER_NAME = /^\p{Lu}[^\s{}:!?%]*( [^\s{}:!?%]+){0,4}$/u;
const ADJECTIVE = /^\S+(?<![сц]к)(ый|ая|ое|ые)$/;

/** A program has other lists of words: its commands, its messages, its epithets. */
export function areProperNames(list: Data): boolean {
  const items = childrenOf(list);
  if (items.every((item) => item.kind === 'text' && ADJECTIVE.test(item.text))) return false;
  return items.every((item) => {
    if (item.kind === 'code') return /["']\p{Lu}/u.test(item.text);
    const [first = item] = item.kind === 'list' ? item.items : [];
    return first.kind !== 'text' || PROPER_NAME.test(first.text);
  });
}
