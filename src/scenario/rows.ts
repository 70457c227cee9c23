import { formatList } from '../engine/format.ts';
import { fold, localized } from '../engine/language.ts';
import { cleanText, excerpt, type Name, nameIn } from '../engine/names.ts';
import { childrenOf, type Data, type Entry, entry, isCollection, type Scalar, scalar } from './data.ts';
import { ABILITY_GROUP, ABILITY_KEYS } from './design-keys.ts';
import { CLASS_WORDS, columnOf } from './keys.ts';
import { isClear, meaningOf } from './list-names.ts';
import { numeralOf } from './numbers.ts';
import type { Place, Report } from './report.ts';
import type { Spellings } from './spellings.ts';
import { A_LIST, givenTwice, knownEntries, readName, readTranslated, reject } from './values.ts';

/** One fighter, thing or castaway, however it was written. */
export interface Row {
  readonly at: Place;
  readonly data: Data;
  /** Its key in a map: a name, an id or a seat. */
  readonly label?: string;
  /** Undefined where its values have no keys and their order cannot be known. */
  readonly entries: readonly Entry[] | undefined;
  /** A value that stood beside the name and is of no use to a game. */
  readonly spare?: Scalar;
}

/** A row or a map. */
export type Cells = Pick<Row, 'entries'>;

const NAME_KEYS = ['name', 'surname', 'patronymic'];
const GROUP = /^(stats|fields|attributes|характеристики|параметры)$/i;

/** What else a list may say of a person: a flag, a sex, a date, an e-mail address or a telephone number. */
export const PERSONAL =
  /^(true|false|[mfмж]|male|female|boy|girl|муж\.?|жен\.?|мужской|женский|\d{1,4}([./-])\d\d?\2\d{2,4}|[^\s@]{1,64}@[^\s@]+|\+\d[\d\s()-]{9,18})$/i;

export function isNumber(data: Data | undefined): boolean {
  return data?.kind === 'text' && numeralOf(data.text) !== undefined;
}

/** The key under which a row lists people of its own, as a team would. */
export function membersOf({ entries = [] }: Cells): Entry | undefined {
  const isOfPeople = (key: string): boolean => meaningOf(key).of === 'fighters' && isClear(meaningOf(key));
  return entries.find(({ key, value }) => value.kind === 'list' && isOfPeople(key) && !/nick|прозв|клич/i.test(key));
}

/** A row's values under any spelling of the `wanted` keys. */
export function valuesOf({ entries = [] }: Cells, keys: Spellings<string>, ...wanted: string[]): Data[] {
  return entries.filter(({ key }) => wanted.includes(keys.find(key) ?? '')).map(({ value }) => value);
}

/** Whether a map describes one fighter, thing or castaway rather than holding several. */
export function isRecord(data: Data): boolean {
  return data.kind === 'map' && data.entries.some(({ key, value }) => !isCollection(value) && columnOf(key));
}

/** A record's entries, with those that it groups under `stats` or `fields` brought up beside the others. */
export function withStatsOpened(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((given) =>
    given.value.kind === 'map' && GROUP.test(given.key) ? given.value.entries : given,
  );
}

/** The same, and with the arena's `abilities` brought up too. */
export function flattened(entries: readonly Entry[]): Entry[] {
  return withStatsOpened(entries).flatMap((given) => {
    const inner = given.value.kind === 'map' && ABILITY_GROUP.find(given.key) ? given.value.entries : [];
    return inner.length > 0 && inner.every(({ key }) => ABILITY_KEYS.find(key)) ? inner : given;
  });
}

function keyed(keys: readonly string[], values: readonly Data[]): Entry[] {
  return values.map((value, index) => entry(value, keys[index] ?? '', value));
}

/** `Миледи 4`, `[Миледи, 4]`, `[4, Миледи]`, `[1, Миледи, 4]`: a name, the one value that goes with it, and a row number. */
function tupleEntries(values: readonly Data[], second: string | undefined): Entry[] | undefined {
  const [lone] = values;
  const isOneCell = second === 'strength' && values.length === 1 && lone?.kind === 'text';
  const [, name, strength] = (isOneCell && /^(.{1,200}) (\d+)$/.exec(lone.text)) || [];
  if (lone && name && strength) return keyed(['name', 'strength'], [scalar(lone, name), scalar(lone, strength)]);
  const shape = values.map((value) => (isNumber(value) ? 'n' : 't')).join('');
  const orders: Record<string, string[]> =
    second === 'strength'
      ? { tn: ['name', second], nt: [second, 'name'], ntn: ['id', 'name', second] }
      : { nt: ['id', 'name'], ...(second && { tt: ['name', second], ntt: ['id', 'name', second] }) };
  const order = values.length === 1 ? ['name'] : orders[shape];
  return order && keyed(order, values);
}

