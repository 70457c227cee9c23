import { formatList, formatNumber } from '../../engine/format.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { answersTo, nameIn } from '../../engine/names.ts';
import { OPPONENTS } from '../../games/dragon/opponents.ts';
import {
  type DuelRules,
  type DuelSettings,
  type DuelSetup,
  OPPONENT_IDS,
  type OpponentId,
} from '../../games/dragon/types.ts';
import type { Choice } from '../kit/controls.tsx';

/** A set of rules, or a ready-made dragon, which brings the tactics rules. */
export type Mode = DuelRules | OpponentId;

const OPPONENT_ICONS: Partial<Record<OpponentId, Choice<Mode>['icon']>> = {
  whelp: 'game-icons:night-sleep',
  miser: 'game-icons:two-coins',
  ancient: 'game-icons:hydra',
} as const;

export const MODES: readonly Choice<Mode>[] = [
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
  ...OPPONENT_IDS.map((value) => ({
    value,
    icon: OPPONENT_ICONS[value] ?? 'game-icons:hydra',
    title: OPPONENTS[value].dragon.name,
    about: OPPONENTS[value].character,
  })),
];

export function settingsOf(mode: Mode): DuelSettings {
  return mode === 'classic' || mode === 'tactics' ? { rules: mode } : { opponent: mode };
}

/** A set-up keeps no trace of a ready-made dragon but its name. */
export function opponentOf({ dragon }: DuelSetup): OpponentId | undefined {
  return OPPONENT_IDS.find((id) => answersTo(dragon.name, OPPONENTS[id].dragon.name.ru));
}

export function modeOf(setup: DuelSetup): Mode {
  return setup.rules === 'classic' ? 'classic' : (opponentOf(setup) ?? 'tactics');
}

/** For "My games". */
export function aboutDuel({ rules, hero, dragon }: DuelSetup): Localized {
  return localized((language) => {
    const sides = [hero, dragon].map(({ name, hp }) => `${nameIn(name, language)} (${formatNumber(hp, language)})`);
    return `${MODES.find(({ value }) => value === rules)?.title[language].toLowerCase()}, ${formatList(sides, language)}`;
  });
}
