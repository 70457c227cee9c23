import type { Field } from '../../engine/fields.ts';
import type { Setting } from '../../engine/tunables.ts';
import type { Study } from '../../lab/balance/study.ts';
import { partsOfPath, plainPath } from '../../scenario/changes.ts';
import { numeralOf, readValue } from '../../scenario/numbers.ts';
import { badValue } from '../options.ts';

/** `--vary PATH` or `--vary PATH=RANGE`. */
export function splitVary({ game }: Study, text: string): { vary: string; range?: string } {
  const [, path = text, range] = /^(.*)=(.*)$/s.exec(text) ?? [];
  return { vary: plainPath(game, partsOfPath(path)), range };
}

export function readFlag(flag: string, field: Field, text: string | undefined): number | undefined {
  return text === undefined ? undefined : readValue(field, text, flag);
}

/** A bare 1 is 100% when it stands alone, but 1% in `1..100` or as the step of `0..50%`. */
export function onScaleOf(range: string, field: Field, text: string): string {
  const ends = range.split('..').map(numeralOf);
  const inPercent = field.kind !== 'number' && ends.some((end) => end && (end.percent || Math.abs(end.value) > 1));
  return inPercent && /^-?1$/.test(text.trim()) ? `${text}%` : text;
}

export function readRange({ path, field }: Setting, range: string): { from: number; to: number } {
  const [from, to, ...extra] = range.split(/\.{2,3}/);
  if (!from || !to || extra.length > 0) {
    throw badValue('--vary', range, {
      ru: 'диапазон ОТ..ДО, например 100..500',
      en: 'a range FROM..TO, such as 100..500',
    });
  }
  const read = (end: string): number => readValue(field, onScaleOf(range, field, end), `--vary ${path}`);
  return { from: read(from), to: read(to) };
}
