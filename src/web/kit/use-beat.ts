import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Restarts, at every beat, the animations that a stylesheet puts under `[data-acting]`. Idle ones run on. */
export function useBeat(beat: number): RefObject<HTMLDivElement | null> {
  const scene = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scene.current?.removeAttribute('data-acting');
    // Measuring makes the browser notice that the attribute was gone.
    scene.current?.getBoundingClientRect();
    scene.current?.setAttribute('data-acting', '');
  }, [beat]);
  return scene;
}
