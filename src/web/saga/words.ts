import { type Localized, localized } from '../../engine/language.ts';
import { dayOf } from '../../games/saga/daily.ts';
import { LAIRS } from '../../games/saga/rules.ts';
import type { SagaState } from '../../games/saga/types.ts';
import { CROSSING, GLORY_RULE, SAGA_RULES, TOURNAMENT } from '../../games/saga/words.ts';

export const DAILY: Localized = { ru: 'Сага дня', en: "The day's saga" };

export const STAKES: Localized = {
  ru: 'Соберите дружину и победите: тогда сокровища в пути будут заговорёнными.',
  en: 'Raise a band and win, and every treasure on your road will be charmed.',
};

export const ALL_RULES = {
  title: { ru: 'Правила саги', en: 'The rules of the saga' },
  points: [...Object.values(SAGA_RULES), GLORY_RULE],
};

/** Where the hero is. It names no monster. */
export function whereabouts({ stage, lair }: SagaState): Localized {
  if (stage === 'prologue') return { ru: 'Начало', en: 'The beginning' };
  if (stage === 'crossing') return CROSSING;
  if (stage === 'tournament') return TOURNAMENT;
  return { ru: `Чудище ${lair + 1} из ${LAIRS}`, en: `Monster ${lair + 1} of ${LAIRS}` };
}

/** For "My games". */
export function aboutSaga(state: SagaState, seed: string): Localized {
  return localized((language) => {
    const place = whereabouts(state)[language].toLowerCase();
    return dayOf(seed) ? `${place} (${DAILY[language].toLowerCase()})` : place;
  });
}
