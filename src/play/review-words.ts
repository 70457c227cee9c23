import type { Language, Localized } from '../engine/language.ts';
import type { Line } from '../engine/narration.ts';
import type { DuelMove } from '../games/dragon/types.ts';
import { DUEL_COMMANDS } from '../games/dragon/words.ts';
import { formatShift } from '../lab/chances.ts';
import type { DuelReview, ReviewedRound } from './review.ts';
import { DECISIVE, reckoningLines } from './review-parts.ts';

function verdict({ outcome, start, play }: DuelReview): Localized | undefined {
  const careless = -play >= DECISIVE;
  if (outcome === 'hero') {
    if (careless)
      return {
        ru: 'Победа, несмотря на ошибки: выручили кости.',
        en: 'A win despite the mistakes: the dice were kind.',
      };
    if (start < 0.5) return { ru: 'Хорошая игра и немного везения.', en: 'Good play, and some luck to go with it.' };
    return { ru: 'Заслуженная победа.', en: 'A well-earned win.' };
  }
  if (outcome === 'draw') return { ru: 'Время вышло, а ничья — не победа.', en: 'Time ran out, and a draw is no win.' };
  if (outcome === 'unfinished') return undefined;
  if (start < DECISIVE)
    return { ru: 'Шансов почти не было с самого начала.', en: 'There was hardly a chance from the start.' };
  if (-play > start / 2)
    return { ru: 'Дело не в костях: бой проигран из-за ошибок.', en: 'The moves lost this one, not the dice.' };
  if (careless)
    return { ru: 'Не повезло, но и сыграть можно было лучше.', en: 'Bad luck, but it could have been played better.' };
  return { ru: 'Сыграно хорошо, но подвели кости.', en: 'Well played, but the dice were against it.' };
}

function mistake({ round, move, best, cost }: ReviewedRound, language: Language): Localized {
  const word = (command: DuelMove): string => DUEL_COMMANDS[command][language][0];
  const shift = formatShift(-cost, language);
  return {
    ru: `Раунд ${round}: «${word(move)}», а лучше было «${word(best)}» (${shift}).`,
    en: `Round ${round}: "${word(move)}", where "${word(best)}" was better (${shift}).`,
  };
}

const ESTIMATED = {
  ru: 'Дуэль слишком велика для точного расчёта: все шансы приблизительные.',
  en: 'The duel is too large to solve exactly, so every chance is an estimate.',
};

const ANNOUNCED = {
  ru: 'Шансы посчитаны до того, как противник объявил ход, а в подсказках — после.',
  en: "These chances are from before the dragon's announcement; a hint's are from after it.",
};

export function reviewLines(review: DuelReview, language: Language): Line[] {
  const words = {
    chance: { ru: 'Шанс на победу', en: 'Chance to win' },
    warning: review.exact ? undefined : ESTIMATED,
    note: review.announced ? ANNOUNCED : undefined,
    verdict: verdict(review),
    mistake: (round: ReviewedRound) => mistake(round, language),
  };
  return reckoningLines(review, words, language);
}
