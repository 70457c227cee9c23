import { itemAt } from '../engine/lists.ts';
import { Random } from '../engine/random.ts';
import { check, oneOf } from '../engine/schema.ts';
import { dragon } from '../games/dragon/game.ts';
import { duelSetup } from '../games/dragon/settings.ts';
import type { DuelSettings } from '../games/dragon/types.ts';
import { duelPlayer, type Policy } from './duel/policy.ts';
import { type Estimate, estimate } from './estimate.ts';
import type { Experiment } from './simulation.ts';
import { countRun, countWins, emptyTally } from './tally.ts';

export interface DuelFindings {
  /** The hero's chance. */
  readonly win: Estimate;
  /** The mean length of a duel. */
  readonly rounds: number;
  readonly policy: Policy;
  /** True when best play was past the solver's budget, and the hero followed a rule of thumb. */
  readonly ruleOfThumb: boolean;
}

/** Duels are played through the ordinary engine. The one contender is the hero. */
export function duelExperiment(
  settings: DuelSettings,
  seed: string,
  policy: Policy = 'best',
): Experiment<DuelFindings> {
  const setup = duelSetup(settings);
  const player = duelPlayer(setup, check(oneOf(['best', 'attack']), policy));
  const dice = new Random(seed, 'play');

  return {
    seed,
    contenders: 1,
    usualRuns: 100_000,

    play({ from, to }) {
      const tally = emptyTally(1);
      for (let run = from; run < to; run++) {
        dice.restart(run);
        const match = dragon.start(setup, dice);
        let status = match.status();
        for (; status.kind !== 'over'; status = match.status()) {
          if (status.kind === 'auto') match.step();
          else if (!match.play(player.move(match.view())).ok) throw new Error('The policy chose an illegal move');
        }
        countRun(tally, match.view().round);
        if (status.outcome === 'hero') countWins(tally, 0);
        if (status.outcome === 'draw') tally.draws += 1;
      }
      return tally;
    },

    findings: ({ runs, wins, lengths }) => ({
      win: estimate(itemAt([...wins], 0), runs),
      rounds: lengths.total / runs,
      policy,
      ruleOfThumb: !player.exact,
    }),
  };
}
