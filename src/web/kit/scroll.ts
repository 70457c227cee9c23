/** Brings the top of the game into sight, when it was changed by a button far below. */
export function scrollToGame(): void {
  const app = document.getElementById('app');
  if (app && app.getBoundingClientRect().top < 0) app.scrollIntoView();
}
