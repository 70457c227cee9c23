import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatValue } from '../../engine/fields.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Point, Study } from '../../lab/balance/study.ts';
import { usualRange } from '../../lab/balance/values.ts';
import { formatMeasured } from '../../lab/chances.ts';
import { useLanguage } from '../../views/language.ts';
import type { Edit, Knob } from './bench.ts';
import { Finding, useAnswer } from './finding.tsx';
import { Misfits, NumberField, useMisfits } from './number-field.tsx';
import { Plot } from './plot.tsx';
import { Select } from './select.tsx';
import { Tuner } from './tuner.tsx';

interface SweepProps {
  readonly study: Study;
  readonly knobs: readonly Knob[];
  readonly edit: Edit;
  /** The choice of whose chance is meant, where there is one. */
  readonly children?: ComponentChildren;
}

export function SweepPanel({ study, knobs, edit, children }: SweepProps): VNode {
  const { language, say } = useLanguage();
  const [given, setGiven] = useState<{ path?: string; from?: number; to?: number }>({});
  const knob = knobs.find((known) => known.path === given.path) ?? itemAt(knobs, 0);
  const { path, field } = knob;
  const [hasMisfit, noteMisfit] = useMisfits();
  const usual = usualRange(knob);
  const own = given.path === path ? given : {};
  const { from = usual[0], to = usual[1] } = own;
  const range = own.from === undefined && own.to === undefined ? undefined : { from, to };
  const setEnd = (end: 'from' | 'to', value: number): void =>
    setGiven((old) => ({ ...(old.path === path && old), path, [end]: value }));
  const job = useAnswer(hasMisfit ? undefined : { ask: 'sweep', study, vary: path, from, to });
  const points = job.answer ?? [];
  const told = (point: Point): string =>
    `${formatValue(field, point.value, language)} — ${formatMeasured(point, language)}`;
  const samples = points.filter((_point, index) => index % 5 === 0 || index === points.length - 1);
  const title = say({ ru: 'Кривая шанса', en: 'The odds curve' });
  return (
    <Finding title={title} job={job}>
      {children}
      <div class="fields range">
        <Select
          label={say({ ru: 'Что менять', en: 'What to vary' })}
          options={knobs}
          value={knob}
          textOf={({ label }) => say(label)}
          onChange={(chosen) => setGiven({ path: chosen.path })}
        />
        <Misfits.Provider key={path} value={noteMisfit}>
          <NumberField
            label={say({ ru: 'от', en: 'from' })}
            field={field}
            value={from}
            onChange={(value) => setEnd('from', value)}
          />
          <NumberField
            label={say({ ru: 'до', en: 'to' })}
            field={field}
            value={to}
            onChange={(value) => setEnd('to', value)}
          />
        </Misfits.Provider>
      </div>
      <Plot
        points={points}
        field={field}
        ends={[from, to]}
        now={knob.value}
        summary={`${title}. ${say(knob.label)}: ${samples.map(told).join('; ')}`}
      />
      <details>
        <summary>{say({ ru: 'То же таблицей', en: 'The same as a table' })}</summary>
        <table class="points">
          <thead>
            <tr>
              <th class="name">{say(knob.label)}</th>
              <th class="number">{say({ ru: 'Шанс', en: 'Chance' })}</th>
            </tr>
          </thead>
          <tbody>
            {points.map((point) => (
              <tr key={point.value}>
                <td>{formatValue(field, point.value, language)}</td>
                <td class="number">{formatMeasured(point, language)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
      <Tuner study={study} knob={knob} range={range} off={hasMisfit} edit={edit} />
    </Finding>
  );
}
