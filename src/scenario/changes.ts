import { LANGUAGES } from '../engine/language.ts';
import { answersTo, cleanText, excerpt, listOfNames, type Name, nameIn } from '../engine/names.ts';
import { nearest } from '../engine/suggest.ts';
import { type Entry, entry, scalar } from './data.ts';
import type { Report } from './report.ts';
import type { Spellings } from './spellings.ts';
import { noSuchKey } from './values.ts';

/** One `--set PATH=VALUE`. Its `key` is the whole path. */
export interface Change extends Entry {
  readonly path: readonly string[];
}

export function parseChange(report: Report, text: string): Change | undefined {
  const at = { source: '--set' };
  const equals = text.indexOf('=');
  const key = text.slice(0, Math.max(0, equals)).trim();
  if (!key) {
    return report.fault(at, {
      ru: `«${excerpt(text)}» не подходит. Ожидается ПУТЬ=ЗНАЧЕНИЕ, например hero.hp=500.`,
      en: `"${excerpt(text)}" does not fit. Expected PATH=VALUE, such as hero.hp=500.`,
    });
  }
  const value = text
    .slice(equals + 1)
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2');
  const path = key.replace(/\[(\d+)\]/g, '.$1').split('.');
  return { ...entry(at, excerpt(key), scalar(at, value, value ? 'text' : 'null')), path };
}

/** A key in a path. A change is always meant, so an unknown key is an error here and never a warning. */
export function keyIn<Key extends string>(
  report: Report,
  change: Change,
  text: string,
  keys: Spellings<Key>,
): Key | undefined {
  return keys.find(text) ?? report.fault(change, noSuchKey(text, keys));
}

export function wrongPath(report: Report, change: Change, example: string): undefined {
  return report.fault(change, {
    ru: `нет настройки «${change.key}». Путь пишется так: ${example}.`,
    en: `there is no setting "${change.key}". A path looks like this: ${example}.`,
  });
}

/** The index of the entry that a path names, by its name or by its number from 1. */
export function indexIn(
  report: Report,
  change: Change,
  who: string,
  entries: readonly { name: Name }[],
): number | undefined {
  const named = entries.flatMap(({ name }, index) => (answersTo(name, cleanText(who)) ? [index] : []));
  if (named.length === 1) return named[0];
  if (/^\d+$/.test(who) && entries[Number(who) - 1]) return Number(who) - 1;
  const names = entries.map(({ name }) => name);
  const guess = nearest(
    who,
    LANGUAGES.flatMap((language) => names.map((name) => nameIn(name, language))),
  );
  const all = listOfNames(names);
  const shown = excerpt(who);
  if (named.length > 1) {
    return report.fault(change, {
      ru: `${change.key}: имя «${shown}» встречается не раз. Укажите номер, считая с 1.`,
      en: `${change.key}: more than one entry is called "${shown}". Give its number, counting from 1.`,
    });
  }
  const mend = guess
    ? { ru: `Может быть, ${guess}?`, en: `Did you mean ${guess}?` }
    : entries.length > 0
      ? {
          ru: `Укажите номер от 1 до ${entries.length} или имя: ${all.ru}.`,
          en: `Give a number from 1 to ${entries.length} or a name: ${all.en}.`,
        }
      : { ru: 'Список пуст: сначала задайте его в файле.', en: 'The list is empty: give it in a file first.' };
  return report.fault(change, {
    ru: `${change.key}: в списке нет «${shown}». ${mend.ru}`,
    en: `${change.key}: the list has no "${shown}". ${mend.en}`,
  });
}
