import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { DraftMove, DraftTypes } from '../../games/draft/types.ts';
import { afterPause } from '../kit/screen.ts';
import { type Job, useJob } from '../kit/use-job.ts';
import type { Coached } from '../table/driver.ts';
import type { Thought } from './worker.ts';

/** Long enough to see whose turn it is. */
const PAUSE_MS = 450;

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** Makes the computer's picks, and rates the player's if asked to. Both are worked out off the page's thread. */
export function useThought(
  game: Coached<DraftTypes>,
  wantsHint: boolean,
  onPick: (move: DraftMove) => void,
): Job<Thought> {
  const { sight } = game;
  const { status } = sight;
  const isNeeded = !sight.setup.names && status.kind === 'choose' && (status.by === 'computer' || wantsHint);
  const record = useMemo(() => (isNeeded ? game.session.record() : undefined), [sight, isNeeded]);
  const job = useJob<typeof record, Thought>(spawn, record);
  const pick = job.answer?.pick;
  // A layout effect is called off as soon as the sight changes, so a pick never lands on another position.
  useLayoutEffect(() => pick && afterPause(PAUSE_MS, () => onPick(pick)), [pick]);
  return job;
}
