import { useEffect, useMemo } from 'preact/hooks';
import type { DraftTypes } from '../../games/draft/types.ts';
import { afterPause } from '../kit/pause.ts';
import type { Table } from '../kit/table.ts';
import { type Job, useJob } from '../kit/use-job.ts';
import type { Thought } from './worker.ts';

/** Long enough to see whose turn it is. */
const PAUSE_MS = 450;

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** Makes the computer's picks, and rates the player's if asked to. Both are worked out off the page's thread. */
export function useThought(table: Table<DraftTypes>, wantsHint: boolean): Job<Thought> {
  const { session, beat } = table;
  const status = session.status();
  const isNeeded = status.kind === 'choose' && (status.by === 'computer' || wantsHint);
  const record = useMemo(() => (isNeeded ? session.record() : undefined), [beat, isNeeded]);
  const job = useJob<typeof record, Thought>(spawn, record);
  const pick = job.answer?.pick;
  useEffect(() => {
    return pick && afterPause(PAUSE_MS, () => table.beat === beat && table.play(pick));
  }, [pick]);
  return job;
}
