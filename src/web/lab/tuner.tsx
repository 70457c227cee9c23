import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Field, formatValue } from '../../engine/fields.ts';
import type { Language, Localized } from '../../engine/language.ts';
import type { Study } from '../../lab/balance/study.ts';
import { TARGET_FIELD, type Tuning } from '../../lab/balance/tune.ts';
import { formatMeasured } from '../../lab/chances.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/button.tsx';
import { useAnswer } from './finding.tsx';
import type { Knob } from './knobs.ts';
import { type Edit, NumberField } from './number-field.tsx';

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

/** Finds the value of one setting that comes nearest a target chance. */
export function Tuner({ study, knob, edit }: { study: Study; knob: Knob; edit: Edit }): VNode {
  const { language, say } = useLanguage();
  const [target, setTarget] = useState(0.5);
  const [asked, setAsked] = useState<{ study: Study; path: string }>();
  const box = useRef<HTMLDivElement>(null);
  const isAsked = asked?.study === study && asked.path === knob.path;
  const { answer, fault, isBusy } = useAnswer(isAsked ? { ask: 'tune', study, vary: knob.path, target } : undefined);
  const tuning = isBusy ? undefined : answer;
  const apply = (value: number): void => {
    box.current?.querySelector('button')?.focus();
    edit((bench) => knob.turn(bench, value));
  };
  return (
    <div ref={box} class="stack tuner">
      <div class="fields">
        <NumberField
          label={say({ ru: 'Нужный шанс', en: 'Target chance' })}
          field={TARGET_FIELD}
          value={target}
          onChange={setTarget}
        />
        <Button icon="game-icons:bullseye" onClick={() => setAsked({ study, path: knob.path })}>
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
              {say(VERDICTS[tuning.verdict])} {plateauText(tuning, knob.field, language)}
            </p>
            <Button onClick={() => apply(tuning.value)}>{say({ ru: 'Применить', en: 'Apply' })}</Button>
          </div>
        )}
      </div>
    </div>
  );
}
