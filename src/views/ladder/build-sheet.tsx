import type { VNode } from 'preact';
import { formatValue } from '../../engine/fields.ts';
import { countEn, countRu } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { Random } from '../../engine/random.ts';
import { BUILD_STATS, type Build, type BuildStat, OFFERS, randomBuild } from '../../games/arena/builds.ts';
import { CLASSES, type ClassId } from '../../games/arena/classes.ts';
import { FIGHTER_FIELDS } from '../../games/arena/fields.ts';
import type { Stats } from '../../games/arena/types.ts';
import { STAT_ICONS } from '../arena/stats.tsx';
import { useLanguage } from '../language.ts';
import { Icon } from '../parts.tsx';

// The form for a new fighter, as the server and the browser both read it. It has a set of fields for each class.

/** The stats as they stand in the fields, where protection is in percent. */
export type Typed = Readonly<Record<BuildStat, string>>;

export function byStat<T>(make: (stat: BuildStat) => T): Record<BuildStat, T> {
  return { hp: make('hp'), attack: make('attack'), protection: make('protection') };
}

export function fieldName(classId: ClassId, stat: BuildStat): string {
  return `${classId}-${stat}`;
}

function scaleOf(stat: BuildStat): number {
  return FIGHTER_FIELDS[stat].kind === 'protection' ? 100 : 1;
}

/** Drops what floating point adds, so that 0.07 is 7% and 7% is 0.07. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

export function toField(stat: BuildStat, value: number): string {
  return String(tidy(value * scaleOf(stat)));
}

/** An empty field is 0, and one that holds no number is NaN. */
export function buildFrom(classId: ClassId, typed: Typed): Build {
  return { class: classId, ...byStat((stat) => tidy(Number(typed[stat].replace(',', '.')) / scaleOf(stat))) };
}

/** The posted values; for those that are missing, a build that is ready to fight. */
export function typedIn(form: Readonly<Record<string, string>>, classId: ClassId): Typed {
  const ready = randomBuild(new Random(classId, 'deal'), classId);
  return byStat((stat) => form[fieldName(classId, stat)] ?? toField(stat, ready[stat]));
}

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

/** A build's stats once its class has had its say. */
export function withClass(build: Build): Stats {
  return new CLASSES[build.class].make(build.class, build.hp, build.attack, build.protection);
}
