import { TiltyardError } from '../../engine/errors.ts';
import { allowedIn, type Field, formatValue } from '../../engine/fields.ts';
import { excerpt } from '../../engine/names.ts';
import { THING_FIELDS } from './fields.ts';

/** Guards the classes' constructors. Extra decimals are let through, since a subclass may multiply by anything. */
export function requireWithin(owner: string, field: Field, value: number): number {
  if (typeof value === 'number' && value >= field.min && value <= field.max) return value;
  const allowed = allowedIn(field);
  const [name, label] = [excerpt(String(owner)), field.label];
  throw new TiltyardError('bad-settings', {
    ru: `${name}: ${label.ru} не может быть ${formatValue(field, value, 'ru')}. Ожидается ${allowed.ru}.`,
    en: `${name}: ${label.en} cannot be ${formatValue(field, value, 'en')}. Expected ${allowed.en}.`,
  });
}

/** Something to wear. Its protection is a fraction, at most 0.1. */
export class Thing {
  readonly name: string;
  readonly protection: number;
  readonly attack: number;
  readonly life: number;

  constructor(name: string, protection: number, attack: number, life: number) {
    this.name = name;
    this.protection = requireWithin(name, THING_FIELDS.protection, protection);
    this.attack = requireWithin(name, THING_FIELDS.attack, attack);
    this.life = requireWithin(name, THING_FIELDS.life, life);
  }
}
