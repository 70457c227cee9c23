export const LANGUAGES = ['ru', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in every language, so that a missing translation is a type error. */
export type Localized = Readonly<Record<Language, string>>;

export function localized(say: (language: Language) => string): Localized {
  return { ru: say('ru'), en: say('en') };
}

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.includes(value as Language);
}

/** The form in which typed words are compared: any letter case, ё or е, any spacing. */
export function fold(text: string): string {
  return text.normalize('NFC').toLowerCase().replaceAll('ё', 'е').replace(/\s+/g, ' ').trim();
}
