import { Random } from '../../engine/random.ts';
import { type Build, type BuildStat, randomBuild } from '../../games/arena/builds.ts';
import type { ClassId } from '../../games/arena/classes.ts';
import { FIGHTER_FIELDS } from '../../games/arena/fields.ts';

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
