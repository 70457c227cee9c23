// A screen draws a game from plain data and sends moves. It does not know where the game runs or is kept.
import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameTypes, Status } from '../../engine/game.ts';
import type { Line } from '../../engine/narration.ts';

/** All that a screen is told of a game. It may have come as JSON, so its parts are never compared by identity. */
export interface Sight<T extends GameTypes> {
  readonly setup: T['setup'];
  readonly state: T['state'];
  readonly status: Status<T['outcome']>;
  readonly canUndo: boolean;
  /** Every event so far, and the story that they make. A later sight may reuse and change these lists. */
  readonly history: readonly T['event'][];
  readonly lines: readonly Line[];
  /** The lines of the last move or step. */
  readonly news: readonly Line[];
  /** What the last change brought, for a scene to act out. Empty after an undo, a new game or a reload. */
  readonly events: readonly T['event'][];
  /** Differs after every change. As a `key`, it restarts an animation. */
  readonly beat: number;
  /** Differs once another game has taken this one's place. */
  readonly serial: number;
}

/** What a screen may ask for. The answer is a new sight, which may come later or not at all. */
export interface Requests<T extends GameTypes> {
  onMove(move: T['move']): void;
  /** The screen saw by itself that the rules forbid what was pressed. */
  onRefusal(refusal: T['refusal']): void;
  /** For a game that moves at its spectator's pace: up to so many more steps, or all since the last move again. */
  onAdvance(steps: number): void;
  onRewind(): void;
  /** A screen has a button for these only where they are offered. */
  onUndo?: () => void;
  onAgain?: () => void;
}

/** The children stand under the game. */
export type ScreenProps<T extends GameTypes, Used extends keyof Requests<T>> = Pick<Requests<T>, Used> & {
  readonly sight: Sight<T>;
  readonly children?: ComponentChildren;
};

export interface HintsSwitch {
  readonly isOn: boolean;
  onChange(isOn: boolean): void;
}

export interface Hints<Advice> extends HintsSwitch {
  /** For the position in sight, once it is worked out. */
  readonly advice: Advice | undefined;
}

/**
 * Shortcuts by `KeyboardEvent.key`, or by `code` for a letter, which then works in any layout.
 * They rest while the user types in a field or a dialog is open, and a key that is held acts once.
 */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const action = actions[event.key] ?? actions[event.code];
      const busy = document.querySelector('dialog[open], :is(input, select, textarea):focus');
      if (!action || busy || event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) action();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  });
}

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

/**
 * For whatever moves by itself. It waits on while a dialog is open, so that the game which is being shared, listed or
 * replaced stands still. Returns the function that calls it off.
 */
export function afterPause(milliseconds: number, action: () => void): () => void {
  const wake = (): void => {
    if (document.querySelector('dialog[open]')) timer = setTimeout(wake, milliseconds);
    else action();
  };
  let timer = setTimeout(wake, milliseconds);
  return () => clearTimeout(timer);
}

/** Brings the top of the game into sight, when it was changed by a button far below. */
export function scrollToGame(): void {
  const app = document.getElementById('app');
  if (app && app.getBoundingClientRect().top < 0) app.scrollIntoView();
}

export function wantsNoMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Changes what follows "#" in the address, with no step for the Back button and no `hashchange`. */
export function replaceFragment(fragment = ''): void {
  history.replaceState(null, '', location.pathname + location.search + fragment);
}
