import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatValue } from '../../engine/fields.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Point, Study } from '../../lab/balance/study.ts';
import { snap } from '../../lab/balance/values.ts';
import { formatMeasured } from '../../lab/chances.ts';
import { useLanguage } from '../../views/language.ts';
import { Finding, useAnswer } from './finding.tsx';
import type { Knob } from './knobs.ts';
import { type Edit, Misfits, NumberField, useMisfits } from './number-field.tsx';
import { Plot } from './plot.tsx';
import { Select } from './select.tsx';
import { Tuner } from './tuner.tsx';

/** From half the present value to twice it, or else a range that suits the kind of setting. */
function usualEnds({ field, value = 0 }: Knob): [number, number] {
  if (field.kind !== 'number') return [0, field.kind === 'chance' ? 1 : Math.min(field.max, 0.5)];
  const [from, to] = value >= 10 ? [Math.round(value / 2), Math.round(value * 2)] : [Math.ceil(field.min), 10];
  return value === 0 ? [snap(field, Math.max(0, from)), 200] : [snap(field, Math.max(0, from)), snap(field, to)];
}

interface SweepProps {
  readonly study: Study;
  readonly knobs: readonly Knob[];
  readonly edit: Edit;
  /** The choice of whose chance is meant, where there is one. */
  readonly children?: ComponentChildren;
}

export function SweepPanel({ study, knobs, edit, children }: SweepProps): VNode {
  const { language, say } = useLanguage();
  const [given, setGiven] = useState<{ id?: string; from?: number; to?: number }>({});
  const knob = knobs.find((known) => known.id === given.id) ?? itemAt(knobs, 0);
  const { id, path, field } = knob;
  const [hasMisfit, noteMisfit] = useMisfits();
  const usual = usualEnds(knob);
  const own = given.id === id ? given : {};
  const { from = usual[0], to = usual[1] } = own;
  const range = own.from === undefined && own.to === undefined ? undefined : { from, to };
  const setEnd = (end: 'from' | 'to', value: number): void =>
    setGiven((old) => ({ ...(old.id === id && old), id, [end]: value }));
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
          onChange={(chosen) => setGiven({ id: chosen.id })}
        />
        <Misfits.Provider key={id} value={noteMisfit}>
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
