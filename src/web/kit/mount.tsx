import { render, type VNode } from 'preact';
import { isLanguage } from '../../engine/language.ts';
import { LanguageContext } from '../../views/language.ts';

/** Draws a page's interactive part into #app, in the language that the server chose. */
export function mount(app: VNode): void {
  const { lang } = document.documentElement;
  const root = document.getElementById('app');
  if (!root) throw new Error('The page has no #app');
  render(<LanguageContext.Provider value={isLanguage(lang) ? lang : 'ru'}>{app}</LanguageContext.Provider>, root);
}
