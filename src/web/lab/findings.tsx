import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatValue } from '../../engine/fields.ts';
import { formatNumber } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import { duelTunables } from '../../games/dragon/tunables.ts';
import type { Study } from '../../lab/balance/study.ts';
import type { StatWorth } from '../../lab/balance/worth.ts';
import { formatPoints } from '../../lab/chances.ts';
import { useLanguage } from '../../views/language.ts';
import { type Bench, type Edit, type Knob, knobsOf, studyOf } from './bench.ts';
import { Select } from './fields.tsx';
import { Finding, useAnswer } from './finding.tsx';
import { OddsPanel } from './odds-panel.tsx';
import { ownNumbersOf, type Subject, subjectsOf, variablesOf } from './subjects.ts';
import { SweepPanel } from './sweep-panel.tsx';

const ABOUT = {
  ru: 'На сколько процентных пунктов меняется шанс от прибавки в 10%. Бывает и ноль: важно, за сколько ударов падает противник, а это число меняется скачками.',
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
function WorthPanel({ study, knobs }: { study: Study; knobs: readonly Knob[] }): VNode {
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
              const isAlike = ({ key }: Knob): boolean => study.game === 'arena' && stat.path.endsWith(`.${key}`);
              const knob = knobs.find(({ path }) => path === stat.path) ?? knobs.find(isAlike);
              return knob && <Row key={stat.path} stat={stat} knob={knob} widest={widest} />;
            })}
          </tbody>
        </table>
      )}
    </Finding>
  );
}

interface FindingsProps {
  readonly bench: Bench;
  readonly edit: Edit;
  readonly notes: readonly Localized[];
}

export function Findings({ bench, edit, notes }: FindingsProps): VNode {
  const { say } = useLanguage();
  const arena = useMemo(() => new ArenaTunables(bench.arena), [bench.arena]);
  const subjects = useMemo(() => subjectsOf(arena.contenders), [arena]);
  const [chosen, setChosen] = useState<Subject>();
  const namesakes = subjects.filter(({ title }) => title.ru === chosen?.title.ru);
  const subject = namesakes.find(({ id }) => id === chosen?.id) ?? namesakes.at(-1) ?? itemAt(subjects, 0);
  const whole = useMemo(() => studyOf(bench), [bench]);
  const study = useMemo(() => studyOf(bench, subject.word), [bench, subject.word]);
  const knobs =
    bench.game === 'dragon'
      ? knobsOf('dragon', duelTunables(bench.dragon).all())
      : knobsOf('arena', variablesOf(bench.arena, arena, subject.who));
  const weighed = bench.game === 'dragon' ? knobs : knobsOf('arena', ownNumbersOf(arena, subject.who));
  return (
    <div class="stack">
      <OddsPanel study={whole} notes={notes} />
      <SweepPanel study={study} knobs={knobs} edit={edit}>
        {bench.game === 'arena' && (
          <Select
            label={say({ ru: 'Чей шанс считать', en: 'Whose chance' })}
            options={subjects}
            value={subject}
            textOf={({ title }) => say(title)}
            onChange={setChosen}
          />
        )}
      </SweepPanel>
      {weighed.length > 0 && <WorthPanel study={study} knobs={weighed} />}
    </div>
  );
}
