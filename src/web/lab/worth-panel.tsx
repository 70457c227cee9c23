import type { VNode } from 'preact';
import { formatValue } from '../../engine/fields.ts';
import { formatNumber } from '../../engine/format.ts';
import type { Study } from '../../lab/balance/study.ts';
import type { StatWorth } from '../../lab/balance/worth.ts';
import { formatPoints } from '../../lab/chances.ts';
import { useLanguage } from '../../views/language.ts';
import type { Knob } from './bench.ts';
import { Finding, useAnswer } from './finding.tsx';

const ABOUT = {
  ru: 'На сколько процентных пунктов меняет шанс прибавка в 10%. Бывает и ноль: важно, за сколько ударов падает противник, а это число меняется скачками.',
  en: 'The percentage points by which 10% more of a stat moves the chance. Zero is common: what counts is the number of blows to a fall, and that moves in steps.',
};

function Row({ stat, knob, widest }: { stat: StatWorth; knob: Knob; widest: number }): VNode {
  const { language, say } = useLanguage();
  const width = (50 * Math.abs(stat.change)) / widest;
  return (
    <tr>
      <th scope="row" class="name">
        {say(knob.label)}{' '}
        <small class="muted">
          {formatValue(knob.field, stat.value, language)} → {formatValue(knob.field, stat.raised, language)}
        </small>
      </th>
      <td>
        <svg class="swing" aria-hidden="true">
          <rect
            class={stat.change < 0 ? 'bar-red' : 'bar-green'}
            x={`${stat.change < 0 ? 50 - width : 50}%`}
            y="15%"
            width={`${width}%`}
            height="70%"
          />
          <line x1="50%" x2="50%" y2="100%" />
        </svg>
      </td>
      <td class="number">
        {formatPoints(stat.change, language)}
        {!stat.exact && ` ± ${formatNumber(stat.error * 100, language, 1)}`}
      </td>
    </tr>
  );
}

/** `knobs` are the stats to be weighed. */
export function WorthPanel({ study, knobs }: { study: Study; knobs: readonly Knob[] }): VNode {
  const { say } = useLanguage();
  const job = useAnswer({ ask: 'worth', study });
  const stats = job.answer?.stats.filter(({ value, raised }) => raised !== value) ?? [];
  const widest = Math.max(0.01, ...stats.map(({ change }) => Math.abs(change)));
  return (
    <Finding title={say({ ru: 'Что чего стоит', en: 'What each stat is worth' })} job={job}>
      <p class="muted">{say(ABOUT)}</p>
      {stats[0] && (
        <table class="chances">
          <tbody>
            {stats.map((stat) => {
              // While a new answer is on its way, the last one's rows stay, under the new contender's name.
              const knob =
                knobs.find(({ path }) => path === stat.path) ?? knobs.find(({ key }) => stat.path.endsWith(`.${key}`));
              return knob && <Row key={stat.path} stat={stat} knob={knob} widest={widest} />;
            })}
          </tbody>
        </table>
      )}
    </Finding>
  );
}
