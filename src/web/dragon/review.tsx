import type { VNode } from 'preact';
import { formatPercent } from '../../engine/format.ts';
import { range } from '../../engine/lists.ts';
import { formatChance } from '../../lab/chances.ts';
import { type DuelReview, reviewLines } from '../../play/review.ts';
import { useLanguage } from '../../views/language.ts';

const MOST_TICKS = 12;
/** With more rounds than this, their dots would merge. */
const MOST_DOTS = 40;

/** Lengths are percents of the plot, so that it takes any width while its text keeps its size. */
function Plot({ review }: { review: DuelReview }): VNode {
  const { language, say } = useLanguage();
  const { rounds, mistakes } = review;
  const points = [{ round: 0, after: review.start }, ...rounds];
  const x = (round: number): number => (100 * round) / rounds.length;
  const y = (chance: number): number => 100 * (1 - chance);
  const line = points.map(({ round, after }) => `${x(round)},${y(after)}`).join(' ');
  const step = Math.ceil(rounds.length / MOST_TICKS);
  const ticks = range(Math.floor(rounds.length / step) + 1).map((tick) => tick * step);
  const caption = say({
    ru: 'Шанс на победу после каждого раунда. Красным отмечена цена ошибок.',
    en: 'The chance to win after each round. Red marks what a mistake cost.',
  });
  return (
    <figure class="review-plot">
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon class="plot-area" points={`0,100 ${line} 100,100`} />
          <polyline class="plot-line" points={line} />
        </svg>
        {[0, 0.25, 0.5, 0.75, 1].map((chance) => (
          <g key={chance}>
            <line class="plot-grid" x2="100%" y1={`${y(chance)}%`} y2={`${y(chance)}%`} />
            <text x="-10" y={`${y(chance)}%`} dy="5" text-anchor="end">
              {formatPercent(chance, language)}
            </text>
          </g>
        ))}
        {ticks.map((round) => (
          <text key={round} x={`${x(round)}%`} y="100%" dy="22" text-anchor="middle">
            {round}
          </text>
        ))}
        {mistakes.map(({ round, after, cost }) => (
          <g key={round} class="plot-mistake">
            <line x1={`${x(round)}%`} x2={`${x(round)}%`} y1={`${y(Math.min(1, after + cost))}%`} y2={`${y(after)}%`} />
            <circle cx={`${x(round)}%`} cy={`${y(after)}%`} r="8" />
          </g>
        ))}
        {rounds.length <= MOST_DOTS &&
          points.map(({ round, after }) => (
            <circle key={round} class="plot-dot" cx={`${x(round)}%`} cy={`${y(after)}%`} r="4">
              <title>{formatChance(after, language, 1)}</title>
            </circle>
          ))}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function Review({ review }: { review: DuelReview }): VNode {
  const { language, say } = useLanguage();
  return (
    <section id="review" class="panel review" tabIndex={-1}>
      <h2>{say({ ru: 'Разбор боя', en: 'The review' })}</h2>
      <div class="columns">
        <Plot review={review} />
        <div class="review-words">
          {reviewLines(review, language).map(({ tone, text }) => (
            <p key={text} class={`tone-${tone}`}>
              {text}
            </p>
          ))}
        </div>
      </div>
    </section>
  );
}
