import { sum } from '../../engine/lists.ts';
import { meanDamage, type Position } from '../../games/dragon/round.ts';
import { type DragonMove, dragonMoves, heroStrikes, potionHealing } from '../../games/dragon/rules.ts';
import type { DuelMove, DuelSetup, Intent } from '../../games/dragon/types.ts';

/** Blocking is waiting for a milder move, which must come often enough for the duel to go on. */
const LEAST_OPENING = 0.05;

/** The strike that does more damage in the long run. */
export function strongerStrike(setup: DuelSetup): 'attack' | 'heavy' {
  const heavier = meanDamage(heroStrikes(setup, 'heavy')) > meanDamage(heroStrikes(setup, 'attack'));
  return setup.rules === 'tactics' && heavier ? 'heavy' : 'attack';
}

/** The damage that a block takes off a blow. */
export function saving({ damage, shieldedDamage }: DragonMove): number {
  return damage - shieldedDamage;
}

/** The blows on which a block saves more than the round that it costs, the worst first. */
export function worthBlocking(setup: DuelSetup): DragonMove[] {
  const replies = dragonMoves(setup);
  const blocked = replies.filter((reply) => saving(reply) > meanDamage(replies)).sort((a, b) => saving(b) - saving(a));
  const opening = 1 - sum(blocked.map(({ chance }) => chance));
  return setup.rules === 'tactics' && opening >= LEAST_OPENING ? blocked : [];
}

/** Play for a duel too large to solve: block the worst blows, drink when two of them would kill, and else strike. */
export function ruleOfThumb(setup: DuelSetup): (position: Position, announced: Intent | undefined) => DuelMove {
  const replies = dragonMoves(setup);
  const strike = strongerStrike(setup);
  const pace = meanDamage(heroStrikes(setup, strike));
  if (pace === 0) return () => 'attack';
  const [worst, milder] = worthBlocking(setup);
  const danger = 2 * Math.max(...replies.map(({ damage }) => damage));
  // A potion costs a round, so it has to give back more than a round takes.
  const potionPays = potionHealing(setup) > meanDamage(replies);
  const hit = Math.max(...heroStrikes(setup, 'attack').map(({ damage }) => damage));
  const finisher = setup.hero.accuracy >= setup.hero.heavy ? 'attack' : strike;

  return ({ life, dragonLife, potions, blocks }, announced) => {
    if (worst && blocks > 0) {
      const hasSpare = blocks > (dragonLife / pace) * worst.chance;
      if (announced === worst.intent) return 'defend';
      if (milder && announced === milder.intent && (hasSpare || life <= milder.damage)) return 'defend';
    }
    if (potions > 0 && potionPays && life <= danger) return 'potion';
    return dragonLife <= hit ? finisher : strike;
  };
}
