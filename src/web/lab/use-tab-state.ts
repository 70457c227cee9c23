import { useState } from 'preact/hooks';
import { attempt } from './bench-store.ts';

/** A choice that is this tab's own, and outlasts a reload, a change of language and a visit to the arena. */
export function useTabState(name: string): [string | undefined, (value: string) => void] {
  const key = `tiltyard:lab:${name}`;
  const [value, setValue] = useState(() => attempt(() => sessionStorage.getItem(key)) ?? undefined);
  const set = (next: string): void => {
    attempt(() => sessionStorage.setItem(key, next));
    setValue(next);
  };
  return [value, set];
}
