import type { GameRecord } from '../../engine/record.ts';
import { lifeboat } from '../../games/lifeboat/game.ts';
import type { VoyageHint } from '../../lab/voyage/pilot.ts';
import { reviewVoyage, type VoyageReview } from '../../play/review-voyage.ts';
import { Session } from '../../play/session.ts';
import { voyageCoach } from '../../play/voyage-coach.ts';
import { answerJobs } from '../kit/jobs.ts';

export interface Thought {
  /** How far the search has come, while it runs. */
  readonly positions?: number;
  readonly hint?: VoyageHint;
  /** Once the voyage is over. */
  readonly review?: VoyageReview;
}

answerJobs<GameRecord, Thought>((record, report) => {
  const session = Session.resume(lifeboat, record);
  const onSearch = (positions: number): void => report({ positions });
  if (session.outcome !== 'unfinished') return { review: reviewVoyage(session, onSearch) };
  return { hint: voyageCoach(session.setup, onSearch).hint(session.view()) };
});
