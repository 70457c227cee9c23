import { newSeed } from '../../engine/random.ts';
import { arenaDialAt, arenaStatDials } from './arena-dials.ts';
import { duelDialAt, duelDials } from './duel-dials.ts';
import type { Dial, Study } from './study.ts';

/** The setting at a path, ready to be measured at any value. Throws if the game has no such setting. */
export function dialAt(study: Study, path: string): Dial {
  const seed = study.seed ?? newSeed();
  return study.game === 'arena' ? arenaDialAt({ ...study, seed }, path) : duelDialAt({ ...study, seed }, path);
}

/** The stats that `worth` weighs. There is at least one. */
export function statDials(study: Study): Dial[] {
  const seed = study.seed ?? newSeed();
  return study.game === 'arena' ? arenaStatDials({ ...study, seed }) : duelDials({ ...study, seed });
}
