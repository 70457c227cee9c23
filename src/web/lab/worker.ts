import type { Point, Study } from '../../lab/balance/study.ts';
import { sweep } from '../../lab/balance/sweep.ts';
import { type Tuning, tune } from '../../lab/balance/tune.ts';
import { type Worth, worth } from '../../lab/balance/worth.ts';
import { answerJobs } from '../kit/jobs.ts';
import { type Odds, oddsOfArena, oddsOfDuel } from './odds.ts';

export type Question = { readonly study: Study } & (
  | { readonly ask: 'odds' }
  | { readonly ask: 'worth' }
  | { readonly ask: 'sweep'; readonly vary: string; readonly from: number; readonly to: number }
  | {
      readonly ask: 'tune';
      readonly vary: string;
      readonly target: number;
      readonly from?: number;
      readonly to?: number;
    }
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
      return study.game === 'dragon' ? oddsOfDuel(study, report) : oddsOfArena(study, report);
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
