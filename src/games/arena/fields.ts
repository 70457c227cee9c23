import { TiltyardError } from '../../engine/errors.ts';
import { allowedIn, type Field, statField, wholeField } from '../../engine/fields.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { excerpt } from '../../engine/names.ts';
import { showValue } from '../../engine/schema.ts';
import { ABILITIES, ABILITY_IDS, type AbilityId } from './rules/abilities.ts';

export const MOST_THINGS_WORN = 4;
export const MOST_CLASSES = 100;
/** The most characters in a thing's line of text. */
export const ABOUT_LENGTH = 200;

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

/** A thing may take an ability away too. */
export const THING_ABILITY_FIELDS = Object.fromEntries(
  ABILITY_IDS.map((id): [AbilityId, Field] => [id, { ...ABILITIES[id], min: -ABILITIES[id].max }]),
) as Readonly<Record<AbilityId, Field>>;

function multiplier(label: Localized): Field {
  return { kind: 'number', min: 0, max: 20, label, typed: 'multiplier' };
}

/** What a class does to a fighter's base stats. */
export const MULTIPLIER_FIELDS = {
  hp: multiplier({ ru: 'множитель здоровья', en: 'hp multiplier' }),
  attack: multiplier({ ru: 'множитель атаки', en: 'attack multiplier' }),
  protection: multiplier({ ru: 'множитель защиты', en: 'protection multiplier' }),
};

export const TEAMS_FIELD = wholeField({ ru: 'число команд', en: 'number of teams' }, 2, LIMITS.entries);

export const FATIGUE_FIELD = wholeField({ ru: 'усталость', en: 'fatigue' }, 0, LIMITS.turns);

export const COUNT_FIELD = wholeField({ ru: 'число бойцов', en: 'number of fighters' }, 2, LIMITS.entries);

// The classes are called from plain JavaScript too, where no type checker has seen the arguments.

export function faultOf(owner: string, fault: Localized): TiltyardError {
  const name = Object(owner) === owner ? '{…}' : excerpt(String(owner));
  return new TiltyardError(
    'bad-settings',
    localized((language) => `${name}: ${fault[language]}.`),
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
