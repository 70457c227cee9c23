import * as z from 'zod/mini';
import { type ErrorCode, TiltyardError } from './errors.ts';
import { allowedIn, type Field, fits, formatValue } from './fields.ts';
import { formatCount } from './format.ts';
import { type Language, type Localized, localized } from './language.ts';
import { LIMITS } from './limits.ts';
import { keysOf } from './lists.ts';
import { cleanText, excerpt, type Name } from './names.ts';

export type Schema<T> = z.ZodMiniType<T>;

interface Expectation {
  readonly expected: Localized;
  readonly field?: Field;
}

/** A value that passes `test`. Anything else is reported with `expected`, a noun phrase. */
export function expecting<T>(expected: Localized, test: (value: unknown) => boolean): Schema<T> {
  return z.custom<T>(test, { params: { expected } satisfies Expectation });
}

/** A rule across the parts of a value, tried once each part fits. */
export function obeying<T>(schema: Schema<T>, expected: Localized, test: (value: T) => boolean): Schema<T> {
  return schema.check(
    z.refine<T>(test, { params: { expected } satisfies Expectation, when: ({ issues }) => issues.length === 0 }),
  );
}

export function numberIn(field: Field): Schema<number> {
  const params: Expectation = { expected: allowedIn(field), field };
  return z.custom<number>((value) => fits(field, value), { params });
}

export function shapeOf<Key extends string>(fields: Readonly<Record<Key, Field>>): Record<Key, Schema<number>> {
  return Object.fromEntries(keysOf(fields).map((key) => [key, numberIn(fields[key])])) as Record<Key, Schema<number>>;
}

export function oneOf<const T extends string>(options: readonly T[]): Schema<T> {
  const list = options.join(', ');
  return expecting({ ru: `одно из слов: ${list}`, en: `one of: ${list}` }, (value) => options.includes(value as T));
}

export function listOf<T>(entry: Schema<T>, min: number, max: number = LIMITS.entries): Schema<T[]> {
  const size = expecting<unknown[]>(
    min === max
      ? { ru: `список длиной ${min}`, en: `a list of ${min} entries` }
      : {
          ru: `список длиной от ${min} до ${formatCount(max, 'ru')}`,
          en: `a list of ${min} to ${formatCount(max, 'en')} entries`,
        },
    (value) => Array.isArray(value) && value.length >= min && value.length <= max,
  );
  return z.pipe(size, z.array(entry));
}

export function isTextUpTo(text: unknown, most: number): text is string {
  if (typeof text !== 'string') return false;
  const length = [...cleanText(text)].length;
  return length > 0 && length <= most;
}

export function isNameText(text: unknown): text is string {
  return isTextUpTo(text, LIMITS.nameLength);
}

/** A user's own text of up to `most` characters, or a built-in one in both languages. */
export function textSchema(expected: Localized, most: number): Schema<Name> {
  const isText = (value: unknown): boolean => {
    if (typeof value !== 'object' || value === null) return isTextUpTo(value, most);
    return 'ru' in value && 'en' in value && isTextUpTo(value.ru, most) && isTextUpTo(value.en, most);
  };
  return z.pipe(
    expecting<Name>(expected, isText),
    z.transform((text: Name) =>
      typeof text === 'string' ? cleanText(text) : localized((language) => cleanText(text[language])),
    ),
  );
}

export const NAME_ALLOWED: Localized = {
  ru: `имя длиной от 1 до ${LIMITS.nameLength} знаков`,
  en: `a name of 1 to ${LIMITS.nameLength} characters`,
};

export const nameSchema: Schema<Name> = textSchema(NAME_ALLOWED, LIMITS.nameLength);

/** A value that does not fit, as a message quotes it. */
export function showValue(value: unknown, field: Field | undefined, language: Language): string {
  if (typeof value === 'number')
    return field && Number.isFinite(value) ? formatValue(field, value, language) : String(value);
  if (value === undefined || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.length}]`;
  return typeof value === 'object' ? '{…}' : `"${excerpt(String(value))}"`;
}

type Issue = z.core.$ZodIssue;

const TYPE_NOUNS: Readonly<Record<string, Localized>> = {
  number: { ru: 'число', en: 'a number' },
  string: { ru: 'текст', en: 'text' },
  array: { ru: 'список', en: 'a list' },
  object: { ru: 'набор ключей и значений', en: 'keys with values' },
};

function expectationOf(issue: Issue): Partial<Expectation> {
  if (issue.code === 'invalid_type') return { expected: TYPE_NOUNS[issue.expected] };
  return (issue.code === 'custom' && issue.params) || {};
}

/** A value that fits no form of a union has the faults of the form that it was evidently meant to be. */
function causesOf(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.find((form) => form.every(({ code, path }) => code !== 'invalid_type' || path.length > 0));
  return meant?.map((cause) => ({ ...cause, path: [...issue.path, ...cause.path] })) ?? [issue];
}

const MOST_FAULTS = 20;

function describe(issue: Issue, within: readonly PropertyKey[]): Localized {
  const path = [...within, ...issue.path].map((part) => excerpt(String(part)));
  if (issue.code === 'unrecognized_keys') {
    const keys = issue.keys
      .slice(0, MOST_FAULTS)
      .map((key) => [...path, excerpt(key)].join('.'))
      .join(', ');
    return { ru: `${keys}: такой настройки нет.`, en: `${keys}: there is no such setting.` };
  }
  const at = path.length > 0 ? `${path.join('.')}: ` : '';
  if (issue.input === undefined) return { ru: `${at}нет значения.`, en: `${at}the value is missing.` };
  const { expected, field } = expectationOf(issue);
  const value = localized((language) => showValue(issue.input, field, language));
  return {
    ru: `${at}значение ${value.ru} не подходит.${expected ? ` Ожидается ${expected.ru}.` : ''}`,
    en: `${at}the value ${value.en} does not fit.${expected ? ` Expected ${expected.en}.` : ''}`,
  };
}

/** The checked data, or an error that lists its faults. `within` is the data's own path in something larger. */
export function check<T>(
  schema: z.core.$ZodType<T>,
  data: unknown,
  code: ErrorCode = 'bad-settings',
  within: readonly PropertyKey[] = [],
): T {
  const result = z.safeParse(schema, data, { reportInput: true });
  if (result.success) return result.data;
  throw new TiltyardError(
    code,
    result.error.issues
      .flatMap(causesOf)
      .slice(0, MOST_FAULTS)
      .map((issue) => describe(issue, within)),
  );
}
