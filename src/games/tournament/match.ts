import {
  frozen,
  type Match,
  over,
  PLAYER_CHOOSES,
  type Played,
  requireStatus,
  type Status,
} from '../../engine/game.ts';
import { isSameData } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { PLAYERS } from './defaults.ts';
import { picksOf } from './outfit.ts';
import { type Change, entrantOf, finish, hasRoundAhead, newcomer, nextStage, openTournament } from './stages.ts';
import { standingsOf } from './standings.ts';
import type {
  Contestant,
  TournamentMove,
  TournamentRefusal,
  TournamentSetup,
  TournamentState,
  TournamentTypes,
} from './types.ts';

/** Why nobody can join now. */
export function joinRefusal(setup: TournamentSetup, state: TournamentState): TournamentRefusal | undefined {
  if (!hasRoundAhead(setup, state)) return { reason: 'too-late' };
  return state.players.filter(({ isRemoved }) => !isRemoved).length < PLAYERS.most ? undefined : { reason: 'full' };
}

/** Everyone picks at once, so each move names its player. No pick rolls a die, so their order changes nothing. */
export class TournamentMatch implements Match<TournamentTypes> {
  private readonly setup: TournamentSetup;
  private readonly random: Random;
  private state: TournamentState;

  constructor(setup: TournamentSetup, random: Random, state: TournamentState = openTournament(setup, random)) {
    this.setup = setup;
    this.random = random;
    this.state = frozen(state);
  }

  status(): Status<TournamentTypes['outcome']> {
    if (this.state.stage !== 'over') return PLAYER_CHOOSES;
    return over(standingsOf(this.state).filter(({ place }) => place === 1).length === 1 ? 'winner' : 'draw');
  }

  legalMoves(): TournamentMove[] {
    const players = this.state.players.filter(({ isRemoved }) => !isRemoved);
    return [
      ...players.flatMap((player) => picksOf(player).map((pick) => ({ ...pick, player: player.id }))),
      { type: 'next' },
      ...(this.state.stage === 'result' ? [{ type: 'finish' } as const] : []),
      ...players.map(({ id }) => ({ type: 'remove', player: id }) as const),
    ];
  }

  play(move: TournamentMove): Played<TournamentTypes> {
    requireStatus(this.status(), 'choose');
    const change = this.after(move);
    if ('reason' in change) return { ok: false, refusal: change };
    this.state = frozen(change.state);
    return { ok: true, events: change.events };
  }

  /** Nothing here happens by itself: the clock belongs to whoever runs the tournament. */
  step(): never[] {
    requireStatus(this.status(), 'auto');
    return [];
  }

  view(): TournamentState {
    return this.state;
  }

  fork(random: Random): TournamentMatch {
    return new TournamentMatch(this.setup, random, this.state);
  }

  private after(move: TournamentMove): Change | TournamentRefusal {
    const { setup, state, random } = this;
    if (move.type === 'next') return nextStage(setup, state, random);
    if (move.type === 'finish') return state.stage === 'result' ? finish(state) : { reason: 'round-open' };

    const index = state.players.findIndex(({ id }) => id === move.player);
    const player = state.players[index];
    if (move.type === 'join') {
      const refusal = player ? ({ reason: 'id-taken' } as const) : joinRefusal(setup, state);
      if (refusal) return refusal;
      const joined = newcomer(setup, { id: move.player, name: move.name }, random);
      const players = [...state.players, joined];
      return { state: { ...state, players }, events: [{ type: 'join', player: entrantOf(joined) }] };
    }

    if (!player || player.isRemoved) return { reason: 'no-such-player' };
    const changed = (change: Partial<Contestant>): TournamentState => ({
      ...state,
      players: state.players.with(index, { ...player, ...change }),
    });
    if (move.type === 'remove') {
      return { state: changed({ isRemoved: true }), events: [{ type: 'remove', player: entrantOf(player) }] };
    }
    if (player.pick) return { reason: 'already-picked' };
    const { player: _, ...wanted } = move;
    const pick = picksOf(player).find((open) => isSameData(open, wanted));
    return pick ? { state: changed({ pick }), events: [] } : { reason: 'not-on-offer' };
  }
}
