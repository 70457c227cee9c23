import { useLayoutEffect } from 'preact/hooks';

/**
 * Shortcuts by `KeyboardEvent.key`, or by `code` for a letter, which then works in any layout.
 * They rest while the user types in a field or a dialog is open.
 */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const action = actions[event.key] ?? actions[event.code];
      const busy = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
      if (!action || busy || event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      action();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  });
}
