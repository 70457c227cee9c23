import type { Localized } from '../engine/language.ts';

/** What the home page, the site's menu, the terminal's menu and the help are divided into, in their order. */
export const GROUPS = {
  play: { ru: 'Играть', en: 'Play' },
  together: { ru: 'Вместе', en: 'Together' },
  design: { ru: 'Создавать', en: 'Design' },
} as const satisfies Record<string, Localized>;

export type GroupId = keyof typeof GROUPS;

export const TAGLINE: Localized = {
  ru: 'Три игры и сага: играйте, состязайтесь, создавайте своё',
  en: 'Three games and a saga: play, compete, design your own',
};
