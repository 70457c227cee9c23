import type { GameTypes, Help } from '../../engine/game.ts';
import type { Language } from '../../engine/language.ts';
import type { Line, Narrator } from '../../engine/narration.ts';
import type { Session } from '../../play/session.ts';
import type { Requests, Sight } from '../kit/screen.ts';

export interface DriverOptions<T extends GameTypes> {
  readonly language: Language;
  /** Always, or in some states, the game steps only when its screen asks. Otherwise it steps at once. */
  readonly isPaced?: boolean | ((state: T['state']) => boolean) | undefined;
  /** Whoever draws or stores the game listens here. `isStep` says that it only went on by itself. */
  onChange(isStep: boolean): void;
  onRefusal?(why: string): void;
}

/** What a coach needs of a game: a driver, or one part of a saga. */
export interface Coached<T extends GameTypes> {
  readonly session: Session<T>;
  readonly sight: Sight<T>;
}

/** Counted across games, so that a new game never repeats a beat of the last one. */
let beats = 0;

/** Runs one game in this browser, for a screen. It stores nothing. */
export class Driver<T extends GameTypes> {
  session: Session<T>;
  sight: Sight<T>;
  private readonly options: DriverOptions<T>;
  private readonly serial = beats;
  private readonly history: T['event'][] = [];
  private readonly lines: Line[] = [];
  /** How many lines stand before those of each event. */
  private readonly starts: number[] = [];
  private news: Line[] = [];
  /** How long the story was before each move. */
  private readonly marks: { events: number; lines: number }[] = [];
  private narrate: Narrator<T['event']> | undefined;

  constructor(session: Session<T>, options: DriverOptions<T>) {
    this.session = session;
    this.options = options;
    for (const turn of session.history()) this.tell(turn.events, 'move' in turn);
    this.settle();
    this.sight = this.look();
  }

  get screen(): Requests<T> & { readonly sight: Sight<T> } {
    return {
      sight: this.sight,
      onMove: (move) => this.play(move),
      onRefusal: (refusal) => this.refuse(refusal),
      onAdvance: (steps) => this.advance(steps),
      onRewind: () => this.rewind(),
      onUndo: () => this.undo(),
    };
  }

  /** The story from this event of the history on. */
  linesSince(event: number): Line[] {
    return this.lines.slice(this.starts[event] ?? this.lines.length);
  }

  /** Up to so many steps, for as long as `goesOn` allows. */
  advance(steps: number, goesOn?: () => boolean): void {
    const seen = this.history.length;
    this.step(steps, goesOn);
    this.settle();
    this.show(seen, true);
  }

  /** The beat stays, so that nothing is acted out again. */
  noteHelp(help: Help): void {
    this.session.noteHelp(help);
    this.sight = { ...this.sight, setup: this.session.setup };
    this.options.onChange(true);
  }

  private play(move: T['move']): void {
    const seen = this.history.length;
    const played = this.session.play(move);
    if (played.ok) {
      this.tell(played.events, true);
      this.settle();
      this.show(seen);
    } else this.refuse(played.refusal);
  }

  private refuse(refusal: T['refusal']): void {
    this.options.onRefusal?.(this.session.game.explain(refusal, this.options.language));
  }

  private undo(): void {
    if (!this.session.undo()) return;
    this.session.advance();
    const [mark] = this.marks.splice(this.session.moves.length);
    this.history.length = mark?.events ?? 0;
    this.starts.length = this.history.length;
    this.lines.length = mark?.lines ?? 0;
    this.news = [];
    this.narrate = undefined;
    this.show();
  }

  private rewind(): void {
    const { moves } = this.session;
    this.session = this.session.restarted();
    for (const list of [this.history, this.lines, this.starts, this.marks]) list.length = 0;
    this.narrate = undefined;
    for (const move of moves) {
      this.step(Number.POSITIVE_INFINITY);
      const played = this.session.play(move);
      if (played.ok) this.tell(played.events, true);
    }
    this.show();
  }

  private settle(): void {
    const { isPaced } = this.options;
    this.step(
      Number.POSITIVE_INFINITY,
      () => !(typeof isPaced === 'function' ? isPaced(this.session.view()) : isPaced),
    );
  }

  private step(steps: number, goesOn = (): boolean => true): void {
    for (let step = 0; step < steps && this.session.status().kind === 'auto' && goesOn(); step++) {
      this.tell(this.session.step());
    }
  }

  private tell(events: readonly T['event'][], isMove = false): void {
    if (isMove) this.marks.push({ events: this.history.length, lines: this.lines.length });
    if (!this.narrate) {
      // A narrator remembers its jokes and cannot go back, so a new one catches up, though only when it must speak.
      this.narrate = this.session.narrator(this.options.language);
      for (const event of this.history) this.narrate(event);
    }
    this.news = [];
    for (const event of events) {
      this.starts.push(this.lines.length + this.news.length);
      this.news.push(...this.narrate(event));
    }
    this.history.push(...events);
    this.lines.push(...this.news);
  }

  /** The events past the first `seen` are acted out. */
  private look(seen = this.history.length): Sight<T> {
    const { session, history, lines, news, serial } = this;
    const { setup, canUndo } = session;
    const [state, status, events] = [session.view(), session.status(), history.slice(seen)];
    beats += 1;
    return { setup, state, status, canUndo, history, lines, news, events, beat: beats, serial };
  }

  private show(seen?: number, isStep = false): void {
    this.sight = this.look(seen);
    this.options.onChange(isStep);
  }
}
