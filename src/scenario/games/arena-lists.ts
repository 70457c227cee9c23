import type { ClassId } from '../../games/arena/classes.ts';
import { type Candidate, choose, offer, quoted, refuseToChoose } from '../choice.ts';
import { childrenOf, type Data, type Entry, isCollection, isEmpty, type Sheet } from '../data.ts';
import { FIGHTER_EXTRAS } from '../design-keys.ts';
import { ARENA_KEYS, CLASS_WORDS, columnOf, FIGHTER_KEYS, SIDE_KEYS, THING_KEYS } from '../keys.ts';
import { isClear, type Meaning, meaningOf } from '../list-names.ts';
import { numeralOf } from '../numbers.ts';
import { type Cells, isNumber, isRecord, membersOf, type Row, rowsOf, valuesOf } from '../rows.ts';
import { foreignGame, isSlip, type TopLevel, warnOfGuess } from '../sections.ts';
import type { ListRole } from '../types.ts';

// Whether a list holds fighters or things.

type Holds = ListRole | 'unclear';
export type ArenaRole = Holds | 'count' | 'elves';

function isClassName(data: Data): boolean {
  return data.kind === 'text' && CLASS_WORDS.find(data.text) !== undefined;
}

/** A thing may have a `type` too, so that column, like a misspelt one, counts only when it names a class. */
function hasClass({ entries = [] }: Cells): boolean {
  return entries.some(({ key, value }) => {
    // A program may name a class without quotes.
    const namesClass = !isCollection(value) && CLASS_WORDS.find(value.text) !== undefined;
    return FIGHTER_KEYS.find(key) === 'class' ? namesClass || /class|класс/i.test(key) : namesClass && !columnOf(key);
  });
}

function wearsThings({ entries = [] }: Row): boolean {
  return entries.some(({ key }) => FIGHTER_KEYS.find(key) === 'things' && !THING_KEYS.find(key));
}

function hasStats(row: Row): boolean {
  return valuesOf(row, THING_KEYS, 'life', 'attack', 'protection').length > 0;
}

function hasLife(row: Row): boolean {
  const [life] = valuesOf(row, THING_KEYS, 'life');
  if (!life || life.kind === 'null') return false;
  return life.kind !== 'text' || (numeralOf(life.text)?.value ?? 1) > 0;
}

/** `name` is the list's key or title. A first column called `Вещь` or `Боец` says as much. */
function contentsOf(data: Data, name = ''): Holds {
  const rows = rowsOf(data, 'class');
  const made = rows.map((row) => row.data.kind === 'map' && meaningOf(row.data.maker ?? '').of).find(Boolean);
  if (made === 'fighters' || made === 'things') return made;
  if (rows.some((row) => hasClass(row) || wearsThings(row))) return 'fighters';
  // Only one of the two has a column called `Вещь`, `Ученик` or `Фамилия`.
  const isTelling = ({ key }: Entry): boolean =>
    (THING_KEYS.find(key) === 'name') !== ['name', 'surname'].includes(FIGHTER_KEYS.find(key) ?? '') &&
    !/^title$/i.test(key);
  const nameColumn = rows[0]?.entries?.find(isTelling)?.key;
  const said = ARENA_KEYS.within(name) ?? meaningOf(name).of;
  if (said === 'fighters' || said === 'things') return said;
  if (nameColumn) return THING_KEYS.find(nameColumn) ? 'things' : 'fighters';
  if (!rows.some(hasStats))
    return data.kind === 'map' && !rows.some(({ entries }) => entries?.length) ? 'unclear' : 'fighters';
  if (!rows.every(hasLife)) return 'things';
  return rows.some((row) => valuesOf(row, FIGHTER_EXTRAS, 'team').length > 0) ? 'fighters' : 'unclear';
}

/** What a table holds, by its title or else by the name of its sheet. */
export function holdsOf(data: Data, { title, tab }: Sheet): Holds {
  return contentsOf(data, title && ARENA_KEYS.within(title) ? title : tab);
}

/** `{crit: 5%, team: Ночь}`. */
function hasOnlyExtras({ entries = [] }: Cells): boolean {
  return entries.length > 0 && entries.every(({ key, value }) => FIGHTER_EXTRAS.find(key) && value.kind === 'text');
}

