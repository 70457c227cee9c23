import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language, Localized } from '../engine/language.ts';

export const LanguageContext = createContext<Language>('ru');

export interface Speech {
  readonly language: Language;
  readonly say: (text: Localized) => string;
}

/** The page's language, on the server and in the browser alike. */
export function useLanguage(): Speech {
  const language = useContext(LanguageContext);
  return { language, say: (text) => text[language] };
}
