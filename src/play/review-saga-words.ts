import type { Language, Localized } from '../engine/language.ts';
import { itemAt, sum } from '../engine/lists.ts';
import { nameIn } from '../engine/names.ts';
import type { Line } from '../engine/narration.ts';
import { DUEL_COMMANDS } from '../games/dragon/words.ts';
import { formatChance, formatPoints, formatRoughChance, formatShift } from '../lab/chances.ts';
import { DECISIVE } from './review-parts.ts';
import type { ReviewedStage, SagaMistake, SagaReview } from './review-saga.ts';
import { orderText } from './voyage-words.ts';

export const REVIEW_TITLE: Localized = { ru: 'Разбор: удача и игра', en: 'Review: luck and play' };

export const REVIEW_COLUMNS: readonly Localized[] = [
  { ru: 'этап', en: 'stage' },
  { ru: 'шанс', en: 'chance' },
  { ru: 'игра', en: 'play' },
  { ru: 'удача', en: 'luck' },
  { ru: 'итог', en: 'result' },
];

const LEGEND: Localized = {
  ru: 'Шанс — вероятность довезти всех или победить, если следовать подсказкам. Игра — сколько за весь этап отняли ваши решения, удача — сколько дали или отняли кости.',
  en: 'The chance is to land everybody, or to win, by following the hints. Play is what all your choices took from it along the way, and luck is what the dice gave or took.',
};

function resultOf({ stage, end }: ReviewedStage): Localized {
  if (stage === 'crossing') return end === 1 ? { ru: 'все', en: 'all' } : { ru: 'не все', en: 'not all' };
  return end === 1 ? { ru: 'победа', en: 'won' } : { ru: 'поражение', en: 'lost' };
}

/** A row under `REVIEW_COLUMNS`. */
export function stageCells(stage: ReviewedStage, language: Language): string[] {
  const { title, exact, start, play, luck } = stage;
  return [
    nameIn(title, language),
    exact ? formatChance(start, language, 1) : formatRoughChance(start, language),
    ...[play, luck].map((shift) => formatPoints(shift, language, exact ? 1 : 0)),
    resultOf(stage)[language],
  ];
}

function choicesOf(mistake: Exclude<SagaMistake, { type: 'draft' }>, language: Language): [made: string, best: string] {
  if (mistake.type === 'treasure') return [nameIn(mistake.move, language), nameIn(mistake.best, language)];
  if (mistake.type === 'lifeboat') return [orderText(mistake.move, language), orderText(mistake.best, language)];
  return [DUEL_COMMANDS[mistake.move][language][0], DUEL_COMMANDS[mistake.best][language][0]];
}

function mistakeText(mistake: SagaMistake, { stages }: SagaReview, language: Language): string {
  const title = nameIn(itemAt(stages, mistake.stage).title, language);
  if (mistake.type === 'draft') {
    const lost = `≈${formatShift(-mistake.cost, language, 0)}`;
    return {
      ru: `${title}: дружину можно было собрать сильнее (${lost}).`,
      en: `${title}: a stronger band could have been picked (${lost}).`,
    }[language];
  }
  const [made, best] = choicesOf(mistake, language);
  const round = 'round' in mistake ? mistake.round : 0;
  const when = {
    treasure: { ru: 'сокровище', en: 'the treasure' },
    lifeboat: { ru: `ход ${round}`, en: `move ${round}` },
    dragon: { ru: `раунд ${round}`, en: `round ${round}` },
  }[mistake.type][language];
  const where = `${title}, ${when}`;
  const shift = formatShift(-mistake.cost, language);
  return {
    ru: `${where}: «${made}», а лучше было «${best}» (${shift}).`,
    en: `${where}: "${made}", where "${best}" was better (${shift}).`,
  }[language];
}

function verdict({ outcome, stages }: SagaReview): Localized | undefined {
  const last = stages.at(-1);
  if (!last || outcome === 'unfinished') return undefined;
  const isCareless = (some: readonly ReviewedStage[]): boolean => -sum(some.map(({ play }) => play)) >= DECISIVE;
  const duels = stages.filter(({ stage }) => stage === 'duel');
  if (outcome === 'won') {
    if (isCareless(duels))
      return { ru: 'Ошибки были, но выручили кости.', en: 'There were slips, but the dice were kind.' };
    return { ru: 'Заслуженная победа.', en: 'A well-earned win.' };
  }
  if (-last.play > last.start / 2)
    return {
      ru: 'Дело не в костях: последний бой проигран из-за ошибок.',
      en: 'Your choices lost the last duel, not the dice.',
    };
  if (isCareless([last]))
    return {
      ru: 'Не повезло, но и последний бой можно было провести лучше.',
      en: 'Bad luck, but the last duel could have been played better.',
    };
  if (isCareless(stages.slice(0, -1)))
    return {
      ru: 'Последний бой проведён хорошо, но на пути к нему было что поправить.',
      en: 'The last duel was well played, but there were slips on the road to it.',
    };
  return { ru: 'Сыграно хорошо, но подвели кости.', en: 'Well played, but the dice were against it.' };
}

/** What stands under the table of stages, on any screen. */
export function sagaReviewLines(review: SagaReview, language: Language): Line[] {
  if (review.stages.length === 0) {
    return [{ tone: 'plain', text: { ru: 'Ни один этап ещё не пройден.', en: 'No stage is over yet.' }[language] }];
  }
  const said = verdict(review);
  const costliest = { ru: 'Самые дорогие решения', en: 'The costliest choices' }[language];
  return [
    { tone: 'miss', text: LEGEND[language] },
    ...(review.mistakes.length > 0 ? [{ tone: 'heading', text: costliest } as const] : []),
    ...review.mistakes.map((mistake) => ({ tone: 'wound', text: mistakeText(mistake, review, language) }) as const),
    ...(said ? [{ tone: 'quip', text: said[language] } as const] : []),
  ];
}
