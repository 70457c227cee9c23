import { type Match, MOVES_ITSELF, outOfTurn, over, requireStatus, type Status } from '../../engine/game.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { battleOf, stateOf } from './fighter.ts';
import { type Battle, endIn } from './rules/battle.ts';
import { sidesOf } from './teams.ts';
import type { ArenaSetup, ArenaState, ArenaTypes, BattleEvent } from './types.ts';

export class ArenaMatch implements Match<ArenaTypes> {
  private readonly setup: ArenaSetup;
  private readonly random: Random;
  private readonly battle: Battle;
  private now: Status<ArenaTypes['outcome']> = MOVES_ITSELF;

  constructor(setup: ArenaSetup, random: Random, battle?: Battle) {
    const { fighters, fatigue } = setup;
    this.setup = setup;
    this.random = random;
    this.battle = battle ?? battleOf(fighters, { sides: sidesOf(fighters), fatigue });
  }

  status(): Status<ArenaTypes['outcome']> {
    return this.now;
  }

  step(): BattleEvent[] {
    requireStatus(this.now, 'auto');
    const events = this.battle.step(this.random);
    const end = endIn(events);
    if (end) this.now = over(end.type === 'victory' ? 'winner' : 'draw');
    if (end?.type !== 'victory') return events;
    const { team } = itemAt(this.setup.fighters, itemAt(end.survivors, 0));
    return team === undefined ? events : events.with(-1, { ...end, team });
  }

  /** Nobody chooses anything in this game. */
  play(): never {
    throw outOfTurn(this.now, 'choose');
  }

  view(): ArenaState {
    const fighters = this.setup.fighters.map((fighter, index) => stateOf(fighter, this.battle.hpOf(index)));
    return { things: this.setup.things, fighters };
  }

  fork(random: Random): ArenaMatch | undefined {
    const battle = this.battle.fork();
    return battle && Object.assign(new ArenaMatch(this.setup, random, battle), { now: this.now });
  }
}
