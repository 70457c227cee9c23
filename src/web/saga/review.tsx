import type { VNode } from 'preact';
import type { SagaReview } from '../../play/review-saga.ts';
import { REVIEW_COLUMNS, REVIEW_TITLE, sagaReviewLines, stageCells } from '../../play/review-saga-words.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { Working } from '../kit/panels.tsx';
import type { Job } from '../kit/use-job.ts';
import type { Thought } from './worker.ts';

const REVIEWING = { ru: 'Летописец перечитывает сагу…', en: 'The chronicler is reading the saga over…' };

function Findings({ review }: { review: SagaReview }): VNode {
  const { language, say } = useLanguage();
  return (
    <div class="columns">
      <table>
        <thead>
          <tr>
            {REVIEW_COLUMNS.map((column, index) => (
              <th key={column.en} class={index > 0 ? 'number' : undefined}>
                {say(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {review.stages.map((stage, row) => {
            const [title, ...figures] = stageCells(stage, language);
            return (
              <tr key={row}>
                <th scope="row" class="name">
                  {title}
                </th>
                {figures.map((figure, column) => (
                  <td key={column} class="number">
                    {figure}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="review-words">
        {sagaReviewLines(review, language).map(({ tone, text }) => (
          <p key={text} class={`tone-${tone} name`}>
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}

export function SagaReviewPanel({ thought: { answer, fault, isBusy } }: { thought: Job<Thought> }): VNode {
  const { say } = useLanguage();
  return (
    <section class="panel saga-review">
      <h2>{say(REVIEW_TITLE)}</h2>
      {isBusy && <Working text={REVIEWING} share={answer?.share} />}
      <Fault text={fault} />
      {answer?.review && <Findings review={answer.review} />}
    </section>
  );
}
