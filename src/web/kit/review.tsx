import type { VNode } from 'preact';
import { formatPercent } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { range } from '../../engine/lists.ts';
import type { Line } from '../../engine/narration.ts';
import { formatChance } from '../../lab/chances.ts';
import type { Reckoning, ReviewedMove } from '../../play/review-parts.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from './controls.tsx';
import './review.css';

interface ReviewProps {
  readonly review: Reckoning<ReviewedMove<unknown>>;
  readonly title: Localized;
  readonly caption: Localized;
  readonly lines: readonly Line[];
}

const MOST_TICKS = 12;
/** With more rounds than this, their dots would merge. */
const MOST_DOTS = 40;

/** Lengths are percents of the plot, so that it takes any width while its text keeps its size. */
function Plot({ review, caption }: ReviewProps): VNode {
  const { language, say } = useLanguage();
  const { rounds, mistakes } = review;
  const points = [{ round: 0, after: review.start }, ...rounds];
  const x = (round: number): number => (100 * round) / rounds.length;
  const y = (chance: number): number => 100 * (1 - chance);
  const line = points.map(({ round, after }) => `${x(round)},${y(after)}`).join(' ');
  const step = Math.ceil(rounds.length / MOST_TICKS);
  const ticks = range(Math.floor(rounds.length / step) + 1).map((tick) => tick * step);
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
      <figcaption>{say(caption)}</figcaption>
    </figure>
  );
}

export function Review(props: ReviewProps): VNode {
  const { say } = useLanguage();
  return (
    <section id="review" class="panel review" tabIndex={-1}>
      <h2>{say(props.title)}</h2>
      <div class="columns">
        <Plot {...props} />
        <div class="review-words">
          {props.lines.map(({ tone, text }) => (
            <p key={text} class={`tone-${tone}`}>
              {text}
            </p>
          ))}
        </div>
      </div>
    </section>
  );
}

/** For the ending's banner, far above the review. */
export function ReviewButton(): VNode {
  const { say } = useLanguage();
  return (
    <Button onClick={() => document.getElementById('review')?.focus()}>
      {say({ ru: 'Разбор ↓', en: 'Review ↓' })}
    </Button>
  );
}
