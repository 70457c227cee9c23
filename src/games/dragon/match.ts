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
import {
  type DragonMove,
  dragonCanHurt,
  dragonMoves,
  duelRefusal,
  fromUnits,
  heroCanHurt,
  heroStrikes,
  potionHealing,
  toUnits,
} from './rules.ts';
import type { DuelEvent, DuelMove, DuelSetup, DuelState, DuelTypes, Intent } from './types.ts';

type Outcome = DuelTypes['outcome'];

export class DuelMatch implements Match<DuelTypes> {
  private readonly setup: DuelSetup;
  private readonly rounds: Generator<DuelEvent[], DuelEvent[], DuelMove>;
  private current: Status<Outcome> = MOVES_ITSELF;
  private round = 0;
  private heroLife: number;
  private dragonLife: number;
  private readonly supplies: { potions: number; blocks: number };
  private announced: Intent | undefined;

  constructor(setup: DuelSetup, random: Random) {
    this.setup = setup;
    this.heroLife = toUnits(setup.hero.hp);
    this.dragonLife = toUnits(setup.dragon.hp);
    this.supplies = { potions: setup.hero.potions, blocks: setup.hero.blocks };
    this.rounds = this.battle(random);
  }

  /** The whole duel. Each `yield` hands events to the screen; the first one in a round comes back with the move. */
  private *battle(random: Random): Generator<DuelEvent[], DuelEvent[], DuelMove> {
    if (!heroCanHurt(this.setup) && !dragonCanHurt(this.setup)) return this.draw([], 'harmless');
    const dragonOptions = dragonMoves(this.setup);

    while (true) {
      // Both dice are cast before the hero chooses, so taking a move back cannot roll them again.
      const dragonMove = landOn(dragonOptions, random.next());
      const heroRoll = random.next();
      const move = yield this.openRound(dragonMove);

      this.round += 1;
      this.announced = undefined;
      const events = [this.heroActs(move, heroRoll)];
      if (this.dragonLife === 0) return this.victory(events, 'hero');
      this.dragonActs(dragonMove, move === 'defend', events);
      if (this.heroLife === 0) return this.victory(events, 'dragon');
      if (this.round === LIMITS.turns) return this.draw(events, 'too-long');

      this.current = MOVES_ITSELF;
      yield events;
    }
  }

  status(): Status<Outcome> {
    return this.current;
  }

  step(): DuelEvent[] {
    requireStatus(this.current, 'auto');
    return this.rounds.next().value;
  }

  play(move: DuelMove): Played<DuelTypes> {
    requireStatus(this.current, 'choose');
    const refusal = duelRefusal(this.setup, this.supplies, move);
    return refusal ? { ok: false, refusal } : { ok: true, events: this.rounds.next(move).value };
  }

  view(): DuelState {
    const { potions, blocks } = this.supplies;
    const [heroHp, hp] = [fromUnits(this.heroLife), fromUnits(this.dragonLife)];
    return {
      round: this.round,
      hero: this.setup.rules === 'tactics' ? { hp: heroHp, potions, blocks } : { hp: heroHp, potions },
      dragon: this.announced ? { hp, intent: this.announced } : { hp },
    };
  }

  /** After a move the next round has not begun, so a new `battle` takes up where this one stands. */
  fork(random: Random): DuelMatch {
    const { current, round, heroLife, dragonLife, supplies } = this;
    const state = { current, round, heroLife, dragonLife, supplies: { ...supplies } };
    return Object.assign(new DuelMatch(this.setup, random), state);
  }

  private openRound({ intent, damage }: DragonMove): DuelEvent[] {
    this.current = PLAYER_CHOOSES;
    const opening: DuelEvent = { type: 'round', round: this.round + 1 };
    if (this.setup.rules !== 'tactics') return [opening];
    this.announced = intent;
    return [opening, { type: 'intent', intent, damage: fromUnits(damage) }];
  }

  private heroActs(move: DuelMove, roll: number): DuelEvent {
    if (move === 'attack' || move === 'heavy') {
      const { hits, damage } = landOn(heroStrikes(this.setup, move), roll);
      if (!hits) return { type: 'miss', move };
      this.dragonLife = Math.max(0, this.dragonLife - damage);
      return { type: 'hit', move, damage: fromUnits(damage), hp: fromUnits(this.dragonLife) };
    }
    if (move === 'potion') {
      const heal = potionHealing(this.setup);
      this.supplies.potions -= 1;
      this.heroLife += heal;
      return { type: 'potion', heal: fromUnits(heal), hp: fromUnits(this.heroLife) };
    }
    return { type: move };
  }

  private dragonActs(move: DragonMove, shielded: boolean, events: DuelEvent[]): void {
    if (move.intent === 'sleep') {
      events.push({ type: 'sleep' });
      return;
    }
    const damage = shielded ? move.shieldedDamage : move.damage;
    this.heroLife = Math.max(0, this.heroLife - damage);
    events.push({ type: move.intent, damage: fromUnits(damage), shielded, hp: fromUnits(this.heroLife) });
    if (shielded && move.wear > 0) {
      this.supplies.blocks -= move.wear;
      if (this.supplies.blocks === 0) events.push({ type: 'shield-broken' });
    }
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
