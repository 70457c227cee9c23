import { useLayoutEffect, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import type { SagaTypes } from '../../games/saga/types.ts';
import { readRuns, type SagaRun, withRun, writeRuns } from '../../play/saga-results.ts';
import type { Session } from '../../play/session.ts';

const KEY = 'tiltyard:saga-results';

const FORBIDDEN = { ru: 'Браузер не даёт сохранить итоги саг.', en: 'The browser will not keep your saga results.' };

interface Stored {
  readonly runs: readonly SagaRun[];
  /** Why new results are not kept. */
  readonly fault?: Localized;
}

export interface Results extends Stored {
  /** For a saga that has just been played to its end. */
  keep(session: Session<SagaTypes>): void;
}

/** Reads the results, and adds a saga's. They are read anew each time, since another tab may have added its own. */
function stored(ended?: Session<SagaTypes>): Stored {
  let runs: readonly SagaRun[] = [];
  try {
    runs = readRuns(localStorage.getItem(KEY) ?? '');
    const more = ended ? withRun(runs, ended) : runs;
    if (more !== runs) localStorage.setItem(KEY, writeRuns(more));
    return { runs: more };
  } catch (error) {
    return { runs, fault: error instanceof TiltyardError ? error.text : FORBIDDEN };
  }
}

/** The player's results, which this browser keeps. */
export function useResults(): Results {
  const [known, setKnown] = useState(() => stored());
  useLayoutEffect(() => {
    const refresh = (): void => setKnown(stored());
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  return { ...known, keep: (session) => setKnown(stored(session)) };
}
