import type { Language } from './language.ts';

// Intl is not used here: loading it takes about as long as a whole piped battle.

/** A number rounded for display, with a decimal comma in Russian. What is not 0 never shows as 0. */
export function formatNumber(value: number, language: Language, decimals = 2): string {
  if (Number.isInteger(value) || !Number.isFinite(value)) return String(value);
  const firstDigit = Math.min(20, Math.ceil(-Math.log10(Math.abs(value))));
  const scale = 10 ** decimals;
  // The nudge rounds 1.005 up, as its decimal form says, though the nearest double lies just below it.
  const rounded = Math.round(Math.abs(value) * scale * (1 + Number.EPSILON)) / scale;
  const digits = rounded === 0 ? Math.abs(value).toFixed(firstDigit) : rounded.toFixed(decimals);
  const text = `${value < 0 ? '-' : ''}${digits.includes('.') ? digits.replace(/\.?0+$/, '') : digits}`;
  return language === 'ru' ? text.replace('.', ',') : text;
}

export function formatPercent(fraction: number, language: Language, decimals = 2): string {
  return `${formatNumber(Number((fraction * 100).toPrecision(14)), language, decimals)}%`;
}

/** A whole number with its thousands set apart: 10 000 or 10,000. */
export function formatCount(count: number, language: Language): string {
  const digits = String(Math.round(count));
  return Math.abs(count) < 10_000 ? digits : digits.replace(/\B(?=(\d{3})+$)/g, language === 'ru' ? ' ' : ',');
}

/** A count with its Russian noun: 1 очко, 2 очка, 5 очков, 1,5 очка. */
export function countRu(count: number, one: string, few: string, many: string): string {
  if (!Number.isInteger(count)) return `${formatNumber(count, 'ru')} ${few}`;
  const last = Math.abs(count) % 10;
  const teen = Math.floor(Math.abs(count) / 10) % 10 === 1;
  const noun = teen || last === 0 || last > 4 ? many : last === 1 ? one : few;
  return `${formatCount(count, 'ru')} ${noun}`;
}

export function countEn(count: number, one: string, many = `${one}s`): string {
  const digits = Number.isInteger(count) ? formatCount(count, 'en') : formatNumber(count, 'en');
  return `${digits} ${count === 1 ? one : many}`;
}

/** "a, b and c". A long list is cut short and says how many are left out. */
export function formatList(items: readonly string[], language: Language, most = 8): string {
  const rest = items.length - most;
  const shown = rest > 1 ? [...items.slice(0, most), language === 'ru' ? `ещё ${rest}` : `${rest} more`] : items;
  if (shown.length < 2) return shown.join('');
  return `${shown.slice(0, -1).join(', ')} ${language === 'ru' ? 'и' : 'and'} ${shown.at(-1)}`;
}
