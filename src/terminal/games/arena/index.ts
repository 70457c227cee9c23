import { range } from '../../../engine/lists.ts';
import { arena } from '../../../games/arena/game.ts';
import type { ArenaTypes } from '../../../games/arena/types.ts';
import { printSeed, type TerminalGame } from '../../play/stage.ts';
import { abilitiesInPlay, printLegend } from './abilities.ts';
import { BattleView } from './battle-view.ts';
import { printArmoury, printRoster } from './tables.ts';

const TIME_TO_READ = { roster: 3000, armoury: 1500 };

export const terminalArena: TerminalGame<ArenaTypes> = {
  rules: arena,
  stage(context, game) {
    const { screen, pace } = context;
    const battle = new BattleView<ArenaTypes>(context, game.narrator(screen.language));
    return {
      async open(session) {
        const { things, fighters } = session.view();
        const abilities = abilitiesInPlay(session.setup);
        printLegend(screen, abilities);
        printRoster(screen, fighters, abilities.length > 0);
        pace.offerSkip();
        await pace.pause(TIME_TO_READ.roster);
        if (things.length > 0) {
          printArmoury(screen, things, context.wholeArmoury);
          await pace.pause(TIME_TO_READ.armoury);
        }
        screen.rule(screen.say({ ru: 'Бой', en: 'The battle' }));
        battle.begin(session);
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
