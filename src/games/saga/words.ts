import { formatValue } from '../../engine/fields.ts';
import { formatNumber } from '../../engine/format.ts';
import type { Help } from '../../engine/game.ts';
import { type Language, type Localized, localized } from '../../engine/language.ts';
import { itemAt, keysOf } from '../../engine/lists.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { opponentOf } from '../dragon/looks.ts';
import { DUEL_FIELDS } from '../dragon/settings.ts';
import type { OpponentId } from '../dragon/types.ts';
import { GLORY, LAIRS } from './rules.ts';
import type { Boon, SagaSetup, SagaState, SagaTypes } from './types.ts';

export const CROSSING: Localized = { ru: 'Переправа', en: 'The crossing' };
export const TOURNAMENT: Localized = { ru: 'Турнир', en: 'The tournament' };

export const PROLOGUE: Localized = {
  ru: 'За морем завелись три чудища, и князь кличет героя. Герой поплыл, корабль пошёл ко дну. Уцелели шлюпка, её экипаж и сам герой — зелёный от качки и годный только командовать.',
  en: 'Three monsters have settled beyond the sea, and the prince calls for a hero. The hero sailed, and the ship sank. That leaves a lifeboat, its crew, and a hero so seasick that he can only give orders.',
};

export const SAGA_RULES = {
  crossing: {
    ru: 'Каждый, кого вы довезёте до берега, оставит герою свой подарок.',
    en: 'Each castaway whom you bring ashore gives the hero a gift of their own.',
  },
  tournament: {
    ru: 'Турнир — драфт против компьютера. Победителю достанутся заговорённые сокровища, они сильнее простых.',
    en: "The tournament is a draft against the computer. Its champion's treasures are charmed, and stronger.",
  },
  lairs: {
    ru: 'Перед каждым чудищем берите одно сокровище: оно останется до конца. Между боями заживает половина ран и возвращается одно выпитое зелье. Проигранный бой — конец саги.',
    en: 'Before each monster take one treasure, which lasts to the end. Between duels half the wounds heal, and one spent potion comes back. A lost duel ends the saga.',
  },
  help: {
    ru: 'Сага, сыгранная с подсказками или отменой ходов, получает пометку.',
    en: 'A saga played with hints or undo is marked as such.',
  },
} as const satisfies Record<string, Localized>;

export const GLORY_RULE: Localized = {
  ru: `Слава: ${GLORY.castaway} за каждого спасённого; ${GLORY.champion} за турнир; ${GLORY.lairs.join(', ')} за чудищ; 1 за каждые ${GLORY.hpForAPoint} здоровья после победы над последним.`,
  en: `Glory: ${GLORY.castaway} for each one saved; ${GLORY.champion} for the tournament; ${GLORY.lairs.join(', ')} for the monsters; 1 for every ${GLORY.hpForAPoint} hit points left after the last.`,
};

export const ENDINGS: Readonly<Record<SagaTypes['outcome'], Localized>> = {
  won: { ru: 'Сага окончена: победа!', en: 'The saga is won!' },
  lost: { ru: 'Сага окончена: поражение', en: 'The saga is lost' },
};

export const HELP_WORDS: Readonly<Record<Help, Localized>> = {
  hints: { ru: 'с подсказками', en: 'with hints' },
  undo: { ru: 'с отменой ходов', en: 'with undo' },
  auto: { ru: 'автоигра', en: 'auto-play' },
};

/** "weapon +150, accuracy −20%". */
export function effectOf({ adds }: Boon, language: Language): string {
  const changes = keysOf(adds).flatMap((key) => {
    const [field, by = 0] = [DUEL_FIELDS.hero[key], adds[key]];
    return by ? `${field.label[language]} ${by < 0 ? '−' : '+'}${formatValue(field, Math.abs(by), language)}` : [];
  });
  return changes.join(', ') || { ru: 'ничего не меняет', en: 'changes nothing' }[language];
}

export function boonText(boon: Boon, language: Language): string {
  return `${nameIn(boon.name, language)} (${effectOf(boon, language)})`;
}

