import type { DraftTypes } from '../../src/games/draft/types.ts';
import { simulateArena } from '../../src/lab/simulate.ts';
import { computerPick } from '../../src/play/draft-computer.ts';
import type { Session } from '../../src/play/session.ts';

/** Plays on with `hard` for both sides, and gives the player's chance in that battle, entered in the lab as teams. */
export function hardDraftChance(session: Session<DraftTypes>, runs: number): number {
  while (session.status().kind === 'choose') session.play(computerPick(session, 'hard'));
  const fighters = session
    .view()
    .fighters.flatMap(({ name, class: kind, base, things, side }) =>
      side ? [{ name, class: kind, ...base, things, team: side }] : [],
    );
  return simulateArena({ pack: 'heroes', fighters }, { seed: 'check', runs }).teams?.player?.p ?? Number.NaN;
}
