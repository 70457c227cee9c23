import type { Localized } from '../../engine/language.ts';
import type { Line } from '../../engine/narration.ts';
import type { Reckoning, ReviewedMove } from '../../play/review-parts.ts';
import { chart } from '../chart.ts';
import type { Screen } from '../screen.ts';

interface ReviewText {
  readonly title: Localized;
  /** What the chart counts along its foot. */
  readonly step: Localized;
  readonly lines: readonly Line[];
}

export function printReckoning(screen: Screen, review: Reckoning<ReviewedMove<unknown>>, text: ReviewText): void {
  screen.rule(screen.say(text.title));
  if (review.rounds.length > 0) {
    const points = [{ x: 0, y: review.start }, ...review.rounds.map(({ round, after }) => ({ x: round, y: after }))];
    const marks = review.mistakes.map(({ round }) => round);
    screen.print(...chart(screen, points, { xLabel: screen.say(text.step), marks }), '');
  }
  for (const line of text.lines) screen.paragraph(line.tone, line.text);
}
