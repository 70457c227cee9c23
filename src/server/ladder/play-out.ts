import { range } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { dealArena } from '../../games/arena/deal.ts';
import { arena } from '../../games/arena/game.ts';
import type { ArenaPlan } from '../../games/arena/settings.ts';
import { standingsOf } from '../../games/arena/standings.ts';
import type { BattleEvent } from '../../games/arena/types.ts';
import type { Play } from '../storage/battles.ts';

/** Deals a battle and fights it to the end. `places` are by seat. */
export function playOut(plan: ArenaPlan, seed: string): { play: Play; places: number[] } {
  const setup = dealArena(plan, new Random(seed, 'deal'));
  const match = arena.start(setup, new Random(seed, 'play'));
  const steps: BattleEvent[][] = [];
  let status = match.status();
  for (; status.kind !== 'over'; status = match.status()) steps.push(match.step());
  const standings = standingsOf(range(plan.count), steps.flat()).sort((a, b) => a.fighter - b.fighter);
  return {
    play: { revision: arena.revision, seed, setup, steps: steps.length, outcome: status.outcome },
    places: standings.map(({ place }) => place),
  };
}
