import { render, type VNode } from 'preact';
import { isLanguage, type Language } from '../../engine/language.ts';
import { LanguageContext } from '../../views/language.ts';

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 40;

/** Holding Enter presses a button again and again. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest('label, button, a, summary') ?? target) : null;
}

/**
 * Keeps a page from acting on presses that nobody meant. When the first half of a double click closes a dialog or
 * moves a button away, the second half lands on whatever lay beneath.
 */
function ignoreStrayPresses(): void {
  let last: { click: MouseEvent; control: Element | null } | undefined;
  let isTouch = false;
  const isStray = (click: MouseEvent): boolean => {
    if (!last || last.control === controlOf(click)) return false;
    const { timeStamp, clientX, clientY } = last.click;
    // Not every phone counts taps in `detail`.
    const isNear = Math.hypot(click.clientX - clientX, click.clientY - clientY) < FINGER_PX;
    const isSecond = click.detail > 1 || (isTouch && isNear && click.timeStamp - timeStamp < DOUBLE_TAP_MS);
    return isSecond && !last.control?.contains(document.elementFromPoint(clientX, clientY));
  };
  const sift = (click: MouseEvent): void => {
    if (click.detail === 0) return;
    if (!isStray(click)) {
      last = { click, control: controlOf(click) };
      return;
    }
    click.preventDefault();
    click.stopPropagation();
  };
  const notePointer = ({ pointerType }: PointerEvent): void => {
    isTouch = pointerType === 'touch';
  };
  addEventListener('pointerdown', notePointer, true);
  addEventListener('click', sift, true);
  addEventListener('keydown', ignoreHeldEnter, true);
}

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
