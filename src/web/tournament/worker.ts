import type { TournamentRound, TournamentSetup } from '../../games/tournament/types.ts';
import { finish } from '../../lab/odds.ts';
import { expectingPoints } from '../../lab/tournament/chances.ts';
import { answerJobs } from '../kit/jobs.ts';

export interface Fought {
  readonly setup: TournamentSetup;
  readonly rounds: readonly TournamentRound[];
}

answerJobs(({ setup, rounds }: Fought) => finish(expectingPoints(setup, rounds)));
