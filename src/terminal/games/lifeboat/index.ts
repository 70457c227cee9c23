import { countEn, countRu } from '../../../engine/format.ts';
import type { Localized } from '../../../engine/language.ts';
import { keysOf } from '../../../engine/lists.ts';
import { LIFEBOAT_COMMANDS } from '../../../games/lifeboat/commands.ts';
import { lifeboat } from '../../../games/lifeboat/game.ts';
import type { LifeboatEvent, LifeboatMove, LifeboatSetup, LifeboatTypes } from '../../../games/lifeboat/types.ts';
import type { Session } from '../../../play/session.ts';
import { orderText } from '../../../play/voyage-words.ts';
import { MOVE_UNDONE, pendingEvents, printCommands, type TerminalGame } from '../../play/stage.ts';
import type { Screen } from '../../screen.ts';
import { autopilotFor, hintFor, printHint, printReview } from './coaching.ts';
import { askLifeboatMove } from './controls.ts';
import { drawBoat } from './drawing.ts';

const REPLAY_BEAT = 900;

const EFFECTS: Record<LifeboatMove['type'], Localized> = {
  add: { ru: 'посадить новичка на новое место', en: 'seat a newcomer at the stern' },
  fight: { ru: 'кто не слабее, тот меняется местами с соперником', en: 'swap seats, if the attacker is no weaker' },
  row: { ru: 'сила −1; на нуле гребец падает за борт', en: 'strength −1; at 0 the rower goes overboard' },
  heal: { ru: 'сила +1', en: 'strength +1' },
};

function printHelp(screen: Screen, { rules, shore }: LifeboatSetup): void {
  const voyage = rules === 'voyage';
  if (voyage) {
    screen.paragraph('plain', {
      ru: `Довезите всех: до берега ${countRu(shore, 'гребок', 'гребка', 'гребков')}. Объявленная волна отнимет единицу силы у того, кто окажется на этом месте после вашего хода. Места 1 и 2 сухие, а чем ближе к корме, тем чаще волны.`,
      en: `Bring everyone ashore, ${countEn(shore, 'stroke')} away. An announced wave takes 1 strength from whoever sits in its seat after your move. Seats 1 and 2 are dry; the nearer the stern, the likelier a wave.`,
    });
  }
  const cost = screen.say({ ru: ', тратит припас', en: ', uses a provision' });
  printCommands(
    screen,
    keysOf(EFFECTS)
      .filter((command) => !voyage || command !== 'add')
      .map((command) => [
        LIFEBOAT_COMMANDS[command][screen.language][0],
        screen.say(EFFECTS[command]) + (voyage && command === 'heal' ? cost : ''),
      ]),
  );
  const notes = [
    {
      ru: 'Можно сразу с ответами: «драться 3 1», «грести боцман».',
      en: 'A command may carry its answers: "fight 3 1", "row bosun".',
    },
    {
      ru: `В любой момент: помощь, ${voyage ? 'подсказка, ' : ''}отмена, назад (вернуть ход), выход.`,
      en: `At any prompt: help, ${voyage ? 'hint, ' : ''}cancel, undo, quit.`,
    },
  ];
  for (const note of notes) screen.paragraph('miss', note);
}

export const terminalLifeboat: TerminalGame<LifeboatTypes> = {
  rules: lifeboat,
  subtitle: ({ rules }) => (rules === 'voyage' ? { ru: ': плавание', en: ': the voyage' } : undefined),
  stage({ screen, pace, takesMoves, isAuto, remarkOn }, game) {
    const tell = game.narrator(screen.language);
    const show = (events: readonly LifeboatEvent[], session: Session<LifeboatTypes>): void => {
      for (const { tone, text } of events.flatMap(tell)) screen.tell(tone, text);
      // In a voyage the sea speaks next, and the boat is drawn once, with the wave.
      if (session.status().kind !== 'auto') screen.printAll(['', ...drawBoat(screen, session.view(), remarkOn), '']);
    };
    return {
      open(session) {
        if (takesMoves) printHelp(screen, session.setup);
        if (takesMoves && session.setup.rules === 'voyage') screen.print();
        show(pendingEvents(session), session);
      },
      async show(events, session) {
        const move = isAuto && session.status().kind !== 'choose' ? session.moves.at(-1) : undefined;
        if (move && move.type !== 'add') screen.print(screen.colours.dim(`> ${orderText(move, screen.language)}`));
        show(events, session);
        if (!takesMoves) await pace.pause(REPLAY_BEAT);
      },
      undone(session) {
        screen.print(screen.say(MOVE_UNDONE));
        show([], session);
      },
      close: () => undefined,
    };
  },
  controls: {
    ask: (dialog, session) => askLifeboatMove(dialog, session.view()),
    help: (screen, session) => printHelp(screen, session.setup),
  },
  isUncoached: ({ rules }) => rules !== 'voyage',
  coach: { hint: hintFor, show: printHint },
  autopilot: autopilotFor,
  review: printReview,
};
