import type { Name } from '../engine/names.ts';
import type { Setting } from '../engine/tunables.ts';
import { shifted } from './numbers.ts';

/** A line of YAML and its remark. */
export type Line = string | readonly [code: string, remark: string];
export type Say = (text: Name) => string;

export function written({ field, value = 0 }: Setting): string {
  return field.kind === 'number' ? String(value) : `${shifted(value, 2)}%`;
}

export function lineOf(indent: string, number: Setting, say: Say, note = ''): Line {
  return [`${indent}${number.key}: ${written(number)}`, say(number.field.label) + note];
}
