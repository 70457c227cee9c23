import { TiltyardError } from '../../engine/errors.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import { cleanText } from '../../engine/names.ts';
import type { GameId } from '../../games/registry.ts';
import type { AnySession } from '../../play/records.ts';
import type { Session } from '../../play/session.ts';
import { INTERRUPTED } from '../exit.ts';
import { terminalGame } from '../games/table.ts';
import { commandLine } from '../invocation.ts';
import type { Screen } from '../screen.ts';
import { working } from '../status.ts';
import { Dialog, Leave } from './dialog.ts';
import { Input } from './input.ts';
import { Pace } from './pace.ts';
import { Saver } from './saver.ts';
import { type AutoPolicy, jsonStage, printJson, printTitle, type Stage, type TerminalGame } from './stage.ts';

export interface RunFlags {
  readonly json?: boolean;
  readonly fast?: boolean;
  readonly armoury?: boolean;
  readonly save?: string;
  /** The game plays itself by this policy. */
  readonly auto?: AutoPolicy;
  /** The game is reviewed even if nobody played it just now. */
  readonly review?: boolean;
}

/** One game on the terminal or in a pipe, from its first screen to its last. */
class GameRun<T extends GameTypes> {
  private readonly screen: Screen;
  /** Where the player is spoken to. It is stderr while stdout carries JSON. */
  private readonly talk: Screen;
  private readonly game: TerminalGame<T>;
  private readonly session: Session<T>;
  private readonly options: RunFlags;
  private readonly input: Input;
  private readonly pace: Pace;
  private readonly autopilot: ((session: Session<T>) => T['move']) | undefined;

  constructor(screen: Screen, game: TerminalGame<T>, session: Session<T>, options: RunFlags) {
    this.screen = screen;
    this.talk = options.json ? screen.aside() : screen;
    this.game = game;
    this.session = session;
    this.options = options;
    this.input = new Input(this.talk);
    this.pace = new Pace(screen, this.input, !options.fast && !options.json);
    this.autopilot = options.auto && game.autopilot?.(screen, session.setup, options.auto);
  }

  play(): Promise<void> {
    const { session, options, input } = this;
    const onTerminal = this.screen.isTerminal && process.stdin.isTTY === true;
    const saver = new Saver(this.screen, session, options.save, onTerminal);
    const stage = this.stage(!options.auto);
    const dialog = new Dialog(this.talk, input, !options.json || input.isInteractive, {
      help: () => this.game.controls?.help(this.talk, session),
      hint: () => this.hint(),
      beforeWaiting: () => {
        this.screen.flush();
        return saver.trySave();
      },
    });
    return this.restoringTerminal(async () => {
      if (options.auto) session.noteHelp('auto');
      await saver.save();
      await this.open(stage, session);
      if (options.auto) this.pace.offerSkip();
      let playing = true;
      while (playing && !input.interrupted && session.outcome === 'unfinished') {
        playing = await this.turn(stage, dialog, saver);
      }
      const playedByHand = !options.auto && !options.json && session.moves.length > 0;
      await this.finish(stage, options.review || (playedByHand && session.outcome !== 'unfinished'));
      await saver.save();
      this.sayGoodbye(saver);
    });
  }

  replay(): Promise<void> {
    const stage = this.stage(false);
    return this.restoringTerminal(async () => {
      await this.open(stage, this.session.restarted());
      if (this.session.moves.length > 0) this.pace.offerSkip();
      for (const { events, session } of this.session.history()) {
        await stage.show(events, session);
        await this.pace.pause(0);
        if (this.input.interrupted) return;
      }
      await this.finish(stage, this.options.review);
      if (this.session.outcome === 'unfinished' && !this.options.json) {
        this.say({ ru: 'На этом запись кончается: игра не закончена.', en: 'The record ends here, unfinished.' });
      }
    });
  }

  private stage(takesMoves: boolean): Stage<T> {
    const { screen, pace, options } = this;
    if (options.json) return jsonStage(screen, this.game);
    return this.game.stage(
      { screen, pace, takesMoves, isAuto: options.auto !== undefined, wholeArmoury: options.armoury === true },
      this.session,
    );
  }

