import { formatCount } from '../../engine/format.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Screen } from '../screen.ts';
import { printArenaOdds } from './odds-arena.ts';
import { printDuelOdds } from './odds-dragon.ts';
import { type LabFlags, loadStudy } from './study.ts';

/** Lengths have a long tail, so a tenth of the cap on average already puts some fights past it. */
const NEAR_THE_CAP = LIMITS.turns / 10;

export async function runOdds(screen: Screen, game: string, files: string[], flags: LabFlags): Promise<void> {
  const study = await loadStudy(screen, game, files, flags);
  const json = flags.json === true;
  const length = study.game === 'arena' ? printArenaOdds(screen, study, json) : printDuelOdds(screen, study, json);
  if (length < NEAR_THE_CAP) return;
  screen.warn({
    ru: `Бой очень долгий. В игре после ${formatCount(LIMITS.turns, 'ru')} раундов или ударов объявляется ничья, а расчёт этого предела не учитывает.`,
    en: `The fight is very long. A played one is a draw after ${formatCount(LIMITS.turns, 'en')} rounds or blows, and these odds ignore that cap.`,
  });
}
