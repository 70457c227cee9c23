import type { Localized } from '../engine/language.ts';
import { keysOf } from '../engine/lists.ts';
import type { GameId } from '../games/registry.ts';
import type { GroupId } from '../play/groups.ts';
import type { IconName } from './parts.tsx';

export interface Place {
  readonly path: string;
  readonly title: Localized;
  readonly icon: IconName;
}

export const SITE_NAME: Localized = { ru: 'Ристалище', en: 'Tiltyard' };

/** A game's page is drawn by `src/web/ID/entry.tsx`. */
const GAME_PLACES: { readonly [Id in GameId]: Place & { readonly path: `/${Id}` } } = {
  lifeboat: { path: '/lifeboat', title: { ru: 'За бортом', en: 'Lifeboat' }, icon: 'game-icons:drakkar' },
  dragon: { path: '/dragon', title: { ru: 'Дракон', en: 'Dragon' }, icon: 'game-icons:dragon-head' },
  arena: { path: '/arena', title: { ru: 'Арена', en: 'Arena' }, icon: 'game-icons:crossed-swords' },
  saga: { path: '/saga', title: { ru: 'Сага', en: 'Saga' }, icon: 'game-icons:treasure-map' },
  draft: { path: '/draft', title: { ru: 'Драфт', en: 'Draft' }, icon: 'game-icons:card-pick' },
  tournament: { path: '/tournament', title: { ru: 'Турнир', en: 'Tournament' }, icon: 'game-icons:podium-winner' },
};

export const GAME_IDS: readonly GameId[] = keysOf(GAME_PLACES);

export const PLACES = {
  ...GAME_PLACES,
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

/** The site's menu. Every other place is a branch of one of these. */
export const MENU: Readonly<Record<GroupId, readonly PlaceId[]>> = {
  play: ['lifeboat', 'dragon', 'arena', 'saga'],
  together: ['tournament', 'ladder'],
  design: ['lab'],
};

const BRANCHES: Readonly<Partial<Record<PlaceId, readonly PlaceId[]>>> = {
  arena: ['draft', 'random'],
  ladder: ['fighter'],
};

/** The places that are reached from this one's page, and mark it in the menu. */
export function branchesOf(place: PlaceId): readonly PlaceId[] {
  return BRANCHES[place] ?? [];
}

/** After the lab's path, this opens the workshop. */
export const WORKSHOP_FRAGMENT = '#workshop';

/** After the lifeboat's path, this opens a voyage. */
export const VOYAGE_FRAGMENT = '#voyage';

/** After the saga's path, this opens the day's saga. */
export const DAILY_FRAGMENT = '#daily';

/** After the dragon's path, this shows the bestiary. */
export const BESTIARY_FRAGMENT = '#bestiary';
