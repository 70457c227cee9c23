import type { Localized } from '../../engine/language.ts';
import type { DuelRules } from '../../games/dragon/types.ts';

const SHARED: readonly Localized[] = [
  {
    ru: 'Первым ходит герой. Урон — это сила плюс оружие минус защита противника.',
    en: "The hero moves first. Damage is strength plus weapon, less the other side's defence.",
  },
  {
    ru: 'Дракон спит, бьёт когтями или дышит огнём. Урон от огня вдвое больше силы дракона, и защита тут не спасает.',
    en: 'The dragon sleeps, claws or spits fire. Fire deals twice its strength, whatever the defence.',
  },
  {
    ru: 'Поднятый щит на один раунд усиливает защиту и целиком гасит огонь.',
    en: 'The shield adds to the defence for one round, and stops fire entirely.',
  },
];

export const DUEL_RULES_TEXT: Readonly<Record<DuelRules, readonly Localized[]>> = {
  classic: SHARED,
  tactics: [
    ...SHARED,
    {
      ru: 'Дракон объявляет ход заранее. Каждый принятый удар отнимает у щита единицу прочности.',
      en: "The dragon announces its move. Each strike that meets the shield uses one of the shield's blocks.",
    },
    { ru: 'Замах бьёт вдвое сильнее атаки, но попадает реже.', en: 'A heavy blow deals double, but lands less often.' },
  ],
};
