import type { Localized } from '../engine/language.ts';
import type { IconName } from './icon.tsx';

export interface Place {
  readonly path: string;
  readonly title: Localized;
  readonly icon: IconName;
}

export const SITE_NAME: Localized = { ru: 'Ристалище', en: 'Tiltyard' };

/** The site's navigation, in its order. A game is played at the path named after its id. */
export const PLACES = {
  lifeboat: { path: '/lifeboat', title: { ru: 'За бортом', en: 'Lifeboat' }, icon: 'game-icons:drakkar' },
  dragon: { path: '/dragon', title: { ru: 'Дракон', en: 'Dragon' }, icon: 'game-icons:dragon-head' },
  arena: { path: '/arena', title: { ru: 'Арена', en: 'Arena' }, icon: 'game-icons:crossed-swords' },
  draft: { path: '/draft', title: { ru: 'Драфт', en: 'Draft' }, icon: 'game-icons:card-pick' },
  random: {
    path: '/arena/random',
    title: { ru: 'Случайный бой', en: 'Random battle' },
    icon: 'game-icons:rolling-dices',
  },
  fighter: { path: '/fighters/new', title: { ru: 'Свой боец', en: 'Your fighter' }, icon: 'game-icons:visored-helm' },
  ladder: { path: '/ladder', title: { ru: 'Рейтинг', en: 'Ladder' }, icon: 'game-icons:laurel-crown' },
  lab: { path: '/lab', title: { ru: 'Лаборатория', en: 'Lab' }, icon: 'game-icons:fizzing-flask' },
} as const satisfies Record<string, Place>;

export type PlaceId = keyof typeof PLACES;

/** After the lifeboat's path, this opens a voyage. */
export const VOYAGE_FRAGMENT = '#voyage';
