import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Work } from '../../lab/odds.ts';

let lastSlice: Promise<void> = Promise.resolve();

/** Does long work a step at a time. All such work shares one step in each turn of the event loop. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    lastSlice = lastSlice.then(() => nextTurn());
    await lastSlice;
  }
}
