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
