import { formatNumber } from '../../../engine/format.ts';
import { itemAt } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { tournament } from '../../../games/tournament/game.ts';
import { contestantIn } from '../../../games/tournament/stages.ts';
import { standingsOf } from '../../../games/tournament/standings.ts';
import type { TournamentTypes } from '../../../games/tournament/types.ts';
import { finish } from '../../../lab/odds.ts';
import { expectingPoints } from '../../../lab/tournament/chances.ts';
import type { Session } from '../../../play/session.ts';
import type { TerminalGame } from '../../play/stage.ts';
import type { Screen } from '../../screen.ts';

const STAGE_BEAT = 1500;

const COLUMNS = [
  { title: { ru: 'место', en: 'place' }, align: 'right' },
  { title: { ru: 'игрок', en: 'player' }, shrinks: true },
  { title: { ru: 'класс', en: 'class' }, shrinks: true },
  { title: { ru: 'очки', en: 'points' }, align: 'right' },
  { title: { ru: 'в среднем', en: 'expected' }, align: 'right' },
] as const;

function printStandings(screen: Screen, session: Session<TournamentTypes>): void {
  const [{ language }, { setup }, state] = [screen, session, session.view()];
  const expected = finish(expectingPoints(setup, state.rounds));
  const rows = standingsOf(state).map(({ player, place, points }) => {
    const { name, class: kind } = contestantIn(state, player);
    return [
      String(place),
      nameIn(name, language),
      kind === null ? '' : nameIn(itemAt(setup.classes, kind).name, language),
      formatNumber(points, language),
      formatNumber(expected.get(player) ?? 0, language, 1),
    ];
  });
  screen.print('');
  screen.printAll(screen.table(COLUMNS, rows));
}

/** A tournament is played on the site, so the terminal only tells it again. */
export const terminalTournament: TerminalGame<TournamentTypes> = {
  rules: tournament,
  stage({ screen, pace }, game) {
    const tell = game.narrator(screen.language);
    return {
      open: () => undefined,
      async show(events) {
        for (const { tone, text } of events.flatMap(tell)) {
          if (tone === 'heading') screen.rule(text);
          else screen.tell(tone, text);
        }
        if (events.some(({ type }) => type === 'match')) await pace.pause(STAGE_BEAT);
      },
      undone: () => undefined,
      close: (session) => printStandings(screen, session),
    };
  },
};
