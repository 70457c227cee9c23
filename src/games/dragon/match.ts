import {
  type Match,
  MOVES_ITSELF,
  over,
  PLAYER_CHOOSES,
  type Played,
  requireStatus,
  type Status,
} from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { landOn, type Random } from '../../engine/random.ts';
import { after, type Outcome, outcomeOf, type Position, positionOf, resultOf, strikesOf } from './round.ts';
import {
  type DragonMove,
  dragonCanHurt,
  dragonMoves,
  duelRefusal,
  fromUnits,
  heroCanHurt,
  legalMoves,
} from './rules.ts';
import type { DuelEvent, DuelMove, DuelSetup, DuelState, DuelTypes } from './types.ts';

export class DuelMatch implements Match<DuelTypes> {
  private readonly setup: DuelSetup;
  private readonly rounds: Generator<DuelEvent[], DuelEvent[], DuelMove>;
  private current: Status<DuelTypes['outcome']> = MOVES_ITSELF;
  private round = 0;
  private position: Position;
  /** What the dice have given for the round in which the hero is choosing. */
  private cast: { readonly reply: DragonMove; readonly heroRoll: number } | undefined;

  constructor(setup: DuelSetup, random: Random) {
    this.setup = setup;
    this.position = positionOf(setup);
    this.rounds = this.battle(random);
  }

  /** The whole duel. Each `yield` hands events to the screen; the first one in a round comes back with the move. */
  private *battle(random: Random): Generator<DuelEvent[], DuelEvent[], DuelMove> {
    const { setup } = this;
    if (!heroCanHurt(setup) && !dragonCanHurt(setup)) return this.draw([], 'harmless');
    const replies = dragonMoves(setup);

    while (true) {
      // Both dice are cast before the hero chooses, so taking a move back cannot roll them again.
      this.cast ??= { reply: landOn(replies, random.next()), heroRoll: random.next() };
      const { reply, heroRoll } = this.cast;
      const move = yield this.openRound(reply);

      const strike = landOn(strikesOf(setup, move), heroRoll);
      const outcome = outcomeOf(setup, move, strike, reply);
      const before = this.position;
      this.position = after(before, outcome);
      this.round += 1;
      this.cast = undefined;

      const result = resultOf(this.position);
      const events = [this.heroDeed(move, strike.hits, outcome, before)];
      if (result === 1) return this.victory(events, 'hero');
      events.push(this.dragonDeed(reply, move === 'defend', outcome));
      if (outcome.wear > 0 && this.position.blocks === 0) events.push({ type: 'shield-broken' });
      if (result === 0) return this.victory(events, 'dragon');
      if (this.round === LIMITS.turns) return this.draw(events, 'too-long');

      this.current = MOVES_ITSELF;
      yield events;
    }
  }

  status(): Status<DuelTypes['outcome']> {
    return this.current;
  }

  legalMoves(): DuelMove[] {
    return legalMoves(this.setup, this.position);
  }

  step(): DuelEvent[] {
    requireStatus(this.current, 'auto');
    return this.rounds.next().value;
  }

  play(move: DuelMove): Played<DuelTypes> {
    requireStatus(this.current, 'choose');
    const refusal = duelRefusal(this.setup, this.position, move);
    return refusal ? { ok: false, refusal } : { ok: true, events: this.rounds.next(move).value };
  }

  view(): DuelState {
    const { life, dragonLife, potions, blocks } = this.position;
    const [heroHp, hp] = [fromUnits(life), fromUnits(dragonLife)];
    const isTactics = this.setup.rules === 'tactics';
    return {
      round: this.round,
      hero: isTactics ? { hp: heroHp, potions, blocks } : { hp: heroHp, potions },
      dragon: isTactics && this.cast ? { hp, intent: this.cast.reply.intent } : { hp },
    };
  }

  fork(random: Random): DuelMatch {
    const { current, round, position, cast } = this;
    const fork: DuelMatch = Object.assign(new DuelMatch(this.setup, random), { current, round, position, cast });
    // Its loop opens the same round again, with the dice already cast, and waits for the move.
    if (cast) fork.rounds.next();
    return fork;
  }

  private openRound({ intent, damage }: DragonMove): DuelEvent[] {
    this.current = PLAYER_CHOOSES;
    const opening: DuelEvent = { type: 'round', round: this.round + 1 };
    return this.setup.rules === 'tactics'
      ? [opening, { type: 'intent', intent, damage: fromUnits(damage) }]
      : [opening];
  }

  private heroDeed(move: DuelMove, hits: boolean, { dealt, healed }: Outcome, before: Position): DuelEvent {
    if (move === 'potion') return { type: 'potion', heal: fromUnits(healed), hp: fromUnits(before.life + healed) };
    if (move === 'defend' || move === 'pass') return { type: move };
    if (!hits) return { type: 'miss', move };
    return { type: 'hit', move, damage: fromUnits(dealt), hp: fromUnits(this.position.dragonLife) };
  }

  private dragonDeed({ intent }: DragonMove, shielded: boolean, { taken }: Outcome): DuelEvent {
    if (intent === 'sleep') return { type: 'sleep' };
    return { type: intent, damage: fromUnits(taken), shielded, hp: fromUnits(this.position.life) };
  }

  private victory(events: DuelEvent[], winner: 'hero' | 'dragon'): DuelEvent[] {
    this.current = over(winner);
    return [...events, { type: 'victory', winner, rounds: this.round }];
  }

  private draw(events: DuelEvent[], cause: 'harmless' | 'too-long'): DuelEvent[] {
    this.current = over('draw');
    return [...events, { type: 'draw', cause }];
  }
}
