import { useMemo } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import type { DuelTypes } from '../../games/dragon/types.ts';
import { counsel, type DuelCounsel, type DuelQuestion } from '../../play/duel-counsel.ts';
import { reviewDuel } from '../../play/review.ts';
import { type Job, useJob } from '../kit/use-job.ts';
import type { Coached } from '../table/driver.ts';

export const ESTIMATED: Localized = {
  ru: 'Дуэль слишком велика для точного расчёта: шансы приблизительные, а лучший ход выбран на глаз.',
  en: 'The duel is too large to solve exactly: the chances are estimates, and the best move is a rule of thumb.',
};

export const WORKING: Localized = { ru: 'Считаю шансы…', en: 'Working out the odds…' };

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

interface Wishes {
  readonly wantsBest?: boolean;
  readonly wantsChances: boolean;
  /** The duel may take seconds to solve, so a worker does it. */
  readonly isSlow: boolean;
}

/** The review of a duel that is over, or advice if it is wanted. Nothing is solved until then. */
export function useCounsel(game: Coached<DuelTypes>, { wantsBest, wantsChances, isSlow }: Wishes): Job<DuelCounsel> {
  const { sight } = game;
  const { setup, state, status } = sight;
  const isOver = status.kind === 'over';
  const isWanted = isOver ? state.round > 0 : wantsBest || wantsChances;
  const asked = useMemo((): { question?: DuelQuestion; answer?: DuelCounsel } => {
    if (!isWanted) return {};
    const question = { setup, state, wantsChances };
    if (isSlow) return { question: isOver ? { record: game.session.record() } : question };
    return { answer: isOver ? { review: reviewDuel(game.session) } : counsel(question) };
  }, [sight, isWanted, wantsChances && !isOver]);
  const job = useJob<DuelQuestion, DuelCounsel>(spawn, asked.question);
  return { ...job, answer: asked.answer ?? job.answer };
}
