import { chanceField, type Field, statField, wholeField } from '../../engine/fields.ts';
import { LIMITS } from '../../engine/limits.ts';

export const MOST_THINGS_WORN = 4;

const ATTACK = { ru: 'атака', en: 'attack' };
const PROTECTION: Field = {
  kind: 'protection',
  min: 0,
  max: 1,
  decimals: 4,
  label: { ru: 'защита', en: 'protection' },
};

export const FIGHTER_FIELDS = {
  hp: statField({ ru: 'здоровье', en: 'hp' }, 0.01),
  attack: statField(ATTACK),
  protection: PROTECTION,
};

/** A cursed thing has negative values. */
export const THING_FIELDS = {
  protection: { ...PROTECTION, min: -1, max: 0.1 } satisfies Field,
  attack: statField(ATTACK, -LIMITS.stat),
  life: statField({ ru: 'жизнь', en: 'life' }, -LIMITS.stat),
};

export const DODGE_FIELD = chanceField({ ru: 'уклонение', en: 'dodge' });

export const COUNT_FIELD = wholeField({ ru: 'число бойцов', en: 'number of fighters' }, 2, LIMITS.entries);