function rowOf(at: Place, data: Data, second: string | undefined, label?: string): Row {
  const isNamed = label !== undefined && !/^\d+$/.test(label);
  if (data.kind === 'map') {
    const entries = flattened(data.entries);
    const [only, ...others] = entries;
    const isPair = only && others.length === 0 && !isNamed && !columnOf(only.key);
    if (!isPair) return { at, data, label, entries };
    const inner = rowOf(at, only.value, second, only.key);
    return label === undefined ? inner : { ...inner, label, entries: inner.entries && withName(inner) };
  }
  if (data.kind === 'null' || (data.kind === 'list' && data.items.length === 0))
    return { at, data, label, entries: isNamed ? [] : undefined };
  // `Thing('Меч', 5)` stands for a whole entry, not for its name.
  if (data.kind === 'code' && !isNamed) return { at, data, label, entries: undefined };
  if (isNamed)
    return { at, data, label, entries: second && data.kind !== 'list' ? keyed([second], [data]) : undefined };
  const values = data.kind === 'list' ? data.items : [data];
  const isSpare = (value: Data, index: number): value is Scalar =>
    index > 0 && value.kind === 'text' && PERSONAL.test(value.text);
  const useful = values.filter((value, index) => !isSpare(value, index));
  return { at, data, label, entries: tupleEntries(useful, second), spare: values.find(isSpare) };
}

export function withName({ at, label, entries = [] }: Row): readonly Entry[] {
  const hasName = label === undefined || entries.some(({ key }) => columnOf(key) === 'name');
  return hasName ? entries : [entry(at, 'name', scalar(at, label)), ...entries];
}

function headerOf(data: Data | undefined): string[] | undefined {
  const cells = data?.kind === 'list' ? data.items.map((cell) => (cell.kind === 'text' ? cell.text : '')) : [];
  return cells.filter(columnOf).length >= 2 ? cells : undefined;
}

/** The rows of a list or of a map keyed by name or id. `second` is the key of a lone value beside a name. */
export function rowsOf(data: Data, second?: string): Row[] {
  if (data.kind === 'map') {
    const isSingle = data.entries.some(
      ({ key, value }) =>
        columnOf(key) === 'name' && value.kind === 'text' && !isNumber(value) && !CLASS_WORDS.find(value.text),
    );
    if (isSingle) return [rowOf(data, data, second)];
    return data.entries.map((given) => rowOf(given, given.value, second, given.key));
  }
  const items = childrenOf(data);
  const header = headerOf(items[0]);
  if (!header) return items.map((item) => rowOf(item, item, second));
  return items.slice(1).map((item) => {
    const fits = item.kind === 'list' && item.items.length <= header.length;
    return { at: item, data: item, entries: fits ? keyed(header, item.items) : undefined };
  });
}

