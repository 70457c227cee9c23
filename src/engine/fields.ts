import { formatCount, formatNumber, formatPercent } from './format.ts';
import { type Language, type Localized, localized } from './language.ts';
import { LIMITS } from './limits.ts';
import { type Name, nameIn } from './names.ts';

/** A numeric setting. Checks, scenario files, menus, forms and the lab all read the same description. */
export interface Field {
  /** A chance or a protection is kept as a fraction and shown as a percent. */
  readonly kind: 'number' | 'chance' | 'protection';
  readonly min: number;
  readonly max: number;
  /** The most decimals a value may have. Without it, any number of them will do. */
  readonly decimals?: number;
  readonly label: Localized;
  /** What an error calls the value, where it is typed like a chance but is not one. */
  readonly noun?: Localized;
  /** A `multiplier` may be typed as `x1.5` or `150%` too. A bare `fraction` is never a percent, even above 1. */
  readonly typed?: 'multiplier' | 'fraction';
}

export function statField(label: Localized, min = 0): Field {
  return { kind: 'number', min, max: LIMITS.stat, decimals: 2, label };
}

export function wholeField(label: Localized, min = 0, max: number = LIMITS.stat): Field {
  return { kind: 'number', min, max, decimals: 0, label };
}

export function chanceField(label: Localized): Field {
  return { kind: 'chance', min: 0, max: 1, label };
}

export function fits(field: Field, value: unknown): value is number {
  if (typeof value !== 'number' || !(value >= field.min && value <= field.max)) return false;
  if (field.decimals === undefined) return true;
  if (field.decimals === 0) return Number.isInteger(value);
  const steps = value * 10 ** field.decimals;
  return Math.abs(steps - Math.round(steps)) < 1e-6;
}

export function formatValue(field: Field, value: number, language: Language): string {
  return field.kind === 'number' ? formatNumber(value, language, 6) : formatPercent(value, language, 6);
}

/** What the field takes, as a noun phrase: "a whole number from 1 to 10,000". */
export function allowedIn(field: Field): Localized {
  const bound = (value: number): Localized =>
    localized((language) =>
      field.kind === 'number' && Number.isInteger(value)
        ? formatCount(value, language)
        : formatValue(field, value, language),
    );
  const [min, max] = [bound(field.min), bound(field.max)];
  const span = { ru: `от ${min.ru} до ${max.ru}`, en: `from ${min.en} to ${max.en}` };
  if (field.kind === 'chance') {
    const { noun = { ru: 'вероятность', en: 'a chance' } } = field;
    return localized((language) => `${noun[language]} ${span[language]}`);
  }
  if (field.decimals === 0) return { ru: `целое число ${span.ru}`, en: `a whole number ${span.en}` };
  if (field.decimals === undefined) return { ru: `число ${span.ru}`, en: `a number ${span.en}` };
  return {
    ru: `число ${span.ru}, не больше двух знаков после запятой`,
    en: `a number ${span.en}, with at most two decimals`,
  };
}

/** A setting's label with its owner: "Hero: hp". */
export function labelOf(owner: Name, { label }: Field): Localized {
  return localized((language) => `${nameIn(owner, language)}: ${label[language]}`);
}
