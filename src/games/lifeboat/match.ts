import {
  type Match,
  MOVES_ITSELF,
  over,
  PLAYER_CHOOSES,
  type Played,
  requireStatus,
  type Status,
} from '../../engine/game.ts';
import type { Name } from '../../engine/names.ts';
import { landOn, type Random } from '../../engine/random.ts';
import { moveRefusal } from './refusals.ts';
import {
  afterMove,
  afterSea,
  endingOf,
  legalMoves,
  type Position,
  positionOf,
  stateOf,
  type WaveOutcome,
  waveOutcomes,
} from './turn.ts';
import type { LifeboatEvent, LifeboatMove, LifeboatSetup, LifeboatState, LifeboatTypes } from './types.ts';

export class LifeboatMatch implements Match<LifeboatTypes> {
  private readonly setup: LifeboatSetup;
  private readonly random: Random;
  private readonly sea: readonly WaveOutcome[];
  private position: Position;
  private lost: readonly Name[] = [];
  private hasSeaSpoken = false;

  constructor(setup: LifeboatSetup, random: Random) {
    const { rules, crew, shore, provisions } = setup;
    const voyage = rules === 'voyage' ? { shore, provisions, wave: null } : undefined;
    this.setup = setup;
    this.random = random;
    this.sea = waveOutcomes(crew.length, setup.waves);
    this.position = positionOf({ seats: crew, strokes: 0, voyage });
  }

  /** In a voyage the sea speaks before every move. */
  status(): Status<LifeboatTypes['outcome']> {
    const ending = endingOf(this.position);
    if (ending) return over(ending);
    return this.position.voyage && !this.hasSeaSpoken ? MOVES_ITSELF : PLAYER_CHOOSES;
  }

  legalMoves(): LifeboatMove[] {
    return legalMoves(this.position);
  }

  step(): LifeboatEvent[] {
    requireStatus(this.status(), 'auto');
    const { boat } = this.position;
    const { seat } = landOn(this.sea, this.random.next());
    this.position = afterSea(this.position, seat);
    this.hasSeaSpoken = true;
    return [seat === null ? { type: 'calm' } : { type: 'wave', seat, name: boat.get(seat)?.name ?? null }];
  }

  play(move: LifeboatMove): Played<LifeboatTypes> {
    requireStatus(this.status(), 'choose');
    const refusal = moveRefusal(this.view(), move);
    if (refusal) return { ok: false, refusal };

    const { position, events } = afterMove(this.position, move);
    this.position = position;
    this.hasSeaSpoken = false;
    for (const event of events) if (event.type === 'overboard') this.lost = [...this.lost, event.name];

    const ending = endingOf(position);
    if (ending === 'empty') events.push({ type: 'empty' });
    if (ending === 'ashore') {
      events.push({ type: 'ashore', saved: [...position.boat.values()].map(({ name }) => name), lost: [...this.lost] });
    }
    return { ok: true, events };
  }

  view(): LifeboatState {
    return stateOf(this.position);
  }

  fork(random: Random): LifeboatMatch {
    const { position, lost, hasSeaSpoken } = this;
    return Object.assign(new LifeboatMatch(this.setup, random), { position, lost, hasSeaSpoken });
  }
}
