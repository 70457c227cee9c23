import type { Localized } from '../../engine/language.ts';
import { allMoves, hasOwnMoves } from '../../games/dragon/monster.ts';
import type { DuelSetup } from '../../games/dragon/types.ts';

/** The rules that bear on this duel, a point each. */
export function rulesText({ rules, dragon }: DuelSetup): Localized[] {
  const moves = allMoves(dragon);
  const isTactics = rules === 'tactics';
  const who = hasOwnMoves(dragon) ? { ru: 'Противник', en: 'The monster' } : { ru: 'Дракон', en: 'The dragon' };
  const points = [
    {
      ru: 'Первым ходит герой. Урон — это сила плюс оружие минус защита противника.',
      en: "The hero moves first. Damage is strength plus weapon, less the other side's defence.",
    },
    !dragon.moves && {
      ru: `${who.ru} спит, бьёт когтями или дышит огнём. Урон от огня вдвое больше силы дракона, и защита тут не спасает.`,
      en: `${who.en} sleeps, claws or spits fire. Fire deals twice its strength, whatever the defence.`,
    },
    moves.length > 0 && {
      ru: 'У противника свои ходы, каждый со своим шансом. Их урон показан уже за вычетом защиты героя.',
      en: "The monster has its own moves, each with its chance. Their damage is shown after the hero's defence.",
    },
    dragon.moves && !moves.some(({ fire }) => fire)
      ? { ru: 'Поднятый щит на один раунд усиливает защиту.', en: 'The shield adds to the defence for one round.' }
      : {
          ru: `Поднятый щит на один раунд усиливает защиту и целиком гасит огонь${dragon.moves ? ' и чары' : ''}.`,
          en: `The shield adds to the defence for one round, and stops fire ${dragon.moves ? 'and magic ' : ''}entirely.`,
        },
    moves.some(({ guard }) => guard) && {
      ru: 'Когда противник закрывается, удары героя в этом раунде слабее, а когда открывается — сильнее.',
      en: "In a round when the monster is guarded the hero's blows do less, and when it is open they do more.",
    },
    dragon.phases && {
      ru: 'Засечка на полосе здоровья — начало новой фазы: с неё у противника другие ходы.',
      en: 'A notch on the life bar begins a new phase, in which the monster has other moves.',
    },
    isTactics && {
      ru: `${who.ru} объявляет ход заранее. Каждый принятый удар отнимает у щита единицу прочности.`,
      en: `${who.en} announces its move. Each strike that meets the shield uses one of the shield's blocks.`,
    },
    isTactics && {
      ru: 'Замах бьёт вдвое сильнее атаки, но попадает реже.',
      en: 'A heavy blow deals double, but lands less often.',
    },
  ];
  return points.filter((point) => !!point);
}
