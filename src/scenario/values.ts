import { allowedIn, type Field } from '../engine/fields.ts';
import { LANGUAGES, type Localized } from '../engine/language.ts';
import { cleanText, excerpt, type Name } from '../engine/names.ts';
import { isNameText, NAME_ALLOWED } from '../engine/schema.ts';
import { type Data, type Entry, isCollection } from './data.ts';
import { GARBLED } from './decode.ts';
import { columnOf } from './keys.ts';
import { about, misfit, numeralOf, valueOrFault } from './numbers.ts';
import { isInWorkbook, type Place, placeName, type Report } from './report.ts';
import type { Spellings } from './spellings.ts';

// Each reader reports what is wrong and gives undefined. `subject` names the value in a message: `hero.hp`.

export const A_LIST: Localized = { ru: 'список', en: 'a list' };
export const A_MAP: Localized = { ru: 'словарь вида {hp: 500}', en: 'a map such as {hp: 500}' };

const FORMULA_ERROR = /^#([A-Z/\d]+[!?]|N\/A)$/;
/** `Thing('Меч', 5)`. */
const UNNAMED_VALUES = /^\p{Lu}[\p{L}\d_]*\(\s*('[^']*'|"[^"]*"|[\d.]+),[\d\s.,-]+\)$/u;
const CEILING = /^(max|макс)/i;

/** What a workbook holds in place of a value: a formula that was never worked out, or its error. */
function formulaFault(data: Data): Localized | undefined {
  if (data.kind !== 'text' || !isInWorkbook(data)) return undefined;
  const text = excerpt(data.text);
  if (FORMULA_ERROR.test(text))
    return { ru: `формула даёт ошибку ${text}.`, en: `the formula gives the error ${text}.` };
  if (!text.startsWith('=')) return undefined;
  return {
    ru: `у формулы «${text}» нет сохранённого значения. Откройте книгу в Excel или LibreOffice и сохраните её.`,
    en: `the formula "${text}" has no saved value. Open the workbook in Excel or LibreOffice and save it.`,
  };
}

function complaint(data: Data, expected: Localized): Localized {
  switch (data.kind) {
    case 'text':
      return misfit(data.text, expected);
    case 'null':
      return { ru: `нет значения. Ожидается ${expected.ru}.`, en: `the value is missing. Expected ${expected.en}.` };
    case 'code':
      if (UNNAMED_VALUES.test(data.text.slice(0, 400))) {
        return {
          ru: `«${excerpt(data.text)}» — не литерал, и неясно, что значит каждое значение. Добавьте в файл этот класс или назовите значения (name=…). Ожидается ${expected.ru}.`,
          en: `"${excerpt(data.text)}" is not a literal, and it is unclear which value is which. Add its class to the file, or name the values (name=…). Expected ${expected.en}.`,
        };
      }
      return {
        ru: `«${excerpt(data.text)}» — не литерал: это вычисляется, а программа не запускается. Ожидается ${expected.ru}.`,
        en: `"${excerpt(data.text)}" is not a literal: it is computed, and the program is never run. Expected ${expected.en}.`,
      };
    case 'broken':
      return {
        ru: `ошибка в записи Python около «${excerpt(data.text)}». Проверьте запятые, кавычки и скобки.`,
        en: `a Python syntax error near "${excerpt(data.text)}". Check the commas, quotes and brackets.`,
      };
    default:
      return misfit(data.kind === 'list' ? '[…]' : '{…}', expected);
  }
}

export function reject(report: Report, subject: string, data: Data, expected: Localized): undefined {
  return report.fault(data, about(subject, formulaFault(data) ?? complaint(data, expected)));
}

/** A column called `Меткость, %` holds percents. */
export function scaleOf({ key }: Entry): 'percent' | undefined {
  return key.includes('%') ? 'percent' : undefined;
}

export function readNumber(
  report: Report,
  subject: string,
  given: Entry,
  field: Field,
  scale: 'percent' | 'fraction' | undefined = scaleOf(given),
): number | undefined {
  if (given.value.kind !== 'text' || formulaFault(given.value))
    return reject(report, subject, given.value, allowedIn(field));
  const value = valueOrFault(field, given.value.text, scale);
  return typeof value === 'number' ? value : report.fault(given.value, about(subject, value));
}

export function readName(report: Report, subject: string, data: Data): string | undefined {
  if (data.kind !== 'text' || !isNameText(data.text) || formulaFault(data))
    return reject(report, subject, data, NAME_ALLOWED);
  if (data.isJoined) {
    report.warn(data, {
      ru: `похоже, пропущена запятая: Python склеивает соседние строки в одно имя «${excerpt(data.text)}».`,
      en: `a comma seems to be missing: Python joins adjacent strings into the one name "${excerpt(data.text)}".`,
    });
  }
  if (GARBLED.test(data.text)) {
    report.once(data, 'lost letters')?.warn(data, {
      ru: `в имени «${excerpt(data.text)}», похоже, испорчены буквы. Сохраните исходный файл заново, в UTF-8.`,
      en: `the letters of "${excerpt(data.text)}" look garbled. Save the original file again, as UTF-8.`,
    });
  }
  return cleanText(data.text);
}

/** A text, or `{ru: …, en: …}` with a text for each language. */
export function readTranslated(data: Data, read: (part: Data) => string | undefined): Name | undefined {
  const entries = data.kind === 'map' && data.entries.length === LANGUAGES.length ? data.entries : [];
  const parts = LANGUAGES.flatMap((language) => entries.find(({ key }) => key === language)?.value ?? []);
  if (parts.length < LANGUAGES.length) return read(data);
  const [ru, en] = parts.map(read);
  return ru === undefined || en === undefined ? undefined : { ru, en };
}

/** A program may name a class without quotes. */
export function wordIn(data: Data): string {
  return data.kind === 'text' || (data.kind === 'code' && /^[\p{L}\d_]+$/u.test(data.text)) ? data.text : '';
}

export function isFlag(data: Data): boolean {
  return data.kind === 'text' && /^(true|false)$/i.test(data.text);
}

export function readWord<Word extends string>(
  report: Report,
  subject: string,
  data: Data,
  words: Spellings<Word>,
): Word | undefined {
  const text = wordIn(data);
  const word = words.find(text);
  if (word) return word;
  const [all, guess] = [words.keys.join(', '), report.isFlooded ? undefined : words.near(text)];
  return reject(report, subject, data, {
    ru: `одно из слов: ${all}${guess ? ` (может быть, ${guess}?)` : ''}`,
    en: `one of: ${all}${guess ? ` (did you mean ${guess}?)` : ''}`,
  });
}

export function givenTwice(report: Report, subject: string, again: Entry, first: Entry): undefined {
  // A repeated column is one fault, not one for each row.
  if (!report.once(again, `twice ${again.key} ${again.line}`)) return undefined;
  const placeOf = (given: Entry): Place => (given.value.kind === 'text' ? given.value : given);
  const [key, earlier] = [excerpt(again.key), placeName(placeOf(first))];
  const alias = first.key === again.key ? '' : `, ${excerpt(first.key)}`;
  return report.fault(placeOf(again), {
    ru: `${subject}: ключ «${key}» задан дважды (первый раз: ${earlier.ru}${alias}). Оставьте один.`,
    en: `${subject}: the key "${key}" is given twice (first in ${earlier.en}${alias}). Keep one.`,
  });
}

export function noSuchKey(key: string, keys: Spellings<string>): Localized {
  const [guess, all] = [keys.near(key), keys.keys.join(', ')];
  // Such a key looks exactly like the one suggested.
  const isMixed = /[a-z][а-я]|[а-я][a-z]/i.test(key);
  return {
    ru: `нет настройки «${excerpt(key)}»${isMixed ? ': в слове смешаны русские и латинские буквы' : ''}. ${guess ? `Может быть, ${guess}?` : `Есть такие: ${all}.`}`,
    en: `there is no setting "${excerpt(key)}"${isMixed ? ': it mixes Cyrillic and Latin letters' : ''}. ${guess ? `Did you mean ${guess}?` : `There are: ${all}.`}`,
  };
}

function skipped({ key }: Entry): Localized {
  return {
    ru: `«${excerpt(key)}» пропущено: здесь нет такой настройки.`,
    en: `"${excerpt(key)}" is skipped: there is no such setting here.`,
  };
}

/** For a slip that must not stop a file from opening. */
export function skipWithGuess(report: Report, given: Entry, guess: string | undefined): undefined {
  const { ru, en } = skipped(given);
  const text = guess
    ? { ru: `${ru} Может быть, ${excerpt(guess)}?`, en: `${en} Did you mean ${excerpt(guess)}?` }
    : { ru, en };
  return report.once(given, `skipped ${given.key}`)?.warn(given, text);
}

function readAs({ key }: Entry, meant: string): Localized {
  return { ru: `«${excerpt(key)}» прочитано как ${meant}.`, en: `"${excerpt(key)}" is read as ${meant}.` };
}

/**
 * A near miss of a known key is an error, and any other unknown key a warning. `fits` says whether the entry could
 * stand under a key: advice that only leads to the next fault is no advice.
 */
export function unknownKey<Key extends string>(
  report: Report,
  given: Entry,
  keys: Spellings<Key>,
  fits: (key: Key) => boolean,
): undefined {
  if (!report.once(given, `unknown ${keys.keys} ${given.key}`)) return undefined;
  // A program's `'shielded': False` is its own flag, however near to a stat.
  const isOwnFlag = isFlag(given.value) && !keys.find('elves');
  const meant = !isOwnFlag && !report.isFlooded && !columnOf(given.key) && keys.find(keys.near(given.key) ?? '');
  return meant && fits(meant) ? report.fault(given, noSuchKey(given.key, keys)) : report.warn(given, skipped(given));
}

/** A likely spelling counts only with the right kind of value: `'potion': True` is no number of potions. */
function suits(key: string, { value }: Entry): boolean {
  if (value.kind !== 'text') return value.kind === 'null' || key === 'things';
  return ['name', 'surname', 'patronymic', 'class', 'things'].includes(key) || numeralOf(value.text) !== undefined;
}

/** The entries by their proper keys, with the unknown and the repeated ones reported. */
export function knownEntries<Key extends string>(
  report: Report,
  subject: string,
  entries: readonly Entry[],
  keys: Spellings<Key>,
): Map<Key, Entry> {
  const known = new Map<Key, Entry>();
  const unknown: Entry[] = [];
  // `max_hp` stands for `hp` only where there is no `hp`, and a likely spelling only where there is neither.
  const doubt = ({ key }: Entry): number => (keys.isLoose(key) ? 2 : Number(CEILING.test(key)));
  for (const given of entries.toSorted((a, b) => doubt(a) - doubt(b))) {
    const key = keys.find(given.key);
    const first = key && known.get(key);
    const isLoose = keys.isLoose(given.key);
    const isSpare = key && (isLoose ? first || !suits(key, given) : first && doubt(given) > doubt(first));
    if (!key) unknown.push(given);
    else if (isSpare) report.once(given, `spare ${given.key}`)?.warn(given, skipped(given));
    else if (first) givenTwice(report, subject, given, first);
    else {
      known.set(key, given);
      if (isLoose) report.once(given, `loose ${given.key}`)?.warn(given, readAs(given, key));
    }
  }
  for (const given of unknown) {
    unknownKey(report, given, keys, (key) => !known.has(key) && (key === 'things' || !isCollection(given.value)));
  }
  // The parts of a name are joined in the order in which they were written.
  return new Map([...known].sort(([, a], [, b]) => entries.indexOf(a) - entries.indexOf(b)));
}
