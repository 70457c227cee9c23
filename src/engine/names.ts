import { formatList } from './format.ts';
import { fold, LANGUAGES, type Language, type Localized, localized } from './language.ts';

/** A user's own text, or a built-in name. Built-in names carry their translations, so a record needs no name list. */
export type Name = string | Localized;

export function nameIn(name: Name, language: Language): string {
  return typeof name === 'string' ? name : name[language];
}

/** Every folded spelling that the name answers to. */
export function spellings(name: Name): string[] {
  return typeof name === 'string' ? [fold(name)] : LANGUAGES.map((language) => fold(name[language]));
}

export function answersTo(name: Name, typed: string): boolean {
  return spellings(name).includes(fold(typed));
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: an escape sequence is removed whole, not just its first byte
const ESCAPE_SEQUENCES = /\u001b\[[0-?]*[ -/]*[@-~]/g;
// Controls, halves of surrogate pairs, and invisible marks that reorder text. The joiner inside emoji stays.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

/** A user's text on one line, with nothing in it that a terminal would obey. */
export function cleanText(text: string): string {
  return text
    .replace(ESCAPE_SEQUENCES, '')
    .replace(/[\t-\r]/g, ' ')
    .replace(UNPRINTABLE, '')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A user's text made safe and short enough to quote in a message. */
export function excerpt(text: string): string {
  const letters = [...cleanText(text.slice(0, 400))];
  return letters.length > 64 ? `${letters.slice(0, 63).join('')}…` : letters.join('');
}

/** JSON in which every built-in name is plain text in one language. */
export function toJsonIn(value: unknown, language: Language): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    typeof part === 'object' && part !== null && 'ru' in part && 'en' in part && typeof part.ru === 'string'
      ? part[language]
      : part,
  );
}

export function listOfNames(names: readonly Name[], most?: number): Localized {
  return localized((language) =>
    formatList(
      names.map((name) => nameIn(name, language)),
      language,
      most,
    ),
  );
}
