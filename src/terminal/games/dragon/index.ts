import { dragon } from '../../../games/dragon/game.ts';
import { opponentOf } from '../../../games/dragon/looks.ts';
import { OPPONENTS } from '../../../games/dragon/opponents.ts';
import type { DuelEvent, DuelTypes } from '../../../games/dragon/types.ts';
import { MOVE_UNDONE, pendingEvents, type TerminalGame } from '../../play/stage.ts';
import { autopilotFor, duelCoaching, printReview } from './coaching.ts';
import { askDuelMove, moveName, printDuelHelp } from './controls.ts';
import { drawHealth, drawMoves, drawStats } from './drawing.ts';
import { drawDuellists } from './pictures.ts';

/** The height of the first screen. On a lower terminal the picture would push the title and the seed off it. */
const WITH_PICTURE = 32;
const BEAT = { playing: 150, watching: 350 };

function isOpening({ type }: DuelEvent): boolean {
  return type === 'round' || type === 'intent';
}

function isEnding({ type }: DuelEvent): boolean {
  return type === 'victory' || type === 'draw';
}

export const terminalDuel: TerminalGame<DuelTypes> = {
  rules: dragon,
  subtitle: ({ rules }) => (rules === 'tactics' ? { ru: ': тактика', en: ': tactics' } : undefined),
  stage({ screen, pace, takesMoves, isIntroduced }, game) {
    const { setup } = game;
    const tell = game.narrator(screen.language);
    const narrate = async (events: readonly DuelEvent[]): Promise<void> => {
      for (const { tone, text } of events.flatMap(tell)) {
        if (tone === 'heading') screen.rule(text);
        else screen.tell(tone, text);
        await pace.pause(takesMoves ? BEAT.playing : BEAT.watching);
      }
    };
    return {
      async open(session) {
        const hasRoom = isIntroduced || screen.fits(WITH_PICTURE + drawMoves(screen, setup).length);
        if (screen.isTerminal && screen.width >= 60 && hasRoom) screen.print(...drawDuellists(screen, setup), '');
        if (!isIntroduced) {
          screen.print(...drawStats(screen, setup), '');
          const opponent = opponentOf(setup.dragon);
          if (opponent) screen.paragraph('quip', OPPONENTS[opponent].character);
        }
        if (takesMoves) printDuelHelp(screen, setup);
        if (session.moves.length > 0 || isIntroduced) screen.print('', ...drawHealth(screen, setup, session.view()));
        await narrate(pendingEvents(session));
      },
      async show(events, session) {
        const deeds = events.filter((event) => !isOpening(event) && !isEnding(event));
        await narrate(events.filter(isOpening));
        if (deeds.length > 0) {
          const move = takesMoves ? undefined : session.moves.at(-1);
          if (move) screen.print(screen.colours.dim(`> ${moveName(screen, move)}`));
          await narrate(deeds);
          screen.print(...drawHealth(screen, setup, session.view()));
        }
        if (events.some(isEnding)) screen.print();
        await narrate(events.filter(isEnding));
      },
      undone: (session) => screen.print(screen.say(MOVE_UNDONE), ...drawHealth(screen, setup, session.view())),
      close: () => undefined,
    };
  },
  controls: {
    ask: (dialog, session) => askDuelMove(dialog, session.setup, session.view()),
    help(screen, { setup }) {
      screen.printAll(drawMoves(screen, setup));
      printDuelHelp(screen, setup);
    },
  },
  coach: duelCoaching,
  autopilot: autopilotFor,
  review: printReview,
};
