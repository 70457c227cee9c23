import { useMemo } from 'preact/hooks';
import type { SagaTypes } from '../../games/saga/types.ts';
import { type Job, useJob } from '../kit/use-job.ts';
import type { Coached } from '../table/driver.ts';
import type { Thought } from './worker.ts';

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** The treasures' hint, or the review of a saga that is over. Either solves several duels, so a worker does it. */
export function useSagaThought({ session, sight }: Coached<SagaTypes>, isWanted: boolean): Job<Thought> {
  // By the beat, since a mark of help changes the sight and not the position.
  const record = useMemo(() => (isWanted ? session.record() : undefined), [sight.beat, isWanted]);
  return useJob<typeof record, Thought>(spawn, record);
}
