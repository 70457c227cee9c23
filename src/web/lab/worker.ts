import type { ArenaStudy, Point, Study } from '../../lab/balance/study.ts';
import { type SweepOptions, sweep } from '../../lab/balance/sweep.ts';
import { type TuneOptions, type Tuning, tune } from '../../lab/balance/tune.ts';
import { type Worth, worth } from '../../lab/balance/worth.ts';
import { type Balance, type BalanceOptions, balancing } from '../../lab/classes/balance.ts';
import { type MatchUps, matchingUp } from '../../lab/classes/match-ups.ts';
import { estimatedOdds, finish, type Odds, solvedOdds } from '../../lab/odds.ts';
import { answerJobs } from '../kit/jobs.ts';

export type Question = { readonly study: Study } & (
  | { readonly ask: 'odds' }
  | { readonly ask: 'worth' }
  | ({ readonly ask: 'sweep' } & Pick<SweepOptions, 'vary' | 'from' | 'to'>)
  | ({ readonly ask: 'tune' } & Pick<TuneOptions, 'vary' | 'target' | 'from' | 'to'>)
  | { readonly ask: 'matchUps'; readonly study: ArenaStudy }
  | ({ readonly ask: 'balance'; readonly study: ArenaStudy } & Pick<BalanceOptions, 'format' | 'vary'>)
);

export interface Answers {
  odds: Odds;
  worth: Worth;
  sweep: readonly Point[];
  tune: Tuning;
  matchUps: MatchUps;
  balance: { readonly percent: number; readonly result?: Balance };
}

answerJobs<Question, Answers[keyof Answers]>((question, report) => {
  const { study } = question;
  switch (question.ask) {
    case 'odds':
      return solvedOdds(study) ?? finish(estimatedOdds(study, { report }));
    case 'worth':
      return worth(study);
    case 'tune':
      return tune(study, question);
    case 'matchUps':
      return finish(matchingUp(question.study.settings, { seed: study.seed }));
    case 'balance': {
      let percent = 0;
      const onShare = (share: number): void => {
        if (share * 100 < percent + 1) return;
        percent = Math.floor(share * 100);
        report({ percent });
      };
      const result = finish(balancing(question.study.settings, { ...question, seed: study.seed }), onShare);
      return { percent, result };
    }
    case 'sweep': {
      const points: Point[] = [];
      const onPoint = (point: Point): void => {
        points.push(point);
        report(points);
      };
      return sweep(study, { ...question, onPoint }).points;
    }
  }
});
