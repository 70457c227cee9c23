import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Field, formatValue } from '../../engine/fields.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Point, Study } from '../../lab/balance/study.ts';
import { TARGET_FIELD, type Tuning } from '../../lab/balance/tune.ts';
import { usualRange } from '../../lab/balance/values.ts';
import { formatMeasured } from '../../lab/chances.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';
import type { Edit, Knob } from './bench.ts';
import { Misfits, NumberField, Select, useMisfits } from './fields.tsx';
import { Finding, useAnswer } from './finding.tsx';
import { Plot } from './plot.tsx';

const VERDICTS: Readonly<Record<Tuning['verdict'], Localized>> = {
  reached: { ru: 'Цель достигнута.', en: 'The target is reached.' },
  'between-steps': {
    ru: 'Шанс меняется скачками и перепрыгивает цель: это ближайшая ступень.',
    en: 'The chance moves in steps and jumps over the target: this is the nearest step.',
  },
  'out-of-reach': {
    ru: 'Одной этой настройкой цели не достичь: ближе подойти не удалось.',
    en: 'This setting alone cannot reach the target: no value comes nearer.',
  },
};

/** What became of the target, where the search ran, and how freely the value may be changed. */
function findings({ verdict, plateau }: Tuning, field: Field, range: TunerProps['range'], language: Language): string {
  const span = ({ from, to }: NonNullable<typeof range>): string =>
    [from, to].map((end) => formatValue(field, end, language)).join({ ru: ' до ', en: ' to ' }[language]);
  const lines = [
    VERDICTS[verdict],
    range && { ru: `Поиск шёл от ${span(range)}.`, en: `The search ran from ${span(range)}.` },
    plateau && {
      ru: `Тот же шанс дают значения от ${span(plateau)}.`,
      en: `Any value from ${span(plateau)} gives the same.`,
    },
  ];
  return lines.flatMap((line) => line?.[language] ?? []).join(' ');
}

interface TunerProps {
  readonly study: Study;
  readonly knob: Knob;
  /** Where to look, if the user has said. */
  readonly range: { readonly from: number; readonly to: number } | undefined;
  readonly off: boolean;
  readonly edit: Edit;
}

/** Finds the value of one setting that comes nearest a target chance. */
function Tuner({ study, knob, range, off, edit }: TunerProps): VNode {
  const { language, say } = useLanguage();
  const [target, setTarget] = useState(0.5);
  const [hasMisfit, noteMisfit] = useMisfits();
  const [asked, setAsked] = useState<{ study: Study; path: string }>();
  const box = useRef<HTMLDivElement>(null);
  const isOff = off || hasMisfit;
  const isAsked = !isOff && asked?.study === study && asked.path === knob.path;
  const { answer, fault, isBusy } = useAnswer(
    isAsked ? { ask: 'tune', study, vary: knob.path, target, ...range } : undefined,
  );
  const tuning = isBusy ? undefined : answer;
  const apply = (value: number): void => {
    box.current?.querySelector('button')?.focus();
    edit((bench) => knob.turn(bench, value));
  };
  return (
    <div ref={box} class="stack tuner">
      <div class="fields">
        <Misfits.Provider value={noteMisfit}>
          <NumberField
            label={say({ ru: 'Нужный шанс', en: 'Target chance' })}
            field={TARGET_FIELD}
            value={target}
            onChange={setTarget}
          />
        </Misfits.Provider>
        <Button icon="game-icons:bullseye" off={isOff} onClick={() => setAsked({ study, path: knob.path })}>
          {say({ ru: 'Подобрать', en: 'Tune' })}
        </Button>
      </div>
      <div role="status">
        {isBusy && say({ ru: 'Подбираю…', en: 'Tuning…' })}
        {fault && <p class="notice error">{say(fault)}</p>}
        {tuning && (
          <div class="notice row">
            <p>
              <strong>
                {say(knob.label)} {formatValue(knob.field, tuning.value, language)} → {formatMeasured(tuning, language)}
                .
              </strong>{' '}
              {findings(tuning, knob.field, range, language)}
            </p>
            <Button onClick={() => apply(tuning.value)}>{say({ ru: 'Применить', en: 'Apply' })}</Button>
          </div>
        )}
      </div>
    </div>
  );
}

interface SweepProps {
  readonly study: Study;
  readonly knobs: readonly Knob[];
  readonly edit: Edit;
  /** The choice of whose chance is meant, where there is one. */
  readonly children?: ComponentChildren;
}

/** The number at `path` after its owner's renaming, which changes its path and nothing else. */
function renamed(before: readonly Knob[], now: readonly Knob[], path: string | undefined): Knob | undefined {
  if (before.length !== now.length || now.some((knob) => knob.path === path)) return undefined;
  return now.find(({ key, value }, at) => {
    const old = itemAt(before, at);
    return old.path === path && old.key === key && old.value === value;
  });
}

export function SweepPanel({ study, knobs, edit, children }: SweepProps): VNode {
  const { language, say } = useLanguage();
  const [given, setGiven] = useState<{ path?: string; from?: number; to?: number }>({});
  const before = useRef(knobs);
  useLayoutEffect(() => {
    const heir = renamed(before.current, knobs, given.path);
    before.current = knobs;
    if (heir) setGiven({ ...given, path: heir.path });
  }, [knobs]);
  const knob = knobs.find((known) => known.path === given.path) ?? itemAt(knobs, 0);
  const { path, field } = knob;
  const [hasMisfit, noteMisfit] = useMisfits();
  const usual = usualRange(knob);
  const own = given.path === path ? given : {};
  const { from = usual[0], to = usual[1] } = own;
  const range = own.from === undefined && own.to === undefined ? undefined : { from, to };
  const setEnd =
    (end: 'from' | 'to') =>
    (value: number): void =>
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
          <NumberField label={say({ ru: 'от', en: 'from' })} field={field} value={from} onChange={setEnd('from')} />
          <NumberField label={say({ ru: 'до', en: 'to' })} field={field} value={to} onChange={setEnd('to')} />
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
