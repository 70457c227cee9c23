import { useLayoutEffect, useState } from 'preact/hooks';
import type { DuelTypes } from '../../games/dragon/types.ts';
import { duelPlayer, type Policy } from '../../lab/duel/policy.ts';
import { afterPause } from '../kit/pause.ts';
import type { Table } from '../kit/table.ts';

/** As long as the scene takes to act a round out. */
const ROUND_MS = 1600;
const FIRST_MOVE_MS = 200;

/** Plays the hero's moves until the duel ends, or anything but its own move changes the table. */
export function useAutoPlay(table: Table<DuelTypes>): [Policy | undefined, (policy: Policy | undefined) => void] {
  const [auto, setAuto] = useState<{ policy: Policy; beat: number; pause: number }>();
  const running = auto?.beat === table.beat && table.session.outcome === 'unfinished' ? auto : undefined;
  useLayoutEffect(() => {
    if (!running) return undefined;
    return afterPause(running.pause, () => {
      table.play(duelPlayer(table.session.setup, running.policy).move(table.session.view()));
      setAuto({ ...running, beat: table.beat, pause: ROUND_MS });
    });
  }, [running, table]);
  return [running?.policy, (policy) => setAuto(policy && { policy, beat: table.beat, pause: FIRST_MOVE_MS })];
}
