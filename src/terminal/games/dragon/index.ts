import { nameIn } from '../../../engine/names.ts';
import { dragon } from '../../../games/dragon/game.ts';
import { OPPONENTS } from '../../../games/dragon/opponents.ts';
import type { DuelEvent, DuelTypes } from '../../../games/dragon/types.ts';
import { MOVE_UNDONE, pendingEvents, printTitle, type TerminalGame } from '../../play/stage.ts';
import { autopilotFor, duelCoaching, printReview } from './coaching.ts';
import { askDuelMove, moveName, printDuelHelp } from './controls.ts';
import { drawDuellists, drawHealth, drawStats } from './drawing.ts';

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
  stage({ screen, pace, takesMoves }, game) {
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
        const mode = setup.rules === 'tactics' ? screen.say({ ru: ': тактика', en: ': tactics' }) : '';
        printTitle(screen, screen.say(session.game.title) + mode, session.seed);
        if (screen.isTerminal && screen.width >= 60 && screen.fits(WITH_PICTURE))
          screen.print(...drawDuellists(screen), '');
        screen.print(...drawStats(screen, setup), '');
        const opponent = Object.values(OPPONENTS).find(
          ({ dragon }) => dragon.name.ru === nameIn(setup.dragon.name, 'ru'),
        );
        if (opponent) screen.paragraph('quip', opponent.character);
        if (takesMoves) printDuelHelp(screen, setup);
        if (session.moves.length > 0) screen.print('', ...drawHealth(screen, setup, session.view()));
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
    help: (screen, session) => printDuelHelp(screen, session.setup),
  },
  coach: duelCoaching,
  autopilot: autopilotFor,
  review: printReview,
};
