import { TiltyardError } from '../engine/errors.ts';
import { allowedIn, type Field, fits, formatValue } from '../engine/fields.ts';
import { type Localized, localized } from '../engine/language.ts';
import { excerpt } from '../engine/names.ts';

/** A number as it was written: 10% is `{ value: 10, percent: true }`. */
export interface Numeral {
  readonly value: number;
  readonly percent: boolean;
}

/** Ways to set thousands apart, each with the mark that it uses. */
const GROUPINGS: readonly (readonly [RegExp, RegExp])[] = [
  [/^\d{1,3}([\s'’]\d{3})+([.,]\d+)?$/, /[\s'’]/g],
  [/^\d+(_\d+)+([.,]\d+)?$/, /_/g],
  [/^\d{1,3}(,\d{3})+(,\d{3}|\.\d+)$/, /,/g],
  [/^\d{1,3}(\.\d{3})+(\.\d{3}|,\d+)$/, /\./g],
];
const THOUSAND_OR_FRACTION = /^[+\-−–]?[1-9]\d{0,2}(,\d{3}|\.\d\d0)$/;
const LONGEST_NUMERAL = 64;

export function numeralOf(text: string): Numeral | undefined {
  const parts = text.length <= LONGEST_NUMERAL && /^([+\-−–]?)\s*(.*?)\s*(%?)$/.exec(text.trim());
  if (!parts) return undefined;
  const [, sign, written = '', percent] = parts;
  const mark = GROUPINGS.find(([shape]) => shape.test(written))?.[1];
  const digits = (mark ? written.replace(mark, '') : written).replace(',', '.');
  if (!/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(digits)) return undefined;
  return { value: sign && sign !== '+' ? -Number(digits) : Number(digits), percent: percent === '%' };
}

/** Moves the decimal point, since 0.7 / 100 is not the double nearest to 0.007. */
export function shifted(value: number, places: number): number {
  if (!Number.isFinite(value)) return value;
  const [digits, exponent] = value.toExponential().split('e');
  return Number(`${digits}e${Number(exponent) + places}`);
}

/** `expected` is a noun phrase. */
export function misfit(value: string | Localized, expected: Localized): Localized {
  const shown = typeof value === 'string' ? { ru: `«${excerpt(value)}»`, en: `"${excerpt(value)}"` } : value;
  return {
    ru: `значение ${shown.ru} не подходит. Ожидается ${expected.ru}.`,
    en: `the value ${shown.en} does not fit. Expected ${expected.en}.`,
  };
}

export function scaleInDoubt(text: string): Localized {
  const value = numeralOf(text)?.value ?? 0;
  const [small, large] = [value, shifted(value, 2)];
  const ru = (number: number): string => String(number).replace('.', ',');
  return {
    ru: `неясно, ${ru(value)} — это проценты или доля. Допишите знак %: ${ru(small)}% или ${ru(large)}%.`,
    en: `it is unclear whether ${value} is a percent or a fraction. Add a % sign: ${small}% or ${large}%.`,
  };
}

function thousandInDoubt(text: string): Localized {
  const [whole, fraction] = [text.replace(/[.,]/, ''), String(Number(numeralOf(text)?.value.toFixed(2)))];
  return {
    ru: `«${text}» можно понять двояко. Напишите ${whole} или ${fraction.replace('.', ',')}.`,
    en: `"${text}" can be read in two ways. Write ${whole} or ${fraction}.`,
  };
}

const TIMES = /^[x×х*] ?| ?[x×х]$/i;

/** `1.5`, `x1.5`, `1,5×` or `150%`. Only a bare one could be taken for anything else. */
export function multiplierOf(text: string): (Numeral & { readonly isBare: boolean }) | undefined {
  const number = text.trim().replace(TIMES, '');
  const numeral = numeralOf(number);
  return numeral && { ...numeral, isBare: !numeral.percent && number === text.trim() };
}

/** Few classes multiply by as much, and few fighters have less. */
const LEAST_STAT = 10;

/** Whether a multiplier is written as a fighter's own stat would be: `attack: 15`, `protection: 10%`. */
export function looksLikeStat(key: string, text: string): boolean {
  const { value = 0, percent = false, isBare = false } = multiplierOf(text) ?? {};
  return isBare ? value >= LEAST_STAT : percent && key === 'protection' && value > 0 && value < 100;
}

function multiplierOrFault(field: Field, text: string, scale?: 'percent' | 'fraction'): number | Localized {
  const numeral = multiplierOf(text);
  const isPercent = numeral?.percent || (numeral?.isBare && scale === 'percent');
  const value = numeral && shifted(numeral.value, isPercent ? -2 : 0);
  if (fits(field, value)) return value + 0;
  return misfit(text, {
    ru: `множитель от ${field.min} до ${field.max}: класс умножает собственные числа бойца, так что «1,2», «x1,2» и «120%» означают на пятую часть больше`,
    en: `a multiplier from ${field.min} to ${field.max}: a class multiplies a fighter's own stats, so 1.2, x1.2 or 120% is a fifth more`,
  });
}

/**
 * The value that a text gives a field, or what is wrong with it. `scale` says what a bare chance or protection is;
 * without it the number stands alone, and is a percent if it is above 1.
 */
export function valueOrFault(field: Field, text: string, scale?: 'percent' | 'fraction'): number | Localized {
  if (field.typed === 'multiplier') return multiplierOrFault(field, text, scale);
  const numeral = numeralOf(text);
  const plain = field.kind === 'number';
  if (!numeral || (plain && numeral.percent)) return misfit(text, allowedIn(field));
  if (plain && THOUSAND_OR_FRACTION.test(text.trim())) return thousandInDoubt(text.trim());
  const size = Math.abs(numeral.value);
  if (field.kind === 'protection' && !numeral.percent && !scale && size === 1) return scaleInDoubt(text);
  const percent = !plain && (numeral.percent || (scale ? scale === 'percent' : size > 1 && field.typed !== 'fraction'));
  const value = percent ? shifted(numeral.value, -2) : numeral.value;
  // Adding 0 turns -0 into 0.
  if (fits(field, value)) return (field.decimals === undefined ? value : Number(value.toFixed(field.decimals))) + 0;
  if (plain || !Number.isFinite(value)) return misfit(text, allowedIn(field));
  const asPercent = localized((language) => formatValue(field, value, language));
  const shown = localized((language) => `${excerpt(text)} (${asPercent[language]})`);
  return misfit(numeral.percent ? asPercent : shown, allowedIn(field));
}

export function about(subject: string | Localized, text: Localized): Localized {
  return localized((language) => `${typeof subject === 'string' ? subject : subject[language]}: ${text[language]}`);
}

/** One typed value: `75%`, `0,75`, `1 000`, `x1.5`. An error begins with `subject`, which is the field's label unless given. */
export function readValue(field: Field, text: string, subject: string | Localized = field.label): number {
  const value = valueOrFault(field, text);
  if (typeof value === 'number') return value;
  throw new TiltyardError('bad-settings', about(subject, value));
}
