import type { Side, Status } from '../../engine/game.ts';
import { itemAt, range } from '../../engine/lists.ts';
import type { Line, Narrator } from '../../engine/narration.ts';
import type { BattleEvent, FighterState } from '../../games/arena/types.ts';
import type { DraftEvent } from '../../games/draft/types.ts';

type Event = BattleEvent | DraftEvent;
export type Strike = Extract<Event, { type: 'blow' | 'dodge' }>;

/** In a draft a fighter has a side, or null if nobody picked it. */
export type Combatant = FighterState & { readonly side?: Side | null };

/** What is needed of an arena's session or a draft's. */
interface BattleSession {
  status(): Status<string>;
  step(): Event[];
  view(): { readonly fighters: readonly Combatant[] };
  history(): Iterable<{ readonly events: Event[] }>;
}

/** A battle as the spectators have seen it so far. It follows the events, since a view of 10,000 fighters is dear. */
export class Playback {
  readonly fighters: readonly Combatant[];
  /** Indexes of those who take part. */
  readonly entrants: readonly number[];
  readonly hp: number[];
  /** The place in which each fighter finished, or 1 while it stands. */
  readonly places: number[];
  readonly events: Event[] = [];
  readonly lines: Line[] = [];
  living: number;
  blows = 0;
  /** The last blow of the last `advance`, for the scene to act out. */
  strike: Strike | undefined;
  /** The lines from the last blow on. */
  news: Line[] = [];
  lastFall: Line | undefined;
  end: Extract<Event, { type: 'victory' | 'draw' }> | undefined;
  private readonly session: BattleSession;
  private readonly narrate: Narrator<Event>;

  constructor(session: BattleSession, narrate: Narrator<Event>) {
    this.session = session;
    this.narrate = narrate;
    this.fighters = session.view().fighters;
    this.entrants = range(this.fighters.length).filter((index) => itemAt(this.fighters, index).side !== null);
    this.hp = this.fighters.map(({ maxHp }) => maxHp);
    this.places = this.fighters.map(() => 1);
    this.living = this.entrants.length;
    for (const { events } of session.history()) this.see(events);
    this.strike = undefined;
  }

  /** Plays up to this many more blows. */
  advance(blows: number): void {
    const last = this.blows + blows;
    while (this.blows < last && this.session.status().kind === 'auto') this.see(this.session.step());
  }

  private see(events: readonly Event[]): void {
    this.news = [];
    for (const event of events) {
      const lines = this.narrate(event);
      this.news.push(...lines);
      this.follow(event, lines);
    }
    this.lines.push(...this.news);
  }

  private follow(event: Event, lines: readonly Line[]): void {
    this.events.push(event);
    if (event.type === 'blow') this.hp[event.defender] = event.hp;
    if (event.type === 'blow' || event.type === 'dodge') {
      this.blows += 1;
      this.strike = event;
    } else if (event.type === 'fall') {
      this.living -= 1;
      this.places[event.fighter] = event.place;
      this.lastFall = lines[0];
    } else if (event.type === 'victory' || event.type === 'draw') {
      this.end = event;
    }
  }
}
