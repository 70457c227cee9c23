import { type Match, MOVES_ITSELF, outOfTurn, requireStatus, type Status } from '../../engine/game.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { Battle } from './battle.ts';
import { personOf, stateOf } from './fighter.ts';
import type { ArenaSetup, ArenaState, ArenaTypes, BattleEvent } from './types.ts';

export class ArenaMatch implements Match<ArenaTypes> {
  private readonly setup: ArenaSetup;
  private readonly battle: Battle;

  constructor(setup: ArenaSetup, random: Random, battle = new Battle(setup.fighters.map(personOf), random)) {
    this.setup = setup;
    this.battle = battle;
  }

  status(): Status<ArenaTypes['outcome']> {
    const { end } = this.battle;
    return end ? { kind: 'over', outcome: end.type === 'victory' ? 'winner' : 'draw' } : MOVES_ITSELF;
  }

  step(): BattleEvent[] {
    requireStatus(this.status(), 'auto');
    return this.battle.step();
  }

  /** Nobody chooses anything in this game. */
  play(): never {
    throw outOfTurn(this.status(), 'choose');
  }

  view(): ArenaState {
    const fighters = this.setup.fighters.map((fighter, index) =>
      stateOf(fighter, Math.max(0, itemAt(this.battle.people, index).hp)),
    );
    return { things: this.setup.things, fighters };
  }

  fork(random: Random): ArenaMatch | undefined {
    const battle = this.battle.fork(random);
    return battle && new ArenaMatch(this.setup, random, battle);
  }
}
