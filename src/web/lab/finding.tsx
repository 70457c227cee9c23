import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { formatNumber, formatPercent } from '../../engine/format.ts';
import type { Language } from '../../engine/language.ts';
import type { Chance } from '../../lab/balance/study.ts';
import { Fault } from '../../views/fault.tsx';
import { Icon } from '../../views/icon.tsx';
import { useLanguage } from '../../views/language.ts';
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

/** A chance that is short of certain never reads as 100%, nor a vanishing one as a row of zeros. */
export function percentText(chance: number, language: Language, decimals = 2): string {
  const least = 10 ** -(decimals + 2);
  if (chance > 0 && chance < least) return `<${formatPercent(least, language, decimals)}`;
  if (chance > 1 - least && chance < 1 - 1e-12) return `>${formatPercent(1 - least, language, decimals)}`;
  return formatPercent(chance, language, decimals);
}

export function chanceText({ win, exact, low, high }: Chance, language: Language): string {
  if (exact) return percentText(win, language);
  return `${percentText(win, language, 1)} ± ${formatNumber(100 * Math.max(win - low, high - win), language, 1)}`;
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
