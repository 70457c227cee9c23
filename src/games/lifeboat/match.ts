import {
  type Match,
  MOVES_ITSELF,
  over,
  PLAYER_CHOOSES,
  type Played,
  requireStatus,
  type Status,
} from '../../engine/game.ts';
import { cleanText, type Name } from '../../engine/names.ts';
import { landOn, type Random } from '../../engine/random.ts';
import { Boat } from './boat.ts';
import { moveRefusal } from './refusals.ts';
import type { LifeboatEvent, LifeboatMove, LifeboatSetup, LifeboatState, LifeboatTypes } from './types.ts';
import { type WaveOutcome, waveOutcomes } from './waves.ts';

export class LifeboatMatch implements Match<LifeboatTypes> {
  private readonly setup: LifeboatSetup;
  private readonly random: Random;
  private readonly boat: Boat;
  private readonly sea: readonly WaveOutcome[];
  private readonly lost: Name[] = [];
  private current: Status<LifeboatTypes['outcome']>;
  private strokes = 0;
  private provisions: number;
  private wave: number | null = null;

  constructor(setup: LifeboatSetup, random: Random) {
    this.setup = setup;
    this.random = random;
    this.boat = new Boat(setup.crew);
    this.sea = waveOutcomes(this.boat.length, setup.waves);
    this.provisions = setup.provisions;
    this.current = this.turnStart();
  }

  status(): Status<LifeboatTypes['outcome']> {
    return this.current;
  }

  /** In a voyage the sea speaks before every move. */
  step(): LifeboatEvent[] {
    requireStatus(this.current, 'auto');
    const { seat } = landOn(this.sea, this.random.next());
    this.wave = seat;
    this.current = PLAYER_CHOOSES;
    return [seat === null ? { type: 'calm' } : { type: 'wave', seat, name: this.boat.at(seat)?.name ?? null }];
  }

  play(move: LifeboatMove): Played<LifeboatTypes> {
    requireStatus(this.current, 'choose');
    const refusal = moveRefusal(this.view(), move);
    if (refusal) return { ok: false, refusal };

    const events = [this.apply(move)];
    const landed = this.isVoyage && this.strokes >= this.setup.shore;
    if (this.wave !== null && !landed) events.push(this.breakWave(this.wave));
    this.wave = null;
    for (const event of events) if (event.type === 'overboard') this.lost.push(event.name);

    if (this.boat.isEmpty) {
      events.push({ type: 'empty' });
      this.current = over('empty');
    } else if (landed) {
      const saved = this.boat.seats().flatMap((castaway) => (castaway ? [castaway.name] : []));
      events.push({ type: 'ashore', saved, lost: [...this.lost] });
      this.current = over('ashore');
    } else {
      this.current = this.turnStart();
    }
    return { ok: true, events };
  }

  view(): LifeboatState {
    const state = { seats: this.boat.seats(), strokes: this.strokes };
    if (!this.isVoyage) return state;
    return { ...state, voyage: { shore: this.setup.shore, provisions: this.provisions, wave: this.wave } };
  }

  fork(random: Random): LifeboatMatch {
    const { current, strokes, provisions, boat, lost } = this;
    const state = { current, strokes, provisions, boat: boat.copy(), lost: [...lost] };
    return Object.assign(new LifeboatMatch(this.setup, random), state);
  }

  private get isVoyage(): boolean {
    return this.setup.rules === 'voyage';
  }

  private turnStart(): Status<never> {
    return this.isVoyage ? MOVES_ITSELF : PLAYER_CHOOSES;
  }

  private apply(move: LifeboatMove): LifeboatEvent {
    switch (move.type) {
      case 'add':
        return this.boat.add({ name: cleanText(move.name), strength: move.strength });
      case 'fight':
        return this.boat.fight(move.attacker, move.target);
      case 'row':
        this.strokes += 1;
        return this.boat.tire(move.seat, 'oars');
      case 'heal':
        if (this.isVoyage) this.provisions -= 1;
        return this.boat.heal(move.seat);
    }
  }

  private breakWave(seat: number): LifeboatEvent {
    return this.boat.at(seat) ? this.boat.tire(seat, 'wave') : { type: 'spray', seat };
  }
}
