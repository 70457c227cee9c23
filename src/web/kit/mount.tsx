import { render, type VNode } from 'preact';
import { isLanguage } from '../../engine/language.ts';
import { LanguageContext } from '../../views/language.ts';

/** When the focused element leaves the page, the focus goes to the top of the content instead of nowhere. */
function guardFocus(root: HTMLElement): void {
  let focused: Element | null = null;
  root.addEventListener('focusin', () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (focused?.isConnected !== false || document.activeElement !== document.body) return;
    focused = null;
    document.getElementById('main')?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}

/** Draws a page's interactive part into #app, in the language that the server chose. */
export function mount(app: VNode): void {
  const { lang } = document.documentElement;
  const root = document.getElementById('app');
  if (!root) throw new Error('The page has no #app');
  guardFocus(root);
  render(<LanguageContext.Provider value={isLanguage(lang) ? lang : 'ru'}>{app}</LanguageContext.Provider>, root);
}
