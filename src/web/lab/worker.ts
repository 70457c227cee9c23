import type { Point, Study } from '../../lab/balance/study.ts';
import { type SweepOptions, sweep } from '../../lab/balance/sweep.ts';
import { type TuneOptions, type Tuning, tune } from '../../lab/balance/tune.ts';
import { type Worth, worth } from '../../lab/balance/worth.ts';
import { estimatedOdds, finish, type Odds, solvedOdds } from '../../lab/odds.ts';
import { answerJobs } from '../kit/jobs.ts';

export type Question = { readonly study: Study } & (
  | { readonly ask: 'odds' }
  | { readonly ask: 'worth' }
  | ({ readonly ask: 'sweep' } & Pick<SweepOptions, 'vary' | 'from' | 'to'>)
  | ({ readonly ask: 'tune' } & Pick<TuneOptions, 'vary' | 'target' | 'from' | 'to'>)
);

export interface Answers {
  odds: Odds;
  worth: Worth;
  sweep: readonly Point[];
  tune: Tuning;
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
