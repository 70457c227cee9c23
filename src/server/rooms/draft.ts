import { randomInt } from 'node:crypto';
import type { Side } from '../../engine/game.ts';
import { itemAt } from '../../engine/lists.ts';
import type { GameRecord } from '../../engine/record.ts';
import { draft } from '../../games/draft/game.ts';
import type { DraftEvent, DraftMove, DraftSetup, DraftState, DraftTypes } from '../../games/draft/types.ts';
import type { Session } from '../../play/session.ts';
import type { DraftRoom as View } from '../../views/rooms/schemas.ts';
import { Refusal } from '../refusal.ts';
import type { Fact, Seat } from './facts.ts';
import { type Decision, GameRoom, type ResultTable } from './room.ts';

const SEATS = 2;
const TITLES = [
  { ru: 'Место', en: 'Place' },
  { ru: 'Имя', en: 'Name' },
  { ru: 'Очки', en: 'Points' },
];

function seatOn(side: Side, order: readonly number[]): number {
  return itemAt(order, Number(side === 'computer'));
}

/** The game in hand, as it is told. */
interface Story {
  /** After the last pick so far. */
  state: DraftState;
  readonly picks: DraftEvent[];
  readonly battle: DraftEvent[][];
}

export class DraftRoom extends GameRoom<DraftTypes> {
  readonly kind = 'draft';
  protected readonly game = draft;
  private readonly stories = new WeakMap<Session<DraftTypes>, Story>();

  decisions(seat: Seat | undefined): Decision[] {
    const { session } = this;
    if (!session || !seat || seat.isAway || seat.id !== this.picker?.id) return [];
    const turn = `game-${this.gameCount}-pick-${session.moves.length + 1}`;
    return [{ by: seat.id, turn, moves: session.legalMoves(), factsOf: (move) => [{ type: 'move', move }] }];
  }

  due(): Fact[] {
    const { session, seated, picker } = this;
    if (session && picker && (picker.isAway || picker.isRemoved)) {
      const moves = session.legalMoves();
      return [{ type: 'move', move: itemAt(moves, randomInt(moves.length)) }];
    }
    const isAgreed = !session || (this.phase === 'over' && seated.every(({ wantsRematch }) => wantsRematch));
    if (seated.length < SEATS || !isAgreed) return [];
    const firstPicked = this.games.at(-1)?.order[0];
    const ids = seated.map(({ id }) => id);
    const order = ids[0] === firstPicked ? ids.toReversed() : ids;
    return [
      ...ids.map((id): Fact => ({ type: 'seat', id, wantsRematch: false })),
      this.starting({ ...this.terms.scenario, names: this.namesOf(order) }, order),
    ];
  }

  /** A seat that the host has emptied can be taken once the game is over, by one who wants to play the next. */
  admitting(id: number): Fact[] {
    if (this.seated.length < SEATS && this.phase !== 'playing')
      return [{ type: 'seat', id, wantsRematch: !!this.session }];
    throw new Refusal('no-seat', {
      ru: 'Оба места заняты. Можно посмотреть.',
      en: 'Both seats are taken. You can watch.',
    });
  }

  removing(): Fact[] {
    return [];
  }

  sharedView(): Pick<View, 'players' | 'draft'> {
    const players = this.seated.map(({ id, wantsRematch }) => ({ ...this.seatView(id), wantsRematch }));
    const last = this.games.at(-1);
    if (!last) return { players, draft: null };
    const { session, order } = last;
    const sides = { player: seatOn('player', order), computer: seatOn('computer', order) };
    const { setup } = this.renamed(session, order);
    const winner = this.winnerOf(session, order);
    return { players, draft: { game: this.gameCount, sides, setup, ...this.storyOf(session), winner } };
  }

  ownView(): object {
    return {};
  }

  table(): ResultTable {
    const pointsOf = (id: number): number =>
      this.games.reduce((points, { session, order }) => {
        const half = session.outcome === 'draw' && order.includes(id) ? 0.5 : 0;
        return points + half + Number(this.winnerOf(session, order) === id);
      }, 0);
    const scores = this.seated.map(({ id, name }) => ({ name, points: pointsOf(id) }));
    scores.sort((a, b) => b.points - a.points);
    const rows = scores.map(({ name, points }) => [points === scores[0]?.points ? 1 : 2, name, points]);
    return { titles: TITLES, rows };
  }

  /** The battle is fought as soon as the picks are made. Each page then shows it at its own pace. */
  protected override play(session: Session<DraftTypes>, move: DraftMove): DraftEvent[] {
    const story = this.storyOf(session);
    const events = super.play(session, move);
    story.picks.push(...events);
    story.state = session.view();
    while (session.status().kind === 'auto') story.battle.push(session.step());
    return events;
  }

  protected renamed(
    { setup, moves }: Session<DraftTypes>,
    order: readonly number[],
  ): Pick<GameRecord<DraftTypes>, 'setup' | 'moves'> {
    return { setup: { ...setup, names: this.namesOf(order) }, moves };
  }

  private get picker(): Seat | undefined {
    const last = this.games.at(-1);
    const status = last?.session.status();
    return last && status?.kind === 'choose' ? this.seats.get(seatOn(status.by, last.order)) : undefined;
  }

  private storyOf(session: Session<DraftTypes>): Story {
    const story = this.stories.get(session) ?? { state: session.view(), picks: [], battle: [] };
    this.stories.set(session, story);
    return story;
  }

  private winnerOf({ outcome }: Session<DraftTypes>, order: readonly number[]): number | null {
    return outcome === 'player' || outcome === 'computer' ? seatOn(outcome, order) : null;
  }

  private namesOf(order: readonly number[]): DraftSetup['names'] {
    const nameOn = (side: Side): string => {
      const seat = this.seats.get(seatOn(side, order));
      return seat && !seat.isRemoved ? seat.name : '?';
    };
    return { player: nameOn('player'), computer: nameOn('computer') };
  }
}
