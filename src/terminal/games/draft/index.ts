import { formatPercent } from '../../../engine/format.ts';
import { itemAt } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { draft } from '../../../games/draft/game.ts';
import { teamOf, wearersOf } from '../../../games/draft/rules.ts';
import type { DraftMove, DraftState, DraftTypes } from '../../../games/draft/types.ts';
import { computerPick, draftHint } from '../../../play/draft-computer.ts';
import { bar } from '../../layout.ts';
import { type Hint, MOVE_UNDONE, type TerminalGame } from '../../play/stage.ts';
import type { Screen } from '../../screen.ts';
import { BattleView } from '../arena/battle-view.ts';
import { NUMBER_COLUMN } from '../arena/tables.ts';
import { listTeams } from './board.ts';
import { askPick, printDraftHelp } from './controls.ts';

const PICK_BEAT = 400;
const TIME_TO_READ = 2000;
const MOST_HINTS = 10;

const LEVEL_TITLES = {
  easy: { ru: ', лёгкий уровень', en: ', easy' },
  hard: { ru: ', трудный уровень', en: ', hard' },
};

/** The answers that make this pick, and the names they stand for. */
function pickCells(screen: Screen, state: DraftState, move: DraftMove): string[] {
  const fighter = (among: number[], index: number): string[] => [
    screen.colours.cyan(among.indexOf(index) + 1),
    nameIn(itemAt(state.fighters, index).name, screen.language),
  ];
  if (move.type === 'fighter') return fighter(teamOf(state, null), move.fighter);
  const thing = nameIn(itemAt(state.things, move.thing).name, screen.language);
  return [
    screen.colours.cyan(state.freeThings.indexOf(move.thing) + 1),
    thing,
    ...fighter(wearersOf(state), move.wearer),
  ];
}

function printHint(screen: Screen, { moves }: Hint<DraftTypes>, state: DraftState): void {
  // Each thing is shown once, with its best wearer.
  const seen = new Set<number>();
  const best = moves.filter(({ move }) => move.type === 'fighter' || seen.size < seen.add(move.thing).size);
  const rows = best
    .slice(0, MOST_HINTS)
    .map(({ move, win }) => [
      ...pickCells(screen, state, move),
      `≈${formatPercent(win, screen.language, 0)}`,
      bar(win, 15),
    ]);
  const named = (ru: string, en: string) => [NUMBER_COLUMN, { title: { ru, en }, shrinks: true }] as const;
  const columns = [
    ...(state.phase === 'things' ? named('вещь', 'thing') : []),
    ...named('боец', 'fighter'),
    { title: { ru: 'шанс', en: 'chance' }, align: 'right' } as const,
    {},
  ];
  screen.print(
    screen.say({ ru: 'Примерный шанс на победу после выбора:', en: 'The estimated chance to win after each pick:' }),
  );
  screen.printAll(screen.table(columns, rows));
}

export const terminalDraft: TerminalGame<DraftTypes> = {
  rules: draft,
  subtitle: ({ level, names }) => (names ? undefined : LEVEL_TITLES[level]),
  stage(context, game) {
    const { screen, pace, takesMoves } = context;
    const tell = game.narrator(screen.language);
    const battle = new BattleView<DraftTypes>(context, tell);
    return {
      open(session) {
        if (takesMoves) printDraftHelp(screen, session);
        if (session.status().kind === 'auto') battle.begin(session);
      },
      async show(events, session) {
        const [event] = events;
        if (event?.type === 'battle') {
          for (const { text } of tell(event)) screen.rule(text);
          screen.printAll(listTeams(screen, session.view(), session.setup.names));
          battle.begin(session);
          await pace.pause(TIME_TO_READ);
        } else if (event?.type === 'pick' || event?.type === 'equip') {
          for (const { tone, text } of tell(event)) screen.tell(tone, text);
          await pace.pause(PICK_BEAT);
        } else {
          await battle.show(events);
        }
      },
      undone: () => screen.print(screen.say(MOVE_UNDONE)),
      close(session) {
        const state = session.view();
        battle.end(session, [...teamOf(state, 'player'), ...teamOf(state, 'computer')], session.setup.names);
      },
    };
  },
  controls: { ask: (dialog, session) => askPick(dialog, session.view(), session.setup.names), help: printDraftHelp },
  coach: {
    hint(session) {
      const moves = draftHint(session);
      return { exact: false, best: itemAt(moves, 0).move, moves };
    },
    show: (screen, hint, session) => printHint(screen, hint, session.view()),
  },
  computerMove: computerPick,
};