/** A map of fighters or things by name or id, with no `fighters:` or `things:` above it. */
export function isKeyedList(entries: readonly Entry[], isChosen: boolean): boolean {
  const isSide = ({ key, value }: Entry): boolean =>
    !isChosen && SIDE_KEYS.within(key) !== undefined && !(value.kind === 'map' && hasClass(value));
  const isRow = ({ key, value }: Entry): boolean =>
    value.kind === 'map'
      ? (isRecord(value) || hasOnlyExtras(value)) && !membersOf(value)
      : isClassName(value) && !ARENA_KEYS.find(key);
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
  if (data.kind === 'null' || isEmpty(data)) return 'empty';
  if (data.kind === 'text') return 'unknown';
  if (childrenOf(data).every(({ kind }) => kind === 'code')) return 'computed';
  const keyed = rowsOf(data);
  if (keyed.some(membersOf)) return 'unknown';
  if (keyed.some((row) => hasStats(row) || hasClass(row))) return 'stats';
  const rows = rowsOf(data, 'class');
  if (rows.every((row) => valuesOf(row, FIGHTER_KEYS, 'class').some(isClassName))) return 'stats';
  const isName = (row: Row): boolean =>
    row.data.kind === 'code' ||
    (row.entries?.length === 0 && row.label !== undefined) ||
    valuesOf(row, FIGHTER_KEYS, 'name', 'surname').some((value) => !isNumber(value) && !isCollection(value));
  return rows.every(isName) && !rows.every((row) => isClassName(row.data)) ? 'names' : 'unknown';
}

const PROPER_NAME = /^\p{Lu}[^\s{}:!?%]*( [^\s{}:!?%]+){0,4}$/u;
const ADJECTIVE = /^\S+(?<![сц]к)(ый|ая|ое|ые)$/;

