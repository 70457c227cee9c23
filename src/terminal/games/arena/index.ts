import { range } from '../../../engine/lists.ts';
import type { ArenaTypes } from '../../../games/arena/types.ts';
import { printSeed, printTitle, type TerminalGame } from '../../play/stage.ts';
import { BattleView } from './battle-view.ts';
import { listArmoury, printRoster } from './tables.ts';

const TIME_TO_READ = { title: 800, armoury: 2000, roster: 2500 };

export const terminalArena: TerminalGame<ArenaTypes> = {
  stage(context, game) {
    const { screen, pace } = context;
    const battle = new BattleView<ArenaTypes>(context, game.narrator(screen.language));
    return {
      async open(session) {
        const { things, fighters } = session.view();
        printTitle(screen, screen.say(session.game.title), session.seed);
        if (things.length > 0) {
          // The armoury is taller than a terminal, so it rolls past instead of being skipped unseen.
          pace.offerSkip();
          screen.rule(screen.say({ ru: 'Оружейная, по возрастанию защиты', en: 'The armoury, by protection' }));
          await pace.pause(TIME_TO_READ.title);
          await pace.scroll(listArmoury(screen, things), TIME_TO_READ.armoury);
        }
        printRoster(screen, fighters);
        screen.rule(screen.say({ ru: 'Бой', en: 'The battle' }));
        battle.begin(session);
        await pace.pause(TIME_TO_READ.roster);
      },
      show: (events) => battle.show(events),
      undone: () => undefined,
      close(session) {
        battle.end(session, range(session.setup.fighters.length));
        // The title has long since scrolled away.
        if (screen.isTerminal) printSeed(screen, session.seed);
      },
    };
  },
};
