import { render, type VNode } from 'preact';
import { isLanguage, type Language } from '../../engine/language.ts';
import { LanguageContext } from '../../views/language.ts';
import { ignoreStrayPresses } from './stray-presses.ts';

const { lang } = document.documentElement;
/** The language that the server chose. */
export const pageLanguage: Language = isLanguage(lang) ? lang : 'ru';

/** When the focused element leaves the page, the focus goes to the top of the content instead of nowhere. */
function guardFocus(root: HTMLElement): void {
  let focused: Element | null = null;
  root.addEventListener('focusin', () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (focused?.isConnected !== false || document.activeElement !== document.body) return;
    focused = null;
    (root.querySelector<HTMLElement>('dialog[open]') ?? document.getElementById('main'))?.focus({
      preventScroll: true,
    });
  }).observe(root, { childList: true, subtree: true });
}

/** Draws a page's interactive part into #app, or into another element. */
export function mount(app: VNode, root = document.getElementById('app')): void {
  if (!root) throw new Error('The page has no #app');
  guardFocus(root);
  ignoreStrayPresses();
  render(<LanguageContext.Provider value={pageLanguage}>{app}</LanguageContext.Provider>, root);
}
