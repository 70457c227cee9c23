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
import { Repertoire, type Reply } from './repertoire.ts';
import { after, type Outcome, outcomeOf, type Position, positionOf, resultOf, strikesOf } from './round.ts';
import { duelRefusal, fromUnits, legalMoves } from './rules.ts';
import type { DuelEvent, DuelMove, DuelSetup, DuelState, DuelTypes } from './types.ts';

export class DuelMatch implements Match<DuelTypes> {
  private readonly setup: DuelSetup;
  private readonly repertoire: Repertoire;
  private readonly rounds: Generator<DuelEvent[], DuelEvent[], DuelMove>;
  private current: Status<DuelTypes['outcome']> = MOVES_ITSELF;
  private round = 0;
  private position: Position;
  /** What the dice have given for the round in which the hero is choosing. */
  private cast: { readonly reply: Reply; readonly heroRoll: number } | undefined;

  // A program may change a set-up between its matches, so each makes its own repertoire.
  constructor(setup: DuelSetup, random: Random, repertoire: Repertoire = new Repertoire(setup)) {
    this.setup = setup;
    this.repertoire = repertoire;
    this.position = positionOf(setup);
    this.rounds = this.battle(random);
  }

  /** The whole duel. Each `yield` hands events to the screen; the first one in a round comes back with the move. */
  private *battle(random: Random): Generator<DuelEvent[], DuelEvent[], DuelMove> {
    const { setup, repertoire } = this;
    let situation = repertoire.situationOf(this.position);
    if (situation.isStalemate) return this.draw([], 'harmless');

    while (true) {
      // Both dice are cast before the hero chooses, so taking a move back cannot roll them again.
      this.cast ??= { reply: landOn(situation.draws, random.next()).reply, heroRoll: random.next() };
      const { reply, heroRoll } = this.cast;
      const move = yield this.openRound(reply);

      const strike = landOn(strikesOf(setup, move, reply), heroRoll);
      const outcome = outcomeOf(setup, move, strike, { reply, chance: 1 });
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

      const { phase } = situation;
      situation = repertoire.situationOf(this.position);
      if (situation.phase !== phase)
        events.push({ type: 'phase', phase: situation.phase.number, below: situation.phase.below });
      if (situation.isStalemate) return this.draw(events, 'harmless');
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
    const { life, dragonLife, potions, blocks, due } = this.position;
    const [heroHp, hp] = [fromUnits(life), fromUnits(dragonLife)];
    const isTactics = this.setup.rules === 'tactics';
    const dragon: { -readonly [Key in keyof DuelState['dragon']]: DuelState['dragon'][Key] } = { hp };
    const announced = this.isAnnounced() ? this.cast?.reply : undefined;
    const phase = this.repertoire.phaseAt(dragonLife).number;
    if (announced) dragon.intent = announced.intent;
    if (announced?.name) dragon.move = announced.name;
    if (this.current.kind !== 'over' && due?.name) dragon.due = due.name;
    if (phase > 0) dragon.phase = phase;
    return {
      round: this.round,
      hero: isTactics ? { hp: heroHp, potions, blocks } : { hp: heroHp, potions },
      dragon,
    };
  }

  fork(random: Random): DuelMatch {
    const { current, round, position, cast } = this;
    const fork: DuelMatch = Object.assign(new DuelMatch(this.setup, random, this.repertoire), {
      current,
      round,
      position,
      cast,
    });
    // Its loop opens the same round again, with the dice already cast, and waits for the move.
    if (cast) fork.rounds.next();
    return fork;
  }

  /** A move that is due is no secret under either rules. */
  private isAnnounced(): boolean {
    return this.setup.rules === 'tactics' || this.position.due !== undefined;
  }

  private openRound({ intent, damage, name, guard, next }: Reply): DuelEvent[] {
    this.current = PLAYER_CHOOSES;
    const opening: DuelEvent = { type: 'round', round: this.round + 1 };
    if (!this.isAnnounced()) return [opening];
    const announced: DuelEvent = { type: 'intent', intent, damage: fromUnits(damage) };
    if (name) {
      announced.name = name;
      announced.guard = guard;
      if (next) announced.next = next.name;
    }
    return [opening, announced];
  }

  private heroDeed(move: DuelMove, hits: boolean, { dealt, healed }: Outcome, before: Position): DuelEvent {
    if (move === 'potion') return { type: 'potion', heal: fromUnits(healed), hp: fromUnits(before.life + healed) };
    if (move === 'defend' || move === 'pass') return { type: move };
    if (!hits) return { type: 'miss', move };
    return { type: 'hit', move, damage: fromUnits(dealt), hp: fromUnits(this.position.dragonLife) };
  }

  private dragonDeed({ intent, name }: Reply, shielded: boolean, { taken }: Outcome): DuelEvent {
    const deed: DuelEvent =
      intent === 'sleep'
        ? { type: intent }
        : { type: intent, damage: fromUnits(taken), shielded, hp: fromUnits(this.position.life) };
    if (name) deed.name = name;
    return deed;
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
