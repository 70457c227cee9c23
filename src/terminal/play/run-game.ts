import type { GameTypes } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import { cleanText } from '../../engine/names.ts';
import type { Session } from '../../play/session.ts';
import { INTERRUPTED } from '../exit.ts';
import { commandLine } from '../invocation.ts';
import type { Screen } from '../screen.ts';
import { Dialog, Leave } from './dialog.ts';
import { Input } from './input.ts';
import { jsonStage, printJson } from './json-stage.ts';
import { Pace } from './pace.ts';
import { Saver } from './saver.ts';
import type { Stage, TerminalGame } from './stage.ts';

export interface ShowFlags {
  readonly json?: boolean;
  readonly fast?: boolean;
  readonly armoury?: boolean;
}

export interface RunOptions<T extends GameTypes> extends ShowFlags {
  readonly save?: string;
  /** Makes the player's moves, when the game plays itself. */
  readonly autopilot?: (session: Session<T>) => T['move'];
  /** Runs after the last event and before the stage closes. */
  readonly epilogue?: () => void;
}

/** One game on the terminal or in a pipe, from its first screen to its last. */
export class GameRun<T extends GameTypes> {
  private readonly screen: Screen;
  /** Where the player is spoken to. It is stderr while stdout carries JSON. */
  private readonly talk: Screen;
  private readonly game: TerminalGame<T>;
  private readonly session: Session<T>;
  private readonly options: RunOptions<T>;
  private readonly input: Input;
  private readonly pace: Pace;

  constructor(screen: Screen, game: TerminalGame<T>, session: Session<T>, options: RunOptions<T>) {
    this.screen = screen;
    this.talk = options.json ? screen.aside() : screen;
    this.game = game;
    this.session = session;
    this.options = options;
    this.input = new Input(this.talk);
    this.pace = new Pace(screen, this.input, !options.fast && !options.json);
  }

  play(): Promise<void> {
    const { session, options, input } = this;
    const onTerminal = this.screen.isTerminal && process.stdin.isTTY === true;
    const saver = new Saver(this.screen, session, options.save, onTerminal);
    const stage = this.stage(!options.autopilot);
    const dialog = new Dialog(this.talk, input, !options.json || input.isInteractive, {
      help: () => this.game.controls?.help(this.talk, session),
      hint: () => this.hint(),
      beforeWaiting: () => {
        this.screen.flush();
        return saver.trySave();
      },
    });
    return this.restoringTerminal(async () => {
      await saver.save();
      await stage.open(session);
      if (options.autopilot) this.pace.offerSkip();
      let playing = true;
      while (playing && !input.interrupted && session.outcome === 'unfinished') {
        playing = await this.turn(stage, dialog, saver);
      }
      this.finish(stage);
      await saver.save();
      this.sayGoodbye(saver);
    });
  }

  replay(): Promise<void> {
    const stage = this.stage(false);
    return this.restoringTerminal(async () => {
      await stage.open(this.session.restarted());
      if (this.session.moves.length > 0) this.pace.offerSkip();
      for (const { events, session } of this.session.history()) {
        await stage.show(events, session);
        await this.pace.pause(0);
        if (this.input.interrupted) return;
      }
      this.finish(stage);
      if (this.session.outcome === 'unfinished' && !this.options.json) {
        this.say({ ru: 'На этом запись кончается: игра не закончена.', en: 'The record ends here, unfinished.' });
      }
    });
  }

  private stage(takesMoves: boolean): Stage<T> {
    const { screen, pace, options } = this;
    if (options.json) return jsonStage(screen);
    return this.game.stage({ screen, pace, takesMoves, wholeArmoury: options.armoury === true }, this.session);
  }

  private async restoringTerminal(run: () => Promise<void>): Promise<void> {
    try {
      await run();
    } finally {
      this.input.close();
      this.talk.flush();
      if (this.input.interrupted) process.exitCode = INTERRUPTED;
    }
  }

  /** False when the player leaves. */
  private async turn(stage: Stage<T>, dialog: Dialog, saver: Saver<T>): Promise<boolean> {
    const { session } = this;
    try {
      const events = session.status().kind === 'auto' ? session.step() : await this.move(dialog, saver);
      await stage.show(events, session);
      await this.pace.pause(0);
    } catch (error) {
      if (!(error instanceof Leave)) throw error;
      if (error.to === 'quit') return false;
      if (error.to === 'cancel') this.say({ ru: 'Отменено.', en: 'Cancelled.' });
      else if (session.undo()) stage.undone(session);
      else this.say({ ru: 'Возвращать нечего: ходов ещё не было.', en: 'There is no move to undo yet.' });
    }
    return true;
  }

  private async move(dialog: Dialog, saver: Saver<T>): Promise<T['event'][]> {
    const { session, game, options } = this;
    const status = session.status();
    const machine = status.kind === 'choose' && status.by === 'computer' ? game.computerMove : options.autopilot;
    while (true) {
      const played = session.play(machine ? machine(session) : await game.controls?.ask(dialog, session));
      if (played.ok) {
        if (!machine && this.input.isInteractive) await saver.trySave();
        return played.events;
      }
      if (machine) throw new Error(`The computer chose a refused move: ${played.refusal.reason}`);
      dialog.refuse(session.game.explain(played.refusal, this.talk.language));
    }
  }

  private hint(): void {
    const { coach } = this.game;
    if (!coach) {
      this.say({ ru: 'Подсказки есть в дуэли и в драфте.', en: 'Hints are for a duel or a draft.' });
      return;
    }
    const hint = coach.hint(this.session);
    if (this.options.json) printJson(this.screen, { type: 'hint', ...hint });
    else coach.show(this.screen, hint, this.session);
  }

  private finish(stage: Stage<T>): void {
    if (!this.input.interrupted) this.options.epilogue?.();
    stage.close(this.session);
  }

  private sayGoodbye(saver: Saver<T>): void {
    if (this.options.json) return;
    const path = saver.shownPath;
    if (this.session.outcome !== 'unfinished') {
      if (path) this.say({ ru: `Запись сохранена: ${cleanText(path)}`, en: `The record is saved: ${cleanText(path)}` });
    } else if (saver.isSaved) {
      const command = commandLine(path ? ['resume', path] : ['resume']);
      // Not wrapped, so that the command can be copied whole.
      this.talk.print(
        this.talk.say({
          ru: `Игра не закончена, но сохранена. Продолжить: ${command}`,
          en: `The game is unfinished, but saved. To carry on: ${command}`,
        }),
      );
    } else {
      this.say({ ru: 'Игра не закончена. До встречи!', en: 'The game is unfinished. See you!' });
    }
  }

  private say(text: Localized): void {
    this.talk.tell({ tone: 'plain', text: this.talk.say(text) });
  }
}
