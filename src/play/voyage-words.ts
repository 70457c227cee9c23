// What the voyage's coach says, on any screen.
import { formatCount, formatNumber } from '../engine/format.ts';
import { type Language, type Localized, localized } from '../engine/language.ts';
import { itemAt } from '../engine/lists.ts';
import { nameIn } from '../engine/names.ts';
import type { Line } from '../engine/narration.ts';
import { LIFEBOAT_COMMANDS } from '../games/lifeboat/commands.ts';
import type { LifeboatState } from '../games/lifeboat/types.ts';
import { formatChance, formatRoughChance, formatShift } from '../lab/chances.ts';
import type { VoyageMove } from '../lab/voyage/boat.ts';
import type { RatedVoyageMove, VoyageHint } from '../lab/voyage/pilot.ts';
import { DECISIVE, reckoningLines } from './review-parts.ts';
import type { ReviewedTurn, VoyageReview } from './review-voyage.ts';

export type { VoyageHint };

function seatsOf(move: VoyageMove): number[] {
  return move.type === 'fight' ? [move.attacker, move.target] : [move.seat];
}

/** A move as it is typed: "fight 3 6". */
export function orderText(move: VoyageMove, language: Language): string {
  return [LIFEBOAT_COMMANDS[move.type][language][0], ...seatsOf(move)].join(' ');
}

/** Whom it concerns: "Captain → Kid". */
export function orderNames(move: VoyageMove, seats: LifeboatState['seats'], language: Language): string {
  return seatsOf(move)
    .map((seat) => nameIn(seats[seat - 1]?.name ?? '', language))
    .join(' → ');
}

export function winText(win: number, exact: boolean, language: Language): string {
  return exact ? formatChance(win, language) : formatRoughChance(win, language);
}

export function meanSavedText(saved: number, exact: boolean, language: Language): string {
  if (!exact) return `≈${saved < 1000 ? formatNumber(saved, language, 1) : formatCount(Math.round(saved), language)}`;
  const whole = Math.round(saved);
  const rest = saved - whole;
  // What is not sure never shows as a whole number.
  return formatNumber(
    Math.abs(rest) < 1e-9 ? whole : whole + Math.sign(rest) * Math.max(0.01, Math.abs(rest)),
    language,
  );
}

/** The figure that the hint's goal is about. */
export function ratingText({ win, saved }: RatedVoyageMove, exact: boolean, language: Language): string {
  return saved === undefined ? winText(win, exact, language) : meanSavedText(saved, exact, language);
}

/** The advised move in one line. */
export function adviceText({ exact, goal, moves }: VoyageHint, seats: LifeboatState['seats']): Localized {
  const rated = itemAt(moves, 0);
  const words = {
    all: { ru: 'Доплывут все', en: 'All land' },
    most: { ru: 'Спасётся в среднем', en: 'Saved on average' },
  }[goal];
  return localized((language) => {
    const order = `${orderText(rated.move, language)} (${orderNames(rated.move, seats, language)})`;
    const advice = { ru: 'Совет', en: 'Advice' }[language];
    return `${advice}: ${order}. ${words[language]}: ${ratingText(rated, exact, language)}`;
  });
}

/** What a hint's figures are. A rule of thumb may give up where the search would not, so it speaks only for itself. */
export function goalText({ goal, exact }: VoyageHint): Localized {
  if (goal === 'all') {
    return {
      ru: 'Шанс довезти всех после хода, если дальше следовать подсказкам:',
      en: 'The chance to land everybody after each move, following the hints from then on:',
    };
  }
  const why = exact
    ? {
        ru: 'Всех уже не довезти, спасаем остальных.',
        en: 'Not everybody can land now, so the goal is to save the rest.',
      }
    : {
        ru: 'Тренер не рассчитывает довезти всех и спасает кого может.',
        en: 'The coach does not expect to land everybody, and saves whom it can.',
      };
  return {
    ru: `${why.ru} Сколько человек в среднем доплывёт после хода, если дальше следовать подсказкам:`,
    en: `${why.en} How many land on average after each move, following the hints:`,
  };
}

