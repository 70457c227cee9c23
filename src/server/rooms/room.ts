import type { Game, GameTypes } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import type { Name } from '../../engine/names.ts';
import { type GameRecord, sealRecord } from '../../engine/record.ts';
import { ROUNDS } from '../../games/tournament/defaults.ts';
import { Session } from '../../play/session.ts';
import {
  type RoomKind,
  type RoomMove,
  type RoomView,
  type SeatView,
  USUAL_SECONDS,
} from '../../views/rooms/schemas.ts';
import { newSecret } from '../ladder/secrets.ts';
import type { Fact, Seat, Sender, Terms } from './facts.ts';

/** Moves that someone may send now. */
export interface Decision {
  readonly by: Sender;
  readonly turn: string;
  readonly moves: readonly RoomMove[];
  factsOf(move: RoomMove): Fact[];
}

export type Cell = Name | number | null;

/** The results, for a spreadsheet. */
export interface ResultTable {
  readonly titles: readonly Localized[];
  readonly rows: readonly (readonly Cell[])[];
}

/** Nobody is the host until the first change says who. */
const FIRST_TERMS: Terms = {
  host: '',
  recovery: '',
  recoveries: 0,
  isOpen: true,
  isPaused: false,
  rounds: ROUNDS.usual,
  seconds: USUAL_SECONDS,
  scenario: null,
};

const NEW_SEAT = { name: '', owner: null, isAway: false, isReleased: false, isRemoved: false, wantsRematch: false };

/**
 * A room as its changes add up. Only `apply` changes it, and only with what has been stored, so all that it shows is
 * safe on disk. The other methods answer with the facts that would make a change.
 */
export abstract class GameRoom<T extends GameTypes> {
  abstract readonly kind: RoomKind;
  readonly code: string;
  version = 0;
  terms: Terms = FIRST_TERMS;
  readonly seats = new Map<number, Seat>();
  lastSeatId = 0;
  /** By sender and turn. */
  readonly sent = new Map<string, unknown>();
  /** A rematch adds one. */
  protected readonly games: { readonly session: Session<T>; readonly order: readonly number[] }[] = [];
  protected abstract readonly game: Game<T>;
  /** The last change that everyone can see. */
  protected publicVersion = 0;
  /** By seat, the last change that few players can see. */
  private readonly privateVersions = new Map<number, number>();
  /** Anyone may ask for it again and again, and a large one takes a tenth of a second to seal. */
  private lastRecord: { readonly key: string; readonly text: string } | undefined;
  private seatsByOwner: Map<Seat['owner'], Seat> | undefined;

  constructor(code: string) {
    this.code = code;
  }

  /** Of the seat, if there is one, and then of the host. */
  abstract decisions(seat: Seat | undefined, isHost: boolean): Decision[];
  /** What must happen by itself now, if anything. */
  abstract due(now: number): Fact[];
  /** What a new seat means for the game. Throws if there is no room for one. */
  abstract admitting(id: number, name: string): Fact[];
  /** The same for a seat that the host takes away during a game. */
  abstract removing(id: number): Fact[];
  /** The kind's part of the room's JSON that is the same for every player, or for every onlooker. */
  abstract sharedView(isOnlooker: boolean): object;
  abstract ownView(seat: Seat | undefined): object;
  abstract table(): ResultTable;
  /** With the names as the host has left them. */
  protected abstract renamed(session: Session<T>, order: readonly number[]): Pick<GameRecord<T>, 'setup' | 'moves'>;

  /** When the stage ends by itself, by `Date.now`. */
  get deadline(): number | null {
    return null;
  }

  /** False while `prepare` has yet to work out something that the room must show. */
  get isReady(): boolean {
    return true;
  }

  async prepare(): Promise<void> {}

  get phase(): RoomView['phase'] {
    if (!this.session) return 'lobby';
    return this.session.outcome === 'unfinished' ? 'playing' : 'over';
  }

