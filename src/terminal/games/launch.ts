import { TiltyardError } from '../../engine/errors.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Policy } from '../../lab/duel/policy.ts';
import type { AnySession } from '../../play/records.ts';
import type { Session } from '../../play/session.ts';
import { GameRun, type RunOptions, type ShowFlags } from '../play/run-game.ts';
import type { TerminalGame } from '../play/stage.ts';
import type { Screen } from '../screen.ts';
import { terminalArena } from './arena/index.ts';

export interface LaunchOptions extends ShowFlags {
  readonly mode: 'play' | 'replay';
  readonly save?: string;
  /** A duel plays itself by this policy. */
  readonly auto?: Policy;
  /** A duel is reviewed even if nobody played it just now. */
  readonly review?: boolean;
}

/** Runs a session on the terminal. A game that takes moves loads its screens now; the arena's start with the command. */
export async function launch(screen: Screen, session: AnySession, options: LaunchOptions): Promise<void> {
  const run = <T extends GameTypes>(game: TerminalGame<T>, of: Session<T>, more: RunOptions<T> = {}): Promise<void> =>
    new GameRun(screen, game, of, { ...options, ...more })[options.mode]();

  if (session.id !== 'dragon' && (options.review || options.auto)) {
    const flag = options.review ? '--review' : '--auto';
    throw new TiltyardError('unsupported', {
      ru: `Флаг ${flag} есть только у дуэли, а это запись игры «${session.game.title.ru}».`,
      en: `${flag} is for a duel, and this is a record of ${session.game.title.en}.`,
    });
  }
  if (session.id !== 'arena' && options.armoury) {
    throw new TiltyardError('unsupported', {
      ru: `Флаг --armoury есть только у арены, а это запись игры «${session.game.title.ru}».`,
      en: `--armoury is for the arena, and this is a record of ${session.game.title.en}.`,
    });
  }
  switch (session.id) {
    case 'lifeboat':
      return run((await import('./lifeboat/index.ts')).terminalLifeboat, session);
    case 'arena':
      return run(terminalArena, session);
    case 'draft':
      return run((await import('./draft/index.ts')).terminalDraft, session);
    case 'dragon': {
      const [{ terminalDuel }, { autopilotFor, printReview }] = await Promise.all([
        import('./dragon/index.ts'),
        import('./dragon/coaching.ts'),
      ]);
      const playedByHand = options.mode === 'play' && !options.auto && !options.json;
      return run(terminalDuel, session, {
        autopilot: options.auto && autopilotFor(screen, session.setup, options.auto),
        epilogue() {
          const justEnded = playedByHand && session.outcome !== 'unfinished' && session.moves.length > 0;
          if (options.review || justEnded) printReview(screen, session, options.json);
        },
      });
    }
  }
}
