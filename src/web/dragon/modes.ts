import { formatList, formatNumber } from '../../engine/format.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { nameIn } from '../../engine/names.ts';
import { opponentNamed } from '../../games/dragon/looks.ts';
import { hasOwnMoves } from '../../games/dragon/monster.ts';
import { OPPONENTS } from '../../games/dragon/opponents.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import type { DuelRules, DuelSettings, DuelSetup, Monster, OpponentId } from '../../games/dragon/types.ts';
import type { Choice } from '../kit/controls.tsx';

/** A set of rules, or a monster from the bestiary, which brings the tactics rules. */
export type Mode = DuelRules | OpponentId;

export const RULE_MODES: readonly Choice<DuelRules>[] = [
  {
    value: 'classic',
    icon: 'game-icons:broadsword',
    title: { ru: 'Классика', en: 'Classic' },
    about: { ru: 'Что сделает дракон, заранее не узнать.', en: 'There is no telling what the dragon will do.' },
  },
  {
    value: 'tactics',
    icon: 'game-icons:chess-knight',
    title: { ru: 'Тактика', en: 'Tactics' },
    about: {
      ru: 'Дракон объявляет свой ход, а щит может сломаться.',
      en: 'The dragon announces its move, and the shield can break.',
    },
  },
];

const AGAINST_ANYONE: Readonly<Record<DuelRules, Localized>> = {
  classic: {
    ru: 'Ход противника известен заранее, только если его назначил предыдущий ход.',
    en: "The monster's move is known only when it follows from the last.",
  },
  tactics: {
    ru: 'Противник объявляет свой ход, а щит может сломаться.',
    en: 'The monster announces its move, and the shield can break.',
  },
};

function isRules(mode: Mode): mode is DuelRules {
  return mode === 'classic' || mode === 'tactics';
}

export function settingsOf(mode: Mode): DuelSettings {
  return isRules(mode) ? { rules: mode } : { opponent: mode };
}

/** A designer's Баба-яга is not the bestiary's: a namesake must have the same moves too. */
export function modeOf({ rules, dragon }: DuelSetup): Mode {
  const opponent = rules === 'tactics' && opponentNamed(dragon);
  const ways = ({ moves, phases }: Monster): string => JSON.stringify([moves, phases]);
  return opponent && ways(dragon) === ways(duelSetup({ opponent }).dragon) ? opponent : rules;
}

/** A line on what awaits the hero. */
export function aboutMode(mode: Mode, dragon: Monster): Localized | undefined {
  if (!isRules(mode)) return OPPONENTS[mode].character;
  return hasOwnMoves(dragon) ? AGAINST_ANYONE[mode] : RULE_MODES.find(({ value }) => value === mode)?.about;
}

/** For "My games". */
export function aboutDuel({ rules, hero, dragon }: DuelSetup): Localized {
  return localized((language) => {
    const sides = [hero, dragon].map(({ name, hp }) => `${nameIn(name, language)} (${formatNumber(hp, language)})`);
    return `${RULE_MODES.find(({ value }) => value === rules)?.title[language].toLowerCase()}, ${formatList(sides, language)}`;
  });
}
