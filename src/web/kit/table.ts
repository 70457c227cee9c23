import { TiltyardError } from '../../engine/errors.ts';
import type { Game, GameTypes } from '../../engine/game.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { excerpt } from '../../engine/names.ts';
import type { Line, Narrator } from '../../engine/narration.ts';
import { newerRecord, unsealRecord } from '../../engine/record.ts';
import { Session } from '../../play/session.ts';
import { linkTo } from './links.ts';
import { Saves } from './saves.ts';

const GAME_IDS = ['lifeboat', 'dragon', 'arena', 'draft'];

/** Moves a session on, and returns what happened. */
export type Change<T extends GameTypes> = (session: Session<T>) => T['event'][];

export interface TableOptions<T extends GameTypes> {
  /** Runs after every move, undo and opening. By default the match steps until someone must choose. */
  readonly settle?: Change<T>;
}

function isSameGame<T extends GameTypes>(one: Session<T>, other: Session<T>): boolean {
  return one.record().checksum === other.record().checksum;
}

/** A game on a page: its session, its story and its save. Every change is saved, and redraws the page. */
export class Table<T extends GameTypes> {
  readonly saves: Saves<T>;
  session: Session<T>;
  lines: Line[] = [];
  /** What the last change brought, for a scene to act out. Empty after an undo, a new game or a reload. */
  events: readonly T['event'][] = [];
  /** Counts the changes. As a `key`, it restarts an animation. */
  beat = 0;
  /** Why the last move was refused, or the last record could not be opened. */
  fault: string | undefined;
  /** The unfinished game that a link, a file, a new game or this tab's own save pushed aside. */
  displaced: Session<T> | undefined;
  isSaved = true;
  onChange: (() => void) | undefined;
  private readonly language: Language;
  private readonly settle: Change<T>;
  private narrate: Narrator<T['event']>;

  constructor(game: Game<T>, language: Language, { settle = (session) => session.advance() }: TableOptions<T>) {
    this.language = language;
    this.settle = settle;
    this.saves = new Saves(game);
    this.session = this.saves.latest ?? Session.start(game);
    this.narrate = this.session.narrator(language);
    this.seat(this.saves.own ?? this.session);
  }

  /** Makes a move, or shows why it is refused and returns false. */
  play(move: T['move']): boolean {
    const played = this.session.play(move);
    if (played.ok) this.act((session) => [...played.events, ...this.settle(session)]);
    else this.refuse(played.refusal);
    return played.ok;
  }

  refuse(refusal: T['refusal']): void {
    this.fault = this.session.game.explain(refusal, this.language);
    this.onChange?.();
  }

  /** Any other way forward: a step, the computer's move, a skip to the end. */
  act(change: Change<T>): void {
    const events = change(this.session);
    this.tell(events);
    this.displaced = undefined;
    this.commit(events);
  }

  undo(): void {
    if (this.session.undo()) this.retell();
  }

  /** Throws a TiltyardError on bad settings. A blank seed is rolled. */
  start(settings: T['settings'], seed = ''): void {
    this.seat(Session.start(this.session.game, settings, seed.trim() || undefined));
  }

  /** Puts another game on the table. */
  seat(session: Session<T>): void {
    const isUnderWay = this.session.outcome === 'unfinished' && this.session.canUndo;
    const isLost = isUnderWay && session !== this.displaced && !isSameGame(session, this.session);
    this.displaced = isLost ? this.session : undefined;
    this.session = session;
    this.retell();
  }

  /** Opens a record's text here, or goes to the page of the game that it belongs to. */
  async open(text: Promise<string>): Promise<void> {
    try {
      const record = unsealRecord(await text);
      const game = excerpt(record.game);
      if (record.game === this.session.id) this.seat(Session.resume(this.session.game, record));
      else if (GAME_IDS.includes(record.game)) location.assign(await linkTo(record));
      else throw newerRecord({ ru: `игра «${game}»`, en: `the game "${game}"` });
    } catch (error) {
      if (!(error instanceof TiltyardError)) throw error;
      this.complain(error.text);
    }
  }

  /** The player has read the notices. */
  dismiss(): void {
    this.fault = undefined;
    this.displaced = undefined;
    this.onChange?.();
  }

  discardUnreadable(): void {
    this.saves.discardUnreadable();
    this.commit([]);
  }

  private complain(fault: Localized): void {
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
    this.commit([]);
  }

  private commit(events: readonly T['event'][]): void {
    this.events = events;
    this.beat += 1;
    this.fault = undefined;
    this.isSaved = this.saves.save(this.session);
    this.onChange?.();
  }
}
