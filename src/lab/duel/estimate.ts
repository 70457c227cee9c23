import { sum } from '../../engine/lists.ts';
import { landOn, Random } from '../../engine/random.ts';
import type { Situation } from '../../games/dragon/repertoire.ts';
import { after, announcements, meanDamage, outcomesByMove, type Position, resultOf } from '../../games/dragon/round.ts';
import { potionHealing } from '../../games/dragon/rules.ts';
import type { DuelSetup } from '../../games/dragon/types.ts';
import { normalShare } from '../chances.ts';
import { bySituation, outlook, ruleOfThumb, saving, strikesAhead, worthBlocking } from './thumb.ts';

const PLAY_OUTS = 200;
export const PLAY_OUT_ROUNDS = 100;

/** The mean and the variance of the rounds that these blows need for each unit of life. */
function pace(blows: Parameters<typeof meanDamage>[0]): { mean: number; variance: number } {
  const mean = meanDamage(blows);
  const spread = sum(blows.map(({ chance, damage }) => chance * (damage - mean) ** 2));
  return { mean: 1 / mean, variance: spread / mean ** 3 };
}

/** A long duel is a race between two sums of many blows, and each sum is close to normal. */
function raceJudge(setup: DuelSetup, situation: Situation): (position: Position) => number {
  const replies = outlook(setup, situation);
  const hero = pace(strikesAhead(setup, replies));
  const dragon = pace(replies);
  if (hero.mean === Infinity) return () => 0;
  if (dragon.mean === Infinity) return () => 1;
  const netGain = (saved: number): number => Math.max(0, saved - meanDamage(replies));
  const potion = netGain(potionHealing(setup));
  const block = setup.rules === 'tactics' ? netGain(Math.max(...worthBlocking(setup, replies).map(saving))) : 0;

  return ({ life, dragonLife, potions, blocks }) => {
    const reserve = life + potions * potion + blocks * block;
    // The hero strikes first, which is half a round's start.
    const lead = reserve * dragon.mean - dragonLife * hero.mean + 0.5;
    const deviation = Math.sqrt(reserve * dragon.variance + dragonLife * hero.variance) || Number.EPSILON;
    return normalShare(lead / deviation);
  };
}

/**
 * The chance to win by the rule of thumb, from play-outs of up to `rounds` rounds. One that is still undecided is
 * judged as a race. Every position gets the same dice, which are not the game's, so moves compare fairly.
 */
export function estimator(setup: DuelSetup, rounds = PLAY_OUT_ROUNDS): (position: Position) => number {
  const choose = ruleOfThumb(setup);
  const judgeAt = bySituation(setup, (situation) => raceJudge(setup, situation));
  const random = new Random('coach', 'computer');
  const openingsAt = bySituation(setup, (situation) =>
    announcements(setup, situation).map((opening) => ({ ...opening, outcomes: outcomesByMove(setup, opening.draws) })),
  );

  const playOut = (from: Position): number => {
    let position = from;
    for (let round = 0; round < rounds && resultOf(position) === undefined; round++) {
      const { known, outcomes } = landOn(openingsAt(position), random.next());
      position = after(position, landOn(outcomes.get(choose(position, known)) ?? [], random.next()));
    }
    return resultOf(position) ?? judgeAt(position)(position);
  };

  if (rounds === 0) return playOut;
  return (position) => {
    let wins = 0;
    for (let run = 0; run < PLAY_OUTS; run++) {
      random.restart(run);
      wins += playOut(position);
    }
    return wins / PLAY_OUTS;
  };
}