export function unratedText(exact: boolean): Localized {
  if (!exact) return { ru: 'Прочие ходы не оцениваются.', en: 'Other moves are not rated.' };
  return {
    ru: 'Прочие ходы не оцениваются: лечить и выручать дракой тренер предлагает только тех, у кого силы на исходе.',
    en: 'Other moves are not rated: the coach heals and fights only for those on their last strength.',
  };
}

export const ESTIMATED: Localized = {
  ru: 'Плавание слишком велико для точного расчёта: числа приблизительные, а ходы выбраны по простому правилу.',
  en: 'The voyage is too large to search: the figures are estimates, and the moves follow a rule of thumb.',
};

export function thinkingText(positions?: number): Localized {
  if (positions === undefined) return { ru: 'Тренер думает…', en: 'The coach is thinking…' };
  return {
    ru: `Тренер думает… Позиций: ${formatCount(positions, 'ru')}`,
    en: `The coach is thinking… ${formatCount(positions, 'en')} positions`,
  };
}

function verdict({ outcome, crew, saved, start, play, forfeited }: VoyageReview): Localized | undefined {
  if (outcome === 'unfinished') return undefined;
  const careless = -play >= DECISIVE || forfeited >= DECISIVE;
  if (saved === crew) {
    if (careless)
      return {
        ru: 'Все на берегу, несмотря на ошибки: море сжалилось.',
        en: 'All ashore despite the mistakes: the sea was kind.',
      };
    if (start < 0.5) return { ru: 'Хорошая игра и немного везения.', en: 'Good play, and some luck to go with it.' };
    return { ru: 'Заслуженная победа.', en: 'A well-earned win.' };
  }
  if (start < DECISIVE)
    return {
      ru: 'Шансов довезти всех почти не было с самого начала.',
      en: 'There was hardly a chance to land them all.',
    };
  if (-play > start / 2) return { ru: 'Дело не в волнах, а в ошибках.', en: 'The moves lost this one, not the waves.' };
  if (careless)
    return { ru: 'Не повезло, но и сыграть можно было лучше.', en: 'Bad luck, but it could have been played better.' };
  return { ru: 'Сыграно хорошо, но море было против.', en: 'Well played, but the sea was against it.' };
}

function mistake({ round, move, best, cost }: ReviewedTurn, language: Language): Localized {
  const [made, advised, shift] = [orderText(move, language), orderText(best, language), formatShift(-cost, language)];
  return {
    ru: `Ход ${round}: «${made}», а лучше было «${advised}» (${shift}).`,
    en: `Move ${round}: "${made}", where "${advised}" was better (${shift}).`,
  };
}

function forfeit({ forfeited }: VoyageReview): Localized | undefined {
  if (forfeited < DECISIVE) return undefined;
  return {
    ru: `Когда всех было уже не довезти, ошибки сократили среднее число спасённых на ${formatNumber(forfeited, 'ru', 1)}.`,
    en: `Once not everybody could land, mistakes cut the mean number saved by ${formatNumber(forfeited, 'en', 1)}.`,
  };
}

export function voyageReviewLines(review: VoyageReview, language: Language): Line[] {
  const words = {
    chance: { ru: 'Шанс довезти всех', en: 'Chance to land everybody' },
    warning: review.exact ? undefined : ESTIMATED,
    note: {
      ru: 'Шансы посчитаны для игры по подсказкам, до объявления очередной волны.',
      en: 'These chances are for following the hints, before the next wave is announced.',
    },
    otherMistake: forfeit(review),
    verdict: verdict(review),
    mistake: (round: ReviewedTurn) => mistake(round, language),
  };
  return reckoningLines(review, words, language);
}
