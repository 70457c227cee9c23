import type { GameRecord } from '../../engine/record.ts';
import { saga } from '../../games/saga/game.ts';
import { reviewSaga, type SagaReview } from '../../play/review-saga.ts';
import { type SagaHint, treasureHint } from '../../play/saga-coach.ts';
import { Session } from '../../play/session.ts';
import { answerJobs } from '../kit/jobs.ts';

export interface Thought {
  /** How much is done, from 0 to 1, while the work goes on. */
  readonly share?: number;
  /** While a treasure is to be chosen. */
  readonly hint?: SagaHint;
  /** Once the saga is over. */
  readonly review?: SagaReview;
}

answerJobs<GameRecord, Thought>((record, report) => {
  const session = Session.resume(saga, record);
  const onPiece = (done: number, pieces: number): void => report({ share: done / pieces });
  if (session.outcome !== 'unfinished') return { review: reviewSaga(session, onPiece) };
  return { hint: treasureHint(session.setup, session.view(), onPiece) };
});
