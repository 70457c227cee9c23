import { useLayoutEffect } from 'preact/hooks';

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
