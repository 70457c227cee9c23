import { allowedIn, type Field } from '../engine/fields.ts';
import type { Localized } from '../engine/language.ts';
import { cleanText, excerpt } from '../engine/names.ts';
import { isNameText, NAME_ALLOWED } from '../engine/schema.ts';
import type { Data, Entry } from './data.ts';
import { columnOf } from './keys.ts';
import { about, misfit, valueOrFault } from './numbers.ts';
import { type Place, placeName, type Report } from './report.ts';
import type { Spellings } from './spellings.ts';

// Each reader reports what is wrong and gives undefined. `subject` names the value in a message: `hero.hp`.

/** `Аня` after another program has saved it in the wrong encoding: `???`, `РђРЅСЏ`, `ÐÐ½Ñ`, `Àíÿ`. */
const GARBLED = /^\?{2}[?\s]*$|([РС][^ -~А-яЁё]){3}|([ÐÑ][^ -~]){2}|^[À-ÿ]{3,}( |$)/;
const CEILING = /^(max|макс)/i;

function complaint(data: Data, expected: Localized): Localized {
  switch (data.kind) {
    case 'text':
      return misfit(data.text, expected);
    case 'null':
      return { ru: `нет значения. Ожидается ${expected.ru}.`, en: `the value is missing. Expected ${expected.en}.` };
    case 'code':
      return {
        ru: `«${excerpt(data.text)}» — не литерал, а программа не запускается. Ожидается ${expected.ru}.`,
        en: `"${excerpt(data.text)}" is not a literal, and the program is never run. Expected ${expected.en}.`,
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
  return report.fault(data, about(subject, complaint(data, expected)));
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
  if (given.value.kind !== 'text') return reject(report, subject, given.value, allowedIn(field));
  const value = valueOrFault(field, given.value.text, scale);
  return typeof value === 'number' ? value : report.fault(given.value, about(subject, value));
}

export function readName(report: Report, subject: string, data: Data): string | undefined {
  if (data.kind !== 'text' || !isNameText(data.text)) return reject(report, subject, data, NAME_ALLOWED);
  if (GARBLED.test(data.text) && report.isNew(data, 'lost letters')) {
    report.warn(data, {
      ru: `в имени «${excerpt(data.text)}», похоже, испорчены буквы. Сохраните исходный файл заново, в UTF-8.`,
      en: `the letters of "${excerpt(data.text)}" look garbled. Save the original file again, as UTF-8.`,
    });
  }
  return cleanText(data.text);
}

export function readWord<Word extends string>(
  report: Report,
  subject: string,
  data: Data,
  words: Spellings<Word>,
): Word | undefined {
  // A program may name a class without quotes.
  const text = data.kind === 'text' || (data.kind === 'code' && /^\w+$/.test(data.text)) ? data.text : '';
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
  if (!report.isNew(again, `twice ${again.key} ${again.line}`)) return undefined;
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

function skipped(report: Report, at: Place, key: string): undefined {
  return report.warn(at, {
    ru: `«${excerpt(key)}» пропущено: здесь нет такой настройки.`,
    en: `"${excerpt(key)}" is skipped: there is no such setting here.`,
  });
}

/** A near miss of a known key is an error, and any other unknown key a warning. */
export function unknownKey(report: Report, given: Entry, keys: Spellings<string>): undefined {
  if (!report.isNew(given, `unknown ${keys.keys} ${given.key}`)) return undefined;
  // A program's `'shielded': False` is its own flag, however near to a stat.
  const isFlag = given.value.kind === 'text' && /^(true|false)$/i.test(given.value.text) && !keys.find('elves');
  const isSlip = !isFlag && !report.isFlooded && !columnOf(given.key) && keys.near(given.key);
  return isSlip ? report.fault(given, noSuchKey(given.key, keys)) : skipped(report, given, given.key);
}

/** The entries by their proper keys, with the unknown and the repeated ones reported. */
export function knownEntries<Key extends string>(
  report: Report,
  subject: string,
  entries: readonly Entry[],
  keys: Spellings<Key>,
): Map<Key, Entry> {
  const known = new Map<Key, Entry>();
  // `max_hp` stands for `hp` only where there is no `hp`.
  for (const given of entries.toSorted((a, b) => Number(CEILING.test(a.key)) - Number(CEILING.test(b.key)))) {
    const key = keys.find(given.key);
    const first = key && known.get(key);
    if (!key) unknownKey(report, given, keys);
    else if (first && CEILING.test(given.key) && !CEILING.test(first.key)) {
      if (report.isNew(given, `ceiling ${given.key}`)) skipped(report, given, given.key);
    } else if (first) givenTwice(report, subject, given, first);
    else known.set(key, given);
  }
  return known;
}
