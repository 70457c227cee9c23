import { sum } from '../../engine/lists.ts';
import { type Reply, repertoireOf, type Situation } from '../../games/dragon/repertoire.ts';
import { meanDamage, type Position } from '../../games/dragon/round.ts';
import { heroDamage, heroStrikes, potionHealing, type Strike } from '../../games/dragon/rules.ts';
import type { DuelMove, DuelSetup } from '../../games/dragon/types.ts';

/** Blocking is waiting for a milder move, which must come often enough for the duel to go on. */
const LEAST_OPENING = 0.05;
const ROUNDS_AHEAD = 20;

/** A dragon's move, and the share of the coming rounds that it will take. */
export interface Likely extends Reply {
  readonly reply: Reply;
  readonly chance: number;
}

/** What the dragon will do over the next rounds, if its phase stays. */
export function outlook(setup: DuelSetup, situation: Situation): Likely[] {
  const repertoire = repertoireOf(setup);
  const rounds = situation.due || situation.draws.some(({ reply }) => reply.next) ? ROUNDS_AHEAD : 1;
  const shares = new Map<Reply, number>();
  let dues = new Map([[situation.due, 1]]);
  for (let round = 0; round < rounds; round++) {
    const next: typeof dues = new Map();
    for (const [due, weight] of dues) {
      for (const { reply, chance } of repertoire.situationIn(situation.phase, due).draws) {
        shares.set(reply, (shares.get(reply) ?? 0) + (weight * chance) / rounds);
        next.set(reply.next, (next.get(reply.next) ?? 0) + weight * chance);
      }
    }
    dues = next;
  }
  return [...shares].map(([reply, chance]) => ({ ...reply, reply, chance }));
}

/** `make`, done once for each situation that a position is in. */
export function bySituation<T>(setup: DuelSetup, make: (situation: Situation) => T): (position: Position) => T {
  const repertoire = repertoireOf(setup);
  const made = new Map<Situation, T>();
  return (position) => {
    const situation = repertoire.situationOf(position);
    const value = made.get(situation) ?? make(situation);
    made.set(situation, value);
    return value;
  };
}

/** The strike that does more damage in the long run. */
function strongerStrike({ rules, hero }: DuelSetup): 'attack' | 'heavy' {
  return rules === 'tactics' && 2 * hero.heavy > hero.accuracy ? 'heavy' : 'attack';
}

/** How the stronger strike may end in one of the coming rounds. */
export function strikesAhead(setup: DuelSetup, ahead: readonly Likely[]): Strike[] {
  return ahead.flatMap(({ guard, chance }) =>
    heroStrikes(setup, strongerStrike(setup), guard).map((strike) => ({ ...strike, chance: strike.chance * chance })),
  );
}

/** The damage that a block takes off a blow. */
export function saving({ damage, shieldedDamage }: Reply): number {
  return damage - shieldedDamage;
}

/** The blows on which a block saves more than the round that it costs, the worst first. */
export function worthBlocking(setup: DuelSetup, ahead: readonly Likely[]): Likely[] {
  const isWorth = (reply: Reply): boolean => saving(reply) > meanDamage(ahead);
  const openings = ahead.filter((reply) => !isWorth(reply) && heroDamage(setup, reply.guard) > 0);
  if (sum(openings.map(({ chance }) => chance)) < LEAST_OPENING) return [];
  return ahead.filter(isWorth).sort((a, b) => saving(b) - saving(a));
}

type Rule = (position: Position, known: Reply | undefined) => DuelMove;

function ruleIn(setup: DuelSetup, situation: Situation): Rule {
  const ahead = outlook(setup, situation);
  const strike = strongerStrike(setup);
  const pace = meanDamage(strikesAhead(setup, ahead));
  if (pace === 0) return () => 'attack';
  const blocked = worthBlocking(setup, ahead);
  const [worst] = blocked;
  const danger = 2 * Math.max(...ahead.map(({ damage }) => damage));
  // A potion costs a round, so it has to give back more than a round takes.
  const potionPays = potionHealing(setup) > meanDamage(ahead);
  const finisher = setup.hero.accuracy >= setup.hero.heavy ? 'attack' : strike;

  return ({ life, dragonLife, potions, blocks }, known) => {
    const left = setup.rules === 'tactics' ? blocks : Infinity;
    if (worst && known && left > 0 && blocked.some(({ reply }) => reply === known)) {
      const hasSpare = left > (dragonLife / pace) * worst.chance;
      if (known === worst.reply || hasSpare || life <= known.damage) return 'defend';
    }
    if (potions > 0 && potionPays && life <= danger) return 'potion';
    return dragonLife <= heroDamage(setup, known?.guard) ? finisher : strike;
  };
}

/** Play for a duel too large to solve: block the worst blows, drink when two of them would kill, and else strike. */
export function ruleOfThumb(setup: DuelSetup): Rule {
  const ruleAt = bySituation(setup, (situation) => ruleIn(setup, situation));
  return (position, known) => ruleAt(position)(position, known);
}
