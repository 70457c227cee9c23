import { TiltyardError } from '../../engine/errors.ts';
import { allowedIn, type Field } from '../../engine/fields.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { excerpt } from '../../engine/names.ts';
import { showValue } from '../../engine/schema.ts';

// The classes are called from plain JavaScript too, where no type checker has seen the arguments.

export function faultOf(owner: string, fault: Localized): TiltyardError {
  return new TiltyardError(
    'bad-settings',
    localized((language) => `${excerpt(String(owner))}: ${fault[language]}.`),
  );
}

/** Extra decimals are let through, since a subclass may multiply by anything. */
export function requireWithin(owner: string, field: Field, value: unknown): number {
  if (typeof value === 'number' && value >= field.min && value <= field.max) return value;
  const allowed = allowedIn({ ...field, decimals: undefined });
  throw faultOf(owner, {
    ru: `${field.label.ru} не может быть ${showValue(value, field, 'ru')}. Ожидается ${allowed.ru}`,
    en: `${field.label.en} cannot be ${showValue(value, field, 'en')}. Expected ${allowed.en}`,
  });
}
