import type { VNode } from 'preact';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../../views/language.ts';

export interface Verdict {
  readonly notes: readonly Localized[];
  readonly fault?: Localized;
}

/** What a game says of some settings, or why it will not take them. */
export function verdictOf(notes: () => Localized[]): Verdict {
  try {
    return { notes: notes() };
  } catch (error) {
    if (!(error instanceof TiltyardError)) throw error;
    return { notes: [], fault: error.text };
  }
}

export function Notes({ notes }: { notes: readonly Localized[] }): VNode | null {
  const { say } = useLanguage();
  return notes.length > 0 ? <p class="notice">{notes.map(say).join('\n')}</p> : null;
}