  private async open(stage: Stage<T>, session: Session<T>): Promise<void> {
    const { screen } = this;
    const title = screen.say(session.game.title) + screen.say(this.game.subtitle?.(session.setup) ?? '');
    if (!this.options.json) printTitle(screen, title, session.seed);
    await stage.open(session);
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
      const movesItself = session.status().kind === 'auto';
      const isRead = !this.options.auto && !this.options.json;
      if (movesItself && isRead && this.game.controls?.waitsForEnter?.(session)) await dialog.waitForEnter();
      const events = movesItself ? session.step() : await this.move(dialog, saver);
      await stage.show(events, session);
      await this.pace.pause(0);
    } catch (error) {
      if (!(error instanceof Leave)) throw error;
      if (error.to === 'quit') return false;
      if (error.to === 'cancel') this.say({ ru: 'Отменено.', en: 'Cancelled.' });
      else if (session.undo()) await stage.undone(session);
      else this.say({ ru: 'Возвращать нечего: ходов ещё не было.', en: 'There is no move to undo yet.' });
    }
    return true;
  }

  private async move(dialog: Dialog, saver: Saver<T>): Promise<T['event'][]> {
    const { session, game } = this;
    const status = session.status();
    const machine = status.kind === 'choose' && status.by === 'computer' ? game.computerMove : this.autopilot;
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
    if (!coach || this.game.isUncoached?.(this.session.setup)) {
      this.say({
        ru: 'Подсказки есть в плавании (--rules voyage), в дуэли и в драфте.',
        en: 'Hints are for a voyage (--rules voyage), a duel or a draft.',
      });
      return;
    }
    const hint = working(this.talk, () => coach.hint(this.session, this.talk));
    this.session.noteHelp('hints');
    if (this.options.json) printJson(this.screen, { type: 'hint', ...hint });
    else coach.show(this.screen, hint, this.session);
  }

  private async finish(stage: Stage<T>, isReviewed = false): Promise<void> {
    const { game, session } = this;
    if (isReviewed && !this.input.interrupted && !game.isUncoached?.(session.setup)) {
      game.review?.(this.screen, session, this.options.json);
    }
    await stage.close(session);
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
    this.talk.tell('plain', text);
  }
}

/** Plays or replays a session of any built-in game. `settings` are those that it was dealt from, if they are known. */
export async function launch(
  screen: Screen,
  given: AnySession | Session<GameTypes>,
  mode: 'play' | 'replay',
  flags: RunFlags,
  settings?: object,
): Promise<void> {
  const session = given as Session<GameTypes>;
  const game = await terminalGame(session.id as GameId);
  const refuse = (flag: string, owner: Localized): never => {
    throw new TiltyardError('unsupported', {
      ru: `Флаг ${flag} есть только у ${owner.ru}, а это запись игры «${session.game.title.ru}».`,
      en: `${flag} is for ${owner.en}, and this is a record of ${session.game.title.en}.`,
    });
  };
  if (mode === 'play' && session.status().kind === 'choose' && !game.controls) {
    throw new TiltyardError('unsupported', {
      ru: 'В эту игру играют на сайте (команда serve). Посмотреть запись можно командой replay.',
      en: 'This game is played on the site (the serve command). The replay command shows its record.',
    });
  }
  if (flags.review && !game.review)
    refuse('--review', { ru: 'дуэли, плавания и саги', en: 'a duel, a voyage or a saga' });
  if ((flags.review || flags.auto) && game.isUncoached?.(session.setup)) {
    const flag = flags.auto ? '--auto' : '--review';
    throw new TiltyardError('unsupported', {
      ru: `Флаг ${flag} есть у дуэли и у плавания (--rules voyage): по классическим правилам у лодки нет цели.`,
      en: `${flag} is for a duel or a voyage (--rules voyage): under the classic rules the boat has no goal.`,
    });
  }
  if (flags.armoury && session.id !== 'arena') refuse('--armoury', { ru: 'арены', en: 'the arena' });
  const wasOver = session.outcome !== 'unfinished';
  await new GameRun(screen, game, session, flags)[mode]();
  // A game that plays itself without pauses may be a line of a script, which a question would hold up.
  const isUnattended = flags.json || (flags.fast && (flags.auto || !game.controls));
  if (mode === 'replay' || wasOver || isUnattended || !screen.isTerminal || !process.stdin.isTTY) return;

  const { nextGame } = await import('./again.ts');
  for (let next = await nextGame(screen, session, settings, flags.save); next; ) {
    // The file holds the finished game. The next one is kept as any game is that has no --save.
    await new GameRun(screen, game, next.session, { ...flags, save: undefined }).play();
    next = await nextGame(screen, next.session, next.settings);
  }
}
