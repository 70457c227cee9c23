import { sum } from '../../engine/lists.ts';
import { dragonMoves, heroStrikes, potionHealing } from '../../games/dragon/rules.ts';
import type { DuelMove, DuelSetup, Intent } from '../../games/dragon/types.ts';
import { meanDamage, type Position } from './round.ts';

/** Blocking is waiting for a milder move, which must come often enough for the duel to go on. */
const LEAST_OPENING = 0.05;

/** The strike that does more damage in the long run. */
export function strongerStrike(setup: DuelSetup): 'attack' | 'heavy' {
  const heavier = meanDamage(heroStrikes(setup, 'heavy')) > meanDamage(heroStrikes(setup, 'attack'));
  return setup.rules === 'tactics' && heavier ? 'heavy' : 'attack';
}

/** The announced moves worth a block: those that hurt more than an average round even after allowing for the shield. */
export function worthBlocking(setup: DuelSetup): Intent[] {
  const replies = dragonMoves(setup);
  const blocked = replies.filter(({ damage, shieldedDamage }) => damage - shieldedDamage > meanDamage(replies));
  const opening = 1 - sum(blocked.map(({ chance }) => chance));
  return setup.rules === 'tactics' && opening >= LEAST_OPENING ? blocked.map(({ intent }) => intent) : [];
}

/** Play for a duel too large to solve: block the worst blows, drink when two of them would kill, and else strike. */
export function ruleOfThumb(setup: DuelSetup): (position: Position, announced: Intent | undefined) => DuelMove {
  const replies = dragonMoves(setup);
  const strike = strongerStrike(setup);
  if (meanDamage(heroStrikes(setup, strike)) === 0) return () => 'attack';
  const blocked = worthBlocking(setup);
  const danger = 2 * Math.max(...replies.map(({ damage }) => damage));
  // A potion costs a round, so it has to give back more than a round takes.
  const potionPays = potionHealing(setup) > meanDamage(replies);
  const hit = Math.max(...heroStrikes(setup, 'attack').map(({ damage }) => damage));
  const finisher = setup.hero.accuracy >= setup.hero.heavy ? 'attack' : strike;

  return ({ life, dragonLife, potions, blocks }, announced) => {
    if (blocks > 0 && announced && blocked.includes(announced)) return 'defend';
    if (potions > 0 && potionPays && life <= danger) return 'potion';
    return dragonLife <= hit ? finisher : strike;
  };
}
