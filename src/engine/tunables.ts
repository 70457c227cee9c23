import { TiltyardError } from './errors.ts';
import { type Field, labelOf } from './fields.ts';
import { formatList } from './format.ts';
import { fold, LANGUAGES, type Localized } from './language.ts';
import { keysOf } from './lists.ts';
import { cleanText, excerpt, listOfNames, type Name, nameIn, spellings } from './names.ts';
import { nearest } from './suggest.ts';

/** A number's new value from its present one. Nothing stands for a value that is left to its default or to chance. */
export type Change = (value: number | undefined) => number | undefined;

/** One number of a game's settings, which may stand for the same stat of several fighters. */
export interface Setting {
  readonly path: string;
  /** The end of the path: `hp`. */
  readonly key: string;
  readonly owner?: Name;
  readonly label: Localized;
  readonly field: Field;
  /** What it is now: the mean, if it stands for several, and nothing, if it is rolled. */
  readonly value: number | undefined;
  /** Its mean where it is rolled. */
  readonly rolledMean?: number;
  /** The rules that would use it, where the chosen ones do not. */
  readonly needsRules?: string;
}

export interface Tunable<Settings> extends Setting {
  /** These settings with the number changed. */
  turn(settings: Settings, change: Change): Settings;
}

/** A game's numbers under some settings. `--set`, `--vary`, the menu and the lab page all go by this one list. */
export interface Tunables<Settings> {
  all(): Tunable<Settings>[];
  /** Throws if the game has no such number. */
  at(path: string): Tunable<Settings>;
}

/** A row of the list for each field of one owner. `prefix` is what their paths begin with. */
export function rowsFor<Key extends string, Row extends Pick<Setting, 'value'>>(
  prefix: string,
  owner: Name,
  fields: Readonly<Record<Key, Field>>,
  rowOf: (key: Key) => Row,
): (Row & Setting & { readonly key: Key })[] {
  return keysOf(fields).map((key) => {
    const field = fields[key];
    return { path: prefix + key, key, owner, label: labelOf(owner, field), field, ...rowOf(key) };
  });
}

export function usualValue({ value, rolledMean }: Setting): number {
  return value ?? rolledMean ?? 0;
}

/** The error for a word that is none of the known ones: with a guess if it is near one, or else with `advice`. */
function unknownWord(fault: Localized, typed: string, known: readonly string[], advice: Localized): TiltyardError {
  const guess = nearest(typed, known);
  return new TiltyardError('bad-settings', {
    ru: `${fault.ru} «${excerpt(typed)}». ${guess ? `Может быть, ${guess}?` : advice.ru}`,
    en: `${fault.en} "${excerpt(typed)}". ${guess ? `Did you mean ${guess}?` : advice.en}`,
  });
}

export function noSuchNumber(typed: string, known: readonly string[]): TiltyardError {
  const fault = { ru: 'Нет числовой настройки', en: 'There is no numeric setting' };
  return unknownWord(fault, typed, known, { ru: `Есть: ${known.join(', ')}.`, en: `There are: ${known.join(', ')}.` });
}

/** The row that `typed` names, in any letter case. `nameOf` is its path, or a part of that. */
export function rowNamed<Row>(rows: readonly Row[], typed: string, nameOf: (row: Row) => string): Row {
  const found = rows.find((row) => fold(nameOf(row)) === fold(typed));
  if (found) return found;
  throw noSuchNumber(typed, rows.map(nameOf));
}

/** The error for a name that is none of these. `missing` begins it: "There is no class". */
export function noSuchName(
  missing: Localized,
  typed: string,
  names: readonly Name[],
  advice?: Localized,
): TiltyardError {
  const all = listOfNames(names);
  const usual =
    names.length > 0
      ? { ru: `Есть: ${all.ru}.`, en: `There are: ${all.en}.` }
      : { ru: 'Список пуст: сначала задайте его в файле.', en: 'The list is empty: give it in a file first.' };
  const known = LANGUAGES.flatMap((language) => names.map((name) => nameIn(name, language)));
  return unknownWord(missing, typed, known, advice ?? usual);
}

/** How paths name the entries of a list: by name, or else by number from 1. */
export class Roll {
  private readonly names: readonly Name[];
  private readonly missing: Localized;
  private readonly indexes = new Map<string, number[]>();

  /** `missing` begins the error for an unknown entry: "There is no thing". */
  constructor(entries: readonly { readonly name: Name }[], missing: Localized) {
    this.names = entries.map(({ name }) => name);
    this.missing = missing;
    for (const [index, name] of this.names.entries()) {
      for (const spelling of new Set(spellings(name))) {
        if (!this.indexes.get(spelling)?.push(index)) this.indexes.set(spelling, [index]);
      }
    }
  }

  /** An entry's number. Where another entry has that for a name, zeros go before it. */
  numberOf(index: number): string {
    let number = String(index + 1);
    while (this.indexes.get(number)?.some((other) => other !== index)) number = `0${number}`;
    return number;
  }

  /** An entry's name, unless it has namesakes. */
  nameOf(index: number): string {
    const name = nameIn(this.names[index] ?? '', 'ru');
    return this.indexes.get(fold(name))?.length === 1 ? name : this.numberOf(index);
  }

  find(typed: string): number | undefined {
    const namesakes = this.indexes.get(fold(cleanText(typed))) ?? [];
    if (namesakes.length === 1) return namesakes[0];
    if (/^\d+$/.test(typed) && this.names[Number(typed) - 1] !== undefined) return Number(typed) - 1;
    if (namesakes.length === 0) return undefined;
    const numbers = namesakes.map((index) => this.numberOf(index));
    throw new TiltyardError('bad-settings', {
      ru: `Это имя встречается несколько раз. Укажите вместо него номер в списке: ${formatList(numbers, 'ru')}.`,
      en: `That name is listed more than once. Give its number in the list instead: ${formatList(numbers, 'en')}.`,
    });
  }

  /** Throws where `find` gives nothing. `others` are the names outside the list that would have done as well. */
  indexOf(typed: string, others: readonly Name[] = []): number {
    const index = this.find(typed);
    if (index !== undefined) return index;
    const [count, names] = [this.names.length, [...others, ...this.names]];
    const all = listOfNames(names);
    const advice = {
      ru: `Укажите номер от 1 до ${count} или имя: ${all.ru}.`,
      en: `Give a number from 1 to ${count} or a name: ${all.en}.`,
    };
    throw noSuchName(this.missing, typed, names, count > 0 ? advice : undefined);
  }
}
