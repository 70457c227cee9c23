import { useMemo } from 'preact/hooks';
import type { LifeboatTypes } from '../../games/lifeboat/types.ts';
import { ESTIMATED, thinkingText } from '../../play/voyage-words.ts';
import type { HintsSwitch } from '../kit/screen.ts';
import { useJob } from '../kit/use-job.ts';
import type { Coached } from '../table/driver.ts';
import type { Coaching } from './screen.tsx';
import type { Thought } from './worker.ts';

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** A voyage's hints, best move and review, all worked out off the page's thread, for the position in sight alone. */
export function useCoaching(game: Coached<LifeboatTypes>, hints: HintsSwitch, wantsBest = false): Coaching {
  const { sight } = game;
  const isNeeded = sight.setup.rules === 'voyage' && (sight.status.kind === 'over' || hints.isOn || wantsBest);
  const record = useMemo(() => (isNeeded ? game.session.record() : undefined), [sight, isNeeded]);
  const { answer, fault, isBusy } = useJob<typeof record, Thought>(spawn, record);
  const advice = answer?.hint;
  return {
    hints: { ...hints, advice },
    review: answer?.review,
    thinking: isBusy ? thinkingText(answer?.positions) : undefined,
    note: fault ?? (!hints.isOn && advice?.exact === false ? ESTIMATED : undefined),
  };
}
