import { useState } from 'preact/hooks';

const KEY = 'tiltyard-watched';

function lastWatched(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Whether this tab has seen a fight to its end, before a reload too, and the way to say that it has. */
export function useWatched(fight: string): [isWatched: boolean, markWatched: () => void] {
  const [last, setLast] = useState(lastWatched);
  const mark = (): void => {
    setLast(fight);
    try {
      sessionStorage.setItem(KEY, fight);
    } catch {
      // A browser that stores nothing shows the fight again after a reload.
    }
  };
  return [last === fight, mark];
}
