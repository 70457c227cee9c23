import type { VNode } from 'preact';
import { formatValue } from '../../engine/fields.ts';
import { countEn, countRu } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { BUILD_STATS, type BuildStat, OFFERS } from '../../games/arena/builds.ts';
import type { ClassId } from '../../games/arena/classes.ts';
import { FIGHTER_FIELDS } from '../../games/arena/fields.ts';
import { STAT_ICONS } from '../arena/stats.tsx';
import { Icon } from '../icon.tsx';
import { useLanguage } from '../language.ts';
import { fieldName, type Typed, toField } from './build-form.ts';

interface SheetProps {
  readonly classId: ClassId;
  readonly typed: Typed;
  /** Given in the browser, where each stat also gets a slider. */
  readonly onChange?: (typed: Typed) => void;
}

export function points(count: number): Localized {
  return { ru: countRu(count, 'очко', 'очка', 'очков'), en: countEn(count, 'point') };
}

function StatRow({ classId, typed, onChange, stat }: SheetProps & { stat: BuildStat }): VNode {
  const { language, say } = useLanguage();
  const { min, max, step, price } = OFFERS[classId][stat];
  const field = FIGHTER_FIELDS[stat];
  const id = fieldName(classId, stat);
  const [from, to, by] = [min, max, step].map((value) => formatValue(field, value, language));
  const shared = {
    min: toField(stat, min),
    max: toField(stat, max),
    step: toField(stat, step),
    value: typed[stat],
    'aria-describedby': `${id}-price`,
    onInput: (event: { currentTarget: HTMLInputElement }) =>
      onChange?.({ ...typed, [stat]: event.currentTarget.value }),
  };
  return (
    <div class={`stat-row stat-${stat}`}>
      <label id={`${id}-label`} for={id}>
        <Icon name={STAT_ICONS[stat]} /> {say(field.label)}
        {field.kind === 'protection' && ', %'}
      </label>
      <input type="number" id={id} name={id} {...shared} />
      {onChange && <input type="range" aria-labelledby={`${id}-label`} {...shared} />}
      <small id={`${id}-price`} class="muted">
        {say({
          ru: `От ${from} до ${to}. Шаг +${by} стоит ${points(price).ru}.`,
          en: `From ${from} to ${to}. Each +${by} costs ${points(price).en}.`,
        })}
      </small>
    </div>
  );
}

/** One class's stats, with their bounds and prices. */
export function BuildSheet(props: SheetProps): VNode {
  return (
    <>
      {BUILD_STATS.map((stat) => (
        <StatRow key={stat} stat={stat} {...props} />
      ))}
    </>
  );
}
