import type { Game, GameTypes } from '../../engine/game.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { excerpt, type Name, toJsonIn } from '../../engine/names.ts';
import type { Policy } from '../../lab/duel/policy.ts';
import type { SagaPolicy } from '../../play/saga-coach.ts';
import type { Session } from '../../play/session.ts';
import { bar, table } from '../layout.ts';
import type { Screen } from '../screen.ts';
import type { Dialog } from './dialog.ts';
import type { Pace } from './pace.ts';

/** Each game's command offers its own. */
export type AutoPolicy = Policy | SagaPolicy;

/** Shows one game as it goes: in words and pictures, or as JSON. */
export interface Stage<T extends GameTypes> {
  open(session: Session<T>): Promise<void> | void;
  /** `session` stands just after the events. */
  show(events: readonly T['event'][], session: Session<T>): Promise<void> | void;
  undone(session: Session<T>): Promise<void> | void;
  close(session: Session<T>): Promise<void> | void;
}

export interface StageContext {
  readonly screen: Screen;
  readonly pace: Pace;
  /** False in a replay, or while the game plays itself. */
  readonly takesMoves: boolean;
  /** The game plays itself. */
  readonly isAuto: boolean;
  readonly wholeArmoury: boolean;
  /** A larger game has already shown who fights. */
  readonly isIntroduced?: boolean;
  /** What a larger game has to say of a castaway. */
  readonly remarkOn?: (name: Name) => string;
}

export interface Hint<T extends GameTypes> {
  readonly exact: boolean;
  readonly best: T['move'];
  readonly moves: readonly { readonly move: T['move']; readonly win: number }[];
}

/** All that the terminal knows about one game. */
export interface TerminalGame<T extends GameTypes> {
  readonly rules: Game<T>;
  /** What follows the game's name in its title. */
  subtitle?(setup: T['setup']): Localized | undefined;
  stage(context: StageContext, session: Session<T>): Stage<T>;
  /** Absent where the player never chooses. */
  readonly controls?: {
    ask(dialog: Dialog, session: Session<T>): Promise<T['move']>;
    help(screen: Screen, session: Session<T>): void;
    /** Whether the game's next step would push unread lines off the screen. */
    waitsForEnter?(session: Session<T>): boolean;
  };
  readonly coach?: {
    hint(session: Session<T>, screen: Screen): Hint<T>;
    show(screen: Screen, hint: Hint<T>, session: Session<T>): void;
  };
  /** Whether these rules have no use for the hints, the autopilot and the review. */
  isUncoached?(setup: T['setup']): boolean;
  computerMove?(session: Session<T>): T['move'];
  /** Makes the player's moves, for `--auto`. */
  autopilot?(screen: Screen, setup: T['setup'], policy: AutoPolicy): (session: Session<T>) => T['move'];
  review?(screen: Screen, session: Session<T>, json?: boolean): void;
  /** More for the last line of JSON. */
  summary?(session: Session<T>, language: Language): object;
}

export const MOVE_UNDONE = { ru: 'Ход взят назад.', en: 'The move is undone.' };

export function printSeed(screen: Screen, seed: string): void {
  screen.paragraph('plain', `${screen.say({ ru: 'Код игры', en: 'Seed' })} (--seed): ${excerpt(seed)}`);
}

/** The top of every game's first screen. */
export function printTitle(screen: Screen, title: string, seed: string): void {
  screen.rule(title, '═');
  printSeed(screen, seed);
  screen.print(
    screen.colours.dim(screen.say({ ru: 'To play in English, add --lang en', en: 'In Russian: --lang ru' })),
    '',
  );
}

/** A two-column list of commands and what they do. */
export function printCommands(screen: Screen, rows: readonly (readonly [command: string, effect: string])[]): void {
  const painted = rows.map(([command, effect]) => [screen.colours.cyan(command), effect]);
  const [, ...lines] = table([{}, { shrinks: true }], painted, screen.width - 2);
  screen.printAll(lines.map((line) => `  ${line}`));
}

/** What the game did by itself before the choice at which it was saved, such as announcing a wave. */
export function pendingEvents<T extends GameTypes>(session: Session<T>): T['event'][] {
  if (session.status().kind !== 'choose') return [];
  let pending: T['event'][] = [];
  for (const { move, events } of session.history()) pending = move === undefined ? [...pending, ...events] : [];
  return pending;
}

export function healthBar(screen: Screen, hp: number, full: number, width: number): string {
  const { green, yellow, red } = screen.colours;
  const share = hp / full;
  return (share > 0.5 ? green : share > 0.25 ? yellow : red)(bar(share, width));
}

export function printJson(screen: Screen, value: object): void {
  screen.print(toJsonIn(value, screen.language));
}

/** One object a line: the start, the events, the end. */
export function jsonStage<T extends GameTypes>(screen: Screen, game: TerminalGame<T>): Stage<T> {
  return {
    open: (session) =>
      printJson(screen, { type: 'start', seed: session.seed, game: session.id, state: session.view() }),
    show: (events) => {
      for (const event of events) printJson(screen, event);
    },
    undone: (session) => printJson(screen, { type: 'undo', state: session.view() }),
    close: (session) =>
      printJson(screen, {
        type: 'end',
        outcome: session.outcome,
        ...game.summary?.(session, screen.language),
        state: session.view(),
      }),
  };
}
