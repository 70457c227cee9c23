import { frozen, type Match, MOVES_ITSELF, type Played, requireStatus, type Status } from '../../engine/game.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { battleOf } from '../arena/fighter.ts';
import type { Battle } from '../arena/rules/battle.ts';
import type { BattleEvent } from '../arena/types.ts';
import { afterPick, eventOf, legalPicks, openDraft, pickRefusal } from './rules.ts';
import type { DraftEvent, DraftMove, DraftSetup, DraftState, DraftTypes } from './types.ts';

export class DraftMatch implements Match<DraftTypes> {
  private readonly setup: DraftSetup;
  private readonly random: Random;
  private picks: DraftState;
  private battle: Battle | undefined;
  private outcome: DraftTypes['outcome'] | undefined;

  constructor(setup: DraftSetup, random: Random) {
    this.setup = setup;
    this.random = random;
    this.picks = frozen(openDraft(setup));
  }

  status(): Status<DraftTypes['outcome']> {
    if (this.outcome) return { kind: 'over', outcome: this.outcome };
    const by = this.picks.turns[0];
    return by ? { kind: 'choose', by } : MOVES_ITSELF;
  }

  legalMoves(): DraftMove[] {
    return legalPicks(this.picks);
  }

  play(move: DraftMove): Played<DraftTypes> {
    requireStatus(this.status(), 'choose');
    const refusal = pickRefusal(this.picks, move);
    if (refusal) return { ok: false, refusal };
    const event = eventOf(this.picks, move);
    this.picks = frozen(afterPick(this.setup.fighters, this.picks, move));
    return { ok: true, events: [event] };
  }

  step(): DraftEvent[] {
    requireStatus(this.status(), 'auto');
    if (this.battle) return this.battle.step(this.random).map((event) => this.judged(event));
    const { fighters } = this.picks;
    const sides = Int32Array.from(fighters, ({ side }) => (side === null ? -1 : Number(side === 'computer')));
    this.battle = battleOf(fighters, { sides, fatigue: this.setup.fatigue });
    return [{ type: 'battle' }];
  }

  view(): DraftState {
    const fighters = this.picks.fighters.map((fighter, index) => ({
      ...fighter,
      hp: this.battle?.hpOf(index) ?? fighter.hp,
    }));
    return { ...this.picks, fighters };
  }

  fork(random: Random): DraftMatch {
    const { picks, outcome } = this;
    const battle = this.battle?.fork();
    return Object.assign(new DraftMatch(this.setup, random), { picks, outcome, battle });
  }

  private judged(event: BattleEvent): DraftEvent {
    if (event.type === 'draw') this.outcome = 'draw';
    if (event.type !== 'victory') return event;
    const playerLives = event.survivors.some((index) => itemAt(this.picks.fighters, index).side === 'player');
    this.outcome = playerLives ? 'player' : 'computer';
    return { ...event, side: this.outcome };
  }
}
