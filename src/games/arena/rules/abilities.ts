import { chanceField, type Field, statField } from '../../../engine/fields.ts';
import type { Localized } from '../../../engine/language.ts';
import { keysOf } from '../../../engine/lists.ts';

export interface Ability extends Field {
  readonly meaning: Localized;
}

function share(label: Localized, max = 1): Field {
  return { ...chanceField(label), max, noun: { ru: 'доля', en: 'a share' } };
}

/** A new ability is a row here, its step in `Battle` and its words. `max` caps the sum of class, fighter and things. */
export const ABILITIES = {
  dodge: {
    ...chanceField({ ru: 'уклонение', en: 'dodge' }),
    meaning: { ru: 'Шанс увернуться от удара.', en: 'The chance to avoid a blow.' },
  },
  crit: {
    ...chanceField({ ru: 'крит', en: 'crit' }),
    meaning: { ru: 'Шанс ударить с двойной атакой.', en: 'The chance to strike with double attack.' },
  },
  rage: {
    ...share({ ru: 'ярость', en: 'rage' }, 10),
    typed: 'fraction',
    meaning: {
      ru: 'Настолько выше атака, когда осталось не больше половины здоровья.',
      en: 'Attack is this much higher at half of full life or less.',
    },
  },
  pierce: {
    ...share({ ru: 'пробивание', en: 'pierce' }),
    meaning: { ru: 'Такая доля чужой защиты не действует.', en: "Ignores this share of the target's protection." },
  },
  drain: {
    ...share({ ru: 'вампиризм', en: 'drain' }),
    meaning: {
      ru: 'Такую долю отнятого здоровья боец забирает себе.',
      en: 'Regains this share of the life that a blow took.',
    },
  },
  thorns: {
    ...share({ ru: 'шипы', en: 'thorns' }),
    meaning: {
      ru: 'Такую долю отнятого здоровья теряет и сам обидчик.',
      en: 'The striker loses this share of the life that the blow took.',
    },
  },
  poison: {
    ...statField({ ru: 'яд', en: 'poison' }),
    meaning: {
      ru: 'Столько здоровья раненый противник теряет при каждом своём ударе.',
      en: 'Whoever it wounds loses this much life at each of their own blows.',
    },
  },
  mend: {
    ...statField({ ru: 'лечение', en: 'mend' }),
    meaning: {
      ru: 'Столько здоровья боец после каждого удара возвращает самому израненному в команде или себе.',
      en: 'After each of its blows, heals its most wounded teammate, or itself, by this much.',
    },
  },
  revive: {
    ...share({ ru: 'воскрешение', en: 'revive' }),
    meaning: {
      ru: 'Раз за бой боец встаёт с такой долей здоровья.',
      en: 'Once a battle, gets up with this share of full life.',
    },
  },
} as const satisfies Record<string, Ability>;

export type AbilityId = keyof typeof ABILITIES;
export const ABILITY_IDS: readonly AbilityId[] = keysOf(ABILITIES);

/** Chances and shares are fractions; `poison` and `mend` are life. What is left out is 0. */
export type Abilities = { readonly [Id in AbilityId]?: number };

/** The abilities of a class, a fighter or a thing that are not 0, in the table's order. */
export function abilitiesIn(holder: Abilities): AbilityId[] {
  return ABILITY_IDS.filter((id) => holder[id]);
}

/** The same, with their values and nothing else of the holder. */
export function onlyAbilities(holder: Abilities): Abilities {
  const found: Partial<Record<AbilityId, number>> = {};
  for (const id of ABILITY_IDS) if (holder[id]) found[id] = holder[id];
  return found;
}
