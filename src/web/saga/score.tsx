import type { VNode } from 'preact';
import { resultsOf } from '../../play/saga-results.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import type { Results } from './results.ts';

/** Wins, streak and best. Nothing before the first saga has been finished. */
export function Score({ results: { runs, fault } }: { results: Results }): VNode {
  const { say } = useLanguage();
  return (
    <>
      {runs.length > 0 && (
        <section class="stat-block score">
          <h3>{say({ ru: 'Ваши итоги', en: 'Your results' })}</h3>
          <dl>
            {resultsOf(runs).map(({ label, value }) => (
              <div key={label.en} class="stat-line">
                <dt>{say(label)}</dt>
                <dd>{say(value)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      <Fault text={fault} />
    </>
  );
}
