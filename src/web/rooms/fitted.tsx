import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export const SMALLEST = 0.62;
const HALVINGS = 6;

function shrinkToFit(box: HTMLElement, largest: number): void {
  if (getComputedStyle(box).overflowY === 'visible') return;
  const { scrollTop } = box;
  const fitsAt = (scale: number): boolean => {
    box.style.setProperty('--fit', String(scale));
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  };
  let [low, high] = [fitsAt(largest) ? largest : SMALLEST, largest];
  for (let halving = 0; halving < HALVINGS && low < high; halving++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  box.tabIndex = fitsAt(low) ? -1 : 0;
  box.scrollTop = scrollTop;
}

interface FittedProps {
  readonly label: string;
  /** In em. */
  readonly largest: number;
  /** Changes whenever the content's size may have. */
  readonly shape: string | number;
  readonly children: ComponentChildren;
}

/** On a projector, sets its content as large as will fit. What does not fit even in small type scrolls. */
export function Fitted({ label, largest, shape, children }: FittedProps): VNode {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => void (box.current && shrinkToFit(box.current, largest));
    const resizing = new ResizeObserver(() => requestAnimationFrame(refit));
    if (box.current) resizing.observe(box.current, { box: 'border-box' });
    document.fonts.addEventListener('loadingdone', refit);
    refit();
    return () => {
      resizing.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, [shape, largest]);
  return (
    <section ref={box} class="fitted" aria-label={label}>
      {children}
    </section>
  );
}