  get gameCount(): number {
    return this.games.length;
  }

  /** Those who have not been removed. */
  get seated(): Seat[] {
    return [...this.seats.values()].filter(({ isRemoved }) => !isRemoved);
  }

  protected get session(): Session<T> | undefined {
    return this.games.at(-1)?.session;
  }

  /** The seat that this cookie has, or else one that it was removed from. */
  seatOwnedBy(owner: string): Seat | undefined {
    this.seatsByOwner ??= new Map([...this.seats.values(), ...this.seated].map((seat) => [seat.owner, seat]));
    return this.seatsByOwner.get(owner);
  }

  /** The last change that shows to every player, or to the one in this seat. Onlookers see every change. */
  versionSeenBy(seat?: Seat): number {
    return Math.max(this.publicVersion, (seat && this.privateVersions.get(seat.id)) ?? 0);
  }

  /** `at` is when it was stored. */
  apply(facts: readonly Fact[], version: number, _at: number): void {
    for (const fact of facts) {
      const witnesses = this.witnessesOf(fact);
      if (witnesses) for (const id of witnesses) this.privateVersions.set(id, version);
      else this.publicVersion = version;
      this.take(fact);
    }
    this.version = version;
  }

  /** Of a game that is over, since a record holds its seed. Games count from 1. */
  recordText(number: number): string | undefined {
    const played = this.games[number - 1];
    if (!played || played.session.outcome === 'unfinished') return undefined;
    const key = `${this.version} ${number}`;
    if (this.lastRecord?.key !== key) {
      const { revision, seed, steps, outcome } = played.session.record();
      const parts = { revision, seed, ...this.renamed(played.session, played.order), steps, outcome };
      this.lastRecord = { key, text: JSON.stringify(sealRecord(this.game, parts)) };
    }
    return this.lastRecord.text;
  }

  /** The seats to which a fact shows, unless it may show to all. */
  protected witnessesOf(fact: Fact): readonly number[] | undefined {
    return fact.type === 'sent' ? [] : undefined;
  }

  protected seatView(id: number): SeatView {
    const { name, owner, isAway, isReleased } = this.seats.get(id) ?? NEW_SEAT;
    return { id, name, isComputer: owner === null, isAway, isReleased };
  }

  /** The seed is as long as a cookie: what is dealt is public at once, and a short seed could be found from it. */
  protected starting(settings: T['settings'], order: readonly number[] = []): Fact {
    return { type: 'game', record: Session.start(this.game, settings, newSecret()).record(), order };
  }

  protected play(session: Session<T>, move: T['move']): T['event'][] {
    const played = session.play(move);
    if (!played.ok) throw new Error(`A stored move of a room is refused: ${played.refusal.reason}`);
    return played.events;
  }

  private take(fact: Fact): void {
    if (fact.type === 'seat' || fact.type === 'unseat') this.seatsByOwner = undefined;
    if (fact.type === 'terms') {
      const { type: _, ...terms } = fact;
      this.terms = { ...this.terms, ...terms };
    } else if (fact.type === 'seat') {
      const { type: _, ...seat } = fact;
      this.seats.set(fact.id, { ...(this.seats.get(fact.id) ?? NEW_SEAT), ...seat });
      this.lastSeatId = Math.max(this.lastSeatId, fact.id);
    } else if (fact.type === 'unseat') {
      this.seats.delete(fact.id);
    } else if (fact.type === 'sent') {
      this.sent.set(`${fact.by} ${fact.turn}`, fact.move);
    } else if (fact.type === 'game') {
      this.games.push({ session: Session.resume(this.game, fact.record), order: fact.order });
    } else if (this.session) {
      this.play(this.session, fact.move);
    }
  }
}

/** A room of either kind: all that is public, which does not depend on its game. */
export type Room = Pick<GameRoom<GameTypes>, keyof GameRoom<GameTypes>>;
