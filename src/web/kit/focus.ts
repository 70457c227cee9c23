/** For a button that is about to disappear: the focus goes to the top of the page's content, not into the void. */
export function keepingFocus(action: () => void): () => void {
  return () => {
    document.getElementById('main')?.focus({ preventScroll: true });
    action();
  };
}