/** A program has other lists of words: its commands, its messages, its epithets. */
function areProperNames(list: Data): boolean {
  const items = childrenOf(list);
  if (items.every((item) => item.kind === 'text' && ADJECTIVE.test(item.text))) return false;
  return items.every((item) => {
    if (item.kind === 'code') return /["']\p{Lu}/u.test(item.text);
    const [first = item] = item.kind === 'list' ? item.items : [];
    return first.kind !== 'text' || PROPER_NAME.test(first.text);
  });
}

// Which of a file's keys or variables are the arena's fighters, and which its things.

export interface ArenaList extends Candidate {
  readonly given: Entry;
  readonly holds: Holds;
  readonly shape: Shape;
  readonly meaning: Meaning;
  /** Its name is a spelling of `fighters` or `things`, so it is meant for us even if it cannot be read. */
  readonly isSetting: boolean;
  readonly classId?: ClassId;
}

const ROLE_NAMES = { fighters: { ru: 'бойцы', en: 'fighters' }, things: { ru: 'вещи', en: 'things' } } as const;
const CLARITY = { plain: 3, kind: 2, hint: 1 } as const;
/** Clarity adds to these, so a list with stats comes before any list of bare names. */
const RANK = { unreadable: 0, names: 4, stats: 8 } as const;

function rankOf(shape: Shape, { clarity }: Meaning, holds: Holds, isSetting: boolean): number {
  if (shape === 'computed' || shape === 'empty' || (shape === 'unknown' && !isSetting)) return RANK.unreadable;
  // `person_feats` has stats and `names` a plain name: neither outweighs the other.
  if (shape === 'stats' && clarity === 'hint' && holds === 'fighters') return RANK.names + CLARITY.plain;
  return (shape === 'names' || holds === 'unclear' ? RANK.names : RANK.stats) + (clarity ? CLARITY[clarity] : 0);
}

function listOf(top: TopLevel, given: Entry, isAlone: boolean): ArenaList | undefined {
  const { wanted, isProgram } = top;
  const { key, value } = given;
  const [meaning, known, shape] = [meaningOf(key), ARENA_KEYS.find(key), shapeOf(value)];
  const said = meaning.of === 'other' ? undefined : meaning.of;
  const isSetting = (said !== undefined && known === said) || (isCollection(value) && !!CLASS_WORDS.find(key));
  const listAs = (holds: Holds): ArenaList => {
    const rank = rankOf(shape, meaning, holds, isSetting);
    const combines = meaning.clarity === 'kind' || rank === RANK.unreadable;
    return { name: key, at: given, given, holds, shape, meaning, isSetting, rank, combines };
  };
  const holds = shape === 'stats' && !isSetting ? contentsOf(value, key) : (said ?? 'fighters');
  if (wanted.names.has(key)) return listAs(wanted.role ?? holds);
  if (meaning.of === 'other' || known === 'count' || known === 'elves' || (isNumber(value) && said === 'fighters'))
    return undefined;
  // In a program, `fighter = Warrior('Ян')` is one object and `players = 'two'` a mere word.
  if (isProgram && (shape === 'empty' || value.kind === 'text' || (value.kind === 'map' && value.maker)))
    return undefined;
  if (isRecord(value) && !(isSetting && known)) return undefined;
  if (!isSetting) {
    if (shape === 'empty' || isSlip(top, key)) return undefined;
    if (foreignGame('arena', key) && !(shape === 'stats' && holds === 'fighters')) return undefined;
    if (!isCollection(value) && !(said && (value.kind === 'broken' || value.text.startsWith('[')))) return undefined;
    const mayBeNames = value.kind === 'list' && (shape === 'names' || shape === 'computed');
    if (!said && shape !== 'stats' && !(mayBeNames && (!isProgram || areProperNames(value)))) return undefined;
    // `THING_NAMES` is a pool to draw from, not an armoury, unless things are asked for.
    const isPool = isProgram || meaning.isOfNames || meaning.clarity === 'kind';
    if (said === 'things' && shape === 'names' && isPool && wanted.role !== 'things') return undefined;
  }
  const isOpen = holds === 'unclear' || (!said && shape !== 'stats');
  const mayYield = isAlone && (!isProgram || !said || (said === 'fighters' && meaning.isOfNames));
  return { ...listAs(holds), holds: wanted.role && (isOpen || mayYield) ? wanted.role : holds };
}

/** Nothing but its being there speaks for it. */
function isGuess({ meaning, shape }: ArenaList): boolean {
  return !meaning.clarity && shape !== 'stats';
}

/** Says why lists that look like rosters were passed over, where nothing else was found. */
function refuseMisnamed({ report, entries, wanted: { role = 'fighters' } }: TopLevel): void {
  const misnamed = entries.filter(({ key, value }) => {
    const { of } = meaningOf(key);
    return of && of !== role && !isRecord(value) && ['names', 'stats'].includes(shapeOf(value));
  });
  if (!misnamed[0]) return;
  const names = misnamed.map(({ key }) => key);
  const all = quoted(names);
  const text = {
    ru: `здесь нет ничего для игры arena: ${all.ru} — судя по названию, не ${role === 'things' ? 'вещи' : 'бойцы'}.`,
    en: `there is nothing here for the game arena: the name of ${all.en} says that these are not ${role}.`,
  };
  report.fault(misnamed[0], text, offer(names));
}

/** Every entry that could be a list of fighters or of things. */
export function arenaLists(top: TopLevel): ArenaList[] {
  const isAlone = top.entries.filter(({ value }) => childrenOf(value).length > 0).length === 1;
  return top.entries.flatMap((given) => listOf(top, given, isAlone) ?? []);
}

/**
 * The lists to read. A document's keys are all meant, while a program has many lists and only the likeliest counts.
 * A document that `hasSettings` needs no list.
 */
export function chooseLists(top: TopLevel, hasSettings: boolean): ArenaList[] {
  const { report, entries, wanted, isProgram } = top;
  const faults = report.faultCount;
  const lists = arenaLists(top).filter(({ holds }) => holds === (wanted.role ?? holds));
  const isNamed = ({ name }: ArenaList): boolean => wanted.names.has(name);
  const isSound = (list: ArenaList): boolean => isNamed(list) || list.isSetting || list.rank > RANK.unreadable;
  const pick = (from: readonly ArenaList[]): ArenaList[] =>
    (['things', 'fighters', 'unclear'] as const).flatMap((role) => {
      const rivals = from.filter(({ holds }) => holds === role);
      if (!isProgram && !rivals.some(isNamed)) return rivals;
      const readable = rivals.filter((list) => list.rank > RANK.unreadable || isNamed(list));
      return role === 'unclear' ? rivals.slice(0, 1) : choose(top, readable.length > 0 ? readable : rivals);
    });
  const told = lists.filter((list) => isNamed(list) || !isGuess(list));
  let chosen = pick(told.filter(isSound));
  if (chosen.length === 0 && report.faultCount === faults) {
    const guesses = lists.filter((list) => isGuess(list) && list.shape === 'names');
    const others = entries.filter(({ value }) => value.kind === 'list' && ['names', 'stats'].includes(shapeOf(value)));
    if (guesses.length === 0) chosen = pick(told.length > 0 ? told : lists);
    else if (guesses.length === 1 && (wanted.role || others.length === 1)) chosen = guesses;
    else refuseToChoose(report, guesses);
    if (lists.length === 0 && (isProgram || wanted.role || !hasSettings)) refuseMisnamed(top);
  }
  for (const list of chosen) {
    if (!isClear(list.meaning) && !isNamed(list) && list.holds !== 'unclear')
      warnOfGuess(top, list.given, ROLE_NAMES[list.holds]);
  }
  // A lone `warrior_names` may mean fighters of any class.
  const areClasses = chosen.filter(({ meaning }) => meaning.classId).length > 1;
  return chosen.map((list) => ({ ...list, classId: areClasses ? list.meaning.classId : CLASS_WORDS.find(list.name) }));
}
