import type { GameTypes } from '../../engine/game.ts';
import type { Language, Localized } from '../../engine/language.ts';
import type { Line, Narrator } from '../../engine/narration.ts';
import { Session } from '../../play/session.ts';
import { Saver, type Seated } from '../shelf/saver.ts';

/** Moves a session on, and returns what happened. */
export type Change<T extends GameTypes> = (session: Session<T>) => T['event'][];

export interface TableOptions<T extends GameTypes> {
  /** Runs after every move, undo and opening. By default the match steps until someone must choose. */
  readonly settle?: Change<T>;
  /** What "My games" says of a game. Without this the table's games are not put on the shelf. */
  readonly about?: (setup: T['setup']) => Localized;
}

/** A game on a page: its session and its story. Every change is saved, and redraws the page. */
export class Table<T extends GameTypes> {
  session: Session<T>;
  /** What the game was dealt from. Unknown for one that came as a record. */
  settings: T['settings'] | undefined;
  saver: Saver<T> | undefined;
  lines: Line[] = [];
  /** What the last change brought, for a scene to act out. Empty after an undo, a new game or a reload. */
  events: readonly T['event'][] = [];
  /** Counts the changes. As a `key`, it restarts an animation. */
  beat = 0;
  /** Why the last move was refused, or the last record could not be opened. */
  fault: string | undefined;
  /** The place on the shelf of the unfinished game that has just left the table. */
  displaced: string | undefined;
  isSaved = true;
  onChange: (() => void) | undefined;
  private readonly language: Language;
  private readonly settle: Change<T>;
  private readonly about: TableOptions<T>['about'];
  private narrate: Narrator<T['event']> = () => [];

  constructor(
    first: Seated<T>,
    language: Language,
    { settle = (session) => session.advance(), about }: TableOptions<T>,
  ) {
    this.language = language;
    this.settle = settle;
    this.about = about;
    this.session = first.session;
    this.seat(first);
  }

  /** Makes a move, or shows why it is refused and returns false. */
  play(move: T['move']): boolean {
    const played = this.session.play(move);
    if (!played.ok) {
      this.refuse(played.refusal);
      return false;
    }
    const events = [...played.events, ...this.settle(this.session)];
    this.tell(events);
    this.save();
    this.show(events);
    return true;
  }

  refuse(refusal: T['refusal']): void {
    this.fault = this.session.game.explain(refusal, this.language);
    this.onChange?.();
  }

  undo(): void {
    if (this.session.undo()) this.rewind(this.session);
  }

  /** Takes the game on the table back to this earlier point of it. */
  rewind(session: Session<T>): void {
    this.session = session;
    this.retell();
    this.save();
  }

  /** Saves the session as it stands. The player has gone on with it, so the way back to another is no news. */
  save(): void {
    this.saver?.save(this.session);
    if (this.displaced !== undefined) this.dismiss();
  }

  /** Starts a game that the user has set up. Throws a TiltyardError on bad settings. A blank seed is rolled. */
  start(settings: T['settings'], seed: string): void {
    this.seat({ session: Session.start(this.session.game, settings, seed.trim() || undefined), settings });
  }

  /** Deals a game with one press. It stays on the shelf only if it is played. */
  deal(settings: T['settings']): void {
    this.seat({ session: Session.start(this.session.game, settings), settings, isBlank: true });
  }

  /** Puts another game on the table. The last one stays on the shelf. */
  seat(seated: Seated<T>): void {
    const last = this.saver;
    last?.close();
    if (last && !last.isBlank) this.displaced = this.session.outcome === 'unfinished' ? last.key : undefined;
    if (this.displaced === seated.key) this.displaced = undefined;
    this.session = seated.session;
    this.settings = seated.settings;
    this.retell();
    const report = (isSaved: boolean): void => {
      if (isSaved === this.isSaved) return;
      this.isSaved = isSaved;
      this.onChange?.();
    };
    this.saver = this.about && new Saver(seated, this.about(this.session.setup), report);
  }

  /** The player has read the notices. */
  dismiss(): void {
    this.fault = undefined;
    this.displaced = undefined;
    this.onChange?.();
  }

  complain(fault: Localized): void {
    this.fault = fault[this.language];
    this.onChange?.();
  }

  private tell(events: readonly T['event'][]): void {
    for (const event of events) this.lines.push(...this.narrate(event));
  }

  private retell(): void {
    this.settle(this.session);
    this.narrate = this.session.narrator(this.language);
    this.lines = [];
    for (const { events } of this.session.history()) this.tell(events);
    this.show([]);
  }

  private show(events: readonly T['event'][]): void {
    this.events = events;
    this.beat += 1;
    this.fault = undefined;
    this.onChange?.();
  }
}