const APPROACHES: Readonly<Record<OpponentId, Localized>> = {
  whelp: {
    ru: 'Из-под холма тянет дымком и доносится детское сопение.',
    en: 'A wisp of smoke curls from under the hill, with the sound of a child snuffling.',
  },
  leshy: {
    ru: 'Тропа в третий раз выводит к той же сосне. Сосна хихикает.',
    en: 'The path comes back to the same pine for the third time. The pine giggles.',
  },
  vodyanoy: {
    ru: 'Мельник сбежал, колесо стоит, а в запруде кто-то вздыхает.',
    en: 'The miller has fled, the wheel stands still, and someone sighs in the millpond.',
  },
  miser: {
    ru: 'У пещеры висит табличка: «Вход платный. Выхода нет».',
    en: 'A sign by the cave says: "Pay to enter. No exit."',
  },
  yaga: {
    ru: 'Избушка поворачивается к лесу задом, не дожидаясь просьбы. Печь уже натоплена.',
    en: 'The hut turns its back to the forest without being asked. The oven is already hot.',
  },
  nightingale: {
    ru: 'Прямоезжая дорожка заросла, и все дубы вдоль неё лежат в одну сторону.',
    en: 'The straight road is overgrown, and every oak along it lies the same way.',
  },
  likho: {
    ru: 'В последней избе тихо. Так тихо, что герой снимает сапоги.',
    en: 'The last hut is quiet. So quiet that the hero takes off his boots.',
  },
  ancient: {
    ru: 'Калинов мост раскалён докрасна. На том берегу давно не спят.',
    en: 'The Kalinov bridge glows red. Nobody on the far bank has slept for ages.',
  },
  koschei: {
    ru: 'На острове дуб, на дубе сундук, а под дубом ждёт хозяин.',
    en: 'On the island is an oak, in the oak is a chest, and under the oak its owner waits.',
  },
};

/** The line of story on the way to a lair. */
export function approachTo({ dragon }: SagaSetup['lairs'][number]): Localized {
  const id = opponentOf(dragon);
  return id ? APPROACHES[id] : { ru: 'Дорога упирается в логово.', en: 'The road ends at a lair.' };
}

export function lairTitle(lair: number, monster: Name): Localized {
  return {
    ru: `Чудище ${lair + 1} из ${LAIRS}: ${nameIn(monster, 'ru')}`,
    en: `Monster ${lair + 1} of ${LAIRS}: ${nameIn(monster, 'en')}`,
  };
}

/** A place on the map. */
export interface Stop {
  readonly kind: 'crossing' | 'tournament' | 'lair';
  /** A monster is not named until the hero reaches it. */
  readonly title: Localized;
  /** A crossing that lost someone, or a lost tournament, is `passed`. */
  readonly progress: 'ahead' | 'here' | 'won' | 'passed' | 'lost';
  /** What it gave. */
  readonly note?: Localized;
}

const UNMET: readonly Localized[] = [
  { ru: 'Первое чудище', en: 'The first monster' },
  { ru: 'Второе чудище', en: 'The second monster' },
  { ru: 'Третье чудище', en: 'The third monster' },
];

/** The five stops of the road, as far as the player may know them. */
export function roadOf({ gifts, lairs }: SagaSetup, state: SagaState): Stop[] {
  const { stage, saved, isChampion, slain, taken, part } = state;
  const coming = (own: boolean): Stop['progress'] => (own ? 'here' : 'ahead');
  const crossing: Partial<Stop> | null = saved && {
    progress: saved.length === gifts.length ? 'won' : 'passed',
    note: { ru: `спасено ${saved.length} из ${gifts.length}`, en: `${saved.length} of ${gifts.length} saved` },
  };
  const tournament: Partial<Stop> = isChampion
    ? { progress: 'won', note: { ru: 'победа', en: 'won' } }
    : { progress: 'passed', note: { ru: 'без победы', en: 'not won' } };
  const monsters = lairs.map(({ dragon }, lair): Stop => {
    const isMet = (stage === 'treasure' || stage === 'duel') && lair <= state.lair;
    if (!isMet) return { kind: 'lair', title: itemAt(UNMET, lair), progress: 'ahead' };
    const treasure = taken[lair];
    return {
      kind: 'lair',
      title: localized((language) => nameIn(dragon.name, language)),
      progress: lair < slain ? 'won' : part?.status.kind === 'over' ? 'lost' : 'here',
      ...(treasure && { note: localized((language) => nameIn(treasure.name, language)) }),
    };
  });
  return [
    { kind: 'crossing', title: CROSSING, progress: coming(stage === 'crossing'), ...crossing },
    {
      kind: 'tournament',
      title: TOURNAMENT,
      progress: coming(stage === 'tournament'),
      ...(isChampion !== null && tournament),
    },
    ...monsters,
  ];
}

export function restText(healed: number, brewed: number): Localized {
  const gains = (language: Language, hp: string, potions: string): string =>
    [healed > 0 && `${hp} +${formatNumber(healed, language)}`, brewed > 0 && `${potions} +${brewed}`]
      .filter(Boolean)
      .join(', ');
  if (healed + brewed === 0) {
    return { ru: 'Ночь у костра. Лечить нечего, щит как новый.', en: 'A night by the fire, with nothing to heal.' };
  }
  return {
    ru: `Ночь у костра: ${gains('ru', 'здоровье', 'зелья')}. Щит как новый.`,
    en: `A night by the fire: ${gains('en', 'hit points', 'potions')}. The shield is as good as new.`,
  };
}
