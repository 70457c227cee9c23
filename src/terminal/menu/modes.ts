import { localized } from '../../engine/language.ts';
import { OPPONENTS } from '../../games/dragon/opponents.ts';
import { OPPONENT_IDS } from '../../games/dragon/types.ts';
import type { ScenarioGame } from '../../scenario/types.ts';
import type { Item } from './prompts.ts';

const DIFFICULTIES = {
  whelp: { ru: 'легко', en: 'easy' },
  miser: { ru: 'средне', en: 'medium' },
  ancient: { ru: 'трудно', en: 'hard' },
};

/** The ways to play each game, as the flags that choose them. */
export const MODES: Readonly<Record<ScenarioGame, readonly Item<readonly string[]>[]>> = {
  lifeboat: [
    { value: [], label: { ru: 'Играть', en: 'Play' }, hint: { ru: 'правила из задания', en: "the exercise's rules" } },
    {
      value: ['--rules', 'voyage'],
      label: { ru: 'Плавание', en: 'The voyage' },
      hint: { ru: 'довезите всех до берега сквозь волны', en: 'bring everyone ashore through the waves' },
    },
  ],
  dragon: [
    { value: [], label: { ru: 'Играть', en: 'Play' }, hint: { ru: 'правила из задания', en: "the exercise's rules" } },
    {
      value: ['--rules', 'tactics'],
      label: { ru: 'Тактика', en: 'Tactics' },
      hint: { ru: 'дракон объявляет ход, щит ломается', en: 'the dragon announces its move, the shield breaks' },
    },
    ...OPPONENT_IDS.map((id) => ({
      value: ['--opponent', id],
      label: localized((language) => `  ${OPPONENTS[id].dragon.name[language]}, ${DIFFICULTIES[id][language]}`),
      hint: OPPONENTS[id].character,
    })),
    { value: ['--auto', '--review'], label: { ru: 'Смотреть, как играет компьютер', en: 'Watch the computer play' } },
  ],
  arena: [
    {
      value: [],
      label: { ru: 'Смотреть бой', en: 'Watch a battle' },
      hint: { ru: 'правила из задания', en: "the exercise's rules" },
    },
    { value: ['--elves'], label: { ru: 'Бой с эльфами', en: 'A battle with elves' } },
    {
      value: ['-'],
      label: { ru: 'Бой по списку имён', en: 'A battle from a list of names' },
      hint: { ru: 'введите или вставьте свои', en: 'type or paste your own' },
    },
    {
      value: ['--draft', '--level', 'easy'],
      label: { ru: 'Драфт против компьютера, легко', en: 'Draft against the computer, easy' },
      hint: { ru: 'наберите бойцов и вещи', en: 'pick fighters and things' },
    },
    { value: ['--draft'], label: { ru: 'Драфт против компьютера, трудно', en: 'Draft against the computer, hard' } },
  ],
};
