import type { GameTypes } from '../../engine/game.ts';
import { toJsonIn } from '../../engine/names.ts';
import type { Screen } from '../screen.ts';
import type { Stage } from './stage.ts';

export function printJson(screen: Screen, value: object): void {
  screen.print(toJsonIn(value, screen.language));
}

/** One object a line: the start, the events, the end. */
export function jsonStage<T extends GameTypes>(screen: Screen): Stage<T> {
  return {
    open: (session) =>
      printJson(screen, { type: 'start', seed: session.seed, game: session.id, state: session.view() }),
    show: (events) => {
      for (const event of events) printJson(screen, event);
    },
    undone: (session) => printJson(screen, { type: 'undo', state: session.view() }),
    close: (session) => printJson(screen, { type: 'end', outcome: session.outcome, state: session.view() }),
  };
}