/** `a, b; c` or `['a', 'b']` as its parts. */
export function partsOf(data: Scalar): Scalar[] {
  const parts = data.text.replace(/^\[([^[\]]*)\]$/, '$1').split(/[,;\n\u2028]/);
  return parts.flatMap((part) => (part.trim() ? [scalar(data, part.trim().replace(/^(["'])([^"']*)\1$/, '$2'))] : []));
}

export interface NamedRow<Key extends string> extends Row {
  /** Undefined after a fault. */
  readonly name: string | undefined;
  /** The name with its translation, if it has one. */
  readonly title: Name;
  /** What to call the row in a message. */
  readonly subject: string;
  readonly known: ReadonlyMap<Key, Entry>;
  /** The entries that the shape's `claims` took. */
  readonly claimed: readonly Entry[];
}

/** A class list may keep the surname and the given name in columns of their own. */
function nameOf(row: Row, known: ReadonlyMap<string, Entry>): Data {
  const parts = [...known].filter(([key]) => NAME_KEYS.includes(key)).map(([, { value }]) => value);
  if (parts.length === 0) return scalar(row.at, row.label ?? '', row.label === undefined ? 'null' : 'text');
  if (parts.length === 1 && parts[0]) return parts[0];
  const texts = parts.flatMap((part) => (part.kind === 'text' ? [part.text] : []));
  return parts.find((part) => part.kind !== 'text') ?? scalar(row.at, texts.join(' '));
}

function rejectRow(report: Report, row: Row, { listName, columns }: RowShape<string>): undefined {
  const subject = row.label === undefined ? listName : `${listName}.${excerpt(row.label)}`;
  const expected = { ru: `запись с ключами ${columns}`, en: `an entry with the keys ${columns}` };
  if (row.data.kind !== 'list') return reject(report, subject, row.data, expected);
  const values = excerpt(row.data.items.map((item) => (isCollection(item) ? '…' : item.text)).join(', '));
  return report.once(row.at, 'no header')?.fault(row.at, {
    ru: `неясно, что есть что в записи «${values}». Назовите столбцы первой строкой или ключами: ${columns}.`,
    en: `it is unclear which value is which in "${values}". Name them in a first row or with keys: ${columns}.`,
  });
}

function rejectNameless(report: Report, listName: string, at: Place, { entries = [] }: Row): void {
  const keys = entries.map(({ key }) => excerpt(key));
  const found = localized((language) => (keys.length > 0 ? ` (${formatList(keys, language)})` : ''));
  report.fault(at, {
    ru: `${listName}: среди столбцов или ключей${found.ru} нет имени. Назовите один из них name или «имя».`,
    en: `${listName}: no column or key${found.en} holds the names. Call one of them name.`,
  });
}

function rejectGroup(report: Report, listName: string, members: Entry): undefined {
  const key = excerpt(members.key);
  const teams =
    listName === 'fighters'
      ? { ru: ', а команду укажите у каждого ключом team', en: ', and give each fighter a team' }
      : { ru: '', en: '' };
  return report.once(members, 'groups')?.fault(members, {
    ru: `у записи нет настройки «${key}». Перечислите всех в одном списке ${listName}${teams.ru}.`,
    en: `an entry has no setting "${key}". List everyone in one list, ${listName}${teams.en}.`,
  });
}

interface RowShape<Key extends string> {
  readonly listName: string;
  readonly keys: Spellings<Key>;
  /** The keys to suggest to a user. */
  readonly columns: string;
  readonly second?: Key;
  /** Which of the entries that `keys` does not know the caller will read for itself. */
  readonly claims?: (given: Entry) => boolean;
  /** Whether a name may be given in both languages. */
  readonly isTranslated?: boolean;
}

/** The rows of a list with their names read and their keys checked. */
export function readRows<Key extends string>(report: Report, data: Data, shape: RowShape<Key>): NamedRow<Key>[] {
  const { listName, keys } = shape;
  if (!isCollection(data)) {
    if (data.kind !== 'null') reject(report, listName, data, A_LIST);
    return [];
  }
  const rows = rowsOf(data, shape.second);
  const lacksNames = rows.every(
    (row) => row.label === undefined && row.entries && valuesOf(row, keys, ...NAME_KEYS).length === 0,
  );
  if (rows[0] && lacksNames) rejectNameless(report, listName, data, rows[0]);
  const labels = new Map<string, Entry>();
  return rows.flatMap((row, index) => {
    if (data.kind === 'map' && row.label !== undefined) {
      const [given, first] = [entry(row.at, row.label, row.data), labels.get(fold(cleanText(row.label)))];
      if (first) return givenTwice(report, listName, given, first) ?? [];
      labels.set(fold(cleanText(row.label)), given);
    }
    if (!row.entries) return rejectRow(report, row, shape) ?? [];
    const members = membersOf(row);
    if (members) return rejectGroup(report, listName, members) ?? [];
    if (row.data.kind === 'map' && row.data.maker) {
      report.once(row.at, `calls ${listName}`)?.warn(row.at, {
        ru: `вызовы вроде ${excerpt(row.data.maker)}(…) прочитаны как записи списка ${listName}.`,
        en: `calls such as ${excerpt(row.data.maker)}(…) are read as entries of ${listName}.`,
      });
    }
    if (row.spare) {
      report.once(row.at, 'spare values')?.warn(row.at, {
        ru: `сведения рядом с именами, такие как «${excerpt(row.spare.text)}», пропущены.`,
        en: `details beside the names, such as "${excerpt(row.spare.text)}", are skipped.`,
      });
    }
    const position = `${listName}.${index + 1}`;
    const isClaimed = (given: Entry): boolean => !keys.find(given.key) && (shape.claims?.(given) ?? !!given.isDefault);
    const claimed = new Set(row.entries.filter(isClaimed));
    const known = knownEntries(
      report,
      position,
      row.entries.filter((given) => !claimed.has(given)),
      keys,
    );
    const read = (part: Data): string | undefined => readName(report, `${position}.name`, part);
    const written = nameOf(row, known);
    const title = lacksNames ? undefined : shape.isTranslated ? readTranslated(written, read) : read(written);
    const name = title && nameIn(title, 'ru');
    return [{ ...row, name, title: title ?? position, subject: name ?? position, known, claimed: [...claimed] }];
  });
}
