import { type Localized, localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Name } from '../../engine/names.ts';
import type { GameRecord } from '../../engine/record.ts';
import { PLAYERS } from '../../games/tournament/defaults.ts';
import { tournament } from '../../games/tournament/game.ts';
import { joinRefusal } from '../../games/tournament/match.ts';
import { picksOf } from '../../games/tournament/outfit.ts';
import { castOf, tournamentNotes } from '../../games/tournament/settings.ts';
import { contestantIn, pairOf, stillChoosing } from '../../games/tournament/stages.ts';
import type { TournamentMove, TournamentRefusal, TournamentTypes } from '../../games/tournament/types.ts';
import { expectingPoints } from '../../lab/tournament/chances.ts';
import type { Session } from '../../play/session.ts';
import { computerChoice } from '../../play/tournament-computer.ts';
import { boardOf, lastMatchOf, lobbyBoard, matchOf } from '../../views/rooms/board.ts';
import type { Board, TournamentRoom as View } from '../../views/rooms/schemas.ts';
import { Refusal } from '../refusal.ts';
import { nameless } from '../storage/battles.ts';
import type { Fact, Seat } from './facts.ts';
import { type Decision, GameRoom, type ResultTable } from './room.ts';
import { inSlices } from './slices.ts';

const NEXT: Fact = { type: 'move', move: { type: 'next' } };

const TITLES: readonly Localized[] = [
  { ru: 'Место', en: 'Place' },
  { ru: 'Имя', en: 'Name' },
  { ru: 'Класс бойца', en: 'Class' },
  { ru: 'Очки', en: 'Points' },
  { ru: 'Очки в среднем', en: 'Expected points' },
  { ru: 'Очки соперников', en: "Opponents' points" },
  { ru: 'Победы в поединках', en: 'Duels won' },
];

function explained(refusal: TournamentRefusal): Localized {
  return localized((language) => tournament.explain(refusal, language));
}

export class TournamentRoom extends GameRoom<TournamentTypes> {
  readonly kind = 'tournament';
  protected readonly game = tournament;
  private clock: Pick<View['clock'], 'endsAt' | 'left'> = { endsAt: null, left: null };
  /** For so many rounds. */
  private expected = { rounds: 0, points: Promise.resolve(new Map<number, number>()) };
  private finalExpected: ReadonlyMap<number, number> | undefined;
  private scenarioView: View['scenario'] | undefined;
  /** No pick changes it. */
  private lastBoard: { readonly version: number; readonly board: Board } | undefined;

  override get deadline(): number | null {
    return this.clock.endsAt;
  }

  override get isReady(): boolean {
    return this.phase !== 'over' || this.finalExpected !== undefined;
  }

  /** Each round's matches are measured while the class watches them, so that little is left for the end. */
  override async prepare(): Promise<void> {
    const { session } = this;
    if (!session) return;
    const { rounds, stage } = session.view();
    if (rounds.length !== this.expected.rounds) {
      this.expected = { rounds: rounds.length, points: inSlices(expectingPoints(session.setup, rounds)) };
    }
    const points = await this.expected.points;
    if (stage === 'over' && !this.finalExpected) [this.finalExpected, this.lastBoard] = [points, undefined];
  }

  /** The deadline follows from when the change was stored, so every server and every restart finds the same one. */
  override apply(facts: readonly Fact[], version: number, at: number): void {
    const [turn, earlier] = [this.turn, this.terms];
    super.apply(facts, version, at);
    const { seconds, isPaused, scenario } = this.terms;
    if (scenario !== earlier.scenario) this.scenarioView = undefined;
    const stage = this.session?.view().stage;
    const whole = seconds > 0 && (stage === 'class' || stage === 'pick') ? seconds * 1000 : null;
    const rest = this.clock.endsAt === null ? this.clock.left : this.clock.endsAt - at;
    const left = turn === this.turn && seconds === earlier.seconds ? rest : whole;
    this.clock = left === null || isPaused ? { endsAt: null, left } : { endsAt: at + left, left: null };
  }

  decisions(seat: Seat | undefined, isHost: boolean): Decision[] {
    const { session, turn } = this;
    if (!session) {
      if (!isHost || this.seated.length < PLAYERS.fewest) return [];
      return [{ by: 'host', turn, moves: [{ type: 'start' }], factsOf: () => [this.start()] }];
    }
    const decisions: Decision[] = [];
    if (seat && !seat.isAway) {
      const player = contestantIn(session.view(), seat.id);
      decisions.push({
        by: seat.id,
        turn: player.class === null ? 'class' : turn,
        moves: picksOf(player),
        factsOf: (pick) => [{ type: 'move', move: { ...pick, player: seat.id } }],
      });
    }
    if (isHost && turn !== 'over')
      decisions.push({ by: 'host', turn, moves: [{ type: 'next' }], factsOf: () => [NEXT] });
    return decisions.filter(({ moves }) => moves.length > 0);
  }

  due(now: number): Fact[] {
    const { session, deadline } = this;
    const state = session?.view();
    if (!session || !(state?.stage === 'class' || state?.stage === 'pick')) return [];
    const awaited = this.awaited(session);
    const picks = awaited
      .filter(({ owner }) => owner === null)
      .map(({ id }): Fact => ({ type: 'move', move: { ...computerChoice(session.setup, state, id), player: id } }));
    const isSettled = awaited.length === picks.length || (deadline !== null && now >= deadline);
    return isSettled ? [...picks, NEXT] : picks;
  }

