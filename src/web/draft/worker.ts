import type { GameRecord } from '../../engine/record.ts';
import { draft } from '../../games/draft/game.ts';
import type { DraftMove } from '../../games/draft/types.ts';
import { computerPick, draftHint } from '../../play/draft-computer.ts';
import { Session } from '../../play/session.ts';
import { answerJobs } from '../kit/jobs.ts';
import type { Advice } from './cards.tsx';

export interface Thought {
  /** On the computer's turn. */
  readonly pick?: DraftMove;
  /** On the player's turn. */
  readonly hint?: Advice;
}

answerJobs((record: GameRecord): Thought => {
  const session = Session.resume(draft, record);
  return session.view().turns[0] === 'computer' ? { pick: computerPick(session) } : { hint: draftHint(session) };
});
