import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Field, formatValue } from '../../engine/fields.ts';
import type { Language, Localized } from '../../engine/language.ts';
import type { Study } from '../../lab/balance/study.ts';
import { TARGET_FIELD, type Tuning } from '../../lab/balance/tune.ts';
import { formatMeasured } from '../../lab/chances.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';
import type { Edit, Knob } from './bench.ts';
import { useAnswer } from './finding.tsx';
import { Misfits, NumberField, useMisfits } from './number-field.tsx';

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

function plateauText({ plateau }: Tuning, field: Field, language: Language): string {
  if (!plateau) return '';
  const [from, to] = [plateau.from, plateau.to].map((value) => formatValue(field, value, language));
  return {
    ru: `Тот же шанс дают значения от ${from} до ${to}.`,
    en: `Any value from ${from} to ${to} gives the same.`,
  }[language];
}

function rangeText(field: Field, range: TunerProps['range'], language: Language): string {
  if (!range) return '';
  const [from, to] = [range.from, range.to].map((value) => formatValue(field, value, language));
  return { ru: `Поиск шёл от ${from} до ${to}.`, en: `The search ran from ${from} to ${to}.` }[language];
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
export function Tuner({ study, knob, range, off, edit }: TunerProps): VNode {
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
              {say(VERDICTS[tuning.verdict])} {rangeText(knob.field, range, language)}{' '}
              {plateauText(tuning, knob.field, language)}
            </p>
            <Button onClick={() => apply(tuning.value)}>{say({ ru: 'Применить', en: 'Apply' })}</Button>
          </div>
        )}
      </div>
    </div>
  );
}
