import { formatPercent } from '../../engine/format.ts';
import type { Side } from '../../engine/game.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import type { DraftMove, DraftState, Level, SideNames } from '../../games/draft/types.ts';
import type { Choice } from '../kit/controls.tsx';

const SIDE_WORDS = {
  team: { player: { ru: 'Ваша команда', en: 'Your team' }, computer: { ru: 'Компьютер', en: 'Computer' } },
  seal: { player: { ru: 'у вас', en: 'yours' }, computer: { ru: 'у компьютера', en: "the computer's" } },
  turn: { player: { ru: 'вы', en: 'you' }, computer: { ru: 'компьютер', en: 'computer' } },
} as const;

/** What a side is called in one of the screen's places. In a draft of two people it is the bare name everywhere. */
export function sideName(side: Side, place: keyof typeof SIDE_WORDS, names: SideNames | undefined): Localized {
  return names ? localized(() => names[side]) : SIDE_WORDS[place][side];
}

export const LEVEL_CHOICES: readonly Choice<Level>[] = [
  {
    value: 'easy',
    icon: 'game-icons:rolling-dices',
    title: { ru: 'Легко', en: 'Easy' },
    about: { ru: 'Компьютер хватает что попало.', en: 'The computer grabs whatever comes to hand.' },
  },
  {
    value: 'hard',
    icon: 'game-icons:scales',
    title: { ru: 'Трудно', en: 'Hard' },
    about: { ru: 'Компьютер просчитывает каждый выбор.', en: 'The computer weighs every pick.' },
  },
];

export const OPENING: Localized = {
  ru: 'Бойцы втянули животы и ждут, кого выберут.',
  en: 'The fighters pull in their bellies and wait to be picked.',
};

export const DRAFT_RULES: readonly Localized[] = [
  {
    ru: 'Наберите троих бойцов, потом шесть вещей для них, не больше четырёх на одного. Стороны выбирают по очереди, «змейкой».',
    en: 'Pick three fighters, then six things for them, at most four on one. The sides take turns in snake order.',
  },
  {
    ru: 'В бою жребий решает, кто кого бьёт; своих не трогают. Побеждает команда, в которой кто-то устоит.',
    en: 'In the battle, chance decides who strikes which enemy. The team with a survivor wins.',
  },
];

const MOST_LETTERS = 20;

/** For the prompt, which stays on a phone's screen. */
export function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MOST_LETTERS
    ? `${letters
        .slice(0, MOST_LETTERS - 1)
        .join('')
        .trimEnd()}…`
    : name;
}

/** `picker` is the name of whoever's turn it is, in a draft of two people. */
export function waitingFor(picker: string | undefined): Localized {
  if (picker === undefined) return { ru: 'Выбирает компьютер…', en: 'The computer is picking…' };
  return { ru: `Выбирает ${picker.replace(/…$/, '')}…`, en: `${picker} is picking…` };
}

/** `held` is the thing that the player has chosen and not yet given to anyone. */
export function promptFor(state: DraftState, held: number | undefined, picker: string | undefined): Localized {
  if (held === undefined) {
    const { ru, en } = state.phase === 'fighters' ? { ru: 'бойца', en: 'a fighter' } : { ru: 'вещь', en: 'a thing' };
    if (picker === undefined) return { ru: `Выберите ${ru}`, en: `Pick ${en}` };
    return { ru: `${picker}, выберите ${ru}`, en: `${picker}, pick ${en}` };
  }
  const { name } = itemAt(state.things, held);
  return { ru: `«${nameIn(name, 'ru')}» — кому?`, en: `Who gets the ${nameIn(name, 'en')}?` };
}

export function adviceOn(state: DraftState, move: DraftMove, win: number): Localized {
  const pick = localized((language) => {
    const named = (index: number): string => nameIn(itemAt(state.fighters, index).name, language);
    if (move.type === 'fighter') return named(move.fighter);
    const thing = nameIn(itemAt(state.things, move.thing).name, language);
    return language === 'ru'
      ? `${named(move.wearer)} получает вещь «${thing}»`
      : `${named(move.wearer)} gets the ${thing}`;
  });
  return {
    ru: `Лучший выбор: ${pick.ru}. Шанс победы — около ${formatPercent(win, 'ru', 0)}.`,
    en: `The best pick: ${pick.en}. Your chance to win is about ${formatPercent(win, 'en', 0)}.`,
  };
}
