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
export function ignoreStrayPresses(): void {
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
