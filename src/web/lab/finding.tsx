import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useLanguage } from '../../views/language.ts';
import { Fault, Icon } from '../../views/parts.tsx';
import { type Job, useJob } from '../kit/use-job.ts';
import type { Answers, Question } from './worker.ts';

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** Asks a worker whenever the question changes. Until it speaks, the previous answer stays, so the page does not jump. */
export function useAnswer<Ask extends Question['ask']>(
  question: (Question & { ask: Ask }) | undefined,
): Job<Answers[Ask]> {
  const { study, ...rest } = question ?? {};
  const job = useJob<Question, Answers[Ask]>(
    spawn,
    useMemo(() => question, [study, JSON.stringify(rest)]),
  );
  const shown = useRef(job.answer);
  shown.current = job.answer ?? (job.isBusy ? shown.current : undefined);
  return { ...job, answer: shown.current };
}

interface FindingProps {
  readonly title: string;
  readonly job: Job<unknown>;
  readonly children: ComponentChildren;
}

/** A panel for what one worker finds. */
export function Finding({ title, job, children }: FindingProps): VNode {
  const { say } = useLanguage();
  return (
    <section class="panel stack finding" aria-label={title} data-busy={job.isBusy}>
      <header class="row">
        <h2>{title}</h2>
        <span class="badge">
          <Icon name="game-icons:sands-of-time" />
          <span>{say({ ru: 'считаю…', en: 'calculating…' })}</span>
        </span>
      </header>
      {children}
      <Fault text={job.fault} />
    </section>
  );
}
