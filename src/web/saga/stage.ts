import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SagaMove, SagaTypes } from '../../games/saga/types.ts';
import type { HintsSwitch } from '../kit/screen.ts';
import type { Driver } from '../table/driver.ts';

/** The children stand under the game. */
export interface StageProps {
  readonly driver: Driver<SagaTypes>;
  readonly hints: HintsSwitch;
  readonly onMove: (move: SagaMove) => void;
  readonly children: ComponentChildren;
}

/** Marks the saga as soon as a hint is on the screen. Asking for one that never came leaves no mark. */
export function useHintMark({ driver, hints }: StageProps, advice: unknown): void {
  const isDue = hints.isOn && advice !== undefined && !driver.sight.setup.help?.includes('hints');
  useLayoutEffect(() => {
    if (isDue) driver.noteHelp('hints');
  }, [isDue]);
}

let isFirstStage = true;

/** For a stage's heading. The stage comes into sight, and takes the focus unless the page has only just opened. */
export function useArrival(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!isFirstStage) heading.current?.focus({ preventScroll: true });
    isFirstStage = false;
    heading.current?.closest('.saga')?.scrollIntoView();
  }, []);
  return heading;
}