  admitting(id: number, name: string): Fact[] {
    const { session } = this;
    const isFull = this.seated.length >= PLAYERS.most;
    const refusal = isFull ? ({ reason: 'full' } as const) : session && joinRefusal(session.setup, session.view());
    if (refusal) throw new Refusal('no-seat', explained(refusal));
    return session ? [{ type: 'move', move: { type: 'join', player: id, name } }] : [];
  }

  removing(id: number): Fact[] {
    return this.phase === 'playing' ? [{ type: 'move', move: { type: 'remove', player: id } }] : [];
  }

  finishing(): Fact[] {
    if (this.phase === 'over') return [];
    if (this.session?.view().stage === 'result') return [{ type: 'move', move: { type: 'finish' } }];
    throw new Refusal('not-now', explained({ reason: 'round-open' }));
  }

  sharedView(isOnlooker: boolean): Board & Pick<View, 'clock' | 'scenario'> {
    const { session, terms } = this;
    return {
      // Were players told of each other's picks, every pick would be sent to every phone.
      ...(isOnlooker ? this.onlookersBoard() : this.board()),
      clock: { seconds: terms.seconds, isPaused: terms.isPaused, ...this.clock },
      scenario: session ? null : this.scenario(),
    };
  }

  ownView(seat: Seat | undefined): Pick<View, 'own'> {
    const { session } = this;
    if (!seat || !session) return { own: null };
    const state = session.view();
    const player = contestantIn(state, seat.id);
    const classes = player.class === null ? [...player.offer] : [];
    const [match, last] = [matchOf(session.setup, state, seat.id), lastMatchOf(session.setup, state, seat.id)];
    return { own: { classes, pick: player.pick, match, last } };
  }

  table(): ResultTable {
    const { players, tournament: about } = this.board();
    const rows = players.map(({ place, name, class: kind, points, expected, opponentsPoints, duelsWon }) => {
      const className = kind === null ? null : itemAt(about.classes, kind).name;
      return [place, name, className, points, expected, opponentsPoints, duelsWon];
    });
    return { titles: TITLES, rows };
  }

  protected renamed({ setup, moves }: Session<TournamentTypes>): Pick<GameRecord<TournamentTypes>, 'setup' | 'moves'> {
    const nameOf = (id: number): Name => {
      const seat = this.seats.get(id);
      return seat && !seat.isRemoved ? seat.name : nameless(id);
    };
    return {
      setup: { ...setup, players: setup.players.map(({ id }) => ({ id, name: nameOf(id) })) },
      moves: moves.map((move) => (move.type === 'join' ? { ...move, name: nameOf(move.player) } : move)),
    };
  }

  protected override witnessesOf(fact: Fact): readonly number[] | undefined {
    const move = fact.type === 'move' ? (fact.move as TournamentMove) : undefined;
    if (move?.type !== 'class' && move?.type !== 'thing' && move?.type !== 'decline') return super.witnessesOf(fact);
    return (this.session && pairOf(this.session.view(), move.player)) ?? [move.player];
  }

  private get turn(): string {
    const state = this.session?.view();
    if (!state) return 'lobby';
    const { stage, rounds } = state;
    if (stage === 'pick') return `pick-${rounds.length + 1}`;
    return stage === 'result' ? `result-${rounds.length}` : stage;
  }

  /** Nobody waits for one who has left. */
  private awaited(session: Session<TournamentTypes>): Seat[] {
    return stillChoosing(session.view())
      .flatMap(({ id }) => this.seats.get(id) ?? [])
      .filter(({ isAway }) => !isAway);
  }

  private start(): Fact {
    const { scenario, rounds } = this.terms;
    return this.starting({ ...scenario, rounds, players: this.seated.map(({ id, name }) => ({ id, name })) });
  }

  private board(): Board {
    const version = this.publicVersion;
    if (this.lastBoard?.version !== version) this.lastBoard = { version, board: this.freshBoard() };
    return this.lastBoard.board;
  }

  private onlookersBoard(): Board {
    const { session } = this;
    const board = this.board();
    const choosing = new Set(session && this.awaited(session).map(({ id }) => id));
    return {
      ...board,
      // V8 spreads and adds a key several times slower.
      players: board.players.map((player) => Object.assign({}, player, { isChoosing: choosing.has(player.id) })),
      top: session ? matchOf(session.setup, session.view(), board.tournament.pairs[0]?.[0]) : null,
    };
  }

  private freshBoard(): Board {
    const { session, seated } = this;
    if (!session)
      return lobbyBoard(
        seated.map(({ id }) => this.seatView(id)),
        this.terms.rounds,
      );
    const board = boardOf(session.setup, session.view(), (id) => this.seatView(id), this.finalExpected);
    // After the end the rules take no more moves, but a name can still be taken off the table.
    return { ...board, players: board.players.filter(({ id }) => !this.seats.get(id)?.isRemoved) };
  }

  private scenario(): View['scenario'] {
    const { scenario } = this.terms;
    if (!scenario) return null;
    if (this.scenarioView) return this.scenarioView;
    const { classes, things } = castOf(scenario);
    const notes = tournamentNotes(scenario);
    this.scenarioView = { classes: classes.map(({ name }) => name), things: things.length, notes };
    return this.scenarioView;
  }
}
